import type { ReactNode } from "react";
import type { ImpactView } from "../../client/views.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { moment } from "../words/format.js";
import { words } from "../words/words.js";
import { Action } from "./actions.js";
import { Bullets, Fold, Section, Some } from "./blocks.js";
import { Findings } from "./findings.js";
import { Job } from "./job.js";
import { ChapterLink } from "./links.js";
import { Quote } from "./prose.js";

const t = words({
  changed: [(n: number): string => `Changes to the bible (${n})`, (n: number): string => `设定变动（${n}）`],
  harmless: ["No later chapter relied on it.", "后面的章节都不受影响。"],
  check: ["Check these chapters, at a call each", "核对这些章节（每章一次调用）"],
});
const states = words<Record<ImpactView["chapters"][number]["state"], string>>({
  unchecked: ["relied on it, and is not yet checked", "用到了它，尚未核对"],
  holds: ["still holds", "没有冲突"],
  conflicts: ["now conflicts with it", "与它冲突"],
  forwarded: ["conflicts with it, which a coming chapter is to make good", "与它冲突，留给后面的章节圆回来"],
  settled: ["no longer conflicts: it was mended or dismissed", "已不再冲突：改过了，或已忽略"],
  undone: ["is safe again: the edit was taken back", "不再受影响：这次修改已撤回"],
});

const RECENT_EDITS = 25;

export function isUnsettled({ chapters }: ImpactView): boolean {
  return chapters.some(({ state }) => state === "unchecked" || state === "conflicts");
}

/** What one edit changed in the bible, and the later chapters that relied on it. */
export function Impact({ impact }: { impact: ImpactView }): ReactNode {
  const { path } = useNovel();
  const { id, chapter, changes, chapters, jobId, createdAt } = impact;
  const isUnchecked = chapters.some(({ state }) => state === "unchecked");
  return (
    <div className="stack">
      <small>
        <ChapterLink n={chapter} /> · {moment(createdAt)}
      </small>
      {changes.length > 0 && (
        <Fold title={t.changed(changes.length)}>
          <Bullets
            items={changes.map(({ action, gist }, index) =>
              action === "added" ? <ins key={index}>{gist}</ins> : <del key={index}>{gist}</del>,
            )}
          />
        </Fold>
      )}
      {chapters.length === 0 && <p className="muted">{t.harmless}</p>}
      <Some items={chapters} step={12}>
        {(shown) =>
          shown.map(({ chapter: n, quote, conflicts, state }) => (
            <div key={n}>
              <ChapterLink n={n} quote={quote} /> {states[state]}
              {conflicts === null ? <Quote>{quote}</Quote> : <Findings findings={conflicts} />}
            </div>
          ))
        }
      </Some>
      {isUnchecked && jobId && <Job id={jobId}>{() => null}</Job>}
      {isUnchecked && (
        <Action run={() => api.post("/novels/{id}/impacts/{entryId}/check", { path: { ...path, entryId: id } })}>
          {t.check}
        </Action>
      )}
    </div>
  );
}

/** What a chapter's edits have left unsettled, however often it was saved since, or else what the last one did. */
export function ChapterImpacts({ chapter, title }: { chapter: number; title: string }): ReactNode {
  const { path } = useNovel();
  const all = useGet("/novels/{id}/impacts", { path, query: { chapter, limit: RECENT_EDITS } }).data?.items ?? [];
  const unsettled = all.filter(isUnsettled);
  const shown = unsettled.length > 0 ? unsettled : all.slice(0, 1);
  return (
    shown.length > 0 && (
      <Section title={title}>
        {shown.map((impact) => (
          <Impact key={impact.id} impact={impact} />
        ))}
      </Section>
    )
  );
}

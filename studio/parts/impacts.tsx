import type { ReactNode } from "react";
import type { ImpactView } from "../../client/views.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { moment } from "../words/format.js";
import { words } from "../words/words.js";
import { Action } from "./actions.js";
import { Bullets, Fold, Some } from "./blocks.js";
import { Findings } from "./findings.js";
import { Job } from "./job.js";
import { ChapterLink } from "./links.js";
import { Quote } from "./prose.js";

const t = words({
  changed: [(n: number): string => `Changes to the bible (${n})`, (n: number): string => `设定变动（${n}）`],
  harmless: ["No later chapter relied on it.", "后面的章节都不受影响。"],
  unchecked: ["relied on it, and is not yet checked", "用到了它，尚未核对"],
  fine: ["still holds", "没有冲突"],
  broken: ["now conflicts with it", "与它冲突"],
  check: ["Check these chapters, at a call each", "核对这些章节（每章一次调用）"],
});

/** What one edit changed in the bible, and the later chapters that relied on it. */
export function Impact({ impact }: { impact: ImpactView }): ReactNode {
  const { path } = useNovel();
  const { id, chapter, changes, chapters, jobId, createdAt } = impact;
  const isUnchecked = chapters.some(({ conflicts }) => conflicts === null);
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
          shown.map(({ chapter: n, quote, conflicts }) => (
            <div key={n}>
              <ChapterLink n={n} quote={quote} />{" "}
              {conflicts === null ? t.unchecked : conflicts.length > 0 ? t.broken : t.fine}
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

import { type ReactNode, useState } from "react";
import type { Contradiction } from "../../client/views.js";
import type { BookCheck } from "../../domain/revising/contradictions.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useAll, useGet } from "../client/queries.js";
import { Action } from "../parts/actions.js";
import { Fold, Section, Some } from "../parts/blocks.js";
import { Field } from "../parts/fields.js";
import { FindingNote } from "../parts/findings.js";
import { Job } from "../parts/job.js";
import { ChapterLink } from "../parts/links.js";
import { Quote } from "../parts/prose.js";
import { Loaded } from "../parts/states.js";
import { headingOf, spending } from "../words/format.js";
import { words } from "../words/words.js";

const t = words({
  title: ["Contradictions", "前后矛盾"],
  check: ["Check the book", "通查全书"],
  about: [
    "The checker reads each chapter against all that came before it. It changes nothing.",
    "审稿会把每一章和前文逐一核对，不改动正文。",
  ],
  empty: ["There is no chapter to check yet.", "还没有可查的章节。"],
  from: ["From chapter", "从第几章"],
  to: ["To chapter", "到第几章"],
  range: [
    (last: number): string => `Give chapters from 1 to ${last}, the earlier first.`,
    (last: number): string => `请填 1 到 ${last} 之间的章号，小的在前。`,
  ],
  estimate: [(spend: string): string => `About ${spend}`, (spend: string): string => `预计 ${spend}`],
  start: ["Start the check", "开始通查"],
  checked: [(n: number): string => `Chapters checked last time: ${n}.`, (n: number): string => `上一回查了 ${n} 章。`],
  unproven: [
    (n: number): string => ` Findings left out, for want of two quotes from the book: ${n}.`,
    (n: number): string => `另有 ${n} 条拿不出两处原文，没有列入。`,
  ],
  found: [(n: number): string => `Found (${n})`, (n: number): string => `查出的矛盾（${n}）`],
  none: ["No contradiction is on record.", "目前没有记录在案的矛盾。"],
  unsure: ["Unsure", "存疑"],
  again: ["Also", "另见"],
  mend: ["Mend it", "去修改"],
  dismiss: ["Dismiss", "忽略"],
  dismissed: [(n: number): string => `Dismissed (${n})`, (n: number): string => `已忽略（${n}）`],
  undo: ["Bring back", "恢复"],
});

function Start(): ReactNode {
  const { path, chaptersDone } = useNovel();
  const [typed, setTyped] = useState({ from: "", to: "" });
  const range = { from: Number(typed.from || 1), to: Number(typed.to || chaptersDone) };
  const isValid =
    Object.values(range).every(Number.isInteger) &&
    range.from >= 1 &&
    range.from <= range.to &&
    range.to <= chaptersDone;
  const estimate = useGet("/novels/{id}/book-check/estimate", isValid ? { path, query: range } : null);
  const field = (name: "from" | "to", placeholder: number): ReactNode => (
    <Field
      label={t[name]}
      type="number"
      min={1}
      max={chaptersDone}
      placeholder={String(placeholder)}
      value={typed[name]}
      onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
    />
  );
  return (
    <>
      <div className="fields">
        {field("from", 1)}
        {field("to", chaptersDone)}
      </div>
      <div className="row">
        <Action
          look="primary"
          disabled={!isValid || !estimate.data}
          run={() => api.post("/novels/{id}/book-check", { path, body: range })}
        >
          {t.start}
        </Action>
        {isValid ? (
          <Loaded query={estimate}>
            {(forecast) => <small role="status">{t.estimate(spending(forecast))}</small>}
          </Loaded>
        ) : (
          <small role="status">{t.range(chaptersDone)}</small>
        )}
      </div>
    </>
  );
}

function Entry({ one, heading }: { one: Contradiction; heading: (chapter: number) => string | undefined }): ReactNode {
  const { path } = useNovel();
  const place = ({ chapter, quote }: Contradiction["earlier"], key?: number): ReactNode => (
    <div key={key}>
      <small>
        {key !== undefined && `${t.again} · `}
        <ChapterLink n={chapter} quote={quote}>
          {heading(chapter)}
        </ChapterLink>
      </small>
      <Quote>{quote}</Quote>
    </div>
  );
  async function dismiss(): Promise<void> {
    for (const { findingId } of [one, ...one.repeats])
      await api.patch("/novels/{id}/findings/{entryId}", {
        path: { ...path, entryId: findingId },
        body: { status: "dismissed" },
      });
  }
  return (
    <li className={`finding ${one.severity}`}>
      <p>
        {one.severity === "warning" && <b>{t.unsure} · </b>}
        {one.message}
      </p>
      {place(one.earlier)}
      {place(one)}
      {one.repeats.map(place)}
      {one.fix && <p className="muted">{one.fix}</p>}
      <div className="row">
        <ChapterLink n={one.chapter} quote={one.quote}>
          {t.mend}
        </ChapterLink>
        <Action look="link" run={dismiss}>
          {t.dismiss}
        </Action>
      </div>
    </li>
  );
}

function Dismissed(): ReactNode {
  const { path } = useNovel();
  const { data = [] } = useAll("/novels/{id}/findings", { path, query: { status: "dismissed" } });
  const dismissed = data.filter(({ earlier, outdated }) => earlier && !outdated);
  const reopen = (entryId: string) => (): Promise<unknown> =>
    api.patch("/novels/{id}/findings/{entryId}", { path: { ...path, entryId }, body: { status: "open" } });
  return (
    dismissed.length > 0 && (
      <Fold title={t.dismissed(dismissed.length)}>
        <ul className="stack">
          {dismissed.map((one) => (
            <FindingNote key={one.id} finding={one}>
              <ChapterLink n={one.chapter} quote={one.quote} />
              <Action look="link" run={reopen(one.id)}>
                {t.undo}
              </Action>
            </FindingNote>
          ))}
        </ul>
      </Fold>
    )
  );
}

export function ContradictionsPage(): ReactNode {
  const { id, path, chaptersDone } = useNovel();
  const jobs = useGet("/jobs", { query: { novelId: id, kind: "check", limit: 1 } });
  const [job] = jobs.data?.items ?? [];
  const isUnderWay = job?.status === "running" || job?.status === "waiting";
  const report = useGet("/novels/{id}/contradictions", { path }, { every: isUnderWay ? 5000 : undefined });
  const chapters = useGet("/novels/{id}/contents", { path }).data?.chapters;
  const heading = (number: number): string | undefined => {
    const chapter = chapters?.[number - 1];
    return chapter && (headingOf(chapter) || undefined);
  };
  return (
    <div className="column stack">
      <h1>{t.title}</h1>
      <Section title={t.check}>
        <p className="muted">{chaptersDone === 0 ? t.empty : t.about}</p>
        {job && (
          <Job<BookCheck> id={job.id}>
            {({ checked, unproven }) => (
              <small>{t.checked(checked) + (unproven > 0 ? t.unproven(unproven) : "")}</small>
            )}
          </Job>
        )}
        {jobs.data && !isUnderWay && chaptersDone > 0 && <Start />}
      </Section>
      <Loaded query={report}>
        {({ items }) => (
          <Section title={t.found(items.length)}>
            {items.length === 0 && <p className="muted">{t.none}</p>}
            <Some items={items}>
              {(shown) => (
                <ul className="stack">
                  {shown.map((one) => (
                    <Entry key={one.findingId} one={one} heading={heading} />
                  ))}
                </ul>
              )}
            </Some>
          </Section>
        )}
      </Loaded>
      <Dismissed />
    </div>
  );
}

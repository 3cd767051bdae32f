import { type ReactNode, useState } from "react";
import type { OverrideView } from "../../client/views.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Ask } from "../parts/actions.js";
import { Area, Field, type Values } from "../parts/fields.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

type Part = OverrideView["parts"][number];

const t = words({
  always: ["From now on", "从现在起一直有效"],
  from: [(n: number): string => `From chapter ${n} on`, (n: number): string => `从第 ${n} 章起`],
  span: [
    (from: number, to: number): string => `Chapters ${from} to ${to}`,
    (from: number, to: number): string => `第 ${from} 至 ${to} 章`,
  ],
  foundation: ["The foundation", "全书设定"],
  spent: ["spent", "已用过"],
  unread: ["The coordinator has yet to read it.", "还在等待理解。"],
  unusable: ["The coordinator could not sort it out, so it holds whole.", "没能分清它管到哪里，所以整条照办。"],
  rewritten: [
    (n: number): string => `The outline of chapter ${n} follows it`,
    (n: number): string => `第 ${n} 章的大纲已照此改过`,
  ],
  was: ["Before: ", "原先："],
  kept: [
    (n: number): string => `Your own outline of chapter ${n} is left as it is.`,
    (n: number): string => `第 ${n} 章的大纲是你写的，没有动。`,
  ],
  correct: ["Correct", "纠正"],
  correctTitle: ["Where each part holds", "每段话管到哪里"],
  part: [(n: number): string => `Part ${n}`, (n: number): string => `第 ${n} 段`],
  empty: ["Empty a part to take it out.", "清空一段，就是去掉它。"],
  first: ["From chapter", "从第几章"],
  last: ["To chapter", "到第几章"],
  start: ["The start", "从头"],
  end: ["The end", "到完"],
  addPart: ["Add a part", "再加一段"],
});

/** `next` is the first chapter that may still be written. */
export function isSpent({ toChapter }: Part, next: number): boolean {
  return toChapter !== null && toChapter < next;
}

function reachOf({ fromChapter, toChapter }: Part): string {
  if (toChapter === null) return fromChapter > 0 ? t.from(fromChapter) : t.always;
  if (toChapter === 0) return t.foundation;
  return fromChapter === toChapter ? common.chapter(toChapter) : t.span(fromChapter || 1, toChapter);
}

export function Understanding({ override, next }: { override: OverrideView; next: number }): ReactNode {
  const { parts, character, scopedBy, isUnread, outlines } = override;
  return (
    <>
      {parts.map((part, index) => (
        <div key={index} className={isSpent(part, next) ? "muted" : undefined}>
          <small>{[reachOf(part), character, isSpent(part, next) && t.spent].filter(Boolean).join(" · ")}</small>
          <p>{part.text}</p>
        </div>
      ))}
      {(isUnread || !scopedBy) && <small>{isUnread ? t.unread : t.unusable}</small>}
      {outlines
        .filter(({ chapter }) => chapter >= next)
        .map(({ chapter, summary, was }) =>
          was === null ? (
            <small key={chapter}>{t.kept(chapter)}</small>
          ) : (
            <details key={chapter} className="small">
              <summary>{t.rewritten(chapter)}</summary>
              <p>{summary}</p>
              <p className="muted">
                {t.was}
                {was}
              </p>
            </details>
          ),
        )}
    </>
  );
}

function PartFields({ parts }: Pick<OverrideView, "parts">): ReactNode {
  const [added, setAdded] = useState(0);
  return (
    <>
      {[...parts, ...Array.from({ length: added }, () => undefined)].map((part, index) => (
        <div key={index} className="stack">
          <Area label={t.part(index + 1)} name="text" defaultValue={part?.text} />
          <div className="fields">
            <Field
              label={t.first}
              name="from"
              type="number"
              min={0}
              placeholder={t.start}
              defaultValue={part?.fromChapter || ""}
            />
            <Field
              label={t.last}
              name="to"
              type="number"
              min={0}
              placeholder={t.end}
              defaultValue={part?.toChapter ?? ""}
            />
          </div>
        </div>
      ))}
      <div className="row spread">
        <small>{t.empty}</small>
        <button type="button" className="link" onClick={() => setAdded(added + 1)}>
          {t.addPart}
        </button>
      </div>
    </>
  );
}

export function CorrectUnderstanding({ override }: { override: OverrideView }): ReactNode {
  const { path } = useNovel();
  const correct = (values: Values): Promise<unknown> => {
    const [from, to] = [values.all("from"), values.all("to")];
    const parts = values
      .all("text")
      .map((text, at) => ({
        text: text.trim(),
        fromChapter: Number(from[at]),
        toChapter: to[at] ? Number(to[at]) : null,
      }))
      .filter(({ text }) => text);
    return api.patch("/novels/{id}/overrides/{overrideId}", {
      path: { ...path, overrideId: override.id },
      body: { parts, base: { parts: override.parts } },
    });
  };
  return (
    <Ask label={t.correct} title={t.correctTitle} keep={`understanding:${override.id}`} run={correct}>
      <PartFields parts={override.parts} />
    </Ask>
  );
}

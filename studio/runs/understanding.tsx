import { type ReactNode, useState } from "react";
import type { OverrideView } from "../../client/views.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Ask } from "../parts/actions.js";
import { ChapterChoice, useLabel } from "../parts/chapter-label.js";
import { Area, type Values } from "../parts/fields.js";
import { words } from "../words/words.js";

type Part = OverrideView["parts"][number];

const t = words({
  always: ["From now on", "从现在起一直有效"],
  from: [(label: string): string => `From ${label} on`, (label: string): string => `从${label}起`],
  span: [
    (from: string, to: string): string => `${from} to ${to}`,
    (from: string, to: string): string => `${from}至${to}`,
  ],
  foundation: ["The foundation", "全书设定"],
  spent: ["written", "已写"],
  unread: ["The coordinator has yet to read it.", "还在等待理解。"],
  unusable: ["The coordinator could not sort it out, so it holds whole.", "没能分清它管到哪里，所以整条照办。"],
  rewritten: [
    (label: string): string => `The outline of ${label} follows it`,
    (label: string): string => `${label}的大纲已照此改过`,
  ],
  was: ["Before: ", "原先："],
  kept: [
    (label: string): string => `Your own outline of ${label} is left as it is.`,
    (label: string): string => `${label}的大纲是你写的，没有动。`,
  ],
  correct: ["Where it holds", "管到哪里"],
  correctTitle: ["Where each part holds", "每段话管到哪里"],
  part: [(n: number): string => `Part ${n}`, (n: number): string => `第 ${n} 段`],
  empty: ["Empty a part to take it out.", "清空一段，就是去掉它。"],
  first: ["From chapter", "从哪一章"],
  last: ["To chapter", "到哪一章"],
  start: ["Blank is the start.", "留空即从头。"],
  end: ["Blank is the end.", "留空即到完。"],
  addPart: ["Add a part", "再加一段"],
});

/** `next` is the first chapter that may still be written. */
export function isSpent({ toChapter }: Part, next: number): boolean {
  return toChapter !== null && toChapter < next;
}

function reachOf({ fromChapter, toChapter }: Part, label: (position: number) => string): string {
  if (toChapter === null) return fromChapter > 0 ? t.from(label(fromChapter)) : t.always;
  if (toChapter === 0) return t.foundation;
  return fromChapter === toChapter ? label(toChapter) : t.span(label(fromChapter || 1), label(toChapter));
}

export function Understanding({ override, next }: { override: OverrideView; next: number }): ReactNode {
  const { parts, character, scopedBy, isUnread, outlines } = override;
  const label = useLabel();
  return (
    <>
      {parts.map((part, index) => (
        <div key={index}>
          <small>{[reachOf(part, label), character, isSpent(part, next) && t.spent].filter(Boolean).join(" · ")}</small>
          <p>{part.text}</p>
        </div>
      ))}
      {(isUnread || !scopedBy) && <small>{isUnread ? t.unread : t.unusable}</small>}
      {outlines
        .filter(({ chapter }) => chapter >= next)
        .map(({ chapter, summary, was }) =>
          was === null ? (
            <small key={chapter}>{t.kept(label(chapter))}</small>
          ) : (
            <details key={chapter} className="small">
              <summary>{t.rewritten(label(chapter))}</summary>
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
            <ChapterChoice label={t.first} hint={t.start} name="from" unchosen defaultValue={part?.fromChapter || ""} />
            <ChapterChoice
              label={t.last}
              hint={t.end}
              name="to"
              from={0}
              unchosen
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

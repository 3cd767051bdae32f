import type { ReactNode } from "react";
import type { ArcView } from "../../client/views.js";
import type { EditorsNotes } from "../../domain/checks/review.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { words } from "../words/words.js";
import { Action } from "./actions.js";
import { Bullets, Fold, Terms } from "./blocks.js";

const t = words({
  review: [
    (from: number, to: number): string => `The review before chapters ${from}–${to}`,
    (from: number, to: number): string => `第 ${from}–${to} 章之前的复盘`,
  ],
  working: ["What works", "写活了的"],
  recurring: ["Worn out", "用旧了的"],
  promise: ["The promise", "许给读者的"],
  flat: ["Gone flat", "写扁了的"],
  expected: ["What a reader expects", "读者料想的"],
  shape: ["The shape of these chapters", "这一段怎么写"],
  threads: ["Threads rescheduled", "改期的伏笔"],
  due: [
    (name: string, chapter: number): string => `${name}, by chapter ${chapter}`,
    (name: string, chapter: number): string => `${name}，第 ${chapter} 章之前收`,
  ],
  revised: [(n: number): string => `Volume ${n}, as it was revised`, (n: number): string => `改过的第 ${n} 卷卷纲`],
  suggested: [(n: number): string => `A suggestion for volume ${n}`, (n: number): string => `对第 ${n} 卷卷纲的建议`],
  yours: ["You have edited the plot, so it stays as you left it.", "全书走向你改过，所以没有替你动。"],
  use: ["Use the suggestion", "采纳建议"],
  notes: ["The editor’s notes for the next chapter", "编辑给下一章的话"],
  plan: ["For the plan", "情节"],
  prose: ["For the prose", "文字"],
});

const bullets = (items: string[]): ReactNode => items.length > 0 && <Bullets items={items} />;

/** Only the latest review's suggestion can be taken, since an earlier one is for a book that has moved on. */
export function ArcReview({ arc, isLatest }: { arc: ArcView; isLatest: boolean }): ReactNode {
  const { path } = useNovel();
  const { from, to, review, volume } = arc;
  if (!review) return null;
  return (
    <Fold title={t.review(from, to)}>
      <Terms
        stacked
        rows={[
          [t.working, review.working],
          [t.recurring, bullets(review.recurring)],
          [t.promise, review.promise],
          [t.flat, bullets(review.flat)],
          [t.expected, review.expected],
          [t.shape, review.shape],
          [t.threads, bullets(review.threads.map(({ name, dueBy }) => t.due(name, dueBy)))],
          [(volume?.isSuggestion ? t.suggested : t.revised)(volume?.number ?? 1), volume?.summary],
        ]}
      />
      {isLatest && volume?.isSuggestion && (
        <div className="row">
          <small>{t.yours}</small>
          <Action
            run={() =>
              api.patch("/novels/{id}/plot", {
                path,
                body: { volumes: [{ number: volume.number, summary: volume.summary }] },
              })
            }
          >
            {t.use}
          </Action>
        </div>
      )}
    </Fold>
  );
}

export function NextChapterNotes({ notes }: { notes: EditorsNotes | undefined }): ReactNode {
  if (!notes?.plan && !notes?.prose) return null;
  return (
    <Fold title={t.notes} open>
      <Terms
        rows={[
          [t.plan, notes.plan],
          [t.prose, notes.prose],
        ]}
      />
    </Fold>
  );
}

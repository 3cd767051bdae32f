import { type ReactNode, useState } from "react";
import type { DraftHead } from "../../client/views.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Action, Ask } from "../parts/actions.js";
import { Some } from "../parts/blocks.js";
import { ChapterLink } from "../parts/links.js";
import { headingOf } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  yours: [
    (heading: string): string => `You are writing “${heading}”, so the agents do not.`,
    (heading: string): string => `“${heading}”由你在写，智能体不会动笔。`,
  ],
  goOn: ["Go on writing", "接着写"],
  handBack: ["Hand it back to the agents…", "交还给智能体……"],
  handBackNow: ["Hand it back", "交还"],
  handingBack: [
    "The agents write this chapter, from where they had got to. Your typing is kept in the margin, under “Typing set aside”.",
    "这一章改由智能体接着写。你写下的文字会留在页边的“搁置的文字”里。",
  ],
  pending: [
    "These drafts are not in the book yet, so the agents do not see them:",
    "这些草稿还没有收入书中，智能体看不到：",
  ],
  commit: [
    (n: number): string => (n === 1 ? "Put it in the book" : `Put all ${n} in the book`),
    (n: number): string => `收入书中（${n} 章）`,
  ],
  cost: ["A chapter whose sense has changed is read again, at two calls.", "意思有变的章节会重新通读，每章两次调用。"],
  left: [
    "A draft that is blank, or clashes with a newer version, is left. Open it to settle that.",
    "空白的草稿、与新版本冲突的草稿不会收入，请打开处理。",
  ],
});

/** Each chapter's draft, and the typing that is set aside. */
export function useDrafts(): DraftHead[] {
  return useGet("/novels/{id}/drafts", { path: useNovel().path }).data?.items ?? [];
}

export function HandBack({ run }: { run: () => Promise<unknown> }): ReactNode {
  return (
    <Ask label={t.handBack} title={t.handBackNow} submit={t.handBackNow} run={run}>
      <p>{t.handingBack}</p>
    </Ask>
  );
}

export function NextIsYours(): ReactNode {
  const { id, authorHasNext, chaptersDone, chaptersPlanned, place } = useNovel();
  const draft = useDrafts().find(({ chapterId, setAside }) => !chapterId && !setAside);
  const n = chaptersDone + 1;
  if (!authorHasNext || !draft || place !== "library") return null;
  return (
    <div className="notice stack tight">
      <p>{t.yours(headingOf(draft) || common.chapter(n))}</p>
      <div className="row">
        <ChapterLink n={n} writes>
          {t.goOn}
        </ChapterLink>
        {n <= chaptersPlanned && (
          <HandBack run={() => api.delete("/novels/{id}/chapters/{n}/draft", { path: { id, n } })} />
        )}
      </div>
    </div>
  );
}

/** The written chapters that have drafts, but for the one that is open. */
export function PendingDrafts({ besides }: { besides?: string }): ReactNode {
  const { path, place } = useNovel();
  const [isLeft, setLeft] = useState(false);
  const drafts = useDrafts().filter(({ chapterId, setAside }) => chapterId && chapterId !== besides && !setAside);
  async function commit(): Promise<void> {
    const { left } = await api.post("/novels/{id}/drafts/commit", { path, body: { ids: drafts.map(({ id }) => id) } });
    setLeft(left.length > 0);
  }
  if (drafts.length === 0 || place !== "library") return null;
  return (
    <div className="stack tight">
      <p className="muted">{t.pending}</p>
      <Some items={drafts} step={5}>
        {(shown) =>
          shown.map((draft) => (
            <ChapterLink key={draft.id} n={draft.number ?? 0}>
              {headingOf(draft) || undefined}
            </ChapterLink>
          ))
        }
      </Some>
      <Action run={commit}>{t.commit(drafts.length)}</Action>
      <small>{isLeft ? t.left : t.cost}</small>
    </div>
  );
}

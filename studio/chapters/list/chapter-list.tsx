import { Link } from "@tanstack/react-router";
import { type ReactNode, useDeferredValue, useEffect, useMemo, useState } from "react";
import type { Chapter, Contents, ContentsLine } from "../../../client/views.js";
import { useNovel } from "../../client/novel.js";
import { useGet, useWrite } from "../../client/queries.js";
import { remember } from "../../client/storage.js";
import { useDrafts } from "../../drafts/drafts.js";
import { ChapterLink } from "../../parts/links.js";
import type { MenuItem } from "../../parts/menu.js";
import { useReordering } from "../../parts/reordering.js";
import { Failure, Loaded } from "../../parts/states.js";
import { isLocked, releaseItem, Reserve } from "../../serial/release.js";
import { headingOf } from "../../words/format.js";
import { common } from "../../words/terms.js";
import { words } from "../../words/words.js";
import { lastOpenKey } from "../last-open.js";
import { type Act, ChapterAct } from "./chapter-acts.js";
import { ChapterRows } from "./chapter-rows.js";
import { DeletedChapters } from "./deleted-chapters.js";
import { moveChapter } from "./move-chapter.js";

const t = words({
  chapters: ["Chapters", "章节"],
  find: ["Find a chapter", "找章节"],
  noMatch: ["No chapter has that number or title.", "没有这个序号或标题的章节。"],
  begun: ["Go on with your draft", "接着写草稿"],
  next: ["Begin the next chapter", "写下一章"],
  first: ["Begin the first chapter", "写第一章"],
  check: ["Check for contradictions", "查前后矛盾"],
  before: ["Insert a chapter before…", "在前面插入一章……"],
  after: ["Insert a chapter after…", "在后面插入一章……"],
  move: ["Move to…", "移到……"],
  join: ["Join with the next…", "与下一章合并……"],
  delete: ["Delete…", "删除……"],
});

/** Fewer chapters than this are taken in at a glance. */
const WORTH_FINDING = 15;

export interface ChapterListProps {
  /** Undefined while one loads, and for the chapter after the last. */
  openId: string | undefined;
  /** A chapter that is new may have the open one's number, so its address alone would not open it. */
  onOpen: (chapter: Chapter) => Promise<void>;
}

/** The label's own digits count too, so that "12" finds 第12章 after a prologue. */
function matches(line: ContentsLine, sought: string): boolean {
  return String(line.number) === sought || headingOf(line).replace(/\s+/g, " ").toLowerCase().includes(sought);
}

function List({
  contents: { chapters, volumes },
  openId,
  onOpen,
}: ChapterListProps & { contents: Contents }): ReactNode {
  const novel = useNovel();
  const { id, chaptersDone } = novel;
  const isBegun = useDrafts().some(({ number }) => number === chaptersDone + 1);
  const [typed, setTyped] = useState("");
  const sought = useDeferredValue(typed.trim().replace(/\s+/g, " ").toLowerCase());
  const [act, setAct] = useState<Act>();
  const write = useWrite((run: () => Promise<unknown>) => run());
  const { shown, move, outcome } = useReordering(chapters, (moved, target) => moveChapter(id, volumes, moved, target));
  const lines = useMemo(() => shown.filter((line) => !sought || matches(line, sought)), [shown, sought]);

  function itemsFor(line: ContentsLine): (MenuItem | false)[] {
    const next = chapters[line.number];
    const isFree = !isLocked(novel, line.number);
    const item = (kind: Act["kind"]): MenuItem => ({ label: t[kind], run: () => setAct({ kind, line, next }) });
    const release = releaseItem(novel, line.number);
    return [
      isFree && item("before"),
      !isLocked(novel, line.number + 1) && item("after"),
      isFree && chapters.length > 1 && item("move"),
      isFree && next !== undefined && item("join"),
      { label: release.label, run: () => write.mutate(release.run) },
      isFree && { ...item("delete"), isDanger: true },
    ];
  }
  return (
    <>
      {(chapters.length >= WORTH_FINDING || typed) && (
        <input
          type="search"
          aria-label={t.find}
          placeholder={t.find}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      {sought && lines.length === 0 && <small role="status">{t.noMatch}</small>}
      <ChapterRows
        key={Number(Boolean(sought))}
        lines={lines}
        volumes={sought ? null : volumes}
        openId={openId}
        itemsFor={itemsFor}
        onDrop={move}
      />
      <ChapterLink n={chaptersDone + 1} writes className="begin">
        <span aria-hidden>+</span>
        {isBegun ? t.begun : chaptersDone > 0 ? t.next : t.first}
      </ChapterLink>
      {outcome}
      <Failure error={write.error} />
      {chaptersDone > 0 && (
        <div className="totals">
          <small>
            {common.chapters(chapters.length)} · {common.words(chapters.reduce((sum, line) => sum + line.words, 0))}
          </small>
          <Reserve />
          <Link to="/studio/novels/$id/chapters/contradictions" params={{ id }} className="small">
            {t.check}
          </Link>
        </div>
      )}
      {act && <ChapterAct act={act} openId={openId} onOpen={onOpen} onClose={() => setAct(undefined)} />}
    </>
  );
}

/** The book's chapters, at the side of the writing page. */
export function ChapterList({ openId, isNext, onOpen }: ChapterListProps & { isNext: boolean }): ReactNode {
  const { id, path } = useNovel();
  const contents = useGet("/novels/{id}/contents", { path });
  useEffect(() => {
    if (openId ?? isNext) remember(lastOpenKey(id), openId ?? "next");
  }, [id, openId, isNext]);
  return (
    <nav className="chapter-list" aria-label={t.chapters}>
      <Loaded query={contents}>{(loaded) => <List contents={loaded} openId={openId} onOpen={onOpen} />}</Loaded>
      <DeletedChapters onOpen={onOpen} />
    </nav>
  );
}

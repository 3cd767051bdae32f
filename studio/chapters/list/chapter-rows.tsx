import { useParams, useRouter } from "@tanstack/react-router";
import {
  type KeyboardEvent,
  memo,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import type { ContentsLine, Volume } from "../../../client/views.js";
import { langOf, useNovel } from "../../client/novel.js";
import { useDrafts } from "../../drafts/drafts.js";
import { Menu, type MenuItem } from "../../parts/menu.js";
import { Sorting, useSorted } from "../../parts/sorting.js";
import { isLocked } from "../../serial/release.js";
import { headingOf } from "../../words/format.js";
import { common } from "../../words/terms.js";
import { words } from "../../words/words.js";
import { usePageView } from "../page-layout.js";

const t = words({
  more: [(heading: string): string => `More for “${heading}”`, (heading: string): string => `“${heading}”的更多操作`],
  draft: ["Has a draft", "有草稿"],
  released: ["Released", "已发布"],
  unlocked: ["Released, and unlocked", "已发布，暂时解锁"],
});

/** In pixels. Every row has one height, so those in view are known without laying out the rest. */
const ROW = matchMedia("(pointer: coarse)").matches ? 44 : 34;
/** Rows on either side of those in view. The keyboard moves a chapter only among rows that exist. */
const SPARE = 10;

interface RowProps {
  line: ContentsLine;
  top: number;
  isOpen: boolean;
  /** Tab stops at one row only, and the arrow keys go to the others. */
  isTabStop: boolean;
  isFixed: boolean;
  hasDraft: boolean;
  itemsFor: RowsProps["itemsFor"];
  onFocus: (focused: { id: string }) => void;
}

const Row = memo(function Row({
  line,
  top,
  isOpen,
  isTabStop,
  isFixed,
  hasDraft,
  itemsFor,
  onFocus,
}: RowProps): ReactNode {
  const novel = useNovel();
  const { history } = useRouter();
  const [view, setView] = usePageView();
  const [heading, tabIndex, locked] = [headingOf(line), isTabStop ? 0 : -1, isLocked(novel, line.number)];
  const { item, grip } = useSorted(line.id, heading, { isFixed: isFixed || locked, tabIndex });
  const href = `/studio/novels/${novel.id}/chapters/${line.number}`;
  // A router link in each row would follow the route by itself.
  function open(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    history.push(href);
    if (view === "side") setView("usual");
  }
  // Said on every row, it would leave a title no room.
  const [word = ""] = (line.title && /^chapter /i.exec(heading)) || [];
  const mark = locked ? t.released : t.unlocked;
  return (
    <li
      {...item}
      className="chapter-row"
      style={{ ...item.style, top, height: ROW }}
      onFocus={() => onFocus({ id: line.id })}
    >
      {grip || <span className="grip" />}
      <a
        href={href}
        data-chapter={line.id}
        aria-current={isOpen ? "page" : undefined}
        title={`${heading} · ${common.words(line.words)}`}
        tabIndex={tabIndex}
        draggable={false}
        onClick={open}
      >
        <span className="unseen">{word}</span>
        {heading.slice(word.length) || common.chapter(line.number)}
      </a>
      {hasDraft && <span className="dot" role="img" aria-label={t.draft} title={t.draft} />}
      {line.number <= novel.released && (
        <svg className="released" viewBox="0 0 20 20" role="img" aria-label={mark}>
          <title>{mark}</title>
          <path d={`M5 9h10v8H5zM7 9V6a3 3 0 0 1 6 0${locked ? "v3" : ""}`} />
        </svg>
      )}
      <Menu label={t.more(heading)} items={itemsFor(line)} tabIndex={tabIndex} />
    </li>
  );
});

interface RowsProps {
  lines: ContentsLine[];
  /** Null while some chapters are left out, which can then not be dragged. */
  volumes: Volume[] | null;
  openId: string | undefined;
  itemsFor: (line: ContentsLine) => (MenuItem | false)[];
  onDrop: (moved: ContentsLine, target: ContentsLine) => void;
}

export function ChapterRows({ lines, volumes, openId, itemsFor, onDrop }: RowsProps): ReactNode {
  const novel = useNovel();
  const drafts = useDrafts();
  const scroller = useRef<HTMLDivElement>(null);
  const [first, setFirst] = useState(0);
  const [focused, setFocused] = useState<{ id: string; byKey?: boolean }>();
  const rows = useMemo(() => {
    const opening = new Map(volumes?.map((volume) => [volume.from, volume]));
    return lines.flatMap((line, index) => [opening.get(index + 1) ?? [], line].flat());
  }, [lines, volumes]);
  const indexOf = (id: string | undefined): number => rows.findIndex((row) => "id" in row && row.id === id);
  const stop = [focused?.id, openId, lines.at(-1)?.id].map(indexOf).find((index) => index >= 0);

  const reveal = useEffectEvent(() => {
    const box = scroller.current!;
    const top = (openId ? indexOf(openId) : rows.length - 1) * ROW;
    if (top >= 0 && (top < box.scrollTop || top + ROW > box.scrollTop + box.clientHeight))
      box.scrollTop = top - box.clientHeight / 2;
    setFirst(Math.floor(box.scrollTop / ROW));
  });
  const isNext = useParams({ strict: false }).n === String(novel.chaptersDone + 1);
  useLayoutEffect(() => {
    if (openId ?? isNext) reveal();
  }, [openId, isNext]);
  // A narrow window hides the list, which then has no height to scroll in.
  useEffect(() => {
    let wasHidden = false;
    const observer = new ResizeObserver(([entry]) => {
      if (wasHidden) reveal();
      wasHidden = entry?.contentRect.height === 0;
    });
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (focused?.byKey) scroller.current!.querySelector<HTMLElement>(`[data-chapter="${focused.id}"]`)?.focus();
  }, [focused]);

  function onKeyDown(event: KeyboardEvent): void {
    const at = lines.findIndex(({ id }) => id === (event.target as HTMLElement).dataset.chapter);
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: lines.length - 1 }[event.key];
    const line = at >= 0 && to !== undefined ? lines[to] : undefined;
    if (!line) return;
    event.preventDefault();
    setFocused({ id: line.id, byKey: true });
  }
  const last = first + Math.ceil(innerHeight / ROW);
  return (
    <Sorting
      items={lines}
      layout="list"
      nameOf={headingOf}
      lifted={(line) => <div className="lifted-row">{headingOf(line)}</div>}
      onLift={({ id }) => setFocused({ id })}
      onDrop={onDrop}
    >
      <div
        ref={scroller}
        className="chapter-rows"
        onScroll={({ currentTarget }) => setFirst(Math.floor(currentTarget.scrollTop / ROW))}
      >
        <ul lang={langOf(novel)} style={{ height: rows.length * ROW }} onKeyDown={onKeyDown}>
          {rows.flatMap((row, index) => {
            if (index !== stop && (index < first - SPARE || index > last + SPARE)) return [];
            return "id" in row ? (
              <Row
                key={row.id}
                line={row}
                top={index * ROW}
                isOpen={row.id === openId}
                isTabStop={index === stop}
                isFixed={volumes === null}
                hasDraft={drafts.some(({ chapterId, setAside }) => chapterId === row.id && !setAside)}
                itemsFor={itemsFor}
                onFocus={setFocused}
              />
            ) : (
              <li key={row.from} className="volume-row" style={{ top: index * ROW, height: ROW }}>
                <h2 title={row.title}>{row.title}</h2>
              </li>
            );
          })}
        </ul>
      </div>
    </Sorting>
  );
}

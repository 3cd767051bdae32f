import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useCallback, useEffect, useEffectEvent, useId, useState, useSyncExternalStore } from "react";
import type { Chapter } from "../../client/views.js";
import type { WorkingCopy } from "../../domain/chapters/drafts.js";
import { api } from "../client/http.js";
import { langOf, useNovel } from "../client/novel.js";
import { refresh, useWrite } from "../client/queries.js";
import { useUrlState } from "../client/search.js";
import { DraftSession } from "../drafts/draft-session.js";
import { SetAside } from "../drafts/set-aside.js";
import { carryUnsent, NEXT } from "../drafts/unsent.js";
import { useLabel } from "../parts/chapter-label.js";
import { ChapterLink } from "../parts/links.js";
import { Locked } from "../parts/refusal.js";
import { Loaded } from "../parts/states.js";
import { headingOf } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { EditorContext, type EditorHandle } from "./editor-handle.js";
import { EditingTools, Tool } from "./editor/toolbar.js";
import { FindBar } from "./find/find-bar.js";
import { VersionChanges } from "./margin/versions.js";
import { Notices } from "./notices.js";
import { usePageView } from "./page-layout.js";
import { useSought } from "./sought.js";
import { StatusBar } from "./status-bar.js";

const t = words({
  chapters: ["Chapters", "章节"],
  margin: ["Margin", "页边"],
  find: ["Find and replace", "查找与替换"],
  focus: ["Focus mode", "专注模式"],
  turn: ["Turn the page", "翻页"],
  previous: ["← Previous", "← 上一章"],
  next: ["Next →", "下一章 →"],
  begin: ["Write the next chapter →", "写下一章 →"],
});

/** Typing in another window has no event, which would be a row for each pause. */
const LOOKS_MS = 3000;

interface SheetProps {
  /** Null for the chapter after the last. */
  chapter: Chapter | null;
  isGone: boolean;
  onSaved: (saved: Chapter) => Promise<void>;
  margin: ReactNode;
  /** Stands in the bar below the text. */
  overText: ReactNode;
}

function OpenSheet({
  copy,
  chapter,
  isGone,
  onSaved,
  margin,
  overText,
}: SheetProps & { copy: WorkingCopy }): ReactNode {
  const novel = useNovel();
  const [view, setView] = usePageView();
  const [{ version }] = useUrlState();
  const [session] = useState(() => new DraftSession(novel.id, chapter?.id ?? NEXT, copy));
  const draft = useSyncExternalStore(session.subscribe, session.state);
  // Counts the presses, since each one takes the focus to the bar.
  const [finding, setFinding] = useState(0);
  const { editor } = session;
  const number = chapter?.number ?? novel.chaptersDone + 1;
  const isLocked = (chapter?.locked ?? false) || novel.place !== "library";

  const mount = useCallback((parent: HTMLElement | null) => (parent ? editor.mount(parent) : undefined), [editor]);
  useEffect(() => session.open(), [session]);
  useEffect(() => editor.lock(isLocked), [editor, isLocked]);
  useEffect(() => editor.compareWith(draft.clash?.text ?? null), [editor, draft.clash]);
  useQuery({
    queryKey: ["api", "sync", useId()],
    queryFn: () => session.sync().then(() => null),
    initialData: null,
    refetchInterval: LOOKS_MS,
    gcTime: 0,
  });
  useSought(editor);

  async function putInBook(): Promise<Chapter> {
    const saved = await session.putInBook(chapter ?? number);
    await onSaved(saved);
    if (saved !== chapter) await refresh();
    return saved;
  }
  const put = useWrite<void, Chapter>(putInBook);
  const canPut = !isLocked && !isGone && !draft.clash;
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = (event.metaKey || event.ctrlKey) && !event.altKey && !event.shiftKey && event.key.toLowerCase();
    if ((key !== "s" && key !== "f") || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (key === "f") setFinding(finding + 1);
    else if (canPut && draft.hasDraft && editor.text().trim()) put.mutate();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const { text, selection, isComposing, subscribe, follow, replace, select, rectAt, highlight, focus } = editor;
  const editing = { text, selection, isComposing, subscribe, follow, replace, select, rectAt, highlight, focus };
  const discard = (): Promise<void> => session.discard(chapter ?? number);
  const handle: EditorHandle = { ...editing, chapter, number, isLocked, hasDraft: draft.hasDraft, putInBook, discard };
  const toggle = (one: typeof view) => (): void => setView(view === one ? "usual" : one);
  const labelAt = useLabel();
  const label = chapter ? chapter.label : labelAt(number);
  return (
    <EditorContext value={handle}>
      <article className="sheet">
        <div className="toolbar">
          <Tool icon="chapters" label={t.chapters} pressed={view === "side"} run={toggle("side")} />
          {!isLocked && <EditingTools editor={editor} />}
          <span className="spacer" />
          <Tool
            icon="find"
            label={t.find}
            shortcut="F"
            pressed={finding > 0}
            run={() => setFinding(finding > 0 ? 0 : 1)}
          />
          <Tool icon="focus" label={t.focus} pressed={view === "focus"} run={toggle("focus")} />
          <button type="button" className="tool to-margin" aria-pressed={view === "margin"} onClick={toggle("margin")}>
            {t.margin}
          </button>
          {finding > 0 && (
            <FindBar editor={editor} opened={finding} save={session.sync} onClose={() => setFinding(0)} />
          )}
          <Notices session={session} draft={draft} isGone={isGone} />
        </div>
        {chapter?.locked && <Locked chapter={number} />}
        <div className="row heading" lang={langOf(novel)}>
          <h1 className="unseen">{headingOf({ label, title: draft.title }) || common.chapter(number)}</h1>
          {label && <span aria-hidden>{label}</span>}
          <input
            aria-label={common.title}
            placeholder={isLocked ? undefined : common.title}
            maxLength={200}
            readOnly={isLocked}
            value={draft.title}
            onChange={({ target }) => session.setTitle(target.value)}
          />
        </div>
        {chapter && version && <VersionChanges chapter={chapter} version={version} />}
        <div ref={mount} className="prose editor" lang={langOf(novel)} hidden={Boolean(chapter && version)} />
        <nav className="row spread turn" aria-label={t.turn}>
          <span>{number > 1 && <ChapterLink n={number - 1}>{t.previous}</ChapterLink>}</span>
          {number <= novel.chaptersDone && (
            <ChapterLink n={number + 1} writes>
              {number < novel.chaptersDone ? t.next : t.begin}
            </ChapterLink>
          )}
        </nav>
        <StatusBar draft={draft} put={canPut ? put : null}>
          {overText}
        </StatusBar>
      </article>
      <div className="margin">{isGone ? <SetAside /> : margin}</div>
    </EditorContext>
  );
}

/** The open chapter's text with its bars and its margin. Another chapter needs another key. */
export function Sheet(props: SheetProps): ReactNode {
  const { id } = useNovel();
  const first = useQuery({
    queryKey: ["working-copy", useId()],
    async queryFn() {
      await carryUnsent(id);
      return api.get("/novels/{id}/working-copies/{chapterId}", { path: { id, chapterId: props.chapter?.id ?? NEXT } });
    },
    staleTime: "static",
    gcTime: 0,
  });
  return <Loaded query={first}>{(copy) => <OpenSheet {...props} copy={copy} />}</Loaded>;
}

import { type ReactNode, useCallback, useEffect, useState } from "react";
import { atChapter } from "../../client/at-chapter.js";
import type { Chapter } from "../../client/views.js";
import { api } from "../client/http.js";
import { langOf, useNovel } from "../client/novel.js";
import { refresh } from "../client/queries.js";
import { useUrlState } from "../client/search.js";
import { useRemembered } from "../client/storage.js";
import { Action } from "../parts/actions.js";
import { ChapterLink } from "../parts/links.js";
import { Locked } from "../parts/refusal.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { EditorContext, type EditorHandle } from "./editor-handle.js";
import { ProseEditor } from "./editor/prose-editor.js";
import { EditingTools, Tool } from "./editor/toolbar.js";
import { VersionChanges } from "./margin/versions.js";
import { usePageView } from "./page-layout.js";
import { useSought } from "./sought.js";
import { type Typing, typingKey } from "./typing.js";

const t = words({
  chapters: ["Chapters", "章节"],
  margin: ["Margin", "页边"],
  focus: ["Focus", "专注模式"],
  turn: ["Turn the page", "翻页"],
  previous: ["← Previous", "← 上一章"],
  next: ["Next →", "下一章 →"],
  gone: ["This chapter is no longer in the book.", "这一章已不在书中。"],
});

interface SheetProps {
  /** Null for the chapter after the last. */
  chapter: Chapter | null;
  isGone: boolean;
  onSaved: (saved: Chapter) => Promise<void>;
  margin: ReactNode;
  /** Stands in the bar below the text. */
  overText: ReactNode;
}

export function Sheet({ chapter, isGone, onSaved, margin, overText }: SheetProps): ReactNode {
  const novel = useNovel();
  const [view, setView] = usePageView();
  const [{ version }] = useUrlState();
  const number = chapter?.number ?? novel.chaptersDone + 1;
  const isLocked = chapter?.locked ?? false;
  const stored: Typing = { title: chapter?.title ?? "", text: chapter?.text ?? "", baseVersion: chapter?.version ?? 0 };
  const [typing, setTyping] = useRemembered<Typing>(typingKey(novel.id, chapter));
  const now = typing ?? stored;
  const [editor] = useState(() => new ProseEditor(now.text));
  useEffect(() => editor.subscribe(() => editor.text() === now.text || setTyping({ ...now, text: editor.text() })));
  useEffect(() => {
    if (!typing) editor.receive(stored.text);
  }, [editor, typing, stored.text]);
  useEffect(() => editor.lock(isLocked), [editor, isLocked]);
  useEffect(() => () => editor.view.destroy(), [editor]);
  const mount = useCallback((parent: HTMLElement | null) => parent?.append(editor.view.dom), [editor]);
  useSought(editor);

  async function putInBook(): Promise<Chapter> {
    if (chapter && !typing) return chapter;
    const target = chapter ? atChapter(novel.id, chapter) : { path: { id: novel.id, n: number } };
    const saved = await api.put("/novels/{id}/chapters/{n}", { ...target, body: now });
    await refresh();
    await onSaved(saved);
    setTyping(null);
    return saved;
  }
  const { text, selection, isComposing, subscribe, follow, replace, select, rectAt, highlight, focus } = editor;
  const editing = { text, selection, isComposing, subscribe, follow, replace, select, rectAt, highlight, focus };
  const handle: EditorHandle = { ...editing, chapter, number, isLocked, hasDraft: typing !== null, putInBook };
  const toggle = (one: typeof view) => (): void => setView(view === one ? "usual" : one);
  return (
    <EditorContext value={handle}>
      <article className="sheet">
        <div className="toolbar">
          <Tool icon="chapters" label={t.chapters} pressed={view === "side"} run={toggle("side")} />
          {!isLocked && <EditingTools editor={editor} />}
          <span className="spacer" />
          <Tool icon="focus" label={t.focus} pressed={view === "focus"} run={toggle("focus")} />
          <button type="button" className="tool to-margin" aria-pressed={view === "margin"} onClick={toggle("margin")}>
            {t.margin}
          </button>
        </div>
        {isGone && <p className="notice">{t.gone}</p>}
        {isLocked && <Locked chapter={number} />}
        <div className="row heading" lang={langOf(novel)}>
          <h1>{chapter?.label || common.chapter(number)}</h1>
          <input
            aria-label={common.title}
            placeholder={common.title}
            maxLength={200}
            readOnly={isLocked}
            value={now.title}
            onChange={({ target }) => setTyping({ ...now, title: target.value })}
          />
        </div>
        {chapter && version && <VersionChanges chapter={chapter} version={version} />}
        <div ref={mount} className="prose editor" lang={langOf(novel)} hidden={Boolean(chapter && version)} />
        <nav className="row spread turn" aria-label={t.turn}>
          <span>{number > 1 && <ChapterLink n={number - 1}>{t.previous}</ChapterLink>}</span>
          {number < novel.chaptersDone && <ChapterLink n={number + 1}>{t.next}</ChapterLink>}
        </nav>
        <div className="status-bar">
          {overText}
          {typing && <Action run={putInBook}>{common.save}</Action>}
        </div>
      </article>
      <div className="margin">{margin}</div>
    </EditorContext>
  );
}

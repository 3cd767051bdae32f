import { type ReactNode } from "react";
import { atChapter } from "../../client/at-chapter.js";
import type { Chapter } from "../../client/views.js";
import { sliceWithMarks, withoutMarks } from "../../domain/text/marks.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Ask } from "../parts/actions.js";
import { Field, type Values } from "../parts/fields.js";
import { Quote } from "../parts/prose.js";
import { headingOf } from "../words/format.js";
import { words } from "../words/words.js";
import { useEditor, useEditorSelection } from "./editor-handle.js";
import { spanIn } from "./editor/changes.js";

const t = words({
  atCursor: ["Split at the cursor…", "从光标处拆分……"],
  splitting: [(heading: string): string => `Split “${heading}”`, (heading: string): string => `拆分“${heading}”`],
  split: ["Split", "拆分"],
  begins: ["The new chapter begins with", "新的一章从这里开始"],
  title: ["Title of the new chapter", "新一章的标题"],
  putsInBook: ["Your draft goes into the book first.", "草稿会先收入书中。"],
  placeCursor: [
    "To split this chapter, put the cursor where the new one should begin.",
    "要拆分本章，请把光标放在新一章开始的地方。",
  ],
});

const OPENING = 40;

export function openingOf(text: string): string {
  const characters = Array.from(withoutMarks(text.trimStart().split("\n", 1)[0] ?? "").trim());
  return characters.slice(0, OPENING).join("") + (characters.length > OPENING ? "…" : "");
}

export function Split({ chapter }: { chapter: Chapter }): ReactNode {
  const { id } = useNovel();
  const editor = useEditor();
  const { start } = useEditorSelection();
  const text = editor.text();
  async function split(values: Values): Promise<void> {
    const saved = await editor.putInBook();
    const { start: at } = spanIn(saved.text, text, { start, end: start });
    await api.post("/novels/{id}/chapters/{n}/split", {
      ...atChapter(id, saved),
      body: { at, title: values.text("title"), baseVersion: saved.version },
    });
  }
  if (!text.slice(0, start).trim() || !text.slice(start).trim()) return <small>{t.placeCursor}</small>;
  return (
    <Ask
      keep={`split:${chapter.id}`}
      label={t.atCursor}
      title={t.splitting(headingOf(chapter))}
      submit={t.split}
      run={split}
    >
      <div>
        {t.begins}
        <Quote>{openingOf(sliceWithMarks(text, { start, end: start + 10 * OPENING }))}</Quote>
      </div>
      <Field label={t.title} name="title" maxLength={200} />
      {editor.hasDraft && <small>{t.putsInBook}</small>}
    </Ask>
  );
}

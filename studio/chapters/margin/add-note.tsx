import { type ReactNode, useState } from "react";
import { atChapter } from "../../../client/at-chapter.js";
import { sliceWithMarks } from "../../../domain/text/marks.js";
import type { TextSpan } from "../../../domain/text/quotes.js";
import { api } from "../../client/http.js";
import { useNovel } from "../../client/novel.js";
import { Ask } from "../../parts/actions.js";
import { Area, type Values } from "../../parts/fields.js";
import { Quote } from "../../parts/prose.js";
import { words } from "../../words/words.js";
import { useEditor } from "../editor-handle.js";
import { spanIn } from "../editor/changes.js";

const t = words({
  note: ["Add a note", "添加批注"],
  message: ["What is wrong with them?", "哪里不好？"],
  putsInBook: [
    "These words are only in your draft, so saving the note puts the draft in the book.",
    "这些文字还只在草稿里，保存批注时会把草稿收入书中。",
  ],
});

const LONGEST_QUOTE = 5000;

function paragraphAt(text: string, at: number): TextSpan {
  const lines = Array.from(text.matchAll(/\S.*/g), ({ 0: line, index }) => ({
    start: index,
    end: index + line.length,
  }));
  return lines.findLast(({ start }) => start <= at) ?? lines[0] ?? { start: 0, end: 0 };
}

/** On the selection, or else on the paragraph that holds the caret. */
export function AddNote(): ReactNode {
  const { id } = useNovel();
  const editor = useEditor();
  const [{ text, span }, setChosen] = useState({ text: "", span: { start: 0, end: 0 } });
  const quote = text.slice(span.start, span.end).slice(0, LONGEST_QUOTE).toWellFormed();
  const holdsQuote = (version: string): boolean => {
    const { start, end } = spanIn(version, text, span);
    return version.slice(start, end).replaceAll("\r", "").startsWith(quote);
  };
  const inBook = editor.chapter && holdsQuote(editor.chapter.text) ? editor.chapter : null;
  function choose(): void {
    const [now, selected] = [editor.text(), editor.selection()];
    const isBlank = !now.slice(selected.start, selected.end).trim();
    setChosen({ text: now, span: isBlank ? paragraphAt(now, selected.start) : selected });
  }
  async function add(values: Values): Promise<void> {
    const chapter = inBook ?? (await editor.putInBook());
    await api.post("/novels/{id}/chapters/{n}/notes", {
      ...atChapter(id, chapter),
      body: { quote, start: spanIn(chapter.text, text, span).start, message: values.required("message") },
    });
  }
  return (
    editor.chapter && (
      <span onClickCapture={({ target }) => (target as Element).closest("dialog") ?? choose()}>
        <Ask label={t.note} run={add}>
          <Quote>{sliceWithMarks(text, span).trim()}</Quote>
          <Area label={t.message} name="message" required maxLength={2000} />
          {!inBook && <small>{t.putsInBook}</small>}
        </Ask>
      </span>
    )
  );
}

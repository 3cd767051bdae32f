import { type ReactNode, useEffect, useRef, useState } from "react";
import { withoutMarks } from "../../../domain/text/marks.js";
import { findAll, replaceAll } from "../../../domain/text/replace.js";
import { replaceStyled, stylesAt } from "../../../domain/text/styled-edits.js";
import { langOf, useNovel } from "../../client/novel.js";
import { Tick } from "../../parts/fields.js";
import { words } from "../../words/words.js";
import { useEditor, useEditorSelection, useEditorText, useHighlights } from "../editor-handle.js";
import { spanIn } from "../editor/changes.js";
import type { ProseEditor } from "../editor/prose-editor.js";
import { Tool } from "../editor/toolbar.js";
import { ThroughBook } from "./through-book.js";

const t = words({
  find: ["Find", "查找"],
  replacement: ["Replace with", "替换为"],
  previous: ["Previous match", "上一处"],
  next: ["Next match", "下一处"],
  close: ["Close", "关闭"],
  replace: ["Replace", "替换"],
  all: ["Replace all", "全部替换"],
  matchCase: ["Match case", "区分大小写"],
  wholeWords: ["Whole words", "全词匹配"],
  book: ["Through the book…", "在全书中……"],
  none: ["None", "没有"],
});

const LONGEST = 500;

interface FindBarProps {
  editor: ProseEditor;
  /** Changes each time that it is asked for. */
  opened: number;
  /** Sends the editor's typing, so that the book's matches count it. */
  save: () => Promise<void>;
  onClose: () => void;
}

export function FindBar({ editor, opened, save, onClose }: FindBarProps): ReactNode {
  const novel = useNovel();
  const { isLocked } = useEditor();
  const [text, selection] = [useEditorText(), useEditorSelection()];
  const [sought, setSought] = useState({ find: "", matchCase: false, wholeWords: false });
  const [replacement, setReplacement] = useState("");
  const [isWide, setWide] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const matches = findAll(text, sought);
  const at = matches.findIndex(({ start, end }) => start === selection.start && end === selection.end);
  useHighlights(
    "matches",
    text,
    matches.map((span, index) => ({ ...span, kind: index === at ? "sought" : "match", note: "" })),
  );
  const [seeded, setSeeded] = useState(0);
  if (seeded !== opened) {
    setSeeded(opened);
    const find = withoutMarks(text.slice(selection.start, selection.end));
    if (find && find.length < LONGEST && !find.includes("\n")) setSought({ ...sought, find });
  }
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [opened]);

  function step(by: 1 | -1): void {
    const [all, { start, end }] = [findAll(editor.text(), sought), editor.selection()];
    const found =
      by > 0
        ? (all.find((one) => one.start >= end) ?? all[0])
        : (all.findLast((one) => one.end <= start) ?? all.at(-1));
    if (found) editor.select(found);
  }
  function replaceOne(): void {
    const span = matches[at];
    if (span) editor.edit(replaceStyled(text, span, [{ text: replacement, ...stylesAt(text, span) }]));
    step(1);
  }
  function replaceEvery(): void {
    const replaced = replaceAll(text, sought, replacement);
    editor.edit({ text: replaced, span: spanIn(replaced, text, selection) });
  }
  function close(): void {
    onClose();
    editor.focus();
  }
  const input = { lang: langOf(novel), maxLength: LONGEST, autoComplete: "off" };
  const option = (name: "matchCase" | "wholeWords"): ReactNode => (
    <Tick
      label={t[name]}
      checked={sought[name]}
      onChange={({ target }) => setSought({ ...sought, [name]: target.checked })}
    />
  );
  return (
    <div
      role="search"
      className="find-bar"
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing || isWide) return;
        if (event.key === "Escape") close();
        else if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
        else if (event.target.name === "replacement") replaceOne();
        else step(event.shiftKey ? -1 : 1);
        event.preventDefault();
      }}
    >
      <input
        ref={field}
        aria-label={t.find}
        placeholder={t.find}
        {...input}
        value={sought.find}
        onChange={({ target }) => setSought({ ...sought, find: target.value })}
      />
      <div className="row nowrap finding-tools">
        <small role="status">
          {sought.find && (matches.length === 0 ? t.none : `${at < 0 ? "" : `${at + 1} / `}${matches.length}`)}
        </small>
        <Tool icon="up" label={t.previous} run={() => step(-1)} />
        <Tool icon="down" label={t.next} run={() => step(1)} />
        <Tool icon="close" label={t.close} run={close} />
      </div>
      {!isLocked && (
        <>
          <input
            name="replacement"
            aria-label={t.replacement}
            placeholder={t.replacement}
            {...input}
            value={replacement}
            onChange={({ target }) => setReplacement(target.value)}
          />
          <div className="row nowrap">
            <button type="button" className="link" disabled={matches.length === 0} onClick={replaceOne}>
              {t.replace}
            </button>
            <button type="button" className="link" disabled={matches.length === 0} onClick={replaceEvery}>
              {t.all}
            </button>
          </div>
        </>
      )}
      <div className="row small">
        {novel.language === "en" && option("matchCase")}
        {novel.language === "en" && option("wholeWords")}
        <button
          type="button"
          className="link"
          disabled={!sought.find}
          onClick={() => void save().then(() => setWide(true))}
        >
          {t.book}
        </button>
      </div>
      {isWide && <ThroughBook sought={sought} replacement={replacement} onClose={() => setWide(false)} />}
    </div>
  );
}

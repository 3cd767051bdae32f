import { history, historyKeymap, insertNewline, standardKeymap } from "@codemirror/commands";
import { unifiedMergeView } from "@codemirror/merge";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import type { Mark } from "../parts/prose.js";
import { words } from "../words/words.js";

const t = words({ text: ["The chapter's text", "本章正文"] });
const phrases = words({ Accept: ["Keep mine", "用我的"], Reject: ["Take theirs", "用对方的"] });

const setMarks = StateEffect.define<Mark[]>();
const comparison = new Compartment();

/** Marks move with the typing until fresh ones arrive. */
const marking = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(current, { effects, changes }) {
    const marks = effects.find((effect) => effect.is(setMarks))?.value as Mark[] | undefined;
    if (!marks) return current.map(changes);
    return Decoration.set(
      marks.map(({ start, end, kind, note }) =>
        Decoration.mark({ tagName: "mark", class: kind, attributes: { title: note } }).range(start, end),
      ),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

interface TextEditorProps {
  text: string;
  lang: string;
  /** With the text that they were found in. */
  marked: { text: string; marks: Mark[] };
  /** Another version to show the differences from, each with a choice of side. */
  against: string | null;
  onChange: (text: string) => void;
}

export function TextEditor({ text, lang, marked, against, onChange }: TextEditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const changed = useEffectEvent(onChange);
  const initial = useEffectEvent(() => text);

  useEffect(() => {
    const editor = new EditorView({
      parent: parent.current!,
      doc: initial(),
      extensions: [
        history(),
        // The standard Enter indents, as for code.
        keymap.of([{ key: "Enter", run: insertNewline, shift: insertNewline }, ...standardKeymap, ...historyKeymap]),
        marking,
        comparison.of([]),
        EditorState.phrases.of(phrases),
        EditorView.lineWrapping,
        EditorView.cspNonce.of(document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")?.content ?? ""),
        EditorView.contentAttributes.of({ "aria-label": t.text, spellcheck: "true", tabindex: "0" }),
        EditorView.scrollMargins.of(() => ({ bottom: 96 })),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useEffect(() => {
    const extension = against === null ? [] : unifiedMergeView({ original: against, gutter: false });
    view.current?.dispatch({ effects: comparison.reconfigure(extension) });
  }, [against]);

  useEffect(() => {
    const editor = view.current;
    if (editor && !editor.composing && editor.state.doc.toString() === marked.text)
      editor.dispatch({ effects: setMarks.of(marked.marks) });
  }, [marked]);

  return <div ref={parent} className="prose editor" lang={lang} />;
}

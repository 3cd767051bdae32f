import { history, historyKeymap, insertNewline, standardKeymap } from "@codemirror/commands";
import { unifiedMergeView } from "@codemirror/merge";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, type KeyBinding, keymap } from "@codemirror/view";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { findMarkPairs, type Style } from "../../domain/text/marks.js";
import type { Highlight } from "../parts/prose.js";
import { words } from "../words/words.js";
import { toggleStyle } from "./toggle-style.js";

const t = words({ text: ["The chapter's text", "本章正文"] });
const phrases = words({ Accept: ["Keep mine", "用我的"], Reject: ["Take theirs", "用对方的"] });

const setHighlights = StateEffect.define<Highlight[]>();
const comparison = new Compartment();

/** Highlights move with the typing until fresh ones arrive. */
const highlighting = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(current, { effects, changes }) {
    const highlights = effects.find((effect) => effect.is(setHighlights))?.value as Highlight[] | undefined;
    if (!highlights) return current.map(changes);
    return Decoration.set(
      highlights.map(({ start, end, kind, note }) =>
        Decoration.mark({ tagName: "mark", class: kind, attributes: { title: note } }).range(start, end),
      ),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

const STYLED: Record<Style, Decoration> = {
  italic: Decoration.mark({ tagName: "em" }),
  bold: Decoration.mark({ tagName: "strong" }),
};

/** The marks stay in view, and the style shows which of them pair. */
const styling = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(
    findMarkPairs(doc.toString()).map(({ style, open, close }) => STYLED[style].range(open.end, close.start)),
    true,
  ),
);

function styleKey(key: string, style: Style): KeyBinding {
  const run = (editor: EditorView): boolean => {
    const { doc, selection } = editor.state;
    const [from, to] = [doc.lineAt(selection.main.from).from, doc.lineAt(selection.main.to).to];
    const before = doc.sliceString(from, to);
    const after = toggleStyle(before, { start: selection.main.from - from, end: selection.main.to - from }, style);
    editor.dispatch({
      changes: after.text === before ? [] : { from, to, insert: after.text },
      selection: { anchor: from + after.selection.start, head: from + after.selection.end },
    });
    return true;
  };
  return { key, run };
}

interface TextEditorProps {
  text: string;
  lang: string;
  /** With the text that they were found in. */
  highlighted: { text: string; highlights: Highlight[] };
  /** Another version to show the differences from, each with a choice of side. */
  against: string | null;
  onChange: (text: string) => void;
  onCursor: (offset: number) => void;
}

export function TextEditor({ text, lang, highlighted, against, onChange, onCursor }: TextEditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const changed = useEffectEvent(onChange);
  const moved = useEffectEvent(onCursor);
  const initial = useEffectEvent(() => text);

  useEffect(() => {
    const editor = new EditorView({
      parent: parent.current!,
      doc: initial(),
      extensions: [
        history(),
        // The standard Enter indents, as for code.
        keymap.of([{ key: "Enter", run: insertNewline, shift: insertNewline }, ...standardKeymap, ...historyKeymap]),
        keymap.of([styleKey("Mod-i", "italic"), styleKey("Mod-b", "bold")]),
        styling,
        highlighting,
        comparison.of([]),
        EditorState.phrases.of(phrases),
        EditorView.lineWrapping,
        EditorView.cspNonce.of(document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")?.content ?? ""),
        EditorView.contentAttributes.of({ "aria-label": t.text, spellcheck: "true", tabindex: "0" }),
        EditorView.scrollMargins.of(() => ({ bottom: 96 })),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
        EditorView.updateListener.of(({ selectionSet, state }) => selectionSet && moved(state.selection.main.from)),
      ],
    });
    view.current = editor;
    moved(0);
    return () => editor.destroy();
  }, []);

  useEffect(() => {
    const extension = against === null ? [] : unifiedMergeView({ original: against, gutter: false });
    view.current?.dispatch({ effects: comparison.reconfigure(extension) });
  }, [against]);

  useEffect(() => {
    const editor = view.current;
    if (editor && !editor.composing && editor.state.doc.toString() === highlighted.text)
      editor.dispatch({ effects: setHighlights.of(highlighted.highlights) });
  }, [highlighted]);

  return <div ref={parent} className="prose editor" lang={lang} />;
}

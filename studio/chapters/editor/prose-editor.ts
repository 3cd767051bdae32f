import { history, historyKeymap, insertNewline, standardKeymap } from "@codemirror/commands";
import { unifiedMergeView } from "@codemirror/merge";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { type Command, EditorView, keymap, placeholder, type ViewUpdate } from "@codemirror/view";
import { parseMarks, plainView, withoutMarks } from "../../../domain/text/marks.js";
import type { TextSpan } from "../../../domain/text/quotes.js";
import { type Edited, replaceStyled } from "../../../domain/text/styled-edits.js";
import type { Highlight } from "../../parts/prose.js";
import { words } from "../../words/words.js";
import type { EditorText, FollowedRange } from "../editor-handle.js";
import { appearance } from "./appearance.js";
import { changesBetween, withUnixLines } from "./changes.js";
import { clipboard } from "./clipboard.js";
import { highlights, layerOf } from "./highlights.js";
import { editedTo, styledTyping } from "./styled-typing.js";

const t = words({ text: ["The chapter's text", "本章正文"], begin: ["Begin here.", "从这里写起。"] });
const phrases = words({ Accept: ["Keep mine", "用我的"], Reject: ["Take theirs", "用对方的"] });

const ROOM = 40;

/** The caret is kept clear of the bars above and below the text, which grow with what they hold. */
function barsAround({ dom }: EditorView): { top: number; bottom: number } {
  const heightOf = (bar: string): number => dom.closest(".sheet")?.querySelector(bar)?.clientHeight ?? 0;
  return { top: heightOf(".toolbar") + ROOM, bottom: heightOf(".status-bar") + ROOM };
}

const strayAsterisks = ({ text }: Edited): number => withoutMarks(text).split("*").length;

/** One chapter's text in CodeMirror. It lives outside React, so that no rendering can take the caret. */
export class ProseEditor implements EditorText {
  readonly view: EditorView;
  readonly #lock = new Compartment();
  readonly #comparison = new Compartment();
  readonly #listeners = new Set<() => void>();
  readonly #followed = new Set<{ span: TextSpan; isTouched: boolean }>();
  /** Layers that wait for a composition to end. */
  readonly #waiting = new Map<string, [string, Highlight[]]>();
  #text: string;
  #selection: TextSpan = { start: 0, end: 0 };

  constructor(text: string) {
    this.#text = withUnixLines(text);
    this.view = new EditorView({
      doc: this.#text,
      extensions: [
        history(),
        // The standard Enter indents, as for code.
        keymap.of([{ key: "Enter", run: insertNewline, shift: insertNewline }, ...standardKeymap, ...historyKeymap]),
        styledTyping,
        clipboard,
        appearance,
        highlights,
        placeholder(t.begin),
        this.#lock.of([]),
        this.#comparison.of([]),
        EditorState.phrases.of(phrases),
        EditorView.lineWrapping,
        EditorView.cspNonce.of(document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")?.content ?? ""),
        EditorView.contentAttributes.of({ "aria-label": t.text, spellcheck: "true", tabindex: "0" }),
        EditorView.scrollMargins.of(barsAround),
        EditorView.updateListener.of((update) => this.#updated(update)),
      ],
    });
  }

  #updated({ docChanged, selectionSet, changes, state, transactions }: ViewUpdate): void {
    if (transactions.length === 0) return;
    if (docChanged) this.#text = state.doc.toString();
    for (const followed of docChanged ? this.#followed : []) {
      const { start, end } = followed.span;
      changes.iterChangedRanges((from, to) => (followed.isTouched ||= from < end && to > start));
      const to = changes.mapPos(end, -1);
      followed.span = { start: Math.min(changes.mapPos(start, 1), to), end: to };
    }
    if (docChanged || selectionSet) {
      const { from, to } = state.selection.main;
      const plain = from < to && plainView(this.#text);
      const span = plain
        ? plain.toStored({ start: plain.toPlain(from), end: plain.toPlain(to) })
        : { start: from, end: to };
      if (span.start !== this.#selection.start || span.end !== this.#selection.end) this.#selection = span;
    }
    if (this.#waiting.size > 0) queueMicrotask(() => this.#showHighlights());
    for (const listener of this.#listeners) listener();
  }

  #showHighlights(): void {
    if (this.isComposing() || this.#waiting.size === 0) return;
    const effects = Array.from(this.#waiting, ([name, [source, found]]) => layerOf(name, source, this.#text, found));
    this.#waiting.clear();
    this.view.dispatch({ effects });
  }

  text = (): string => this.#text;
  selection = (): TextSpan => this.#selection;
  isComposing = (): boolean => this.view.compositionStarted;
  focus = (): void => this.view.focus();
  rectAt: EditorText["rectAt"] = (offset) => this.view.coordsAtPos(Math.min(offset, this.#text.length));

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  follow = (span: TextSpan): FollowedRange => {
    const followed = { span, isTouched: false };
    this.#followed.add(followed);
    return {
      current: () => followed.span,
      isTouched: () => followed.isTouched,
      release: () => this.#followed.delete(followed),
    };
  };

  replace = (range: TextSpan, given: string): TextSpan => {
    if (this.view.state.readOnly) return range;
    const [text, added] = [this.#text, withUnixLines(given)];
    const spliced = {
      text: text.slice(0, range.start) + added + text.slice(range.end),
      span: { start: range.start, end: range.start + added.length },
    };
    // The range may cut a pair of marks in two, and the new words may or may not bring the other half.
    const paired = replaceStyled(text, range, parseMarks(added));
    const edited = strayAsterisks(paired) < strayAsterisks(spliced) ? paired : spliced;
    this.edit(edited);
    return edited.span;
  };

  select = ({ start, end }: TextSpan): void => {
    const effects = EditorView.scrollIntoView(start, { y: "center" });
    this.view.dispatch({ selection: { anchor: start, head: end }, effects });
  };

  highlight = (layer: string, text: string, found: Highlight[]): void => {
    this.#waiting.set(layer, [text, found]);
    queueMicrotask(() => this.#showHighlights());
  };

  /** Returns the way to take it off the page for good. */
  mount(parent: HTMLElement): () => void {
    parent.append(this.view.dom);
    return () => this.view.destroy();
  }

  edit(edited: Edited): void {
    if (!this.view.state.readOnly) this.view.dispatch(editedTo(this.view.state, edited));
  }

  run(command: Command): void {
    command(this.view);
    this.focus();
  }

  /** Shows a text that came from elsewhere. The caret keeps to its words, and undo passes it over. */
  receive(text: string): void {
    const changes = changesBetween(this.#text, withUnixLines(text));
    const annotations = Transaction.addToHistory.of(false);
    if (!changes.empty) this.view.dispatch({ changes, annotations });
  }

  lock(isLocked: boolean): void {
    const locked = [EditorState.readOnly.of(true), EditorView.contentAttributes.of({ inputmode: "none" })];
    if (isLocked !== this.view.state.readOnly)
      this.view.dispatch({ effects: this.#lock.reconfigure(isLocked ? locked : []) });
  }

  /** Marks the differences from another text, each with a choice of side. */
  compareWith(other: string | null): void {
    const extension = other === null ? [] : unifiedMergeView({ original: other, gutter: false });
    this.view.dispatch({ effects: this.#comparison.reconfigure(extension) });
  }
}

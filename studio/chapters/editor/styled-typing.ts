import { isolateHistory } from "@codemirror/commands";
import {
  type ChangeSet,
  EditorState,
  type Extension,
  Prec,
  StateEffect,
  StateField,
  type Text,
  Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { type Command, EditorView, type KeyBinding, keymap } from "@codemirror/view";
import { parseMarks, plainView, type Style } from "../../../domain/text/marks.js";
import type { TextSpan } from "../../../domain/text/quotes.js";
import {
  type Edited,
  insertSceneBreak,
  replaceStyled,
  type Styles,
  stylesAt,
  toggleStyle,
} from "../../../domain/text/styled-edits.js";
import { changesBetween } from "./changes.js";

const setTypingStyles = StateEffect.define<Styles | null>();
const endComposition = StateEffect.define();

/** The styles of what is typed next, where the text at the caret does not show them. Moving the caret forgets them. */
const typingStyles = StateField.define<Styles | null>({
  create: () => null,
  update(current, transaction) {
    const set = transaction.effects.find((effect) => effect.is(setTypingStyles));
    if (set) return set.value as Styles | null;
    return transaction.selection && !transaction.selection.eq(transaction.startState.selection) ? null : current;
  },
});

export function stylesAtCaret(state: EditorState): Styles {
  const { from, to } = state.selection.main;
  return state.field(typingStyles) ?? stylesAt(state.doc.toString(), { start: from, end: to });
}

/** An input method owns the text while it composes, so its marks are put right only afterwards. */
const composition = StateField.define<{ before: Text; changes: ChangeSet; styles: Styles | null } | null>({
  create: () => null,
  update(current, transaction) {
    const { startState, changes, docChanged, effects } = transaction;
    if (effects.some((effect) => effect.is(endComposition))) return null;
    if (!docChanged) return current;
    if (current && transaction.isUserEvent("input.type"))
      return { ...current, changes: current.changes.compose(changes) };
    if (!transaction.isUserEvent("input.type.compose")) return null;
    return { before: startState.doc, changes, styles: startState.field(typingStyles) };
  },
});

/** What some typing should come to, or nothing if it stands as it was typed. */
function restyled(before: Text, changes: ChangeSet, chosen: Styles | null): (Edited & { styles: Styles }) | undefined {
  const edits: { span: TextSpan; typed: string }[] = [];
  changes.iterChanges((start, end, _from, _to, typed) => edits.push({ span: { start, end }, typed: typed.toString() }));
  const [edit] = edits;
  // An author who types an asterisk may mean a mark.
  if (!edit || edits.length > 1 || edit.typed.includes("*")) return undefined;
  const text = before.toString();
  const styles = chosen ?? stylesAt(text, edit.span);
  return { ...replaceStyled(text, edit.span, edit.typed ? [{ text: edit.typed, ...styles }] : []), styles };
}

const keepMarksPaired = EditorState.transactionFilter.of((transaction) => {
  const { startState, changes, newDoc, newSelection } = transaction;
  const userEvent = transaction.annotation(Transaction.userEvent) ?? "";
  const isComposed = userEvent.includes("compose") || startState.field(composition) !== null;
  if (!transaction.docChanged || !/^(input|delete)/.test(userEvent) || userEvent === "input.styled") return transaction;
  if (isComposed && userEvent.startsWith("input.type")) return transaction;
  const edited = restyled(startState.doc, changes, startState.field(typingStyles));
  if (!edited) {
    const line = newDoc.lineAt(newSelection.main.head);
    const next = parseMarks(`${line.text.slice(0, newSelection.main.head - line.from)} `).at(-1);
    const hasClosed = next?.text === " " && !next.italic && !next.bold;
    return hasClosed ? [transaction, { effects: setTypingStyles.of({}) }] : transaction;
  }
  const goesOn = userEvent.startsWith("input.type") || /^delete\.(backward|selection)/.test(userEvent);
  const effects = setTypingStyles.of(goesOn ? edited.styles : null);
  if (edited.text === newDoc.toString()) return [transaction, { effects }];
  return {
    changes: changesBetween(startState.doc.toString(), edited.text),
    selection: { anchor: edited.span.end },
    effects,
    userEvent,
    scrollIntoView: true,
  };
});

/** CodeMirror may read a composition's last change this long after its end. */
const LAST_CHANGE_MS = 60;

function finishComposition(view: EditorView): void {
  const { state } = view;
  const composed = state.field(composition);
  if (view.compositionStarted) return;
  const edited = composed && restyled(composed.before, composed.changes, composed.styles);
  const isAtEnd = composed?.changes.invertedDesc.touchesRange(state.selection.main.head);
  const isChanged = edited && edited.text !== state.doc.toString();
  view.dispatch({
    effects: [endComposition.of(null), ...(edited && isAtEnd ? [setTypingStyles.of(edited.styles)] : [])],
    ...(isChanged && {
      changes: changesBetween(state.doc.toString(), edited.text),
      selection: isAtEnd ? { anchor: edited.span.end } : undefined,
      userEvent: "input.type.compose",
    }),
  });
}

/** An edit whose marks are already right, as one step to undo. */
export function editedTo(state: EditorState, { text, span }: Edited, keepsSelected = false): TransactionSpec {
  return {
    changes: changesBetween(state.doc.toString(), text),
    selection: { anchor: keepsSelected ? span.start : span.end, head: span.end },
    userEvent: "input.styled",
    annotations: isolateHistory.of("full"),
    scrollIntoView: true,
  };
}

/** On the selection, or else the word that the caret is within, or else what is typed next. */
export function toggle(style: Style): Command {
  return (view) => {
    const { state } = view;
    const { from, to, empty } = state.selection.main;
    if (state.readOnly) return true;
    const text = state.doc.toString();
    const head = /[\p{sc=Latin}'’]*$/u.exec(text.slice(Math.max(0, from - 100), from))?.[0] ?? "";
    const tail = /^[\p{sc=Latin}'’]*/u.exec(text.slice(to, to + 100))?.[0] ?? "";
    if (!empty) view.dispatch(editedTo(state, toggleStyle(text, { start: from, end: to }, style), true));
    else if (head && tail) {
      const edited = toggleStyle(text, { start: from - head.length, end: to + tail.length }, style);
      view.dispatch({ ...editedTo(state, edited), selection: undefined });
    } else {
      const styles = stylesAtCaret(state);
      view.dispatch({ effects: setTypingStyles.of({ ...styles, [style]: !styles[style] }) });
    }
    return true;
  };
}

export const addSceneBreak: Command = (view) => {
  const { state } = view;
  if (!state.readOnly) view.dispatch(editedTo(state, insertSceneBreak(state.doc.toString(), state.selection.main.to)));
  return true;
};

/** Steps over the hidden marks beside the caret and leaves the key to its usual work, so that no press seems lost. */
function pastMarks(key: string, isForward: boolean): KeyBinding {
  const step = (view: EditorView, extend: boolean): boolean => {
    const { anchor, head, empty } = view.state.selection.main;
    const line = view.state.doc.lineAt(head);
    if ((!empty && !extend) || !line.text.includes("*")) return false;
    const plain = plainView(line.text);
    const at = plain.toPlain(head - line.from);
    let to = head - line.from;
    const by = isForward ? 1 : -1;
    while (to + by >= 0 && to + by <= line.length && plain.toPlain(to + by) === at) to += by;
    if (line.from + to !== head)
      view.dispatch({ selection: { anchor: empty ? line.from + to : anchor, head: line.from + to } });
    return false;
  };
  return { key, run: (view) => step(view, false), shift: (view) => step(view, key.startsWith("Arrow")) };
}

/** Typing as in a word processor: the marks are never seen, and no edit leaves half of a pair. */
export const styledTyping: Extension = [
  typingStyles,
  composition,
  keepMarksPaired,
  EditorView.domEventObservers({
    keydown: (_event, view) => {
      if (view.state.field(composition)) finishComposition(view);
    },
    compositionend: (_event, view) => void setTimeout(() => finishComposition(view), LAST_CHANGE_MS),
  }),
  Prec.high(
    keymap.of([
      { key: "Mod-i", run: toggle("italic") },
      { key: "Mod-b", run: toggle("bold") },
      { key: "Mod-Shift-Enter", run: addSceneBreak },
      pastMarks("ArrowLeft", false),
      pastMarks("Backspace", false),
      pastMarks("ArrowRight", true),
      pastMarks("Delete", true),
    ]),
  ),
];

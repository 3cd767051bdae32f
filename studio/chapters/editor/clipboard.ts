import { EditorView } from "@codemirror/view";
import { parseMarks, sliceWithMarks, withoutMarks } from "../../../domain/text/marks.js";
import { paragraphGapOf, replaceStyled } from "../../../domain/text/styled-edits.js";
import { withUnixLines } from "./changes.js";
import { paragraphsOfHtml } from "./pasted-html.js";
import { editedTo } from "./styled-typing.js";

/** The stored form, so that a passage which is moved within the book stays to the letter. */
const OWN = "text/x-longhand";

function htmlOf(text: string): string {
  const paragraphs = text.split(/\n+/).map((line) => {
    const paragraph = document.createElement("p");
    for (const { text: words, italic, bold } of parseMarks(line)) {
      let inner: HTMLElement = paragraph;
      if (bold) inner = inner.appendChild(document.createElement("b"));
      if (italic) inner = inner.appendChild(document.createElement("i"));
      inner.append(words);
    }
    return paragraph;
  });
  return paragraphs.map((one) => (paragraphs.length > 1 ? one.outerHTML : one.innerHTML)).join("");
}

function copy({ clipboardData, type }: ClipboardEvent, view: EditorView): boolean {
  const { from, to, empty } = view.state.selection.main;
  if (!clipboardData) return false;
  // CodeMirror would take the whole line, as for code.
  if (empty) return true;
  const text = sliceWithMarks(view.state.doc.toString(), { start: from, end: to });
  clipboardData.setData(OWN, text);
  clipboardData.setData("text/plain", withoutMarks(text));
  clipboardData.setData("text/html", htmlOf(text));
  if (type === "cut" && !view.state.readOnly)
    view.dispatch({ changes: { from, to }, userEvent: "delete.cut", scrollIntoView: true });
  return true;
}

function pastedText(data: DataTransfer, into: string, at: number): string {
  const plain = withUnixLines(data.getData(OWN) || data.getData("text/plain"));
  const paragraphs = data.getData(OWN) ? [] : paragraphsOfHtml(data.getData("text/html"));
  if (paragraphs.length === 0) return plain;
  const gap = paragraphGapOf(into);
  // Whole paragraphs must not run into the one that they are put before.
  const end = plain.endsWith("\n") && /[^\n]/.test(into.charAt(at)) ? gap : /\S $/.test(plain) ? " " : "";
  return (/^ \S/.test(plain) ? " " : "") + paragraphs.join(gap) + end;
}

function paste({ clipboardData }: ClipboardEvent, view: EditorView): boolean {
  const { state } = view;
  if (!clipboardData || state.readOnly) return false;
  const [text, { from, to }] = [state.doc.toString(), state.selection.main];
  const pasted = pastedText(clipboardData, text, to).replaceAll("\0", "").toWellFormed();
  if (pasted) view.dispatch(editedTo(state, replaceStyled(text, { start: from, end: to }, parseMarks(pasted))));
  return true;
}

/** Other programs give and get styles, and never marks. */
export const clipboard = EditorView.domEventHandlers({ copy, cut: copy, paste });

import { findMarkPairs, plainView, SIGNS, type Style, withMarks } from "../../domain/text/marks.js";
import type { TextSpan } from "../../domain/text/quotes.js";

export interface Toggled {
  text: string;
  selection: TextSpan;
}

const caret = (at: number): TextSpan => ({ start: at, end: at });

function restyled(text: string, range: TextSpan, style: Style, selection: TextSpan): Toggled {
  const view = plainView(text);
  const [start, end] = [view.toPlain(range.start), view.toPlain(range.end)];
  const chosen = view.slice({ start, end });
  const isSet =
    chosen.every((run) => run[style] || !/[\p{L}\p{N}]/u.test(run.text)) && chosen.some((run) => run[style]);
  const changed = withMarks([
    ...view.slice({ start: 0, end: start }),
    ...chosen.map((run) => ({ ...run, [style]: !isSet })),
    ...view.slice({ start: end, end: view.text.length }),
  ]);
  const kept = { start: view.toPlain(selection.start), end: view.toPlain(selection.end) };
  return { text: changed, selection: plainView(changed).toStored(kept) };
}

/** Sets or clears a style in whole paragraphs. With nothing selected, it begins or ends the style for what is typed next. */
export function toggleStyle(text: string, selection: TextSpan, style: Style): Toggled {
  if (selection.start < selection.end) return restyled(text, selection, style, selection);
  const [at, sign] = [selection.start, SIGNS[style]];
  const pair = findMarkPairs(text).find((one) => one.style === style && one.open.start < at && at < one.close.end);
  if (pair && /^\**$/.test(text.slice(at, pair.close.start))) return { text, selection: caret(at + sign.length) };
  if (pair) return restyled(text, { start: pair.open.end, end: pair.close.start }, style, selection);

  const [before, after] = [text.slice(0, at), text.slice(at)];
  const waiting = /^\**/.exec(after)?.[0].length ?? 0;
  const isWaiting = waiting === sign.length || waiting === 3;
  const typed = before.trimEnd();
  // A mark cannot close after a space, so the space goes outside it.
  if (isWaiting && typed !== before) {
    const closed = typed + sign + before.slice(typed.length) + after.slice(sign.length);
    if (findMarkPairs(closed).some(({ close }) => close.start === typed.length))
      return { text: closed, selection: caret(at + sign.length) };
  }
  if (isWaiting && before.endsWith(sign))
    return { text: before.slice(0, -sign.length) + after.slice(sign.length), selection: caret(at - sign.length) };

  const head = /[\p{sc=Latin}'’]*$/u.exec(before.slice(-100))?.[0] ?? "";
  const tail = /^[\p{sc=Latin}'’]*/u.exec(after)?.[0] ?? "";
  if (head && tail) return restyled(text, { start: at - head.length, end: at + tail.length }, style, selection);
  return { text: before + sign + sign + after, selection: caret(at + sign.length) };
}

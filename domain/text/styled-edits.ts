// Edits to chapter text as a reader sees it, which leave its marks paired. The studio bundles this file.
import { plainView, type Style, type StyledText, STYLES, textOf, withMarks } from "./marks.js";
import type { TextSpan } from "./quotes.js";

export type Styles = Partial<Record<Style, boolean>>;

export const SCENE_BREAK = "* * *";

export interface Edited {
  text: string;
  /** Where the words that were put in, or restyled, now stand. */
  span: TextSpan;
}

/** No pair crosses a paragraph, so only those that a span touches need be read. */
function paragraphsAround(text: string, { start, end }: TextSpan): TextSpan {
  const after = text.indexOf("\n", end);
  return { start: start === 0 ? 0 : text.lastIndexOf("\n", start - 1) + 1, end: after < 0 ? text.length : after };
}

type Parts = [head: StyledText[], chosen: StyledText[], tail: StyledText[]];

function partsOf(text: string, span: TextSpan): Parts {
  const around = paragraphsAround(text, span);
  const view = plainView(text.slice(around.start, around.end));
  const [start, end] = [view.toPlain(span.start - around.start), view.toPlain(span.end - around.start)];
  return [view.slice({ start: 0, end: start }), view.slice({ start, end }), view.slice({ start: end, end: Infinity })];
}

function rejoined(text: string, span: TextSpan, [head, chosen, tail]: Parts): Edited {
  const around = paragraphsAround(text, span);
  const written = withMarks([...head, ...chosen, ...tail]);
  const start = textOf(head).length;
  const own = plainView(written).toStored({ start, end: start + textOf(chosen).length });
  return {
    text: text.slice(0, around.start) + written + text.slice(around.end),
    span: { start: around.start + own.start, end: around.start + own.end },
  };
}

/** The style that typing over a span takes: that of its first character, or else of the one before it. */
export function stylesAt(text: string, span: TextSpan): Styles {
  const [head, chosen, tail] = partsOf(text, span);
  const { italic = false, bold = false } = chosen[0] ?? head.at(-1) ?? tail[0] ?? {};
  return { italic, bold };
}

/** A mark cannot close after a space, so the space that was typed last stands outside it until a word follows. */
function bridged(head: StyledText[], next: StyledText | undefined): StyledText[] {
  const [before, gap] = [head.at(-2), head.at(-1)];
  if (!before || !gap || gap.text.trim() || !next) return head;
  const shared = STYLES.map((style) => [style, gap[style] || (before[style] && next[style])]);
  return [...head.slice(0, -1), { text: gap.text, ...(Object.fromEntries(shared) as Styles) }];
}

/** Puts words in a span's place. A scene break keeps a line to itself, or goes whole. */
export function replaceStyled(text: string, span: TextSpan, runs: StyledText[]): Edited {
  let [head, , tail] = partsOf(text, span);
  const added = textOf(runs);
  const gap = { text: "\n\n" };
  if (textOf(head) === SCENE_BREAK && /^[^\n]/.test(added + textOf(tail))) head = added ? [...head, gap] : [];
  if (textOf(tail) === SCENE_BREAK && /[^\n]$/.test(textOf(head) + added)) tail = added ? [gap, ...tail] : [];
  return rejoined(text, span, [bridged(head, runs[0]), runs, tail]);
}

/** Sets a style on a span, or clears it if all of the span's words have it. */
export function toggleStyle(text: string, span: TextSpan, style: Style): Edited {
  const [head, chosen, tail] = partsOf(text, span);
  const isSet =
    chosen.every((run) => run[style] || !/[\p{L}\p{N}]/u.test(run.text)) && chosen.some((run) => run[style]);
  return rejoined(text, span, [head, chosen.map((run) => ({ ...run, [style]: !isSet })), tail]);
}

/** What a text puts between its paragraphs: a blank line, unless it has several paragraphs and none. */
export function paragraphGapOf(text: string): string {
  return /\S\n[^\n]/.test(text) && !/\n\s*\n\s*\S/.test(text) ? "\n" : "\n\n";
}

/** The span is where typing goes on, in the paragraph after the break. */
export function insertSceneBreak(text: string, at: number): Edited {
  const gap = paragraphGapOf(text);
  const cut = replaceStyled(text, { start: at, end: at }, [{ text: "\n" }]);
  const line = cut.text.indexOf("\n", cut.span.start);
  const before = cut.text.slice(0, line).trimEnd();
  const head = (before && before + gap) + SCENE_BREAK + gap;
  return { text: head + cut.text.slice(line).replace(/^[\n ]+/, ""), span: { start: head.length, end: head.length } };
}

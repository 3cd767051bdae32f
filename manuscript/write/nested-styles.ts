import { type Style, type StyledText, STYLES, stretchesOf, textOf } from "../../domain/text/marks.js";

/** The styles that end and begin at one place, each in the order of its tag, and the text that follows. */
export interface StyleChange {
  closed: Style[];
  opened: Style[];
  text: string;
}

const TAGS: Record<Style, string> = { italic: "em", bold: "strong" };

/** Tags must nest, so a style that outlasts the one around it is closed with that, and opened again. */
export function nestedStyles(runs: StyledText[]): StyleChange[] {
  const text = textOf(runs);
  const stretches = STYLES.flatMap((style) => stretchesOf(runs, style).map((span) => ({ ...span, style })));
  const starting = new Map<number, typeof stretches>();
  for (const stretch of stretches) starting.set(stretch.start, [...(starting.get(stretch.start) ?? []), stretch]);
  const edges = [...new Set([0, ...stretches.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  const open: typeof stretches = [];
  return edges.map((at, index) => {
    const outermost = open.findIndex(({ end }) => end === at);
    const closed = outermost < 0 ? [] : open.splice(outermost).reverse();
    const opened = [...closed.filter(({ end }) => end > at), ...(starting.get(at) ?? [])].sort((a, b) => b.end - a.end);
    open.push(...opened);
    return {
      closed: closed.map(({ style }) => style),
      opened: opened.map(({ style }) => style),
      text: text.slice(at, edges[index + 1]),
    };
  });
}

export function withTags(changes: StyleChange[], escape: (text: string) => string): string {
  return changes
    .flatMap(({ closed, opened, text }) => [
      ...closed.map((style) => `</${TAGS[style]}>`),
      ...opened.map((style) => `<${TAGS[style]}>`),
      escape(text),
    ])
    .join("");
}

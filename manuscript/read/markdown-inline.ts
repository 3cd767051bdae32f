import { findMarkPairs, type MarkPair, parseMarks, type Style, type StyledText } from "../../domain/text/marks.js";
import type { TextSpan } from "../../domain/text/quotes.js";

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " ", ensp: " ", emsp: " " };
const ESCAPE = /\\([!-/:-@[-`{-~])/g;
const ESCAPE_OR_ENTITY = new RegExp(`${ESCAPE.source}|&(${Object.keys(ENTITIES).join("|")});`, "g");
const UNDERSCORES_IN_WORD = /(?<=[\p{L}\p{N}])_+(?=[\p{L}\p{N}])/gu;

/** Punctuation that means nothing to the parser, so that offsets hold. */
function blotted(signs: string): string {
  return "%".repeat(signs.length);
}

function tagPairs(text: string): MarkPair[] {
  const pairs: MarkPair[] = [];
  const opened: Record<Style, TextSpan[]> = { italic: [], bold: [] };
  for (const { 0: tag, 1: slash, 2: italic, index } of text.matchAll(/<(\/?)(?:(em|i)|strong|b)>/gi)) {
    const style = italic ? "italic" : "bold";
    const span = { start: index, end: index + tag.length };
    const open = slash ? opened[style].pop() : undefined;
    if (open) pairs.push({ style, open, close: span });
    else if (!slash) opened[style].push(span);
  }
  return pairs;
}

/** A paragraph of Markdown in its styles. Links stay as they are typed: they may be the author's own brackets. */
export function parseMarkdown(paragraph: string): StyledText[] {
  if (!/[*_<\\&]/.test(paragraph)) return [{ text: paragraph }];
  const signs = paragraph.replace(ESCAPE, blotted);
  const underscores = signs.replace(/\*+/g, blotted).replace(UNDERSCORES_IN_WORD, blotted).replaceAll("_", "*");
  const pairs = [...findMarkPairs(signs), ...findMarkPairs(underscores), ...tagPairs(signs)];
  return parseMarks(signs, pairs).map(({ start, text, italic, bold }) => ({
    text: paragraph
      .slice(start, start + text.length)
      .replace(ESCAPE_OR_ENTITY, (_, sign?: string, name?: string) => sign ?? ENTITIES[name ?? ""] ?? ""),
    italic,
    bold,
  }));
}

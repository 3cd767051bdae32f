// Finding and replacing in chapter text as a reader sees it, across its marks. The studio bundles this file.
import { plainView, type StyledText, withMarks } from "./marks.js";
import type { TextSpan } from "./quotes.js";

export interface Sought {
  find: string;
  matchCase?: boolean;
  wholeWords?: boolean;
}

/** Chinese has no spaces, so a word may begin or end beside any of its characters. */
const WORD_LETTER = "(?![\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}])[\\p{L}\\p{N}]";

/** A keyboard's straight quotes find curly ones too. */
function patternOf({ find, matchCase, wholeWords }: Sought): RegExp {
  const words = find
    .replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")
    .replaceAll("'", "['‘’]")
    .replaceAll('"', '["“”]');
  const bound = (edge: string, guard: string): string => (wholeWords && new RegExp(edge, "u").test(find) ? guard : "");
  const [before, after] = [
    bound(`^${WORD_LETTER}`, `(?<!${WORD_LETTER})`),
    bound(`${WORD_LETTER}$`, `(?!${WORD_LETTER})`),
  ];
  return new RegExp(before + words + after, matchCase ? "gu" : "giu");
}

function spansIn(plain: string, sought: Sought): TextSpan[] {
  if (!sought.find) return [];
  return Array.from(plain.matchAll(patternOf(sought)), ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
  }));
}

/** In offsets of the stored text. */
export function findAll(text: string, sought: Sought): TextSpan[] {
  const view = plainView(text);
  return spansIn(view.text, sought).map((span) => view.toStored(span));
}

/** Each replacement takes the style of what it replaces. Paragraphs without a match stay to the letter. */
export function replaceAll(text: string, sought: Sought, replacement: string): string {
  return text.replace(/[^\r\n]+/g, (line) => {
    const view = plainView(line);
    const spans = spansIn(view.text, sought);
    if (spans.length === 0) return line;
    const runs = spans.flatMap(({ start }, index): StyledText[] => [
      ...view.slice({ start: spans[index - 1]?.end ?? 0, end: start }),
      { ...view.runAt(start), text: replacement },
    ]);
    return withMarks([...runs, ...view.slice({ start: spans.at(-1)?.end ?? 0, end: view.text.length })]);
  });
}

export interface Excerpt {
  before: string;
  found: string;
  after: string;
}

/** Each match with a little of its paragraph, without marks. */
export function excerptsOf(text: string, sought: Sought): Excerpt[] {
  const { text: plain } = plainView(text);
  const around = /\p{sc=Han}/u.test(sought.find) ? 10 : 30;
  return spansIn(plain, sought).map(({ start, end }) => ({
    before: (
      plain
        .slice(Math.max(0, start - around), start)
        .split("\n")
        .at(-1) ?? ""
    ).replace(/^[\udc00-\udfff]/, ""),
    found: plain.slice(start, end),
    after: (plain.slice(end, end + around).split("\n")[0] ?? "").replace(/[\ud800-\udbff]$/, ""),
  }));
}

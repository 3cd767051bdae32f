import { NUMERALS, readNumeral } from "../text/numerals.js";
import { oneLine } from "../text/strings.js";

/** What a title is the title of, and the number that the book gives that. */
export interface Titled {
  kind: "book" | "volume" | "chapter";
  number?: number | null;
}

const { arabic, han, roman, words } = NUMERALS;
const ZH = `(?<numeral>${arabic}|${han})`;
const EN = `(?<numeral>${arabic}|${words}|${roman})`;

const LABELS = [
  `^第 ?${ZH} ?(?<unit>[章回节節集话話幕卷部篇册冊])`,
  `^(?<unit>章[节節]|[卷章])之? ?${ZH}`,
  `^(?<unit>chapter|chap|ch|episode|volume|vol|book|part|act)(?:\\.? #?|\\.|(?=\\d))${EN}`,
].map((source) => new RegExp(source, "i"));
const BARE_NUMBER = new RegExp(`^(?<numeral>${arabic}|${han}|${words}|${roman})`, "i");

/** Units that count nothing else. 回, 节 and "part" count rounds, lessons and much besides. */
const PLAIN_UNITS: Record<Titled["kind"], RegExp> = { chapter: /^(章|ch)/i, volume: /^(卷|vol)/i, book: /^(章|ch)/i };

/** Punctuation that sets a number apart. That in 3:10, 1.5 and "Twenty-Odd" does not. */
const SEPARATOR = /^(?: ?[:：.．、·•|｜)）](?: |(?![\d０-９]))| ?[—–－]+ ?| -+ ?|-+(?: |(?=\p{sc=Han})))/u;

const WRAPPERS = ['""', "''", "“”", "‘’", "「」", "『』", "《》", "〈〉", "«»", "【】", "[]", "＂＂"];
const EMPHASIS = /(?<![\p{sc=Latin}\d*_])(\*{1,3}|_{1,3}|`+)(?![\s*_])(.+?)(?<![\s*_])\1(?![\p{sc=Latin}\d*_])/gu;
const LEADING_BRACKET = /^[(（[【]([^)）\]】]+)[)）\]】]\s?[:：]?(.+)$/;
const TRAILING_BRACKET = /^(.+)[(（[【]([^(（[【]+)[)）\]】]$/;

function withoutMarkdown(title: string): string {
  return title.replace(/^(?:#{1,6} |#{2,6}|#(?=\p{sc=Han}))(.*?)(?: #+)?$/u, "$1").replace(EMPHASIS, "$2");
}

/** `"Yes" and "No"` begins and ends with a quotation mark, but is not wrapped in one pair. */
function unwrapped(title: string): string {
  const [open = "", close = ""] = WRAPPERS.find((pair) => pair === `${title[0]}${title.at(-1)}`) ?? "";
  if (!open || title.length < 3) return title;
  const inside = title.slice(1, -1);
  const marks = inside.replace(/(?<=\p{sc=Latin})['’](?=\p{sc=Latin})/gu, "");
  const closesEarly = marks.includes(close) && !marks.slice(0, marks.indexOf(close)).includes(open);
  return closesEarly ? title : inside;
}

function withoutLabel(title: string, { kind }: Titled): string {
  const match = LABELS.map((label) => label.exec(title)).find(Boolean);
  const { numeral = "", unit = "" } = match?.groups ?? {};
  if (!match || readNumeral(numeral) === null) return title;
  const rest = title.slice(match[0].length);
  const isPlain = PLAIN_UNITS[kind].test(unit);
  if (SEPARATOR.test(rest)) return rest.replace(SEPARATOR, "");
  if (rest === "") return isPlain ? "" : title;
  const isApart = /^[a-z]/i.test(unit)
    ? (isPlain || /\d/.test(numeral)) && /^ \P{Ll}/u.test(rest)
    : /^[ “「《【]/.test(rest) || (isPlain && title.startsWith("第") && !/^[的是里裡中之程节節]/.test(rest));
  return isApart ? rest : title;
}

/** With no unit, a number may be a year or a room. It is numbering if it is written as a list's, or is the thing's own. */
function withoutBareNumber(title: string, { number }: Titled): string {
  const numeral = BARE_NUMBER.exec(title)?.[0] ?? "";
  const rest = title.slice(numeral.length);
  const isOwn = typeof number === "number" && readNumeral(numeral) === number;
  const isListed = /^\d{1,3}[.．、)）]/.test(title);
  const after = rest.replace(SEPARATOR, "");
  const countsOn = SEPARATOR.test(after.replace(BARE_NUMBER, "")) && BARE_NUMBER.test(after);
  if (after && after !== rest && !countsOn && (isOwn || isListed)) return after;
  return isOwn && /^(?:0\d+ .|\d+ \p{sc=Han})/u.test(title) ? rest : title;
}

function withoutBracketedNumber(title: string, titled: Titled): string {
  const isLabel = (text: string): boolean => withoutLabel(text.trim(), titled) === "";
  const [, first, after = ""] = LEADING_BRACKET.exec(title) ?? [];
  if (first && (isLabel(first) || readNumeral(first) === (titled.number ?? NaN))) return after;
  const [, before = "", last] = TRAILING_BRACKET.exec(title) ?? [];
  return last && isLabel(last) ? before : title;
}

const STEPS = [withoutMarkdown, unwrapped, withoutBracketedNumber, withoutLabel, withoutBareNumber];

/** A model's title without its numbering, wrapping quotes and Markdown. Empty if it was only a number. */
export function bareTitle(title: string, titled: Titled): string {
  const bare = STEPS.reduce((text, step) => step(text, titled).trim(), oneLine(title));
  return bare === title ? title : bareTitle(bare, titled);
}

/** A book cannot go without a title, and may well be called "Chapter Eleven". */
export function bareBookTitle(title: string): string {
  return bareTitle(title, { kind: "book" }) || unwrapped(withoutMarkdown(oneLine(title))).trim() || title;
}

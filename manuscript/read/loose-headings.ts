import { NUMERALS, readNumeral } from "../../domain/text/numerals.js";
import { oneLine } from "../../domain/text/strings.js";
import { type Heading, isSentence, parseHeading, titleIn, undecorated } from "./parse-heading.js";
import { type Line, sizeOf } from "./source.js";

type Placed = Heading & { at: number };

/** A line that is a heading only if others of its pattern count up with it. */
interface Loose {
  /** What the lines of one count have in common. */
  pattern: string;
  heading: Heading;
}

const { arabic, han, roman, words } = NUMERALS;
const LONGEST = 120;

/** 书名 第一章, Salt - Chapter 1. */
const AFTER_NAME = /^(?<prefix>[^，。！？“”"]{1,40}?)[ _:：·—–-]*(?<rest>(?:第|(?<![a-z])chapter ).+)$/i;

const FORMS = [
  // 第一夜
  `^(?<prefix>第) ?(?<numeral>${arabic}|${han}) ?(?<unit>\\p{Script=Han}{1,3}?)(?=$|[ :：、.·—])`,
  // ADVENTURE I., Night 2
  `^(?<prefix>(?:[a-z]+\\.? ){1,3}?)(?<numeral>${arabic}|${words}|${roman})(?=$|[.:](?!\\d)| ?[—–] ?| - )`,
  // 案卷一, 夜话之二
  `^(?<prefix>(?!第)\\p{Script=Han}{1,8}? ?)(?<numeral>${arabic}|${han})(?=$|[ :：、])`,
  // 001渡口, but no date, hour or amount
  `^(?<numeral>${arabic})(?=\\p{Script=Han})(?:(?<=^[0０].+)|(?![年月日号號点點时時分秒个個岁歲楼樓级級]))`,
].map((source) => new RegExp(source, "iu"));

export function isLoose({ series }: Heading): boolean {
  return series.startsWith("loose");
}

export function looseHeading(line: string): Loose | null {
  if (line.length > LONGEST || isSentence(line) || parseHeading(line)?.label) return null;
  const text = undecorated(oneLine(line));
  const { prefix: name, rest = "" } = AFTER_NAME.exec(text)?.groups ?? {};
  const inner = parseHeading(rest);
  if (name && inner?.kind === "chapter" && inner.strength === "strong")
    return { pattern: `${name} ${inner.series}`, heading: inner };
  for (const form of FORMS) {
    const match = form.exec(text);
    const { prefix = "", numeral = "", unit = "" } = match?.groups ?? {};
    const number = readNumeral(numeral);
    if (!match || number === null || /^\p{Ll}/u.test(prefix)) continue;
    const [label, pattern] = [match[0], `loose ${prefix.toLowerCase()}#${unit}`];
    const title = titleIn(text.slice(label.length));
    if (!prefix && (title.length > 30 || /[，”」]/.test(title))) return null;
    return { pattern, heading: { kind: "chapter", label, title, series: pattern, number, strength: "fair" } };
  }
  return null;
}

/** The runs of texts that share a pattern and whose numbers count up, each heading with the index of its text. */
export function countsIn(texts: string[]): Placed[][] {
  const groups = new Map<string, Placed[]>();
  texts.forEach((text, at) => {
    const loose = looseHeading(text);
    if (loose && !groups.get(loose.pattern)?.push({ ...loose.heading, at }))
      groups.set(loose.pattern, [{ ...loose.heading, at }]);
  });
  return [...groups.values()].filter((run) => {
    const steps = run.filter(({ number }, index) => (number ?? 0) - 1 === run[index - 1]?.number);
    return steps.length >= Math.max(1, 0.5 * (run.length - 1));
  });
}

/**
 * The counts that may divide a plain text. `usual` are its numbered headings in the usual forms: a count
 * that begins after one of those, or ends before they and the story begin, is a diary or a list within a chapter.
 */
export function looseHeadingsIn(lines: Line[], usual: Placed[]): Placed[] {
  const places = new Set(usual.map(({ at }) => at));
  // The entries of a contents list stand next to each other.
  const real = usual.filter(({ at }) => !places.has(at - 1) && !places.has(at + 1));
  const opening = real[0]?.at;
  const size = sizeOf(lines);
  const texts = lines.map(({ text, aside, level }) => (aside || level !== undefined ? "" : text));
  const counts = countsIn(texts).filter((run) => run.some(({ at }, index) => at - 1 > (run[index - 1]?.at ?? at)));
  // A book has one such count, and any other lies within its chapters.
  const outer = counts.find((run) => {
    const [first, last] = [run[0]?.at ?? 0, run.at(-1)?.at ?? 0];
    if (!run.some(isLoose) || (opening ?? Infinity) < first) return false;
    if (sizeOf(lines.slice(0, first)) > Math.max(200, size / 2)) return false;
    return (opening ?? 0) < last || sizeOf(lines.slice(last)) < 0.75 * size;
  });
  // "End of Chapter 1" has a number that a heading has already.
  const taken = new Set(real.map(({ series, number }) => `${series} ${number}`));
  const named = counts.filter(
    (run) => !run.some(isLoose) && run.some(({ series, number }) => !taken.has(`${series} ${number}`)),
  );
  return [...named.flat(), ...(outer ?? [])];
}

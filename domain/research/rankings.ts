import { z } from "zod";
import { line, list } from "../calls/reply-fields.js";
import { FUNCTION_WORDS } from "../text/function-words.js";
import { matchKey } from "../text/strings.js";

export const Ranking = z.object({
  row: z.int().describe("From 1, across all the lists. Counts and premises cite it."),
  list: z.string(),
  rank: z.int(),
  title: z.string(),
  author: z.string(),
  genre: z.string(),
  tags: z.array(z.string()),
  blurb: z.string(),
});
export type Ranking = z.infer<typeof Ranking>;

const Tallies = z.array(z.object({ name: z.string(), count: z.int(), rows: z.array(z.int()) }));
type Tallies = z.infer<typeof Tallies>;

export const Trends = z.object({
  books: z.int().describe("A book that is on several lists counts once."),
  genres: Tallies,
  tags: Tallies,
  titlePatterns: Tallies,
  titleWords: Tallies,
});
export type Trends = z.infer<typeof Trends>;

const TITLE_PATTERNS: Record<string, RegExp> = {
  "first person": /我|\b(I|[Mm]y|[Mm]e)\b/,
  "label: hook": /\S[:：]\s*\S/,
  "two clauses": /\S[，,]\s*\S/,
  "question or exclamation": /[?？!！]/,
  "从……开始": /[从從].+[开開]始/,
  "……之……": /.之./,
  "……后，……": /.[后後][，,我]/,
  "the … of …": /^(the|an?) .+ of /i,
  "…'s …": /\w['’]s \w/,
  "a number": /\d|[百千万萬亿億]/,
  "short: up to four characters or two words": /^(\p{sc=Han}{1,4}|[^\s\p{sc=Han}]+( \S+)?)$/u,
  "long: ten characters or seven words": /(\p{sc=Han}\P{sc=Han}*){10}|(\S+ ){6}/u,
};

const MOST_TALLIES = 30;

function tally(books: Ranking[], namesOf: (book: Ranking) => string[]): Tallies {
  const found = new Map<string, Tallies[number]>();
  for (const book of books) {
    for (const [key, name] of new Map(
      namesOf(book)
        .filter(Boolean)
        .map((one) => [matchKey(one), one]),
    )) {
      const entry = found.get(key) ?? { name, count: 0, rows: [] };
      found.set(key, entry);
      entry.count = entry.rows.push(book.row);
    }
  }
  return [...found.values()].sort((a, b) => b.count - a.count || b.name.length - a.name.length);
}

/** Chinese has no spaces, so every run of two to four characters stands for a word. */
function wordsOf({ title }: Ranking): string[] {
  const english = (title.toLowerCase().match(/[a-z]{3,}/g) ?? []).filter((word) => !FUNCTION_WORDS.en.has(word));
  const chinese = (title.match(/\p{sc=Han}+/gu) ?? []).flatMap((run) => {
    const characters = Array.from(run);
    return characters.flatMap((_, at) =>
      [2, 3, 4].flatMap((size) => (at + size <= characters.length ? characters.slice(at, at + size).join("") : [])),
    );
  });
  return [...english, ...chinese.filter((word) => !/^[的了之]|[的了之]$/.test(word))];
}

function recurringWords(books: Ranking[]): Tallies {
  const recurring = tally(books, wordsOf)
    .filter(({ count }) => count > 1)
    .slice(0, MOST_TALLIES * 10);
  const isPart = (word: Tallies[number]): boolean =>
    recurring.some(
      (longer) => longer !== word && longer.name.includes(word.name) && longer.rows.join() === word.rows.join(),
    );
  return recurring.filter((word) => !isPart(word));
}

export function countTrends(rows: Ranking[]): Trends {
  const books = [
    ...new Map(rows.toReversed().map((row) => [matchKey(`${row.title}\n${row.author}`), row])).values(),
  ].sort((a, b) => a.row - b.row);
  const patternsOf = ({ title }: Ranking): string[] =>
    Object.keys(TITLE_PATTERNS).filter((name) => TITLE_PATTERNS[name]?.test(title));
  return {
    books: books.length,
    genres: tally(books, ({ genre }) => [genre]).slice(0, MOST_TALLIES),
    tags: tally(books, ({ tags }) => tags).slice(0, MOST_TALLIES),
    titlePatterns: tally(books, patternsOf),
    titleWords: recurringWords(books).slice(0, MOST_TALLIES),
  };
}

export const PremiseReply = z.object({
  title: line(80),
  premise: line(500),
  genre: line(40),
  tags: list(line(30), 0, 5),
  why: line(400),
  rows: list(z.int(), 1, 5),
});

export interface Scouting {
  trends: Trends;
  premises: (Omit<z.infer<typeof PremiseReply>, "rows"> & { cites: Ranking[] })[];
}

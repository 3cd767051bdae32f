import { listAnswered } from "../../db/calls/investigations.js";
import { readTexts } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import type { Entity, Fact } from "../../domain/bible/bible.js";
import { findMentions } from "../../domain/bible/mentions.js";
import type { Answer, Tool } from "../../domain/checks/inquiry.js";
import { findQuote } from "../../domain/text/quotes.js";
import { clip, matchKey, oneLine } from "../../domain/text/strings.js";
import { overlap, passagesOf, termsOf } from "../../domain/text/terms.js";
import { readEntity } from "../bible/author-entries/entities.js";
import { readEntities } from "../bible/read-bible.js";
import { recall } from "../context/recall.js";
import { searchBook } from "../context/search.js";
import { readNumbering } from "../novels/imported-book.js";
import { findEntityIds } from "../context/slice.js";

// What an investigator can see: the book up to chapter `asOf`. Chapters go by their position, and each result is bounded.

export interface Scope {
  db: Db;
  novel: Novel;
  asOf: number;
  /** A chapter as it stands in the author's editor. */
  open?: { chapter: number; text: string };
}

const MOST = {
  entities: 4,
  facts: 30,
  atEachEnd: 5,
  matches: 400,
  recalled: 8,
  /** A chapter of the usual length is shown whole. */
  passages: 40,
  characters: 16_000,
  answers: 200,
  shared: 3,
};

const dated = (chapter: number, text: string): string => `(${chapter}) ${oneLine(text)}`;

async function entitiesIn({ db, novel }: Scope, asOf: number, words: string): Promise<Entity[]> {
  const moment = { novelId: novel.id, asOf };
  const { entities } = await readEntities(db, moment, await findEntityIds(db, moment, words, [words]));
  const named = new Set(findMentions(words, entities).map(({ entity }) => entity));
  const isCalled = ({ name, aliases }: Entity): boolean => [name, ...aliases].map(matchKey).includes(matchKey(words));
  return entities.filter((entity) => named.has(entity) || isCalled(entity)).slice(0, MOST.entities);
}

function described({ name, aliases, description }: Entity, facts: Fact[]): string[] {
  const head = [[name, ...aliases].join(" / "), description].filter(Boolean).join(": ");
  return [
    head,
    ...facts
      .slice(-MOST.facts)
      .map(
        ({ since, attribute, value, quote }) =>
          `- [${since}] ${attribute}: ${value || "—"}${quote && quote !== value ? ` “${quote}”` : ""}`,
      ),
  ];
}

async function lookUp(scope: Scope, words: string): Promise<string[]> {
  const lines = [];
  for (const { id } of await entitiesIn(scope, scope.asOf, words)) {
    const entity = await readEntity(scope.db, { novelId: scope.novel.id, asOf: scope.asOf }, id);
    lines.push(...described(entity, entity.history));
  }
  return lines;
}

/** The first and the last places, since questions are mostly of when something began or was last seen. */
async function search({ db, novel, asOf }: Scope, words: string): Promise<string[]> {
  const { exact, passages } = await searchBook(db, novel, words, MOST.matches);
  const all = exact ? passages.filter(({ chapter }) => chapter <= asOf) : [];
  const isCut = passages.length === MOST.matches && all.length === passages.length;
  if (all.length === 0)
    return (await recall(db, novel, words, asOf))
      .slice(0, MOST.recalled)
      .map(({ chapter, text }) => dated(chapter, text));
  const lines = all.map(({ chapter, text }) => dated(chapter, text));
  if (lines.length <= 2 * MOST.atEachEnd) return lines;
  const between = `… +${lines.length - 2 * MOST.atEachEnd}`;
  return isCut
    ? [...lines.slice(0, MOST.atEachEnd), `… +${MOST.matches}…`]
    : [...lines.slice(0, MOST.atEachEnd), between, ...lines.slice(-MOST.atEachEnd)];
}

/** Of a long chapter, the stretch around what is closest to some words. */
async function readChapter({ db, novel, asOf }: Scope, words: string, number: number): Promise<string[]> {
  const text = (number <= asOf && (await readTexts(db, novel.id, [number])).get(number)) || "";
  const passages = passagesOf(text, novel.brief.language).map(({ start, end }) => text.slice(start, end));
  const fits = passages.map((passage) => overlap(words, new Set(termsOf(passage))));
  const centre = fits.indexOf(Math.max(...fits));
  const from = Math.max(0, Math.min(centre - MOST.passages / 2, passages.length - MOST.passages));
  const shown = passages.slice(from, from + MOST.passages).join("");
  return shown
    ? [dated(number, `${from > 0 ? "… " : ""}${shown}${from + MOST.passages < passages.length ? " …" : ""}`)]
    : [];
}

async function bibleAt(scope: Scope, words: string, chapter: number): Promise<string[]> {
  return (await entitiesIn(scope, Math.min(scope.asOf, Math.max(0, chapter)), words)).flatMap((entity) =>
    described(entity, entity.facts),
  );
}

const TOOLS: Record<Exclude<Tool, "ask">, (scope: Scope, words: string, chapter: number) => Promise<string[]>> = {
  "look-up": lookUp,
  search,
  "read-chapter": readChapter,
  bible: bibleAt,
};

export async function useTool(scope: Scope, tool: keyof typeof TOOLS, words: string, chapter: number): Promise<string> {
  return clip((await TOOLS[tool](scope, clip(words, 500), chapter)).join("\n"), MOST.characters);
}

/** The texts that a model may mean by a number: it is told to count by position, but sees the book's own numbers too. */
export async function textsMeantBy(
  { db, novel, asOf, open }: Scope,
  cited: number,
): Promise<{ chapter: number; text: string }[]> {
  const numbers = [...new Set([cited, (await readNumbering(db, novel)).position(cited)])];
  const texts = await readTexts(
    db,
    novel.id,
    numbers.filter((chapter) => chapter <= asOf),
  );
  if (open) texts.set(open.chapter, open.text);
  return numbers.flatMap((chapter) => (texts.has(chapter) ? { chapter, text: texts.get(chapter) ?? "" } : []));
}

/** Those that are in their chapters, as the chapters have them. */
export async function verifyQuotes(scope: Scope, quotes: Answer["quotes"]): Promise<Answer["quotes"]> {
  const found = [];
  for (const { chapter: cited, quote } of quotes) {
    const places = (await textsMeantBy(scope, cited)).flatMap(({ chapter, text }) => {
      const span = findQuote(text, quote);
      return span ? { chapter, quote: text.slice(span.start, span.end) } : [];
    });
    found.push(...places.slice(0, 1));
  }
  return found;
}

/** What other investigators have established on a like question. An answer lapses when a quote of its is edited or rewound away. */
export async function sharedAnswers(scope: Scope, question: string): Promise<(Answer & { question: string })[]> {
  const terms = new Set(termsOf(question));
  const closest = (await listAnswered(scope.db, scope.novel.id, MOST.answers))
    .flatMap(({ question: asked, result }) =>
      result ? { ...result, question: asked, fit: overlap(asked, terms) } : [],
    )
    .filter(({ fit }) => fit >= 0.3)
    .sort((a, b) => b.fit - a.fit)
    .slice(0, MOST.shared);
  const standing = [];
  for (const one of closest)
    if ((await verifyQuotes(scope, one.quotes)).length === one.quotes.length) standing.push(one);
  return standing;
}

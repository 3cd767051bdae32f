import type { Db } from "../../db/connect.js";
import { type Memory, readCounts, readMemories, searchPassages } from "../../db/context/memories.js";
import type { Novel } from "../../db/novels/novels.js";
import { FUNCTION_WORDS } from "../../domain/text/function-words.js";
import type { TextSpan } from "../../domain/text/quotes.js";
import { inBothScripts } from "../../domain/text/script.js";
import { findRuns, type Run, runsOf, termsOfRun } from "../../domain/text/terms.js";
import { recall } from "./recall.js";

/** When one passage in this many holds even the rarest term, a page of matches lies near the start. */
const COMMON = 25;

export type Place = Pick<Memory, "chapter" | "id">;

const BEGINNING: Place = { chapter: -(2 ** 30), id: 0 };

/** Pairs of characters can all be in a passage without the phrase that they came from. */
function holdsAll({ text }: Memory, wanted: Run[]): boolean {
  const runs = runsOf(text);
  return wanted.every((run) => !run.isUnspaced || runs.some((own) => own.text.includes(run.text)));
}

async function findAll(db: Db, novel: Novel, wanted: Run[], limit: number, start: Place): Promise<Memory[]> {
  const isCharacter = ({ text, isUnspaced }: Run): boolean => isUnspaced && Array.from(text).length === 1;
  // Within a longer phrase, the last character of what was typed need not end a run.
  const terms = [
    ...new Set(
      wanted.filter((run) => !isCharacter(run)).flatMap((run) => termsOfRun(run).slice(0, run.isUnspaced ? -1 : 1)),
    ),
  ];
  const { total, holding } = await readCounts(db, novel, terms);
  const rarest = Math.min(...terms.map((term) => holding.get(term) ?? 0));
  const search = {
    terms,
    prefixes: wanted.filter(isCharacter).map(({ text }) => text),
    isCommon: terms.length > 0 && rarest * COMMON > total,
  };

  const found: Memory[] = [];
  for (let after: Place | undefined = start; after && rarest > 0 && found.length < limit;) {
    const batch = await searchPassages(db, novel, search, after, limit);
    found.push(...batch.filter((passage) => holdsAll(passage, wanted)));
    after = batch.length === limit ? batch.at(-1) : undefined;
  }
  return found.slice(0, limit);
}

function withHits(passages: Memory[], wanted: Run[]): (Memory & { hits: TextSpan[] })[] {
  return passages.map((passage) => ({ ...passage, hits: findRuns(passage.text, wanted) }));
}

/** The words of a question, or in Chinese its pairs of characters, that any passage is not full of. */
function tellingRunsOf(question: string): Run[] {
  const words = question.split(/[^\p{L}\p{N}']+/u).filter((word) => !FUNCTION_WORDS.en.has(word.toLowerCase()));
  return runsOf(words.join(" ")).flatMap((run) =>
    termsOfRun(run)
      .filter((text) => text.length > 1 && !Array.from(text).some((character) => FUNCTION_WORDS.zh.has(character)))
      .map((text) => ({ ...run, text })),
  );
}

/**
 * The passages that hold every word, in either Chinese script, in the book's order. If none does and `q` is more than a word or a name,
 * the passages closest to it instead, best first and on one page.
 */
export async function searchBook(
  db: Db,
  novel: Novel,
  q: string,
  limit: number,
  after?: Place,
): Promise<{ exact: boolean; passages: (Memory & { hits: TextSpan[] })[] }> {
  const wanted = runsOf(q);
  const spellings = wanted.length === 0 ? [] : await inBothScripts(q);
  // A page that ended in an earlier book says only "chapter 0", and its passage knows the place.
  const start = (after?.chapter === 0 ? (await readMemories(db, novel.id, [after.id], 0))[0] : after) ?? BEGINNING;
  const found = new Map<number, Memory>();
  for (const spelling of spellings)
    for (const passage of await findAll(db, novel, runsOf(spelling), limit, start))
      if (passage.chapter <= novel.chaptersDone) found.set(passage.id, passage);
  const passages = [...found.values()].sort((a, b) => a.chapter - b.chapter || a.id - b.id).slice(0, limit);
  const isQuestion = wanted.flatMap(termsOfRun).length > (wanted.some(({ isUnspaced }) => isUnspaced) ? 6 : 3);
  if (passages.length > 0 || after || !isQuestion)
    return { exact: true, passages: withHits(passages, spellings.flatMap(runsOf)) };
  const closest = await recall(db, novel, spellings.join(" "), novel.chaptersDone);
  return {
    exact: false,
    passages: withHits(
      closest.filter(({ kind }) => kind === "passage"),
      spellings.flatMap(tellingRunsOf),
    ),
  };
}

import type { Db } from "../../db/connect.js";
import { type Memory, readCounts, readHolders, readMemories } from "../../db/context/memories.js";
import type { Novel } from "../../db/novels/novels.js";
import {
  type Counts,
  type Excerpt,
  fuse,
  isMoreThanChance,
  pickExcerpts,
  type Picking,
  type Query,
  queryOf,
  rarestTerms,
  shortlistByWords,
} from "../../domain/context/relevance.js";
import type { Language } from "../../domain/text/language.js";
import { withoutMarks } from "../../domain/text/marks.js";
import { termsOf } from "../../domain/text/terms.js";

/** How many postings a recall may read, whatever the book's length. */
const MOST_POSTINGS = 2500;
const SHORTLIST = 80;
const MOST_RECALLED = 28;

/** The memories that are worth a closer look for a focus. `nearest` is a ranking by meaning, if there is one. */
export interface Candidates {
  query: Query;
  counts: Counts;
  memories: Memory[];
  nearest: number[];
}

export async function findCandidates(
  db: Db,
  novel: Novel,
  focus: string,
  asOf: number,
  nearest: number[] = [],
): Promise<Candidates> {
  const query = queryOf(focus);
  const counts = await readCounts(db, novel, [...new Set(query.flat())]);
  const holders = await readHolders(db, novel, rarestTerms(counts, MOST_POSTINGS), asOf);
  const shortlist = shortlistByWords(query, counts, holders, SHORTLIST);
  const memories = await readMemories(db, novel.id, [...new Set([...shortlist, ...nearest])], asOf);
  return { query, counts, memories, nearest };
}

function excerptsOf(
  { query, counts, memories }: Candidates,
  language: Language,
  isEnough?: Picking["isEnough"],
): Excerpt[] {
  // A sentence that is cut out of a passage could have half a pair of marks.
  const plain = memories.map(({ id, text }) => ({ id, text: withoutMarks(text) }));
  return pickExcerpts(query, counts, plain, { language, most: MOST_RECALLED, isEnough });
}

/** Whole passages, facts and events for a prompt, most relevant first. A focus of a sentence or two means each of its words. */
export function bestMemories(candidates: Candidates, language: Language, people: string[]): Memory[] {
  const { query, memories, nearest } = candidates;
  const names = new Set(people.flatMap(termsOf));
  const byWords = excerptsOf(candidates, language, (terms) => query.length <= 2 || isMoreThanChance(terms, names)).map(
    ({ id }) => id,
  );
  return fuse([byWords, nearest])
    .flatMap((id) => memories.find((memory) => memory.id === id) ?? [])
    .slice(0, MOST_RECALLED);
}

/** What bears on some words, most relevant first. A passage is cut down to the sentence that holds them. */
export async function recall(db: Db, novel: Novel, words: string, asOf: number): Promise<Memory[]> {
  const candidates = await findCandidates(db, novel, words, asOf);
  return excerptsOf(candidates, novel.brief.language).flatMap((excerpt) =>
    candidates.memories
      .filter(({ id }) => id === excerpt.id)
      .map((memory) => (memory.kind === "passage" ? { ...memory, ...excerpt } : memory)),
  );
}

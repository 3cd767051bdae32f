import type { Db } from "../../db/connect.js";
import { type Memory, readCounts, readHolders, readMemories } from "../../db/context/memories.js";
import type { Novel } from "../../db/novels/novels.js";
import { fuse, pickExcerpts, queryOf, rarestTerms, shortlistByWords } from "../../domain/context/relevance.js";
import { withoutMarks } from "../../domain/text/marks.js";

/** How many postings a recall may read, whatever the book's length. */
const MOST_POSTINGS = 2500;
const SHORTLIST = 56;
const MOST_RECALLED = 28;

/**
 * Old passages, facts and events that bear on a focus, most relevant first. `nearest` is a ranking by meaning, if there
 * is one. A passage that was found by its words is cut down to the sentence that holds them.
 */
export async function recall(
  db: Db,
  novel: Novel,
  focus: string,
  asOf: number,
  nearest: number[] = [],
): Promise<Memory[]> {
  const query = queryOf(focus);
  const counts = await readCounts(db, novel, [...new Set(query.flat())]);
  const holders = await readHolders(db, novel, rarestTerms(counts, MOST_POSTINGS), asOf);
  const shortlist = shortlistByWords(query, counts, holders, SHORTLIST);
  const memories = await readMemories(db, novel.id, [...new Set([...shortlist, ...nearest])], asOf);
  // A sentence that is cut out of a passage could have half a pair of marks.
  const plain = memories.map(({ id, text }) => ({ id, text: withoutMarks(text) }));
  const excerpts = pickExcerpts(query, counts, plain, novel.brief.language, MOST_RECALLED);

  return fuse([excerpts.map(({ id }) => id), nearest])
    .flatMap((id) => memories.find((memory) => memory.id === id) ?? [])
    .slice(0, MOST_RECALLED)
    .map((memory) => {
      const isWhole = memory.kind !== "passage" || nearest.includes(memory.id);
      return isWhole ? memory : { ...memory, ...excerpts.find(({ id }) => id === memory.id) };
    });
}

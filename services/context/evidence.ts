import type { Db } from "../../db/connect.js";
import {
  listMemoryIds,
  type Memory,
  readCharacterCounts,
  readCounts,
  readHits,
  readMemories,
} from "../../db/context/memories.js";
import type { Novel } from "../../db/novels/novels.js";
import type { Bible } from "../../domain/bible/bible.js";
import { needsPassageBefore, type Source } from "../../domain/context/candidates.js";
import { readDraft } from "../../domain/context/claims.js";
import { type Match, matchesFor } from "../../domain/context/matches.js";
import { probesFor, shortlistFor } from "../../domain/context/probes.js";
import { windowStart } from "../../domain/context/window.js";
import { isSequel } from "../../domain/novels/series.js";

export type Evidence = Match<Memory & Source>;

/** How many memories are read from before the window, and from within it, for a prompt that cannot show it all. */
const SHORTLIST = { older: 900, recent: 80 };

async function readSources(db: Db, novelId: string, ids: number[], asOf: number): Promise<(Memory & Source)[]> {
  const memories = await readMemories(db, novelId, ids, asOf);
  const unclear = new Set(memories.filter(({ kind, text }) => kind === "passage" && needsPassageBefore(text)));
  // A chapter's passages are stored in order. Where an edit has broken that, the id before is seldom of the same chapter.
  const earlier = await readMemories(
    db,
    novelId,
    Array.from(unclear, ({ id }) => id - 1),
    asOf,
  );
  const byId = new Map(earlier.filter(({ kind }) => kind === "passage").map((one) => [one.id, one]));
  return memories.map((memory) => {
    const before = byId.get(memory.id - 1);
    return { ...memory, before: before?.chapter === memory.chapter ? before.text : "" };
  });
}

/** Looks up what a text asserts, quotes or refers back to, in the book as `bible` has it. Best first. */
export async function findEvidence(db: Db, novel: Novel, text: string, { asOf, entities }: Bible): Promise<Evidence[]> {
  if (asOf < 1 && !isSequel(novel)) return [];
  const people = entities.filter(({ kind }) => kind === "character").map(({ name, aliases }) => [name, ...aliases]);
  const draft = readDraft(text, novel.brief.language, people);
  const terms = [...new Set(draft.claims.flatMap((claim) => [...claim.terms.keys(), ...claim.subjects]))];
  const windowFrom = windowStart(asOf);
  const [counts, characters, recent, later] = await Promise.all([
    readCounts(
      db,
      novel,
      terms.filter((term) => term.length > 1),
    ),
    readCharacterCounts(
      db,
      novel,
      terms.filter((term) => term.length === 1),
    ),
    listMemoryIds(db, novel.id, { from: windowFrom, to: asOf }),
    listMemoryIds(db, novel.id, { from: asOf + 1, to: 2 ** 31 - 1 }),
  ]);
  for (const [character, count] of characters) counts.holding.set(character, count);

  const probes = probesFor(draft, counts);
  const hits = await readHits(db, novel, probes);
  const shortlist = (isWanted: (id: number) => boolean, most: number): number[] =>
    shortlistFor(
      draft,
      counts,
      probes,
      hits.map((ids) => ids.filter(isWanted)),
      most,
    );
  const ids = [
    ...shortlist((id) => !recent.has(id) && !later.has(id), SHORTLIST.older),
    ...shortlist((id) => recent.has(id), SHORTLIST.recent),
  ];
  return matchesFor(draft, counts, await readSources(db, novel.id, ids, asOf), windowFrom);
}

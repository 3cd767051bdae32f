import { retractBibleRows } from "../db/bible.js";
import { type ChapterVersion, listChapters } from "../db/chapters.js";
import type { Db } from "../db/connect.js";
import type { Novel } from "../db/novels.js";
import { LIFE_STATUSES } from "../story/bible.js";
import { MAX_CHAPTERS } from "../story/brief.js";
import type { Work } from "../story/documents.js";
import type { Extraction } from "../story/extraction.js";
import { findQuote } from "../story/quotes.js";
import { matchKey } from "../story/text.js";
import { addEntries, type Entries, knownFrom } from "./entries.js";
import { readBible } from "./read-bible.js";

const RELATIONSHIP = "relationship";

function foundationEntries({ world, cast, plot }: Pick<Work, "world" | "cast" | "plot">): Entries {
  return {
    source: "foundation",
    since: 0,
    entities: [
      ...cast.characters.map((card) => ({ ...card, kind: "character" as const })),
      ...world.geography.map((place) => ({ ...place, kind: "place" as const })),
      ...world.factions.map((faction) => ({ ...faction, kind: "faction" as const })),
      ...world.ladders
        .filter(({ steps }) => steps.length > 1)
        .map((ladder) => ({ ...ladder, kind: "ladder" as const })),
    ],
    facts: [
      ...cast.characters
        .filter(({ rank }) => rank)
        .map(({ name, rank }) => ({ entity: name, attribute: "rank", value: rank })),
      ...cast.relationships.map(({ from, to, nature }) => ({
        entity: from,
        attribute: RELATIONSHIP,
        object: to,
        value: nature,
      })),
    ],
    threads: plot.threads,
  };
}

/** Only what the chapter bears out. The rest stays in the stored extraction and out of the bible. */
function chapterEntries({ id, number, text }: ChapterVersion, extraction: Extraction): Entries {
  const proven = <Change extends { quote: string }>(changes: Change[]): Change[] =>
    changes.flatMap((change) => {
      const span = findQuote(text, change.quote);
      return span ? [{ ...change, quote: text.slice(span.start, span.end) }] : [];
    });
  const facts = proven(extraction.facts).flatMap((fact) => {
    if (matchKey(fact.attribute) !== "status") return [fact];
    return LIFE_STATUSES.includes(matchKey(fact.value)) ? [{ ...fact, value: matchKey(fact.value) }] : [];
  });
  const threads = proven(extraction.threads);
  return {
    source: "chapter",
    since: number,
    chapterVersionId: id,
    entities: proven(extraction.entities),
    facts: [
      ...facts,
      ...proven(extraction.relationships).map(({ from, to, nature, quote }) => ({
        entity: from,
        attribute: RELATIONSHIP,
        object: to,
        value: nature,
        quote,
      })),
    ],
    threads: threads.filter(({ change }) => change === "planted").map(({ name, note }) => ({ name, setup: note })),
    threadChanges: threads.map(({ name, change, note, quote }) => ({ thread: name, status: change, note, quote })),
  };
}

/**
 * Makes the bible the fold of the current chapters' extractions again, from chapter `from` on.
 * For a new last chapter that is one chapter's work. A new foundation goes in beneath them all.
 */
export async function foldBible(
  tx: Db,
  novel: Novel,
  from: number,
  foundation?: Pick<Work, "world" | "cast" | "plot">,
): Promise<void> {
  await retractBibleRows(tx, novel, "chapter", from);
  if (foundation) await retractBibleRows(tx, novel, "foundation", 0);
  const known = knownFrom(await readBible(tx, novel.id, MAX_CHAPTERS));
  if (foundation) await addEntries(tx, novel, known, foundationEntries(foundation));
  for (const chapter of await listChapters(tx, novel.id, from, MAX_CHAPTERS)) {
    if (chapter.extraction) await addEntries(tx, novel, known, chapterEntries(chapter, chapter.extraction));
  }
}

import { listNames } from "../../db/bible/bible.js";
import {
  type Entry,
  ENTRY_TABLES,
  insertStrike,
  listEntriesFrom,
  listRows,
  readStrikes,
  reviseBible,
} from "../../db/bible/entries.js";
import { copyDecision, listProposals } from "../../db/bible/proposals.js";
import { type ChapterVersion, findVersionById, listReadings, saveExtraction } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import type { Novel } from "../../db/novels/novels.js";
import type { Source } from "../../domain/bible/bible.js";
import { entitiesNamedBy, type Reading } from "../../domain/bible/changes.js";
import { idOfNamed, keyOf } from "../../domain/bible/ids.js";
import { type Introduction, missingIntroductions } from "../../domain/bible/introductions.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { foldReadings, idMovesOf, idOfChange } from "../bible/fold.js";

// What keeps the chapters' stored readings, and the author's decisions on them, true in a new order.

/** Who and what the chapters from `from` on brought into the bible, by the key of each name. */
export async function readIntroductions(tx: Db, novelId: string, from: number): Promise<Map<string, Introduction>> {
  const entries = await listEntriesFrom(tx, novelId, ["chapter"], from, ["names"]);
  const names = entries.flatMap((entry) => (entry.table === "names" ? entry.row : []));
  const entities = new Map(
    (
      await listRows(
        tx,
        novelId,
        "entities",
        names.map(({ entityId }) => entityId),
      )
    ).map((row) => [row.id, row]),
  );
  return new Map(
    names.flatMap(({ key, name, entityId, since }) => {
      const entity = entities.get(entityId);
      if (!entity || entity.kind === "secret") return [];
      const aliases = name === entity.name ? [] : [name];
      const change = {
        type: "entity",
        kind: entity.kind,
        name: entity.name,
        aliases,
        description: entity.description ?? undefined,
      } as const;
      return [[key, { since, change }]];
    }),
  );
}

/** Folds the bible again from `from`, once each reading has the introductions that it no longer finds before it. */
export async function foldInNewOrder(
  tx: Db,
  novel: Novel,
  from: number,
  known: Map<string, Introduction>,
  stoodAt: (number: number) => number,
): Promise<void> {
  const readings = await listReadings(tx, novel.id, from);
  const accepted = new Set((await listProposals(tx, novel.id, { from, status: "accepted" })).map(({ id }) => id));
  const missing = missingIntroductions(
    readings.map(({ number, serial, extraction }) => ({
      stoodAt: stoodAt(number),
      changes: (extraction?.changes ?? [])
        .filter(({ change, doubt }) => !doubt || accepted.has(idOfChange(novel.id, serial, change)))
        .map(({ change }) => change),
    })),
    known,
  );
  for (const [index, reading] of readings.entries()) {
    const added = (missing[index] ?? []).map((change) => ({ change, doubt: null }));
    if (!reading.extraction || added.length === 0) continue;
    reading.extraction.changes.unshift(...added);
    await saveExtraction(tx, reading.id, reading.extraction);
  }
  await foldReadings(tx, novel, from, readings);
}

/** What the author rejected, accepted or deleted in one chapter stays so in the chapter that its words have gone to. */
export async function carryDecisions(
  tx: Db,
  novel: Novel,
  reading: Reading | null,
  from: number,
  to: Pick<ChapterVersion, "serial" | "number">,
): Promise<void> {
  const moves = new Map<string, string>();
  for (const { change } of reading?.changes ?? []) {
    const [old, fresh] = [idOfChange(novel.id, from, change), idOfChange(novel.id, to.serial, change)];
    for (const move of idMovesOf(novel.id, change, [old, fresh])) moves.set(...move);
  }
  for (const proposal of await listProposals(tx, novel.id, { ids: [...moves.keys()] })) {
    if (proposal.status !== "pending")
      await copyDecision(tx, { ...proposal, id: moves.get(proposal.id) ?? proposal.id, chapter: to.number });
  }
  const strikes = [...(await readStrikes(tx, novel.id))].filter(([, through]) => through >= from);
  const back = new Set<string>();
  for (const table of ENTRY_TABLES)
    for (const { id } of await listRows(
      tx,
      novel.id,
      table,
      strikes.map(([one]) => one),
    ))
      back.add(id);
  for (const [id, through] of strikes.filter(([one]) => !back.has(one)))
    await insertStrike(tx, novel, moves.get(id) ?? id, Math.max(through, to.serial));
  // A name that is in use again cannot be struck, so each change about its former bearer is.
  for (const { change } of reading?.changes ?? []) {
    const isOfFormerBearer = entitiesNamedBy(change).some((name) => back.has(idOfNamed(novel.id, "entity", name)));
    if (isOfFormerBearer) await insertStrike(tx, novel, idOfChange(novel.id, to.serial, change), to.serial);
  }
}

/** Dates entries of the author's to another chapter. */
export async function redateEntries(tx: Db, novel: Novel, entries: Entry[], since: number): Promise<void> {
  const add = entries.map(({ table, row }) => ({ table, row: { ...row, since } }) as Entry);
  await reviseBible(tx, novel, { retract: entries, add, attribution: () => BY_AUTHOR });
}

export async function listEntriesAt(tx: Db, novelId: string, sources: Source[], chapter: number): Promise<Entry[]> {
  return listEntriesFrom(tx, novelId, sources, chapter, ENTRY_TABLES, chapter);
}

/** An edit that is not yet read has the reading of the text before it. */
export async function lastReadingOf(tx: Db, chapter: ChapterVersion): Promise<Reading | null> {
  return chapter.extraction ?? (await findVersionById(tx, chapter.lastReadId))?.extraction ?? null;
}

/**
 * An entity that the author has edited is their entry, dated to where it came in. It is dated to the first chapter from
 * `from` on that names it, if it stood at `chapter`, or that is this chapter.
 */
export async function redateAuthorsEntities(tx: Db, novel: Novel, chapter: number, from: number): Promise<void> {
  const own = await listEntriesFrom(tx, novel.id, ["author"], Math.min(from, chapter), ["entities", "names"]);
  const entities = own.filter(({ table }) => table === "entities");
  const readings = entities.length > 0 ? await listReadings(tx, novel.id, from) : [];
  for (const entity of entities) {
    const { id, since } = entity.row;
    const keys = (await listNames(tx, { novelId: novel.id, asOf: MAX_CHAPTERS }, [id])).map(({ key }) => key);
    const first = readings.find(({ extraction }) =>
      extraction?.changes.some(({ change }) => entitiesNamedBy(change).some((name) => keys.includes(keyOf(name)))),
    )?.number;
    const isLeftBehind = since === chapter && from > chapter;
    if (!first || !(isLeftBehind || (first < since && (since === chapter || first === chapter)))) continue;
    const names = own.filter(
      (entry) => entry.table === "names" && entry.row.entityId === id && entry.row.since === since,
    );
    await redateEntries(tx, novel, [entity, ...names], first);
  }
}

/** A chapter that leaves the book takes along the introductions that it relies on, since it may come back anywhere. */
export async function packIntroductions(tx: Db, { novelId, id, number, extraction }: ChapterVersion): Promise<void> {
  if (!extraction) return;
  const changes = extraction.changes.map(({ change }) => change);
  const [missing = []] = missingIntroductions([{ stoodAt: number, changes }], await readIntroductions(tx, novelId, 1));
  await saveExtraction(tx, id, {
    ...extraction,
    changes: [...missing.map((change) => ({ change, doubt: null })), ...extraction.changes],
  });
}

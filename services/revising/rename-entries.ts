import { deleteStrikes, type Entry, listEntriesFrom, readStrikes, reviseBible } from "../../db/bible/entries.js";
import type { StoredReading } from "../../db/chapters/chapters.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import { Source } from "../../domain/bible/bible.js";
import { type Change, entitiesNamedBy } from "../../domain/bible/changes.js";
import { idOfNamed, keyOf } from "../../domain/bible/ids.js";
import { leadOf } from "../../domain/bible/mentions.js";
import type { Renamer } from "../../domain/bible/renaming.js";
import type { BibleEdit } from "../bible/author-entries/edit-entries.js";
import { foldBible, idMovesOf, idOfChange } from "../bible/fold.js";
import { moveDecisions } from "../bible/move-decisions.js";

type Readings = StoredReading[];

function labelsOf(thing: Change | Entry["row"]): string[] {
  const { name, key } = thing as { name?: string; key?: string };
  return [...("type" in thing ? entitiesNamedBy(thing) : []), name ?? key ?? []].flat();
}

/** Ids follow from names and quotes, so a rename moves them. Gives the new id of each that moves. */
function movesFor(
  novelId: string,
  renamer: Renamer,
  entries: Entry[],
  readings: Readings,
  names: string[],
): Map<string, string> {
  const moves = new Map<string, string>();
  const read = readings.flatMap(({ serial, extraction }) =>
    (extraction?.changes ?? []).map(({ change }) => ({ serial, change })),
  );
  for (const label of new Set(
    [...entries.map(({ row }) => row), ...read.map(({ change }) => change)].flatMap(labelsOf).concat(names),
  )) {
    const fresh = renamer.text(label);
    for (const kind of fresh === label ? [] : (["entity", "name", "secret", "event", "thread"] as const))
      moves.set(idOfNamed(novelId, kind, label), idOfNamed(novelId, kind, fresh));
  }
  for (const { serial, change } of read) {
    const [old, fresh] = [idOfChange(novelId, serial, change), idOfChange(novelId, serial, renamer.deep(change))];
    for (const move of idMovesOf(novelId, change, [old, fresh], (id) => moves.get(id) ?? id)) moves.set(...move);
  }
  return moves;
}

function renamedEntry({ table, row }: Entry, renamer: Renamer, moves: Map<string, string>): Entry {
  const move = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(move) : (moves.get(value as string) ?? value);
  const fields = Object.entries(renamer.deep(row)).map(([key, value]) => [
    key,
    /^id$|Ids?$/.test(key) ? move(value) : value,
  ]);
  const entry = { table, row: Object.fromEntries(fields) } as Entry;
  return entry.table === "names"
    ? { ...entry, row: { ...entry.row, key: keyOf(entry.row.name), lead: leadOf(entry.row.name) } }
    : entry;
}

/** Renames within the bible, once the chapters' readings have been. `readings` are those from before. What the author decided stays decided. `only` limits it to some entries, and gives the names that they may refer to. */
export async function renameEntries(
  { tx, novel }: BibleEdit,
  renamer: Renamer,
  readings: Readings,
  only?: { entries: Entry[]; names: string[] },
): Promise<void> {
  const entries = only?.entries ?? (await listEntriesFrom(tx, novel.id, Source.options, 0));
  const moves = movesFor(novel.id, renamer, entries, readings, only?.names ?? []);
  const strikes = await readStrikes(tx, novel.id);
  // Whoever was once deleted under the new name is somebody else.
  await deleteStrikes(
    tx,
    novel.id,
    entries.flatMap(({ row }) => moves.get(row.id) ?? []),
  );
  await moveDecisions(tx, novel, strikes, moves, (change) => renamer.deep(change));

  const pairs = entries
    .map((old) => ({ old, fresh: renamedEntry(old, renamer, moves) }))
    .filter(({ old, fresh }) => JSON.stringify(old) !== JSON.stringify(fresh));
  // The new name may have been one of its aliases. Those from chapters are made again by the fold.
  const claimed = new Map(
    pairs.filter(({ old }) => old.row.source !== "chapter").map(({ fresh }) => [fresh.row.id, fresh]),
  );
  const retract = new Set([...pairs.map(({ old }) => old), ...entries.filter(({ row }) => claimed.has(row.id))]);
  await reviseBible(tx, novel, { retract: [...retract], add: [...claimed.values()], attribution: () => BY_AUTHOR });
  await foldBible(tx, novel, 0);
}

import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type Entry, listEntriesFrom, readStrikes, reviseBible } from "../../db/bible/entries.js";
import { listProposals, type NewProposal, setPending } from "../../db/bible/proposals.js";
import { listReadings, type StoredReading } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { type Attribution, BY_AUTHOR } from "../../db/novels/change-log.js";
import type { Novel } from "../../db/novels/novels.js";
import { PUBLIC, type Source } from "../../domain/bible/bible.js";
import { type Change, type Doubt, entitiesNamedBy, gistOf, isViewpoint } from "../../domain/bible/changes.js";
import { idOfNamed, idWithin } from "../../domain/bible/ids.js";
import { entriesOf, type Origin } from "./entries.js";
import { loadKnown } from "./known.js";

export interface Sourced {
  change: Change;
  origin: Origin;
  attribution: Attribution;
  doubt?: Doubt | null;
  /** Of the chapter that it was read in. */
  serial?: number;
}

/** Changes that come from no chapter. */
export function sourced(changes: Change[], source: Source, since: number, attribution: Attribution): Sourced[] {
  return changes.map((change, position) => ({
    change,
    attribution,
    origin: { id: randomUUID(), since, position, source, chapterVersionId: null },
  }));
}

/**
 * A change is known by its chapter's serial, its content and its quote. What the author decided of it
 * therefore holds for a new version of the chapter, as long as the same words say the same thing.
 */
export function idOfChange(novelId: string, serial: number, change: Change): string {
  return idWithin(novelId, JSON.stringify([serial, change.type, gistOf(change), change.quote]));
}

function changesIn(novelId: string, readings: StoredReading[]): Sourced[] {
  const all = readings.flatMap(({ id: chapterVersionId, number: since, serial, extraction }) =>
    (extraction?.changes ?? []).map(({ change, doubt }, position): Sourced => {
      const id = idOfChange(novelId, serial, change);
      const attribution = { maker: "archivist", callId: extraction?.callId ?? null } as const;
      return {
        change,
        doubt,
        serial,
        attribution,
        origin: { id, since, position, source: "chapter", chapterVersionId },
      };
    }),
  );
  return [...new Map(all.map((one) => [one.origin.id, one])).values()];
}

/** The ids of an entry and of all that it hangs on. */
function idsIn({ row }: Entry): string[] {
  const { id, entityId, objectId, threadId } = row as Partial<
    Record<"id" | "entityId" | "objectId" | "threadId", string | null>
  >;
  return [id, entityId, objectId, threadId].flatMap((one) => one ?? []);
}

interface Folded {
  entries: Map<Entry, Attribution>;
  pending: NewProposal[];
  /** Accepted proposals about something that nobody knows, which go in if it returns. */
  unresolved: string[];
}

async function fold(tx: Db, novelId: string, from: number, changes: Sourced[], stale: Entry[]): Promise<Folded> {
  const known = await loadKnown(
    tx,
    novelId,
    changes.map(({ change }) => change),
    new Set(stale.map(({ row }) => row.id)),
  );
  const strikes = await readStrikes(tx, novelId);
  const decisions = new Map((await listProposals(tx, novelId, { from })).map(({ id, status }) => [id, status]));
  const folded: Folded = { entries: new Map(), pending: [], unresolved: [] };

  for (const { change, origin, attribution, doubt, serial = 0 } of changes) {
    const isStruck = (id: string): boolean => (strikes.get(id) ?? -1) >= serial;
    const decision = decisions.get(origin.id);
    if (decision === "rejected") continue;
    const held = decision === "accepted" ? null : doubt;
    const entries = held ? null : entriesOf(novelId, known, change, origin);
    for (const entry of (entries ?? []).filter((one) => !idsIn(one).some(isStruck))) {
      known.learn(entry);
      folded.entries.set(entry, attribution);
    }
    if (isViewpoint(change)) continue;
    const subjects =
      change.type === "thread-change"
        ? [idOfNamed(novelId, "thread", change.name)]
        : entitiesNamedBy(change).map((name) => idOfNamed(novelId, "entity", name));
    if (!entries && decision === "accepted") folded.unresolved.push(origin.id);
    else if (!entries && origin.source === "chapter" && (held || !subjects.some(isStruck)))
      folded.pending.push({ id: origin.id, chapter: origin.since, change, reason: held ?? "unknown-name" });
  }
  return folded;
}

function isSame(wanted: Entry, stored: Entry | undefined): boolean {
  const row: Record<string, unknown> = stored?.row ?? {};
  return Object.entries(wanted.row).every(
    ([column, value]) => value === row[column] || isDeepStrictEqual(value, row[column]),
  );
}

/**
 * Makes the bible the fold of the current chapters' readings again, from chapter `from` on, writing only what differs.
 * For a new last chapter that is one chapter's work. A new foundation goes in beneath them all.
 * `cause` is answerable for what this takes out.
 */
export async function foldBible(
  tx: Db,
  novel: Novel,
  from: number,
  cause = BY_AUTHOR,
  foundation?: Sourced[],
): Promise<Folded["unresolved"]> {
  return foldReadings(tx, novel, from, await listReadings(tx, novel.id, from), cause, foundation);
}

/** The same, for one who has the readings from `from` on at hand. */
export async function foldReadings(
  tx: Db,
  novel: Novel,
  from: number,
  readings: StoredReading[],
  cause = BY_AUTHOR,
  foundation?: Sourced[],
): Promise<Folded["unresolved"]> {
  const stale = await listEntriesFrom(tx, novel.id, foundation ? ["foundation", "chapter"] : ["chapter"], from);
  const changes = [...(foundation ?? []), ...changesIn(novel.id, readings)];
  const { entries, pending, unresolved } = await fold(tx, novel.id, from, changes, stale);

  const stored = new Map(stale.map((entry) => [entry.row.id, entry]));
  const add = [...entries.keys()].filter(
    (entry) => !isSame(entry, stored.get(entry.row.id)) || !stored.delete(entry.row.id),
  );
  await reviseBible(tx, novel, {
    retract: [...stored.values()],
    add,
    attribution: (entry) => entries.get(entry) ?? cause,
  });
  await setPending(tx, novel.id, from, pending);
  return unresolved;
}

/** Adds changes that no fold will make again. One about something that nobody knows is left out. */
export async function addChanges(tx: Db, novel: Novel, changes: Sourced[]): Promise<Entry[]> {
  const known = await loadKnown(
    tx,
    novel.id,
    changes.map(({ change }) => change),
  );
  const entries = new Map<Entry, Attribution>();
  for (const { change, origin, attribution } of changes) {
    for (const entry of entriesOf(novel.id, known, change, origin) ?? []) {
      known.learn(entry);
      entries.set(entry, attribution);
    }
  }
  await reviseBible(tx, novel, { add: [...entries.keys()], attribution: (entry) => entries.get(entry) ?? BY_AUTHOR });
  return [...entries.keys()];
}

/** The ids that change with a change's own: that one, and for a secret its being known, kept or public. `moved` gives a person's new id. */
export function idMovesOf(
  novelId: string,
  change: Change,
  [old, fresh]: [string, string],
  moved = (id: string): string => id,
): [string, string][] {
  if (change.type !== "secret") return [[old, fresh]];
  const people = entitiesNamedBy(change).map((name) => idOfNamed(novelId, "entity", name));
  return [
    [old, fresh],
    ...[...people, PUBLIC].map((id): [string, string] => [idWithin(old, id), idWithin(fresh, moved(id))]),
  ];
}

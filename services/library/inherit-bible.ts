import { type Entry, ENTRY_TABLES, listEntriesFrom, reviseBible } from "../../db/bible/entries.js";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import type { Novel } from "../../db/novels/novels.js";
import { type Bible, type Card, type Entity, type Fact, Source, valueOf } from "../../domain/bible/bible.js";
import type { Calendar } from "../../domain/bible/calendar.js";
import { idOfNamed, movedId } from "../../domain/bible/ids.js";
import { type Moment, stateOf } from "../../domain/bible/state.js";
import { isOpen } from "../../domain/bible/threads.js";
import { isVerbatim } from "../../domain/bible/verbatim.js";
import type { EarlierBooks } from "../../domain/novels/series.js";
import { readBible } from "../bible/read-bible.js";
import { readCalendar } from "../bible/read-calendar.js";
import { withMovedIds } from "./copy-novel.js";

/** Within chapter 0, what the earlier book left stands after what a foundation adds, and so wins. */
const FIRST_POSITION = 1_000_000;
const MOST = { people: 20, dead: 20, pending: 6 };

/** The ids of the entries that still say how things stand, with the days that are left of those that count days. */
function standingIn(bible: Bible, calendar: Calendar & Moment): Map<string, number | null> {
  const facts = bible.entities
    .flatMap((entity) => [...stateOf(entity, calendar), ...entity.facts.filter(isVerbatim)])
    .filter(({ attribute }) => attribute !== "mood");
  const left = ({ days, since }: Fact): number | null =>
    days === null ? null : Math.max(0, days - (calendar.today - calendar.dayAt(since)));
  const ties = [
    ...bible.relationships,
    ...bible.secrets.flatMap(({ knownBy, keptFrom, madePublic }) => [...knownBy, ...keptFrom, madePublic ?? []].flat()),
    ...bible.threads.filter(isOpen).flatMap((thread) => [thread, ...thread.history]),
  ];
  return new Map([
    ...facts.map((fact) => [fact.id, left(fact)] as const),
    ...ties.map(({ id }) => [id, null] as const),
  ]);
}

/** Its arc and its wish were for that book, and one who is dead is no longer in every chapter. */
function cardAfter(card: Card | null, isDead: boolean): Card | null {
  return card && { ...card, arc: "", desire: "", role: isDead ? "supporting" : card.role };
}

/**
 * Gives a sequel the bible as its book left it, all dated to before chapter 1. No fold makes these entries, so no edit,
 * rewind or new foundation takes them out. Returns who mattered most.
 */
export async function inheritBible(
  tx: Db,
  book: Novel,
  sequel: Novel,
): Promise<Pick<EarlierBooks, "people" | "dead" | "pending">> {
  const bible = await readBible(tx, book.id, book.chaptersDone);
  const calendar = await readCalendar(tx, { novelId: book.id, asOf: bible.asOf }, bible.asOf);
  const standing = standingIn(bible, calendar);
  const isDead = (entity: Entity): boolean => valueOf(entity, "status") === "dead";
  const deadIds = new Set(bible.entities.filter(isDead).map(({ id }) => id));
  const entries = (await listEntriesFrom(tx, book.id, Source.options, 0, ENTRY_TABLES, book.chaptersDone))
    .filter(({ table, row }) => !["facts", "threads", "threadChanges"].includes(table) || standing.has(row.id))
    .sort(
      ({ row: a }, { row: b }) =>
        a.since - b.since || Number(a.source === "author") - Number(b.source === "author") || a.position - b.position,
    );

  // An event is known by its key, and the new book may well have a "funeral" of its own.
  const keys = new Map(
    entries.flatMap(({ table, row }) =>
      table === "storyEvents" && row.source !== "earlier-book"
        ? [[row.id, `b${book.series?.number ?? 1}-${row.key}`] as const]
        : [],
    ),
  );
  const move = (id: string): string => {
    const key = keys.get(id);
    return key ? idOfNamed(sequel.id, "event", key) : movedId(id, book.id, sequel.id);
  };
  const changesTo = ({ table, row }: Entry): object | undefined => {
    if (table === "entities") return { card: cardAfter(row.card, deadIds.has(row.id)) };
    if (table === "facts") return { days: standing.get(row.id) };
    if (table === "threads") return { plantIn: null, dueFrom: null, dueBy: null };
    return table === "storyEvents" ? { key: keys.get(row.id) ?? row.key } : undefined;
  };
  const add = entries.map((entry, at) => {
    const origin = { since: 0, position: FIRST_POSITION + at, source: "earlier-book", chapterVersionId: null };
    const row = withMovedIds({ ...entry.row, ...changesTo(entry), ...origin }, move);
    return { table: entry.table, row } as Entry;
  });
  await reviseBible(tx, sequel, { add, attribution: () => BY_AUTHOR });

  const weights = new Map<string, number>();
  for (const { table, row } of entries)
    for (const id of table === "storyEvents" ? row.entityIds : table === "facts" ? [row.entityId] : [])
      weights.set(id, (weights.get(id) ?? 0) + 1 + row.since / Math.max(1, book.chaptersDone));
  const people = bible.entities
    .filter(({ kind }) => kind === "character")
    .sort(
      (a, b) =>
        Number(Boolean(b.card)) - Number(Boolean(a.card)) || (weights.get(b.id) ?? 0) - (weights.get(a.id) ?? 0),
    );
  const namesOf = (some: Entity[], most: number): string[] => some.slice(0, most).map(({ name }) => name);
  // A sequel may open years later, so what was set for a day is told of and not put in its calendar.
  const pending = calendar.appointments
    .map(({ what, day }) => ({ what, days: day - calendar.today }))
    .filter(({ days }) => days >= 0)
    .slice(0, MOST.pending);
  return { pending, people: namesOf(people, MOST.people), dead: namesOf(people.filter(isDead), MOST.dead) };
}

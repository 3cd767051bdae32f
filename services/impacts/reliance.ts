import { listEntities, listNames, listValuesOf } from "../../db/bible/bible.js";
import type { Entry } from "../../db/bible/entries.js";
import { listReadings, listTextsWith } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { KEPT_FROM, KNOWS, PASSING_ATTRIBUTES, VIEWPOINT } from "../../domain/bible/bible.js";
import { idOfNamed } from "../../domain/bible/ids.js";
import type { NamedEntity } from "../../domain/bible/mentions.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { chaptersRelying, type Reliance, type Trace } from "../../domain/impacts/impact.js";
import type { Span } from "../../domain/planning/plot.js";

export interface Changed {
  action: "added" | "retracted";
  entry: Entry;
}

/** Through whom a chapter is told is nothing that a later one can rely on. */
export function isOfTheStory({ entry }: Changed): boolean {
  return entry.table !== "facts" || entry.row.attribute !== VIEWPOINT;
}

interface Search {
  tx: Db;
  novel: Novel;
  /** Entities that the edit removed can still be looked for by the names they had. */
  changes: Changed[];
  citations: () => Promise<Map<string, Found>>;
}

type Found = { chapter: number; quote: string | null }[];

async function callablesOf(
  { tx, novel, changes }: Search,
  ids: string[],
): Promise<(NamedEntity & { description: string | null })[]> {
  const ever = { novelId: novel.id, asOf: MAX_CHAPTERS };
  const gone = changes.map(({ entry }) => entry);
  const entities = [
    ...(await listEntities(tx, ever, ids)),
    ...gone.flatMap((one) => (one.table === "entities" ? one.row : [])),
  ];
  const names = [...(await listNames(tx, ever, ids)), ...gone.flatMap((one) => (one.table === "names" ? one.row : []))];
  return ids.flatMap((id) => {
    const entity = entities.find((row) => row.id === id);
    return entity
      ? { ...entity, aliases: names.filter(({ entityId }) => entityId === id).map(({ name }) => name) }
      : [];
  });
}

async function trace({ tx, novel }: Search, wanted: Trace, span: Span): Promise<Found> {
  const [first] = wanted.about;
  if (!first || span.from > span.to) return [];
  const words = [first.name, ...first.aliases].flatMap((name) => name.split(" ").filter((word) => word.length > 1));
  return chaptersRelying(wanted, await listTextsWith(tx, novel.id, span, words));
}

/** A fact is relied on until the next value takes its place. */
async function relyingOnFact(search: Search, row: Extract<Entry, { table: "facts" }>["row"]): Promise<Found> {
  const { tx, novel } = search;
  const { entityId, objectId, attribute, value, since } = row;
  const slot = await listValuesOf(tx, novel.id, row);
  const next = attribute === "status" ? undefined : slot.find((fact) => fact.since > since)?.since;
  const span = {
    from: since + 1,
    to: PASSING_ATTRIBUTES.includes(attribute) ? since + 1 : (next ?? novel.chaptersDone),
  };
  const [subject, object] = await callablesOf(search, objectId ? [entityId, objectId] : [entityId]);
  if (!subject || (attribute === "status" && value === "alive" && slot.every((fact) => fact.value === "alive")))
    return [];
  if (attribute === "status") return trace(search, { about: [subject], says: null }, span);
  if (attribute === KNOWS || attribute === KEPT_FROM) return trace(search, { about: [subject], says: value }, span);
  const before = slot.findLast((fact) => fact.since <= since && fact.id !== row.id)?.value ?? "";
  return trace(
    search,
    { about: object ? [subject, object] : [subject], says: `${object ? "" : attribute}\n${value}\n${before}` },
    span,
  );
}

/** By the id of each event and thread, the chapters from `from` on that follow from it or carry it on. */
async function readCitations(tx: Db, novel: Novel, from: number): Promise<Map<string, Found>> {
  const citations = new Map<string, Found>();
  for (const { number: chapter, extraction } of await listReadings(tx, novel.id, from)) {
    for (const { change } of extraction?.changes ?? []) {
      const causes = change.type === "event" ? change.causes.map((key) => idOfNamed(novel.id, "event", key)) : [];
      for (const id of change.type === "thread-change" ? [idOfNamed(novel.id, "thread", change.name)] : causes) {
        const found = citations.get(id) ?? [];
        if (found.at(-1)?.chapter !== chapter) found.push({ chapter, quote: change.quote ?? null });
        citations.set(id, found);
      }
    }
  }
  return citations;
}

async function citing({ citations }: Search, since: number, id: string): Promise<Found> {
  return ((await citations()).get(id) ?? []).filter(({ chapter }) => chapter > since);
}

async function relyingOn(search: Search, { action, entry }: Changed): Promise<Found> {
  const { novel } = search;
  const later = { from: entry.row.since + 1, to: novel.chaptersDone };
  switch (entry.table) {
    case "facts":
      return relyingOnFact(search, entry.row);
    case "entities": {
      const says = entry.row.description ?? "";
      return action === "added" ? [] : trace(search, { about: await callablesOf(search, [entry.row.id]), says }, later);
    }
    case "merges":
      return trace(search, { about: await callablesOf(search, [entry.row.entityId]), says: "" }, later);
    case "storyEvents":
      return citing(search, entry.row.since, entry.row.id);
    case "threadChanges":
      return citing(search, entry.row.since, entry.row.threadId);
    default:
      return [];
  }
}

/** The later chapters that relied on what an edit changed, found by code alone. */
export async function findReliance(tx: Db, novel: Novel, changes: Changed[]): Promise<Reliance[]> {
  const first = changes.reduce((least, { entry }) => Math.min(least, entry.row.since), Infinity);
  let citations: ReturnType<typeof readCitations> | undefined;
  const search = { tx, novel, changes, citations: () => (citations ??= readCitations(tx, novel, first + 1)) };
  const found = new Map<number, Reliance>();
  for (const change of changes.filter((one) => one.entry.row.since < novel.chaptersDone && isOfTheStory(one))) {
    for (const { chapter, quote } of await relyingOn(search, change)) {
      const known = found.get(chapter);
      found.set(chapter, {
        chapter,
        on: [...new Set([...(known?.on ?? []), change.entry.row.gist])],
        quote: known?.quote ?? quote,
      });
    }
  }
  return [...found.values()];
}

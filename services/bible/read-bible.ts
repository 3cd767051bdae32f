import {
  listEntities,
  listFacts,
  listMerges,
  listNames,
  listThreadChanges,
  listThreads,
  type AsOfChapter,
  type EntityRow,
  type FactRow,
} from "../../db/bible/bible.js";
import { listRows, type Row } from "../../db/bible/entries.js";
import type { Db } from "../../db/connect.js";
import {
  type Bible,
  type Entity,
  type Fact,
  KEPT_FROM,
  KNOWS,
  LOOK,
  PUBLIC,
  RELATIONSHIP,
  type Secret,
  type StoryEvent,
  type Thread,
  VIEWPOINT,
} from "../../domain/bible/bible.js";
import { keyOf } from "../../domain/bible/ids.js";

function groupBy<Item>(items: Item[], keyFor: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyFor(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function entryOf({
  id,
  since,
  source,
  quote,
}: Pick<Fact, "id" | "since" | "source" | "quote">): Pick<Fact, "id" | "since" | "source" | "quote"> {
  return { id, since, source, quote };
}

export function factOf({ id, since, source, quote, attribute, value, days }: FactRow): Fact {
  return { id, since, source, quote, attribute, value, days };
}

/** Gives the entity that each one has turned out to be. */
export function survivorsOf(merges: Row<"merges">[]): (id: string) => string {
  const into = new Map(merges.map(({ entityId, objectId }) => [entityId, objectId]));
  return (id) => {
    let survivor = id;
    for (let steps = into.size; steps > 0 && into.has(survivor); steps--) survivor = into.get(survivor) ?? survivor;
    return survivor;
  };
}

interface EntityRows {
  entities: EntityRow[];
  names: Row<"names">[];
  merges: Row<"merges">[];
  facts: FactRow[];
}

/** What was said of each, under the name that it was said of. Only one look holds, so the other is kept here. */
function mergedDescription(own: EntityRow, others: EntityRow[], looks: FactRow[]): string | null {
  const added = [own, ...others].map(({ id, name, description }) => {
    const look = looks.find(({ entityId }) => entityId === id)?.value;
    // An author who edits the description starts from the merged one.
    const said = [description, look].filter((words) => words && !own.description?.includes(words)).join(" ");
    return said && id !== own.id ? `${name}: ${said}` : said;
  });
  return [own.description, ...added].filter(Boolean).join(" ") || null;
}

/** Entities that have been merged are one, with one history. */
function entitiesOf(rows: EntityRows): Pick<Bible, "entities" | "relationships" | "secrets"> {
  const byId = new Map(rows.entities.map((row) => [row.id, row]));
  const survivor = survivorsOf(rows.merges.filter(({ objectId }) => byId.has(objectId)));
  const nameOf = (id: string | null): string | undefined => byId.get(survivor(id ?? ""))?.name;
  const slotOf = ({ entityId, attribute, objectId }: FactRow): string =>
    `${survivor(entityId)} ${attribute} ${objectId && survivor(objectId)}`;
  const slots = [...groupBy(rows.facts, slotOf).values()];
  const standing = new Set(slots.map((slot) => slot.at(slot[0]?.attribute === KNOWS && slot[0].objectId ? 0 : -1)));
  const holding = rows.facts.filter((row) => standing.has(row));

  const facts = groupBy(
    holding.filter(({ objectId, value }) => !objectId && value),
    ({ entityId }) => survivor(entityId),
  );
  const ties = groupBy(holding, ({ objectId }) => objectId ?? "");
  const names = groupBy(rows.names, ({ entityId }) => survivor(entityId));
  const merges = groupBy(
    rows.merges.filter(({ entityId, objectId }) => byId.has(entityId) && byId.has(objectId)),
    ({ entityId }) => survivor(entityId),
  );

  const displacedLooks = rows.facts.filter((row) => row.attribute === LOOK && !standing.has(row));

  const entities = rows.entities.flatMap((row): Entity[] => {
    const { id, kind, name, steps, card } = row;
    if (kind === "secret" || survivor(id) !== id) return [];
    const merged = merges.get(id) ?? [];
    const others = merged.flatMap(({ entityId }) => byId.get(entityId) ?? []);
    const datedAliases = (names.get(id) ?? [])
      .filter(({ key }) => key !== keyOf(name))
      .map((alias) => {
        const reveal = merged.find(({ entityId }) => entityId === alias.entityId);
        return { ...entryOf(reveal && reveal.since >= alias.since ? reveal : alias), id: alias.id, name: alias.name };
      });
    return [
      {
        ...entryOf(row),
        since: Math.min(row.since, ...others.map(({ since }) => since)),
        kind,
        name,
        aliases: datedAliases.map((alias) => alias.name),
        datedAliases,
        merges: merged.map((merge) => ({
          ...entryOf(merge),
          entityId: merge.entityId,
          name: byId.get(merge.entityId)?.name ?? "",
        })),
        description: others.length > 0 ? mergedDescription(row, others, displacedLooks) : row.description,
        facts: (facts.get(id) ?? []).map(factOf),
        steps,
        card: card ?? others.find((other) => other.card)?.card ?? null,
      },
    ];
  });

  const relationships = holding.flatMap((row) => {
    const [from, to] = [nameOf(row.entityId), nameOf(row.objectId)];
    return row.attribute === RELATIONSHIP && from && to && from !== to
      ? [{ ...entryOf(row), from, to, nature: row.value }]
      : [];
  });
  const secrets = rows.entities
    .filter(({ kind }) => kind === "secret")
    .map((row) => {
      const own = ties.get(row.id) ?? [];
      const people = (attribute: string): Secret["knownBy"] =>
        own.flatMap((fact) => {
          const name = fact.attribute === attribute && nameOf(fact.entityId);
          return name ? [{ name, ...entryOf(fact) }] : [];
        });
      const made = own.find(({ attribute }) => attribute === PUBLIC);
      const knownBy = people(KNOWS);
      // The whole town may know what is still kept from one person, if the same reading or a later one says so.
      const outlasts = ({ since, source }: Secret["keptFrom"][number]): boolean =>
        !made || made.since < since || (made.since === since && made.source === source);
      return {
        ...entryOf(row),
        name: row.name,
        truth: row.description ?? "",
        knownBy,
        keptFrom: people(KEPT_FROM).filter((kept) => !knownBy.some(({ name }) => name === kept.name) && outlasts(kept)),
        madePublic: made ? entryOf(made) : null,
      };
    });
  return { entities, relationships, secrets };
}

/** All entities, or those of `ids` with whatever they were merged with and the secrets that concern them. */
export async function readEntities(
  db: Db,
  moment: AsOfChapter,
  ids?: string[],
  { withViewpoints = false } = {},
): Promise<ReturnType<typeof entitiesOf>> {
  const merges = await listMerges(db, moment);
  const survivor = survivorsOf(merges);
  const wanted = new Set(ids?.map(survivor));
  const all = ids && [...wanted, ...merges.map(({ entityId }) => entityId).filter((id) => wanted.has(survivor(id)))];
  const [names, own] = await Promise.all([listNames(db, moment, all), listFacts(db, moment, all)]);
  const secrets = own
    .flatMap(({ attribute, objectId }) => ([KNOWS, KEPT_FROM].includes(attribute) && objectId) || [])
    .filter((id) => !wanted.has(id));
  const [entities, ofSecrets] = await Promise.all([
    listEntities(db, moment, all && [...all, ...secrets]),
    all && secrets.length > 0 ? listFacts(db, moment, secrets) : [],
  ]);
  const facts = [...own, ...ofSecrets].filter(({ attribute }) => withViewpoints || attribute !== VIEWPOINT);
  return entitiesOf({ entities, names, merges, facts });
}

export async function readThreads(db: Db, moment: AsOfChapter, ids?: string[]): Promise<Thread[]> {
  if (ids?.length === 0) return [];
  const [threads, changes] = await Promise.all([listThreads(db, moment, ids), listThreadChanges(db, moment, ids)]);
  const events = await listRows(
    db,
    moment.novelId,
    "storyEvents",
    changes.flatMap(({ status, eventId }) => (status === "resolved" && eventId) || []),
  );
  const keys = new Map(events.map(({ id, key }) => [id, key]));
  const histories = groupBy(changes, ({ threadId }) => threadId);
  // A thread that was found in a chapter, and plotted later, goes when its chapter no longer plants it.
  const standing = threads.filter(({ id, source, plantIn }) => source !== "plot" || plantIn || histories.has(id));
  return standing.map(({ id, name, source, setup, payoff, plantIn, dueFrom, dueBy, since }) => {
    const history = histories.get(id) ?? [];
    const last = history.at(-1);
    return {
      id,
      name,
      source,
      setup,
      payoff,
      plantIn,
      dueFrom,
      dueBy,
      status: last?.status ?? "planned",
      note: last?.note ?? null,
      since: last?.since ?? since,
      resolvedBy: (last?.status === "resolved" && keys.get(last.eventId ?? "")) || null,
      history: history.map((change) => ({ ...entryOf(change), status: change.status, note: change.note })),
    };
  });
}

export async function viewEvents(db: Db, moment: AsOfChapter, rows: Row<"storyEvents">[]): Promise<StoryEvent[]> {
  const survivor = survivorsOf(await listMerges(db, moment));
  const people = await listEntities(
    db,
    moment,
    rows.flatMap(({ entityIds }) => entityIds.map(survivor)),
  );
  const causes = await listRows(
    db,
    moment.novelId,
    "storyEvents",
    rows.flatMap(({ causeIds }) => causeIds),
  );
  const labels = new Map([
    ...people.map(({ id, name }) => [id, name] as const),
    ...causes.map(({ id, key }) => [id, key] as const),
  ]);
  const labelled = (ids: string[]): string[] => [...new Set(ids)].flatMap((id) => labels.get(id) ?? []);
  return rows.map((row) => {
    const { key, summary, time, entityIds, causeIds } = row;
    return { ...entryOf(row), key, summary, time, who: labelled(entityIds.map(survivor)), causes: labelled(causeIds) };
  });
}

/** The whole bible once chapter `asOf` has ended. Agents never read this: they get a slice. */
export async function readBible(db: Db, novelId: string, asOf: number): Promise<Bible> {
  const moment = { novelId, asOf };
  return { asOf, ...(await readEntities(db, moment)), threads: await readThreads(db, moment) };
}

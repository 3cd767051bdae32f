import { randomUUID } from "node:crypto";
import { insertBibleRows, listFormerIds, type NewBibleRows } from "../db/bible.js";
import type { Db } from "../db/connect.js";
import type { Novel } from "../db/novels.js";
import { type Bible, type Entity, findNamed, type Source, type Thread, type ThreadStatus } from "../story/bible.js";
import { matchKey } from "../story/text.js";

/** Changes to the bible from one source, with everything referred to by name. */
export interface Entries {
  source: Source;
  since: number;
  chapterVersionId?: string;
  entities?: (Pick<Entity, "kind" | "name"> & Partial<Pick<Entity, "aliases" | "description" | "steps">>)[];
  facts?: { entity: string; attribute: string; value: string; object?: string; quote?: string; since?: number }[];
  threads?: (Pick<Thread, "name" | "setup"> & Partial<Pick<Thread, "payoff" | "plantIn" | "dueBy">>)[];
  threadChanges?: { thread: string; status: ThreadStatus; note: string; quote: string }[];
}

/** The names that entries are resolved against. `addEntries` extends it, so a run of chapters needs one read. */
export interface Known {
  entities: Pick<Entity, "id" | "name" | "aliases">[];
  threads: Pick<Thread, "id" | "name">[];
}

export function knownFrom(bible: Bible): Known {
  return { entities: [...bible.entities], threads: [...bible.threads] };
}

/** Gives a name the id that it had before it was retracted, so that what the author attached to it holds again. */
async function idSource(
  tx: Db,
  novel: Novel,
  table: keyof Known,
  names: string[],
  known: Known,
): Promise<(name: string) => string> {
  const former = await listFormerIds(tx, novel.id, table, names);
  const isFree = (id: string): boolean => !known[table].some((one) => one.id === id);
  return (name) => former.find((row) => row.name === name && isFree(row.id))?.id ?? randomUUID();
}

/** Appends entries at the novel's revision. One about an entity or thread that nobody knows is left out. */
export async function addEntries(tx: Db, novel: Novel, known: Known, entries: Entries): Promise<void> {
  const {
    source,
    since,
    chapterVersionId = null,
    entities = [],
    facts = [],
    threads = [],
    threadChanges = [],
  } = entries;
  const origin = { novelId: novel.id, added: novel.revision, source, since, chapterVersionId };
  const rows: NewBibleRows = { entities: [], aliases: [], facts: [], threads: [], threadChanges: [] };

  const entityId = await idSource(
    tx,
    novel,
    "entities",
    entities.map(({ name }) => name),
    known,
  );
  for (const { kind, name, description, steps, aliases = [] } of entities) {
    let entity = findNamed(known.entities, name);
    if (!entity) {
      entity = { id: entityId(name), name, aliases: [] };
      known.entities.push(entity);
      rows.entities.push({ ...origin, id: entity.id, kind, name, description, steps });
    }
    for (const alias of aliases) {
      if (findNamed(known.entities, alias)) continue;
      entity.aliases.push(alias);
      rows.aliases.push({ ...origin, entityId: entity.id, alias });
    }
  }

  for (const { entity, attribute, value, object, quote, since: from = since } of facts) {
    const subject = findNamed(known.entities, entity);
    const objectId = object === undefined ? null : findNamed(known.entities, object)?.id;
    if (!subject || objectId === undefined || objectId === subject.id) continue;
    rows.facts.push({
      ...origin,
      since: from,
      entityId: subject.id,
      attribute: matchKey(attribute),
      objectId,
      value,
      quote,
    });
  }

  const threadId = await idSource(
    tx,
    novel,
    "threads",
    threads.map(({ name }) => name),
    known,
  );
  for (const { name, setup, payoff, plantIn, dueBy } of threads) {
    if (findNamed(known.threads, name)) continue;
    const thread = { id: threadId(name), name };
    known.threads.push(thread);
    rows.threads.push({ ...origin, ...thread, setup, payoff, plantIn, dueBy });
  }

  for (const { thread, ...change } of threadChanges) {
    const found = findNamed(known.threads, thread);
    if (found) rows.threadChanges.push({ ...origin, ...change, threadId: found.id });
  }

  await insertBibleRows(tx, rows);
}

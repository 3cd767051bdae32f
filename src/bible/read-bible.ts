import { type BibleRows, readBibleRows } from "../db/bible.js";
import type { Db } from "../db/connect.js";
import { type Bible, findNamed } from "../story/bible.js";
import type { Cast } from "../story/foundation.js";

function groupByEntity<Row extends { entityId: string }>(rows: Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) groups.set(row.entityId, [...(groups.get(row.entityId) ?? []), row]);
  return groups;
}

export function bibleOf(rows: BibleRows, asOf: number, cast: Cast | undefined): Bible {
  const names = new Map(rows.entities.map((entity) => [entity.id, entity.name]));
  const aliases = groupByEntity(rows.aliases);
  const inOrder = rows.facts.toSorted((a, b) => a.since - b.since || a.seq - b.seq);
  const facts = groupByEntity(inOrder.filter((fact) => fact.objectId === null));
  const changes = new Map(rows.threadChanges.map((change) => [change.threadId, change]));

  return {
    asOf,
    entities: rows.entities.map(({ id, kind, name, description, since, steps }) => ({
      id,
      kind,
      name,
      aliases: (aliases.get(id) ?? []).map((row) => row.alias),
      description,
      since,
      facts: (facts.get(id) ?? []).map((fact) => ({
        id: fact.id,
        attribute: fact.attribute,
        value: fact.value,
        since: fact.since,
        source: fact.source,
        quote: fact.quote,
      })),
      steps,
      card: (kind === "character" && findNamed(cast?.characters ?? [], name)) || null,
    })),
    relationships: inOrder.flatMap(({ entityId, objectId, value, since }) => {
      const [from, to] = [names.get(entityId), names.get(objectId ?? "")];
      return from && to ? [{ from, to, nature: value, since }] : [];
    }),
    threads: rows.threads.map(({ id, name, setup, payoff, plantIn, dueBy, since }) => {
      const change = changes.get(id);
      const state = { status: change?.status ?? "planned", note: change?.note ?? null, since: change?.since ?? since };
      return { id, name, setup, payoff, plantIn, dueBy, ...state };
    }),
  };
}

/** The bible once chapter `asOf` has ended. */
export async function readBible(db: Db, novelId: string, asOf: number, cast?: Cast): Promise<Bible> {
  return bibleOf(await readBibleRows(db, novelId, asOf), asOf, cast);
}

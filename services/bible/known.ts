import { type FactRow, listFacts, listMerges, listNamesBy } from "../../db/bible/bible.js";
import { type Entry, type EntryTable, listRows, type Row } from "../../db/bible/entries.js";
import type { Db } from "../../db/connect.js";
import { KNOWS } from "../../domain/bible/bible.js";
import { type Change, entitiesNamedBy } from "../../domain/bible/changes.js";
import { idOfNamed, keyOf } from "../../domain/bible/ids.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";

/** As much of the bible as some changes refer to. It learns their entries, so a run of chapters needs one read. */
export class KnownEntries {
  private readonly ids = new Set<string>();
  private readonly names = new Map<string, string>();
  private readonly mergedInto = new Map<string, string>();
  private readonly knowers = new Set<string>();

  learn({ table, row }: Entry): void {
    this.ids.add(row.id);
    if (table === "names") this.names.set(row.key, row.entityId);
    if (table === "merges") this.mergedInto.set(row.entityId, row.objectId);
    if (table === "facts" && row.attribute === KNOWS) this.knowers.add(`${row.entityId} ${row.objectId}`);
  }

  has(id: string): boolean {
    return this.ids.has(id);
  }

  entity(name: string): string | undefined {
    return this.names.get(keyOf(name));
  }

  /** The entity that this one has turned out to be. */
  survivor(id: string): string {
    const into = this.mergedInto.get(id);
    return into ? this.survivor(into) : id;
  }

  knows(entityId: string, secretId: string): boolean {
    return this.knowers.has(`${entityId} ${secretId}`);
  }
}

/** `without` holds the ids of entries that are about to be folded in again. */
export async function loadKnown(
  db: Db,
  novelId: string,
  changes: Change[],
  without = new Set<string>(),
): Promise<KnownEntries> {
  const ever = { novelId, asOf: MAX_CHAPTERS };
  const idsOf = (kind: "secret" | "event" | "thread", pick: (change: Change) => string | string[]): string[] =>
    [...new Set(changes.flatMap(pick))].map((name) => idOfNamed(novelId, kind, name));
  const staying = (ids: string[]): string[] => ids.filter((id) => !without.has(id));
  const secrets = idsOf("secret", (change) => (change.type === "secret" ? change.name : []));
  const threads = idsOf("thread", (change) =>
    change.type === "thread" || change.type === "thread-change" ? change.name : [],
  );
  const events = idsOf("event", (change) =>
    change.type === "event"
      ? [change.key, ...change.causes]
      : change.type === "thread-change"
        ? (change.event ?? [])
        : [],
  );

  const known = new KnownEntries();
  const learn = <Table extends EntryTable>(
    table: Table,
    rows: (Table extends "facts" ? FactRow : Row<Table>)[],
  ): void => {
    for (const entry of rows.map((row) => ({ table, row }) as Entry))
      if (!without.has(entry.row.id)) known.learn(entry);
  };
  const names = await listNamesBy(db, ever, "key", [...new Set(changes.flatMap(entitiesNamedBy))].map(keyOf));
  learn("names", names);
  learn("merges", await listMerges(db, ever));
  learn("entities", await listRows(db, novelId, "entities", staying(secrets)));
  learn("threads", await listRows(db, novelId, "threads", staying(threads)));
  learn("storyEvents", await listRows(db, novelId, "storyEvents", staying(events)));
  if (secrets.length > 0)
    learn(
      "facts",
      await listFacts(
        db,
        ever,
        names.map(({ entityId }) => entityId),
      ),
    );
  return known;
}

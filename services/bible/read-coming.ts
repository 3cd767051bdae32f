import { listEntriesFrom } from "../../db/bible/entries.js";
import type { Db } from "../../db/connect.js";
import type { Bible } from "../../domain/bible/bible.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { factOf, readBible } from "./read-bible.js";

/** The bible as of a chapter, with what the author has dated later beside what holds, and never in its place. */
export async function readWithComing(db: Db, novelId: string, asOf: number): Promise<Bible> {
  const now = await readBible(db, novelId, asOf);
  const dated = await listEntriesFrom(db, novelId, ["author"], asOf + 1, undefined, MAX_CHAPTERS);
  if (dated.length === 0) return now;

  const later = await readBible(db, novelId, MAX_CHAPTERS);
  const ids = new Set(dated.map(({ row }) => row.id));
  const coming = <Entry extends { id: string }>(entries: Entry[] = []): Entry[] =>
    entries.filter(({ id }) => ids.has(id));
  const joined = <Entry extends { id: string }>(
    present: Entry[],
    all: Entry[],
    extend: (entry: Entry, then: Entry | undefined) => Partial<Entry>,
  ): Entry[] => {
    const then = new Map(all.map((entry) => [entry.id, entry]));
    const extended = present.map((entry) => ({ ...entry, ...extend(entry, then.get(entry.id)) }));
    for (const { id } of present) then.delete(id);
    return [...extended, ...coming([...then.values()])];
  };
  const facts = dated
    .flatMap((entry) => (entry.table === "facts" && !entry.row.objectId ? entry.row : []))
    .sort((a, b) => a.since - b.since);

  return {
    asOf,
    entities: joined(now.entities, later.entities, (entity, then) => {
      const own = [entity.id, ...entity.merges.map(({ entityId }) => entityId)];
      return {
        facts: [...entity.facts, ...facts.filter(({ entityId }) => own.includes(entityId)).map(factOf)],
        datedAliases: [...entity.datedAliases, ...coming(then?.datedAliases)],
        merges: [...entity.merges, ...coming(then?.merges)],
      };
    }),
    relationships: [...now.relationships, ...coming(later.relationships)],
    secrets: joined(now.secrets, later.secrets, (secret, then) => ({
      knownBy: [...secret.knownBy, ...coming(then?.knownBy)],
      keptFrom: [...secret.keptFrom, ...coming(then?.keptFrom)],
      madePublic: secret.madePublic ?? coming(then?.madePublic ? [then.madePublic] : [])[0] ?? null,
    })),
    threads: joined(now.threads, later.threads, (thread, then) => ({
      history: [...thread.history, ...coming(then?.history)],
    })),
  };
}

import { isDeepStrictEqual } from "node:util";
import { listNamesBy } from "../../db/bible/bible.js";
import { type Entry, listEntriesFrom, listRows, reviseBible, type Row } from "../../db/bible/entries.js";
import type { Db } from "../../db/connect.js";
import type { Attribution } from "../../db/novels/change-log.js";
import type { Novel } from "../../db/novels/novels.js";
import { Card, findNamed } from "../../domain/bible/bible.js";
import type { Change } from "../../domain/bible/changes.js";
import { idOfNamed, keyOf } from "../../domain/bible/ids.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { isSequel } from "../../domain/novels/series.js";
import type { Cast, World } from "../../domain/planning/foundation.js";
import type { Plot, ThreadMeaning } from "../../domain/planning/plot.js";
import type { Work } from "../../domain/runs/documents.js";
import { clip } from "../../domain/text/strings.js";
import { addChanges, foldBible, sourced } from "./fold.js";

function castChanges({ characters, relationships }: Cast, { geography, factions }: World): Change[] {
  // A name belongs to whoever has it first, so a nickname would keep its real owner out of the bible.
  const taken = new Set([...characters, ...geography, ...factions].map(({ name }) => keyOf(name)));
  return [
    ...characters.map((character): Change => {
      const { name, description } = character;
      const aliases = character.aliases.filter((alias) => !taken.has(keyOf(alias)));
      return { type: "entity", kind: "character", name, aliases, description, card: Card.parse(character) };
    }),
    ...characters.flatMap(({ name, rank }): Change[] =>
      rank ? [{ type: "fact", entity: name, attribute: "rank", value: rank }] : [],
    ),
    ...relationships.map((tie): Change => ({ type: "relationship", ...tie })),
  ];
}

function worldChanges({ geography, factions, ladders, rules }: World): Change[] {
  return [
    ...rules.map((rule): Change => ({ type: "entity", kind: "rule", name: clip(rule, 200), description: rule })),
    ...geography.map((place): Change => ({ type: "entity", kind: "place", ...place })),
    ...factions.map((faction): Change => ({ type: "entity", kind: "faction", ...faction })),
    ...ladders
      .filter(({ steps }) => steps.length > 1)
      .map((ladder): Change => ({ type: "entity", kind: "ladder", ...ladder })),
  ];
}

function plotChanges({ threads }: Plot): Change[] {
  return threads.map((thread) => ({ type: "thread", ...thread }));
}

/** A character whom the author entered gets the designer's card, unless the author has written one of their own. */
async function cardAuthorsPeople(
  tx: Db,
  novel: Novel,
  cast: Cast,
  earlier: Cast | undefined,
  attribution: Attribution,
): Promise<void> {
  const ever = { novelId: novel.id, asOf: MAX_CHAPTERS };
  const names = await listNamesBy(
    tx,
    ever,
    "key",
    cast.characters.map(({ name }) => keyOf(name)),
  );
  const cardIn = (from: Cast | undefined, name: string): Card | null =>
    Card.safeParse(findNamed(from?.characters ?? [], name)).data ?? null;
  const ids = names.map(({ entityId }) => entityId);
  for (const row of await listRows(tx, novel.id, "entities", ids)) {
    const name = names.find(({ entityId }) => entityId === row.id)?.name ?? row.name;
    if (row.source !== "author" || (row.card && !isDeepStrictEqual(row.card, cardIn(earlier, name)))) continue;
    const entry: Entry = { table: "entities", row };
    await reviseBible(tx, novel, {
      retract: [entry],
      add: [{ ...entry, row: { ...row, card: cardIn(cast, name) } }],
      attribution: () => attribution,
    });
  }
}

/** In a sequel, those who return get their new cards, and those who do not step back from the lead. */
async function recastInherited(tx: Db, novel: Novel, cast: Cast, attribution: Attribution): Promise<void> {
  const names = await listNamesBy(
    tx,
    { novelId: novel.id, asOf: MAX_CHAPTERS },
    "key",
    cast.characters.map(({ name }) => keyOf(name)),
  );
  const inherited = await listEntriesFrom(tx, novel.id, ["earlier-book"], 0, ["entities"]);
  const changed = inherited.flatMap((entry) => {
    if (entry.table !== "entities" || entry.row.kind !== "character") return [];
    const { row } = entry;
    const returning = findNamed(cast.characters, names.find(({ entityId }) => entityId === row.id)?.name ?? "");
    if (returning)
      return { ...entry, row: { ...row, description: returning.description, card: Card.parse(returning) } };
    return row.card && row.card.role !== "supporting"
      ? { ...entry, row: { ...row, card: { ...row.card, role: "supporting" as const } } }
      : [];
  });
  await reviseBible(tx, novel, { retract: changed, add: changed, attribution: () => attribution });
}

/** Puts a foundation into the bible, in place of any before it. */
export async function seedBible(
  tx: Db,
  novel: Novel,
  work: Pick<Work, "world" | "cast" | "plot">,
  earlier: Cast | undefined,
  attributionOf: (kind: keyof Work) => Attribution,
): Promise<void> {
  await foldBible(tx, novel, 0, attributionOf("cast"), [
    ...sourced(castChanges(work.cast, work.world), "foundation", 0, attributionOf("cast")),
    ...sourced(worldChanges(work.world), "foundation", 0, attributionOf("world")),
    ...sourced(plotChanges(work.plot), "foundation", 0, attributionOf("plot")),
  ]);
  await cardAuthorsPeople(tx, novel, work.cast, earlier, attributionOf("cast"));
  // Nothing could make the inherited entries again once a rehearsal had put filler in them.
  if (!isSequel(novel) || novel.rehearsal) return;
  await recastInherited(tx, novel, work.cast, attributionOf("cast"));
  const inherited = await listEntriesFrom(tx, novel.id, ["earlier-book"], 0, ["threads"]);
  const takenUp = work.plot.threads.filter(({ name }) =>
    inherited.some(({ row }) => row.id === idOfNamed(novel.id, "thread", name)),
  );
  await replotThreads(tx, novel, takenUp, attributionOf("plot"));
}

/** Gives threads that the bible has their new windows, and a payoff if they had none. The author's stay as they are. */
export async function replotThreads(
  tx: Db,
  novel: Novel,
  threads: (Omit<ThreadMeaning, "payoff"> & Partial<Pick<Row<"threads">, "payoff" | "plantIn">>)[],
  attribution: Attribution,
): Promise<void> {
  for (const { name, payoff = null, plantIn = null, dueFrom, dueBy } of threads) {
    const [row] = await listRows(tx, novel.id, "threads", [idOfNamed(novel.id, "thread", name)]);
    if (!row || row.source === "author") continue;
    const isInherited = row.source === "earlier-book";
    if (isInherited && novel.rehearsal) continue;
    // What an earlier book meant to do with a thread, it did not do. It stays that book's, and outlasts any plot.
    const moved = isInherited
      ? { ...row, payoff: payoff ?? row.payoff, dueFrom, dueBy }
      : { ...row, payoff: row.payoff ?? payoff, plantIn, dueFrom, dueBy, source: "plot" as const };
    await reviseBible(tx, novel, {
      retract: [{ table: "threads", row }],
      add: [{ table: "threads", row: moved }],
      attribution: () => attribution,
    });
  }
}

/** Adds the threads of a new plot. */
export async function replotBible(
  tx: Db,
  novel: Novel,
  plot: Plot,
  since: number,
  attribution: Attribution,
): Promise<void> {
  await replotThreads(tx, novel, plot.threads, attribution);
  await addChanges(tx, novel, sourced(plotChanges(plot), "plot", since, attribution));
}

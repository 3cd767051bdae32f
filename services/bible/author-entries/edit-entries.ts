import { listNamesBy } from "../../../db/bible/bible.js";
import {
  type Content,
  type Entry,
  type EntryTable,
  insertStrike,
  listDependents,
  listRows,
  reviseBible,
  type Row,
} from "../../../db/bible/entries.js";
import { listProposals } from "../../../db/bible/proposals.js";
import { findChapter } from "../../../db/chapters/chapters.js";
import type { Db } from "../../../db/connect.js";
import { BY_AUTHOR } from "../../../db/novels/change-log.js";
import { type Novel, raiseRevision, withNovel } from "../../../db/novels/novels.js";
import type { Change } from "../../../domain/bible/changes.js";
import { keyOf } from "../../../domain/bible/ids.js";
import { MAX_CHAPTERS } from "../../../domain/chapter-number.js";
import { badField, Refusal } from "../../../domain/refusal.js";
import { findQuote } from "../../../domain/text/quotes.js";
import { recordEntryImpact } from "../../impacts/impacts.js";
import { addChanges, foldBible, sourced } from "../fold.js";

/** The author's hand on the bible, within one revision. */
export interface BibleEdit {
  tx: Db;
  novel: Novel;
}

export function editBible<Result>(
  db: Db,
  novelId: string,
  edit: (editing: BibleEdit) => Promise<Result>,
): Promise<Result> {
  return withNovel(db, novelId, async (tx, novel) => {
    await raiseRevision(tx, novel);
    const result = await edit({ tx, novel });
    await recordEntryImpact(tx, novel);
    return result;
  });
}

export function notFound(what: string, id: string): Refusal {
  return new Refusal(
    "not-found",
    `${what}-not-found`,
    `This novel has no ${what} ${id}. Its bible and its timeline list what it has.`,
  );
}

export async function getRow<Table extends EntryTable>(
  { tx, novel }: BibleEdit,
  table: Table,
  id: string,
  what: string,
): Promise<Row<Table>> {
  const [row] = await listRows(tx, novel.id, table, [id]);
  if (!row) throw notFound(what, id);
  return row;
}

export async function findName({ tx, novel }: BibleEdit, name: string): Promise<Row<"names"> | undefined> {
  return (await listNamesBy(tx, { novelId: novel.id, asOf: MAX_CHAPTERS }, "key", [keyOf(name)]))[0];
}

/** The entities of these names, which a request gave in its field `path`. */
export async function idsNamed(editing: BibleEdit, path: string, names: string[]): Promise<string[]> {
  const ids: string[] = [];
  for (const name of names) {
    const found = await findName(editing, name);
    if (!found)
      throw badField(path, `"${name}" is not in the bible. Add it as an entity first`, { code: "unknown-name", name });
    ids.push(found.entityId);
  }
  return ids;
}

async function evidence(
  { tx, novel }: BibleEdit,
  since: number,
  quote: string | undefined,
): Promise<string | undefined> {
  if (quote === undefined) return undefined;
  const text = (await findChapter(tx, novel.id, since))?.text ?? "";
  const span = findQuote(text, quote);
  if (!span) throw badField("quote", `is not in chapter ${since}`, "quote-not-found");
  return text.slice(span.start, span.end);
}

/** A proposal that waited only for a name may now go in. */
async function settleWaiting({ tx, novel }: BibleEdit): Promise<void> {
  const waiting = await listProposals(tx, novel.id, { status: "pending", reason: "unknown-name" });
  if (waiting.length > 0)
    await foldBible(
      tx,
      novel,
      waiting.reduce((least, { chapter }) => Math.min(least, chapter), Infinity),
    );
}

export async function addEntries(editing: BibleEdit, changes: (Change & { since: number })[]): Promise<Entry[]> {
  const all = [];
  for (const { since, ...change } of changes) {
    const quote = await evidence(editing, since, change.quote);
    all.push(...sourced([{ ...change, quote }], "author", since, BY_AUTHOR));
  }
  const entries = await addChanges(editing.tx, editing.novel, all);
  if (entries.some(({ table }) => table === "names" || table === "threads")) await settleWaiting(editing);
  return entries;
}

/** An entry that the author edits becomes theirs, so that no later reading of its chapter undoes the edit. */
export async function replaceEntry<Table extends EntryTable>(
  { tx, novel }: BibleEdit,
  table: Table,
  row: Row<Table>,
  changes: Partial<Content<Table>>,
): Promise<void> {
  const edited = { table, row: { ...row, ...changes, source: "author", chapterVersionId: null } } as Entry;
  await reviseBible(tx, novel, { retract: [{ table, row } as Entry], add: [edited], attribution: () => BY_AUTHOR });
}

/** Takes an entry out, with all that hangs on it. The chapters written so far will not bring it back. */
export async function strikeEntry({ tx, novel }: BibleEdit, entry: Entry): Promise<void> {
  const retract = [entry, ...(await listDependents(tx, novel.id, entry.row.id))];
  await reviseBible(tx, novel, { retract, attribution: () => BY_AUTHOR });
  await insertStrike(tx, novel, entry.row.id);
  if (entry.table !== "facts" && entry.table !== "threadChanges") await foldBible(tx, novel, entry.row.since);
}

export async function deleteEntry<Table extends EntryTable>(
  editing: BibleEdit,
  table: Table,
  id: string,
  what: string,
): Promise<void> {
  await strikeEntry(editing, { table, row: await getRow(editing, table, id, what) } as Entry);
}

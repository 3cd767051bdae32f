import { randomUUID } from "node:crypto";
import { validate } from "uuid";
import type { Db } from "../../db/connect.js";
import { getNovel, type Novel } from "../../db/novels/novels.js";
import { type RawRow, type Rows, writeNovelRow, writeRows } from "../../db/novels/whole-novel.js";
import { movedId } from "../../domain/bible/ids.js";

const HOLDS_IDS = /(^id|_id|_ids|Id|Ids|^redo_of)$/;
/** What was sent to an endpoint is kept to the letter. */
const VERBATIM = "request";

function moved(value: unknown, key: string, move: (id: string) => string): unknown {
  if (typeof value === "string") return HOLDS_IDS.test(key) && validate(value) ? move(value) : value;
  if (!(value instanceof Object) || key === VERBATIM) return value;
  if (Array.isArray(value)) return value.map((item) => moved(item, key, move));
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, moved(inner, name, move)]));
}

export function withMovedIds(row: RawRow, move: (id: string) => string): RawRow {
  return moved(row, "", move) as RawRow;
}

/** What would go on spending by itself in the original is at rest in the copy. */
function atRest({ table }: Rows, row: RawRow): RawRow {
  if (table === "commands") return { ...row, signalled: true };
  if (table !== "jobs" || row.state !== "running" || row.checkpoint) return row;
  const reason = "This job was under way when its novel was copied. Approve to go on with it.";
  return { ...row, checkpoint: { id: randomUUID(), kind: "error", chapter: null, reason } };
}

/** Makes a new novel of another's rows, which may come from another installation. */
export async function writeCopy(
  tx: Db,
  original: RawRow,
  batches: AsyncIterable<Rows>,
  changes: RawRow = {},
): Promise<Novel> {
  const id = randomUUID();
  const state = original.state === "running" ? "paused" : original.state;
  await writeNovelRow(tx, {
    ...original,
    id,
    state,
    place: "library",
    is_indexing: true,
    is_reading: false,
    ...changes,
  });
  await copyRows(tx, batches, String(original.id), id);
  return getNovel(tx, id);
}

/** Writes rows of one novel as another's. */
export async function copyRows(tx: Db, batches: AsyncIterable<Rows>, fromId: string, id: string): Promise<void> {
  const move = (old: string): string => movedId(old, fromId, id);
  for await (const batch of batches) {
    const rows = batch.rows.map((row) => ({
      ...atRest(batch, withMovedIds(row, move)),
      ...(batch.table !== "work" && { novel_id: id }),
    }));
    await writeRows(tx, { ...batch, rows });
  }
}

import { z } from "zod";
import { type Db, isOutage } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import {
  NOVEL_TABLES,
  type NovelTable,
  type RawRow,
  readNovelRow,
  readRows,
  type Rows,
} from "../../db/novels/whole-novel.js";
import { Craft } from "../../domain/checks/craft.js";
import { Brief } from "../../domain/novels/brief.js";
import { Refusal } from "../../domain/refusal.js";
import { writeCopy } from "./copy-novel.js";

// An archive is JSON Lines: a head with the novel's own row, a line for each other row, and a last line that counts them.

const FORMAT = "longhand-archive";
/** Raised once for each release whose archives hold more. A column that an older archive lacks takes its default. */
export const ARCHIVE_VERSION = 2;
const BATCH = { rows: 200, characters: 4_000_000 };

const Versioned = z.object({ format: z.literal(FORMAT), version: z.int() });
const Head = Versioned.extend({
  novel: z.looseObject({
    id: z.uuid(),
    title: z.string(),
    author: z.string().nullable(),
    brief: Brief.loose(),
    craft: Craft,
  }),
});
const Line = z.union([
  z.object({ table: z.enum(Object.keys(NOVEL_TABLES) as NovelTable[]), row: z.record(z.string(), z.unknown()) }),
  z.object({ rows: z.int() }),
]);

export async function* archiveLines(tx: Db, novelId: string): AsyncGenerator<string> {
  const line = (value: object): string => `${JSON.stringify(value)}\n`;
  yield line({ format: FORMAT, version: ARCHIVE_VERSION, novel: await readNovelRow(tx, novelId) });
  let count = 0;
  for await (const { table, rows } of readRows(tx, novelId)) {
    count += rows.length;
    yield rows.map((row) => line({ table, row })).join("");
  }
  yield line({ rows: count });
}

export function damaged(cause: string): Refusal {
  return new Refusal(
    "unreadable",
    "file-corrupt",
    `The archive is damaged: ${cause}. Nothing was stored. Export it again, or use another copy.`,
  );
}

function parsed<Value>(text: string, shape: z.ZodType<Value>): Value | undefined {
  try {
    return shape.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

/** In version 1, a chapter's number was its identity. */
function withSerial(table: NovelTable, row: RawRow): RawRow {
  return table === "chapter_versions" ? { serial: row.number, ...row } : row;
}

async function* batchesIn(lines: AsyncIterable<string>): AsyncGenerator<Rows> {
  let batch: Rows | undefined;
  let [count, size, isWhole] = [0, 0, false];
  for await (const text of lines) {
    const line = parsed(text, Line);
    if (!line || isWhole) throw damaged(`line ${count + 2} cannot be read`);
    const isFull = batch && (batch.rows.length >= BATCH.rows || size > BATCH.characters);
    if (batch && (isFull || !("table" in line) || line.table !== batch.table)) {
      yield batch;
      [batch, size] = [undefined, 0];
    }
    if ("rows" in line) isWhole = line.rows === count;
    else {
      (batch ??= { table: line.table, rows: [] }).rows.push(withSerial(line.table, line.row));
      [count, size] = [count + 1, size + text.length];
    }
  }
  if (!isWhole) throw damaged("part of it is missing");
}

export interface Archive {
  novel: z.infer<typeof Head>["novel"];
  batches: AsyncIterable<Rows>;
}

export async function openArchive(lines: AsyncGenerator<string, void>): Promise<Archive> {
  const first = (await lines.next()).value ?? "";
  const version = parsed(first, Versioned)?.version;
  if (version === undefined)
    throw new Refusal(
      "unreadable",
      "file-unsupported",
      "This is a gzip file, and no Longhand archive. Unpack it, and import what is inside.",
    );
  if (version > ARCHIVE_VERSION)
    throw new Refusal(
      "unreadable",
      "archive-too-new",
      `The archive has version ${version}, and this Longhand reads up to ${ARCHIVE_VERSION}. Upgrade Longhand.`,
    );
  const head = parsed(first, Head);
  if (!head) throw damaged("its first line does not describe a novel");
  return { novel: head.novel, batches: batchesIn(lines) };
}

export async function restoreArchive(tx: Db, { novel, batches }: Archive): Promise<Novel> {
  try {
    return await writeCopy(tx, novel, batches);
  } catch (error) {
    throw error instanceof Refusal || isOutage(error)
      ? error
      : damaged(`a row does not fit (${(error as Error).message})`);
  }
}

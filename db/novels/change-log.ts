import type { Selectable } from "kysely";
import { clip } from "../../domain/text/strings.js";
import { type Db, inBatches } from "../connect.js";
import type { Tables } from "../tables.js";
import type { Novel } from "./novels.js";

export type LogLine = Selectable<Tables["changeLog"]>;

/** Who made a change, and through which call. */
export type Attribution = Pick<LogLine, "maker" | "callId">;
export const BY_AUTHOR: Attribution = { maker: "author", callId: null };

const LONGEST_GIST = 300;

export async function logChanges(
  tx: Db,
  novel: Novel,
  lines: Omit<LogLine, "seq" | "novelId" | "revision" | "at">[],
): Promise<void> {
  const rows = lines.map((line) => ({
    ...line,
    gist: clip(line.gist, LONGEST_GIST),
    novelId: novel.id,
    revision: novel.revision,
  }));
  for (const batch of inBatches(rows)) await tx.insertInto("changeLog").values(batch).execute();
}

export function listLog(
  db: Db,
  novelId: string,
  limit: number,
  { after, ...filter }: { after?: number } & Partial<Pick<LogLine, "chapter" | "entryId" | "maker">>,
): Promise<LogLine[]> {
  return db
    .selectFrom("changeLog")
    .selectAll()
    .where((line) => line.and({ novelId, ...filter }))
    .where("seq", ">", after ?? 0)
    .orderBy("seq")
    .limit(limit)
    .execute();
}

import type { Override } from "../story/overrides.js";
import type { Span } from "../story/plot.js";
import type { Db } from "./connect.js";

export async function insertOverride(tx: Db, novelId: string, override: Override): Promise<void> {
  await tx
    .insertInto("overrides")
    .values({ ...override, novelId })
    .execute();
}

/** The overrides that hold anywhere in the span, oldest first. */
export function listOverrides(db: Db, novelId: string, span: Span): Promise<Override[]> {
  return db
    .selectFrom("overrides")
    .select(["id", "text", "fromChapter", "toChapter", "character", "agent", "forbid", "require"])
    .where("novelId", "=", novelId)
    .where("withdrawnAt", "is", null)
    .where("fromChapter", "<=", span.to)
    .where((override) => override.or([override("toChapter", "is", null), override("toChapter", ">=", span.from)]))
    .orderBy("seq")
    .execute();
}

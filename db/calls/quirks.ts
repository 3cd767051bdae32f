import { sql } from "kysely";
import type { Quirks } from "../../domain/calls/journal.js";
import type { Db } from "../connect.js";

export async function readQuirks(db: Db, endpoint: string, model: string): Promise<Quirks> {
  const row = await db
    .selectFrom("quirks")
    .select("learned")
    .where((quirk) => quirk.and({ endpoint, model }))
    .executeTakeFirst();
  return row?.learned ?? {};
}

export async function learnQuirks(db: Db, endpoint: string, model: string, learned: Quirks): Promise<void> {
  await db
    .insertInto("quirks")
    .values({ endpoint, model, learned: JSON.stringify(learned) })
    .onConflict((conflict) =>
      conflict.columns(["endpoint", "model"]).doUpdateSet({ learned: sql`quirks.learned || excluded.learned` }),
    )
    .execute();
}

export async function hasEverAnswered(db: Db, endpoint: string): Promise<boolean> {
  const answered = db
    .selectFrom("quirks")
    .select("model")
    .where("endpoint", "=", endpoint)
    .where(sql<boolean>`learned @> '{"answered": true}'`);
  return (await answered.executeTakeFirst()) !== undefined;
}

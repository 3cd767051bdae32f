import { sql } from "kysely";
import type { Db } from "../connect.js";

export async function addDayWords(tx: Db, novelId: string, day: string, words: number): Promise<void> {
  await sql`
    INSERT INTO writing_days (novel_id, day, words) VALUES (${novelId}, ${day}, ${words})
    ON CONFLICT (novel_id, day) DO UPDATE SET words = writing_days.words + excluded.words`.execute(tx);
}

export async function setDayTarget(tx: Db, novelId: string, day: string, target: number): Promise<void> {
  await sql`
    INSERT INTO writing_days (novel_id, day, target) VALUES (${novelId}, ${day}, ${target})
    ON CONFLICT (novel_id, day) DO UPDATE SET target = excluded.target`.execute(tx);
}

export async function readDay(db: Db, novelId: string, day: string): Promise<{ words: number; target: number }> {
  const { rows } = await sql<{ words: number | null; target: number | null }>`
    SELECT
      (SELECT words FROM writing_days WHERE novel_id = ${novelId} AND day = ${day}) AS words,
      (SELECT target FROM writing_days WHERE novel_id = ${novelId} AND day <= ${day} AND target IS NOT NULL
        ORDER BY day DESC LIMIT 1) AS target`.execute(db);
  return { words: rows[0]?.words ?? 0, target: rows[0]?.target ?? 0 };
}

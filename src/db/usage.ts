import { sql } from "kysely";
import type { Tally } from "../story/usage.js";
import type { Db } from "./connect.js";

export type TallyRow = Tally & { agent: string; chapter: number | null };

/** Every attempt that has ended, summed by chapter and agent: those of one take, or all of the novel's but dry runs. */
export async function tallyAttempts(db: Db, novelId: string, takeId?: string): Promise<TallyRow[]> {
  const { rows } = await sql<TallyRow>`
    SELECT agent, chapter, count(*) AS calls,
      sum(input_tokens) AS input_tokens, sum(cached_tokens) AS cached_tokens, sum(output_tokens) AS output_tokens,
      sum(cache_write_tokens) AS cache_write_tokens,
      count(*) FILTER (WHERE estimated) AS estimated_calls,
      coalesce(sum(cost), 0) AS cost, count(cost) AS priced_calls,
      count(*) FILTER (WHERE cost IS NULL AND input_tokens + output_tokens > 0) AS unpriced_calls
    FROM calls JOIN attempts ON attempts.call_id = calls.id
    WHERE calls.novel_id = ${novelId} AND outcome IS NOT NULL ${takeId ? sql`AND take_id = ${takeId}` : sql`AND NOT dry_run`}
    GROUP BY chapter, agent
    ORDER BY chapter NULLS FIRST, min(seq)`.execute(db);
  return rows;
}

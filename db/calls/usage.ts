import { sql } from "kysely";
import type { Tally } from "../../domain/calls/usage.js";
import type { Db } from "../connect.js";

export type TallyRow = Tally & { agent: string; chapter: number | null };

/** Every attempt that has ended, summed by chapter and agent: those of one take, or all of the novel's but filler in a real book. */
export async function tallyAttempts(db: Db, novelId: string, takeId?: string): Promise<TallyRow[]> {
  const isRealAgain = sql`EXISTS (
    SELECT FROM commands JOIN novels ON novels.id = commands.novel_id
    WHERE novels.id = ${novelId} AND NOT rehearsal AND name = 'resume' AND body @> '{"rehearsal": true}')`;
  const counted = sql`NOT dry_run AND NOT (model = 'rehearsal' AND ${isRealAgain})`;
  const { rows } = await sql<TallyRow>`
    SELECT agent, chapter, count(*) AS calls,
      sum(input_tokens) AS input_tokens, sum(cached_tokens) AS cached_tokens, sum(output_tokens) AS output_tokens,
      sum(cache_write_tokens) AS cache_write_tokens,
      count(*) FILTER (WHERE estimated) AS estimated_calls,
      coalesce(sum(cost), 0) AS cost, count(cost) AS priced_calls,
      count(*) FILTER (WHERE cost IS NULL AND input_tokens + output_tokens > 0) AS unpriced_calls
    FROM calls JOIN attempts ON attempts.call_id = calls.id
    WHERE calls.novel_id = ${novelId} AND outcome IS NOT NULL AND ${takeId ? sql`take_id = ${takeId}` : counted}
    GROUP BY chapter, agent
    ORDER BY chapter NULLS FIRST, min(seq)`.execute(db);
  return rows;
}

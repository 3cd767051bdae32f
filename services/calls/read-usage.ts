import { z } from "zod";
import { tallyAttempts } from "../../db/calls/usage.js";
import type { Db } from "../../db/connect.js";
import { AnyAgent } from "../../domain/calls/agents.js";
import { Usage, usageBy, usageOf } from "../../domain/calls/usage.js";
import { readNovel } from "../novels/read-novel.js";

export const UsageView = Usage.extend({
  byAgent: z.array(Usage.extend({ agent: AnyAgent })),
  byChapter: z.array(Usage.extend({ chapter: z.int().nullable().describe("Null for work on the book as a whole.") })),
});
export type UsageView = z.infer<typeof UsageView>;

export function readUsage(db: Db, novelId: string): Promise<UsageView> {
  return readNovel(db, novelId, async (tx, novel) => {
    const tallies = await tallyAttempts(tx, novelId);
    const { currency } = novel;
    return {
      ...usageOf(novel, currency),
      byAgent: usageBy(tallies, (row) => row.agent, currency).map(([agent, usage]) => ({ agent, ...usage })),
      byChapter: usageBy(tallies, (row) => row.chapter, currency).map(([chapter, usage]) => ({ chapter, ...usage })),
    };
  });
}

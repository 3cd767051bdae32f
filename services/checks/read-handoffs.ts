import { z } from "zod";
import { listHandoffs } from "../../db/calls/handoffs.js";
import type { Db } from "../../db/connect.js";
import { AnyAgent } from "../../domain/calls/agents.js";
import { Check, WorkNote } from "../../domain/calls/handoff.js";
import { mapPage, type Page, pageBySeq, type PageRequest } from "../../domain/page.js";
import { readNovel } from "../novels/read-novel.js";

export const Handoff = z.object({
  agent: AnyAgent,
  step: z.string(),
  chapter: z.int().nullable(),
  round: z.int(),
  callId: z.string().nullable(),
  passed: z.boolean().describe("One check that did not pass blocks the work."),
  checks: z.array(Check),
  note: WorkNote.nullable(),
  at: z.date(),
});
export type Handoff = z.infer<typeof Handoff>;

export function pageHandoffs(
  db: Db,
  novelId: string,
  { limit, ...filter }: PageRequest & { chapter?: number; agent?: string },
): Promise<Page<Handoff>> {
  return readNovel(db, novelId, async (tx) => {
    const page = await pageBySeq(limit, (most) => listHandoffs(tx, novelId, most, filter));
    return mapPage(page, (one) => ({ ...one, passed: one.checks.every(({ passed }) => passed) }));
  });
}

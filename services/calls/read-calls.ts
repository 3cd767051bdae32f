import { z } from "zod";
import { type Attempt, type Call, listAttempts, listCalls } from "../../db/calls/calls.js";
import { withWholeRequests } from "../../db/calls/prompt-parts.js";
import type { Db } from "../../db/connect.js";
import { AnyAgent } from "../../domain/calls/agents.js";
import { Outcome } from "../../domain/calls/journal.js";
import type { Tokens } from "../../domain/calls/usage.js";
import { ContextReport } from "../../domain/context/packing.js";
import { mapPage, type Page, pageBySeq, type PageRequest } from "../../domain/page.js";
import { readNovel } from "../novels/read-novel.js";

const Spent = {
  inputTokens: z.int(),
  cachedTokens: z.int(),
  cacheWriteTokens: z.int(),
  outputTokens: z.int(),
  estimated: z.boolean().describe("The endpoint reported no usage, so the tokens were counted here."),
  cost: z.number().nullable(),
};

const AttemptView = z.object({
  number: z.int(),
  endpoint: z.string(),
  model: z.string(),
  request: z.record(z.string(), z.unknown()).describe("The body as it was sent, with the full prompt in `messages`."),
  reply: z.string().describe("Raw, as far as it arrived."),
  reasoning: z.string(),
  finishReason: z.string().nullable(),
  outcome: Outcome.nullable().describe("Null while it is in flight."),
  error: z.string().nullable(),
  ...Spent,
  startedAt: z.date(),
  firstTokenMs: z.int().nullable(),
  endedAt: z.date().nullable(),
});

export const CallView = z
  .object({
    id: z.string(),
    takeId: z.string(),
    step: z.string(),
    agent: AnyAgent,
    chapter: z.int().nullable(),
    round: z.int(),
    ask: z.int(),
    model: z.string().nullable().describe("Of the last attempt, as is `outcome`."),
    outcome: Outcome.nullable(),
    context: ContextReport.nullable().describe("Its layers and cuts, before any shrinking for a small window."),
    overrideIds: z.array(z.string()).describe("The overrides in its prompt."),
    problem: z.string().nullable().describe("Why nothing from this call was used."),
    ...Spent,
    attempts: z.array(AttemptView),
  })
  .meta({ id: "Call" });
export type CallView = z.infer<typeof CallView>;

export function viewCall(call: Call, attempts: Attempt[]): z.infer<typeof CallView> {
  const sum = (key: keyof Tokens | "cost"): number =>
    attempts.reduce((total, attempt) => total + (attempt[key] ?? 0), 0);
  const charged = attempts.filter((attempt) => attempt.cost !== null || attempt.inputTokens > 0);
  const last = attempts.at(-1);
  return {
    ...call,
    model: last?.model ?? null,
    outcome: last?.outcome ?? null,
    inputTokens: sum("inputTokens"),
    cachedTokens: sum("cachedTokens"),
    cacheWriteTokens: sum("cacheWriteTokens"),
    outputTokens: sum("outputTokens"),
    estimated: attempts.some((attempt) => attempt.estimated),
    cost: charged.length > 0 && charged.every((attempt) => attempt.cost !== null) ? sum("cost") : null,
    // A picture is served as the cover, and would fill a page of the journal.
    attempts: call.agent === "painter" ? attempts.map((attempt) => ({ ...attempt, reply: "" })) : attempts,
  };
}

export function pageCalls(
  db: Db,
  novelId: string,
  { limit, ...filter }: PageRequest & { agent?: string; chapter?: number },
): Promise<Page<CallView>> {
  return readNovel(db, novelId, async (tx) => {
    const page = await pageBySeq(limit, (most) => listCalls(tx, novelId, most, filter));
    const ids = page.items.map(({ id }) => id);
    const attempts = await withWholeRequests(tx, novelId, await listAttempts(tx, ids));
    return mapPage(page, (call) =>
      viewCall(
        call,
        attempts.filter(({ callId }) => callId === call.id),
      ),
    );
  });
}

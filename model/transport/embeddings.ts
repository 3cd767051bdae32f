import { z } from "zod";
import { NO_TOKENS } from "../../domain/calls/usage.js";
import { quantize } from "../../domain/context/vectors.js";
import type { Received } from "./chunks.js";
import { faultInBody, parseJson, WireFault } from "./wire-fault.js";

const Reply = z.object({
  data: z.array(z.object({ index: z.int().optional(), embedding: z.array(z.number()).min(1) })),
  usage: z.object({ prompt_tokens: z.int().optional(), total_tokens: z.int().optional() }).optional().catch(undefined),
});

/** The journal keeps the vectors small, one to a line. */
export async function readEmbeddings(response: Response, received: Received, wanted: number): Promise<void> {
  const text = await response.text();
  const json = parseJson(text) as { data?: unknown } | null | undefined;
  if (!json?.data) throw faultInBody(response, text);
  const { data: reply } = Reply.safeParse(json);
  if (reply?.data.length !== wanted) throw new WireFault("reply", `the reply did not hold ${wanted} embeddings`);
  const inputTokens = reply.usage?.prompt_tokens || reply.usage?.total_tokens;
  received.usage = inputTokens ? { ...NO_TOKENS, inputTokens } : null;
  received.finishReason = "stop";
  received.text = reply.data
    .toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0))
    .map(({ embedding }) => quantize(embedding).toString("base64"))
    .join("\n");
}

export function vectorsIn(reply: string): Buffer[] {
  return reply.split("\n").map((line) => Buffer.from(line, "base64"));
}

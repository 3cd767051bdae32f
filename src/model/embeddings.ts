import { z } from "zod";
import { quantize } from "../story/vectors.js";
import type { Received } from "./chunks.js";
import { WireFault } from "./wire-fault.js";

const Reply = z.object({
  data: z.array(z.object({ index: z.int().optional(), embedding: z.array(z.number()).min(1) })),
  usage: z.object({ prompt_tokens: z.int().optional(), total_tokens: z.int().optional() }).optional().catch(undefined),
});

/** Takes in a reply from `/embeddings`. The journal keeps its vectors small, one to a line. */
export function absorbEmbeddings(received: Received, json: unknown, wanted: number): void {
  const { data: reply } = Reply.safeParse(json);
  if (reply?.data.length !== wanted) throw new WireFault("network", `the reply did not hold ${wanted} embeddings`);
  const inputTokens = reply.usage?.prompt_tokens || reply.usage?.total_tokens;
  received.usage = inputTokens ? { inputTokens, cachedTokens: 0, outputTokens: 0 } : null;
  received.finishReason = "stop";
  received.text = reply.data
    .toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0))
    .map(({ embedding }) => quantize(embedding).toString("base64"))
    .join("\n");
}

export function vectorsIn(reply: string): Buffer[] {
  return reply.split("\n").map((line) => Buffer.from(line, "base64"));
}

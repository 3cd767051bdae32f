import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { NO_TOKENS } from "../../domain/calls/usage.js";
import type { Fetch } from "../../settings/proxy.js";
import type { Received } from "./chunks.js";
import { faultInBody, parseJson, WireFault } from "./wire-fault.js";

const MOST_BYTES = 40 * 1024 * 1024;
const DOWNLOADS = 4;

const Reply = z.object({
  data: z.array(z.object({ b64_json: z.string().nullish(), url: z.string().nullish() })).min(1),
  usage: z.object({ input_tokens: z.int(), output_tokens: z.int() }).optional().catch(undefined),
});

async function readAtMost(response: Response): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += piece.length) > MOST_BYTES) throw new WireFault("reply", "the picture is over 40 MB");
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

/** The picture is paid for by now, so the download is tried again here, and its failure is no reason to paint another. */
async function download(fetch: Fetch, url: string, signal: AbortSignal): Promise<string> {
  for (let tries = 1; tries <= DOWNLOADS && /^(https?|data):/i.test(url); tries++) {
    try {
      const response = await fetch(url, { signal });
      if (response.ok) return (await readAtMost(response)).toString("base64");
      await response.body?.cancel();
    } catch {
      signal.throwIfAborted();
    }
    await sleep(250 * tries, undefined, { signal });
  }
  return `Could not be downloaded: ${url}`;
}

/** A link lapses, so the journal keeps the bytes, as base64. */
export async function readPicture(
  response: Response,
  received: Received,
  fetch: Fetch,
  signal: AbortSignal,
): Promise<void> {
  const text = (await readAtMost(response)).toString();
  const { data: reply } = Reply.safeParse(parseJson(text));
  const { b64_json: inline, url } = reply?.data[0] ?? {};
  if (!reply || !(inline || url)) throw faultInBody(response, text);
  const { usage } = reply;
  received.usage = usage ? { ...NO_TOKENS, inputTokens: usage.input_tokens, outputTokens: usage.output_tokens } : null;
  received.text = inline ? inline.replace(/^data:[^,]*,/, "") : await download(fetch, url ?? "", signal);
  received.finishReason = "stop";
}

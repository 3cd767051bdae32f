import type { Quirks } from "../../domain/calls/journal.js";
import { estimateTokens } from "../../domain/text/tokens.js";
import type { Route } from "../../settings/models.js";
import type { Diagnosis } from "../faults/classify.js";
import { withoutThinking } from "../replies/thinking.js";
import { ranOutOfRoom, type Received } from "../transport/chunks.js";
import type { Prepared } from "./request.js";

/** A token limit includes reasoning, so a model that reasons gets room on top: first what OpenAI advises, at most this. */
const FIRST_ROOM = 25_000;
const MOST_ROOM = 100_000;

export function reasoningRoom({ reasons, reasoningRoom: grown }: Quirks): number {
  return grown ?? (reasons ? FIRST_ROOM : 0);
}

const SWITCH_NAMES = /reasoning|thinking/;

/** The provider's way to ask for less reasoning, unless the user's own `extraBody` speaks of it. */
export function chooseSwitch({ reasonsLittle, provider, extraBody }: Route, quirks: Quirks): "off" | "low" | undefined {
  if (!reasonsLittle || SWITCH_NAMES.test(JSON.stringify(extraBody))) return undefined;
  if (provider.reasoningOff && !quirks.noReasoningOff) return "off";
  return provider.reasoningLow && quirks.reasons && !quirks.noReasoningLow ? "low" : undefined;
}

/** A model whose reasoning is switched off may still send the tags, with nothing in them. */
const EMPTY_TAGS = "<think>\n\n</think>\n\n".length;

export function showsReasoning({ text, reasoning }: Received): boolean {
  return Boolean(reasoning) || text.trim().length - withoutThinking(text).trim().length > EMPTY_TAGS;
}

/** How many tokens went on reasoning. OpenAI and Gemini do not show it, and a relay may not report it either. */
export function reasoningTokens(received: Received, { maxTokens }: Prepared): number {
  const { usage, finishReason, reasoningTokens: reported } = received;
  if (reported) return reported;
  const shown = withoutThinking(received.text);
  const all = estimateTokens(received.reasoning + received.text);
  const spent = usage?.outputTokens || (ranOutOfRoom(finishReason) ? maxTokens : all);
  if (showsReasoning(received)) return Math.max(1, spent - estimateTokens(shown));
  // A poor tokenizer takes twice our count, and up to a token for each byte of Chinese or of white space.
  const byBytes = Buffer.byteLength(shown.replace(/[!-~]+ ?/g, ""));
  return spent > 2 * all + byBytes + 200 ? spent - all : 0;
}

/** Learns from a finished reply how much room its model needs, and has one that reasoning crowded out asked again. */
export function withReasoningRoom(diagnosis: Diagnosis, sent: Prepared, received: Received): Diagnosis {
  const used = sent.kind === "chat" && diagnosis.outcome === "completed" ? reasoningTokens(received, sent) : 0;
  const isCut = ranOutOfRoom(received.finishReason);
  // A server can be restarted with a larger window, so one that cut a reply short is tested again.
  const forgotten = isCut && sent.limitedBy === "remembered window" && { contextWindow: null };
  if (used === 0) return { ...diagnosis, learned: { ...forgotten } };

  const had = reasoningRoom(sent.quirks);
  const room = Math.min(MOST_ROOM, Math.max(FIRST_ROOM, had, used > had * 0.8 ? 2 * had : 0, Math.ceil(used * 1.5)));
  const learned = { reasons: true, reasoningRoom: room, ...forgotten };
  // Prose that was begun is continued, not asked for again.
  const isLost = isCut && (!sent.isProse || !withoutThinking(received.text).trim());
  const canGrow = forgotten || (!sent.limitedBy && room > had);
  if (!isLost || !canGrow) return { ...diagnosis, learned };
  return { outcome: "adapted", error: `reasoning left no room for the reply in ${sent.maxTokens} tokens`, learned };
}

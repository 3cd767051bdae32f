import type { Adjustments, Message } from "../../domain/calls/journal.js";
import { estimateTokens } from "../../domain/text/tokens.js";
import type { Route } from "../../settings/models.js";
import { chooseSwitch, reasoningRoom } from "./reasoning.js";

export interface Question {
  /** `keep` is the share of the optional context to include, from 1 down to 0. */
  prompt(keep: number): Message[];
  temperature: number;
  /** Tokens for the reply itself. */
  room: number;
  /** The JSON schema of a structured reply; none for prose. */
  schema?: object;
}

/** Texts to be embedded. */
export interface Texts {
  input: string[];
}

/** What a picture is to show. */
export interface Picture {
  scene: string;
}

/** The portrait size of OpenAI's image models. Others' differ, and the picture is cropped whatever comes. */
const PICTURE_SIZE = "1024x1536";

/** The shares of optional context that are tried in turn while a prompt overflows. */
const KEEPS = [1, 0.5, 0.2, 0];
export const MOST_OVERFLOWS = KEEPS.length;
export const MOST_ADAPTATIONS = 12;

const SMALLEST_LIMIT = 256;
/** For a server's tokenizer, until it has told us its own count. */
const TOKENIZER_MARGIN = 1.1;

export interface Prepared {
  kind: "chat" | "embeddings" | "picture";
  body: Record<string, unknown>;
  /** What it was shaped by. */
  quirks: Adjustments;
  promptTokens: number;
  /** What the question wanted for its reply, and the limit that was sent. */
  room: number;
  maxTokens: number;
  /** What held the limit below what was wanted. */
  limitedBy?: "setting" | "model" | "window" | "remembered window";
  isProse?: boolean;
  leavesOutContext?: boolean;
  reasoningSwitch?: "off" | "low";
}

/** A reply's room is generous, so half of it is given up before any of the story is. */
export function leastRoom(room: number, window: number): number {
  return Math.min(room / 2, window / 4);
}

function fitPrompt(
  question: Question,
  overflows: number,
  window: number,
  scale: number,
): { messages: Message[]; promptTokens: number; level: number } {
  for (let level = overflows; ; level++) {
    const messages = question.prompt(KEEPS[level] ?? 0);
    const promptTokens = estimateTokens(messages.map((message) => message.content).join("\n"));
    const fits = promptTokens * scale + leastRoom(question.room, window) <= window;
    if (fits || level >= KEEPS.length - 1) return { messages, promptTokens, level };
  }
}

/** llama.cpp cannot build a grammar for a longer limit, and then enforces no schema at all. */
const LONGEST_ENFORCED_TEXT = 1999;
const BOUND = /^((min|max)(Items|Length)|(exclusive)?(min|max)imum|multipleOf)$/i;

/** What is left out here is still stated in the prompt. */
function responseFormat(schema: object | undefined, quirks: Adjustments): object | undefined {
  if (!schema) return undefined;
  if (quirks.noJsonSchema || quirks.withoutThisSchema) return quirks.noJsonObject ? undefined : { type: "json_object" };
  const isRefused = (key: string, value: number): boolean =>
    quirks.noSchemaBounds ? BOUND.test(key) : key === "maxLength" && value > LONGEST_ENFORCED_TEXT;
  const taken: unknown = JSON.parse(JSON.stringify(schema), (key, value: unknown) =>
    typeof value === "number" && isRefused(key, value) ? undefined : value,
  );
  return { type: "json_schema", json_schema: { name: "reply", strict: true, schema: taken } };
}

function prepareChat(question: Question, route: Route, quirks: Adjustments, overflows: number): Prepared {
  // Context is given up only for a window that was set, or that the server has named in this very call.
  const remembered = quirks.contextWindow ?? Infinity;
  const window = Math.min(route.contextWindow ?? Infinity, quirks.tokensPerEstimate ? remembered : Infinity);
  const scale = quirks.tokensPerEstimate ?? TOKENIZER_MARGIN;
  const { messages, promptTokens, level } = fitPrompt(question, overflows, window, scale);

  const room = Math.ceil(question.room);
  const leftIn = (size: number): number => Math.floor(size - promptTokens * scale);
  const limits: [Prepared["limitedBy"], number][] = [
    route.maxTokens ? ["setting", route.maxTokens] : [undefined, room + reasoningRoom(quirks)],
    ["model", quirks.maxTokens ?? Infinity],
    ["window", Math.min(quirks.tokenLimit ?? Infinity, Math.max(SMALLEST_LIMIT, leftIn(window)))],
    ["remembered window", leftIn(remembered) >= leastRoom(room, remembered) ? leftIn(remembered) : Infinity],
  ];
  const [limitedBy, maxTokens] = limits.reduce((least, limit) => (limit[1] < least[1] ? limit : least));

  const wanted = route.temperature ?? question.temperature;
  const temperature = { "at-most-1": Math.min(1, wanted), fixed: undefined, free: wanted }[
    quirks.temperature ?? "free"
  ];
  const reasoningSwitch = chooseSwitch(route, quirks);
  const body = {
    model: route.model,
    temperature,
    [quirks.tokenField ?? "max_tokens"]: maxTokens,
    response_format: responseFormat(question.schema, quirks),
    stream_options: quirks.noStreamOptions ? undefined : { include_usage: true },
    ...(reasoningSwitch && route.provider[reasoningSwitch === "off" ? "reasoningOff" : "reasoningLow"]),
    ...route.extraBody,
    messages,
    stream: true,
  };
  const shape = { limitedBy, reasoningSwitch, isProse: !question.schema, leavesOutContext: level > 0 };
  return { kind: "chat", body, quirks, promptTokens, room, maxTokens, ...shape };
}

/** Shapes a question for one model, leaving out what it is known to refuse. */
export function prepareRequest(
  question: Question | Texts | Picture,
  route: Route,
  learned: Adjustments,
  overflows: number,
): Prepared {
  const quirks = { ...route.provider.limits, ...learned };
  const unlimited = { quirks, room: 0, maxTokens: 0 };
  if ("scene" in question) {
    const body = { model: route.model, size: PICTURE_SIZE, ...route.extraBody, prompt: question.scene, n: 1 };
    return { kind: "picture", body, promptTokens: estimateTokens(question.scene), ...unlimited };
  }
  if ("input" in question) {
    const body = { model: route.model, ...route.extraBody, input: question.input };
    return { kind: "embeddings", body, promptTokens: estimateTokens(question.input.join("\n")), ...unlimited };
  }
  return prepareChat(question, route, quirks, overflows);
}

/**
 * Ollama cuts a prompt that passes its window without a word. Tokenizers differ by less than this;
 * its smallest window leaves about 1,000 tokens, so a count below that is no sign of a cut.
 */
export function looksTruncated(estimated: number, reported: number): boolean {
  return reported >= 1000 && reported < estimated * 0.6;
}

import type { Adjustments, Prompt, PromptSize } from "../../domain/calls/journal.js";
import { estimateTokens } from "../../domain/text/tokens.js";
import { cachesPrompts, type Route } from "../../settings/models.js";
import { isLoopback } from "../../settings/proxy.js";
import { withCacheMarks } from "./cache.js";
import { fitPrompt } from "./fit-prompt.js";
import { chooseSwitch, reasoningRoom } from "./reasoning.js";
import { responseFormat } from "./response-format.js";

export interface Question {
  prompt(size: PromptSize): Prompt;
  temperature: number;
  /** Tokens for the reply itself. */
  room: number;
  /** The JSON schema of a structured reply; none for prose. */
  schema?: object;
  /** The reply before did not fit it. */
  missedSchema?: boolean;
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
  missedSchema?: boolean;
  isBilled?: boolean;
  /** The pieces of its prompt that other prompts begin with too. */
  prefix: string[];
  wholeChapters?: string[];
  repeated?: string[];
  leavesOutContext?: boolean;
  /** It has no context left to give up. */
  isSmallest: boolean;
  reasoningSwitch?: "off" | "low";
}

/** A reply's room is generous, so half of it is given up before any of the story is. */
export function leastRoom(room: number, window: number): number {
  return Math.min(room / 2, window / 4);
}

function prepareChat(question: Question, route: Route, quirks: Adjustments, novelId: string | undefined): Prepared {
  // Context is given up only for a window that was set, or that the server has named in this very call.
  const remembered = quirks.contextWindow ?? Infinity;
  const window = Math.min(route.contextWindow ?? Infinity, quirks.tokensPerEstimate ? remembered : Infinity);
  const scale = quirks.tokensPerEstimate ?? TOKENIZER_MARGIN;
  const { messages, ...fitted } = fitPrompt((size) => question.prompt(size), {
    mostTokens: Math.min((window - leastRoom(question.room, window)) / scale, (quirks.tooLong ?? Infinity) - 1),
    mostChapters: quirks.cutUnder === (route.contextWindow ?? 0) ? 0 : Infinity,
    isCached: cachesPrompts(route, quirks),
  });
  const { promptTokens } = fitted;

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
  const { messages: sent, ...caching } = withCacheMarks(messages, route, quirks, novelId);
  const body = {
    model: route.model,
    temperature,
    [quirks.tokenField ?? "max_tokens"]: maxTokens,
    response_format: responseFormat(question, route, quirks),
    stream_options: quirks.noStreamOptions ? undefined : { include_usage: true },
    ...(reasoningSwitch && route.provider[reasoningSwitch === "off" ? "reasoningOff" : "reasoningLow"]),
    ...caching,
    ...route.extraBody,
    messages: sent,
    stream: true,
  };
  const shape = { limitedBy, reasoningSwitch, isProse: !question.schema, missedSchema: question.missedSchema };
  const prefix = messages.flatMap((message) => message.prefix ?? []);
  return {
    kind: "chat",
    body,
    quirks,
    room,
    maxTokens,
    prefix,
    isBilled: route.price !== null || !isLoopback(new URL(route.baseUrl).hostname),
    ...fitted,
    ...shape,
  };
}

/** Shapes a question for one model, leaving out what it is known to refuse. */
export function prepareRequest(
  question: Question | Texts | Picture,
  route: Route,
  learned: Adjustments,
  novelId?: string,
): Prepared {
  const quirks = { ...route.provider.limits, ...learned };
  const unlimited = { quirks, room: 0, maxTokens: 0, prefix: [], isSmallest: true };
  if ("scene" in question) {
    const body = { model: route.model, size: PICTURE_SIZE, ...route.extraBody, prompt: question.scene, n: 1 };
    return { kind: "picture", body, promptTokens: estimateTokens(question.scene), ...unlimited };
  }
  if ("input" in question) {
    const body = { model: route.model, ...route.extraBody, input: question.input };
    return { kind: "embeddings", body, promptTokens: estimateTokens(question.input.join("\n")), ...unlimited };
  }
  return prepareChat(question, route, quirks, novelId);
}

/**
 * Ollama cuts a prompt that passes its window without a word. Tokenizers differ by less than this;
 * its smallest window leaves about 1,000 tokens, so a count below that is no sign of a cut.
 */
export function looksTruncated(estimated: number, reported: number): boolean {
  return reported >= 1000 && reported < estimated * 0.6;
}

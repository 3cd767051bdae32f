import type { Route } from "../settings/models.js";
import type { Message, Quirks } from "../story/journal.js";
import { estimateTokens } from "../story/tokens.js";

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
export const MOST_ADAPTATIONS = 8;

/** A token limit includes reasoning, so a model that is known to reason gets this much on top. */
const REASONING_ROOM = 8000;
const LEAST_ROOM = 256;

export interface Prepared {
  body: Record<string, unknown>;
  promptTokens: number;
  maxTokens: number;
}

function fitPrompt(
  question: Question,
  overflows: number,
  window: number,
): { messages: Message[]; promptTokens: number } {
  for (let level = overflows; ; level++) {
    const messages = question.prompt(KEEPS[level] ?? 0);
    const promptTokens = estimateTokens(messages.map((message) => message.content).join("\n"));
    const fits = promptTokens + Math.min(question.room, window / 4) <= window;
    if (fits || level >= KEEPS.length - 1) return { messages, promptTokens };
  }
}

/** llama.cpp cannot build a grammar for a longer limit, and then enforces no schema at all. The prompt still states it. */
const LONGEST_ENFORCED_TEXT = 1999;

function enforceable(schema: object): unknown {
  return JSON.parse(JSON.stringify(schema), (key, value: unknown) =>
    key === "maxLength" && Number(value) > LONGEST_ENFORCED_TEXT ? undefined : value,
  );
}

function responseFormat(schema: object | undefined, { json }: Quirks): object | undefined {
  if (!schema || json === "none") return undefined;
  return json === "object"
    ? { type: "json_object" }
    : { type: "json_schema", json_schema: { name: "reply", strict: true, schema: enforceable(schema) } };
}

/** Shapes a question for one model, leaving out what it is known to refuse. */
export function prepareRequest(
  question: Question | Texts | Picture,
  route: Route,
  quirks: Quirks,
  overflows: number,
): Prepared {
  if ("scene" in question) {
    const body = { model: route.model, size: PICTURE_SIZE, ...route.extraBody, prompt: question.scene, n: 1 };
    return { body, promptTokens: estimateTokens(question.scene), maxTokens: 0 };
  }
  if ("input" in question) {
    const body = { model: route.model, ...route.extraBody, input: question.input };
    return { body, promptTokens: estimateTokens(question.input.join("\n")), maxTokens: 0 };
  }
  // A window that was learned is used only once this call has overflowed, because a server can be restarted with more.
  const window = Math.min(route.contextWindow ?? Infinity, (overflows > 0 && quirks.contextWindow) || Infinity);
  const { messages, promptTokens } = fitPrompt(question, overflows, window);
  const maxTokens = Math.min(
    route.maxTokens ?? Math.ceil(question.room) + (quirks.reasons ? REASONING_ROOM : 0),
    quirks.maxTokens ?? Infinity,
    // vLLM refuses a prompt and limit that together pass its window. The margin is for its different tokenizer.
    Math.max(LEAST_ROOM, Math.floor(window - promptTokens * 1.1)),
  );
  const wanted = route.temperature ?? question.temperature;
  const temperature = { "at-most-1": Math.min(1, wanted), fixed: undefined, free: wanted }[
    quirks.temperature ?? "free"
  ];
  const body = {
    model: route.model,
    temperature,
    [quirks.tokenField ?? "max_tokens"]: maxTokens,
    response_format: responseFormat(question.schema, quirks),
    stream_options: quirks.noStreamOptions ? undefined : { include_usage: true },
    ...route.extraBody,
    messages,
    stream: true,
  };
  return { body, promptTokens, maxTokens };
}

/**
 * Ollama cuts a prompt that passes its window without a word. Tokenizers differ by less than this;
 * its smallest window leaves about 1,000 tokens, so a count below that is no sign of a cut.
 */
export function looksTruncated(estimated: number, reported: number): boolean {
  return reported >= 1000 && reported < estimated * 0.6;
}

import type { Message, Quirks } from "../../domain/calls/journal.js";
import { estimateTokens } from "../../domain/text/tokens.js";
import { MOST_CACHE_MISSES, type Route } from "../../settings/models.js";
import type { Received } from "../transport/chunks.js";
import type { Prepared } from "./request.js";

/** No provider is known to need a longer prefix before it caches. */
const LEAST_PREFIX_TOKENS = 4096;

/** Neither Anthropic nor OpenAI writes at more marks than this in one request. */
const MOST_MARKS = 4;

const MARKS = {
  cache_control: { cache_control: { type: "ephemeral" } },
  prompt_cache_breakpoint: { prompt_cache_breakpoint: { mode: "explicit" } },
};

/** The first piece holds for a whole book, and the last three are where this chapter's prompts and the last one's end. */
function markedParts({ content, prefix = [] }: Message, mark: object): object[] {
  const isMarked = (index: number): boolean => index === 0 || index > prefix.length - MOST_MARKS;
  const rest = content.slice(prefix.join("").length);
  return [
    ...prefix.map((text, index) => ({ type: "text", text, ...(isMarked(index) && mark) })),
    ...(rest ? [{ type: "text", text: rest }] : []),
  ];
}

/** The messages of a request, with the marks and the key that its provider's cache needs. */
export function withCacheMarks(
  messages: Message[],
  route: Route,
  quirks: Quirks,
  novelId: string | undefined,
): Record<string, unknown> {
  const { cacheMark, takesCacheKey } = route.provider;
  const mark = route.cache !== false && !quirks.noCacheMarks && messages.some(({ prefix }) => prefix) && cacheMark;
  return {
    prompt_cache_key: takesCacheKey && !quirks.noCacheKey ? novelId : undefined,
    // Left to itself, OpenAI also writes the end of each prompt to its cache, at a higher price and to no use.
    prompt_cache_options: mark === "prompt_cache_breakpoint" ? { mode: "explicit" } : undefined,
    messages: messages.map((message) => ({
      role: message.role,
      content: mark && message.prefix ? markedParts(message, MARKS[mark]) : message.content,
    })),
  };
}

/** A reply that says nothing of a cache counts against it only where it is billed, since it is then billed in full. */
export function cacheLesson({ prefix, isBilled, quirks }: Prepared, { usage, reportsCache }: Received): Quirks {
  const { cacheMisses = 0 } = quirks;
  if (usage?.cachedTokens) return cacheMisses > 0 ? { cacheMisses: 0 } : {};
  const isMiss = usage && (reportsCache || isBilled) && estimateTokens(prefix.join("")) >= LEAST_PREFIX_TOKENS;
  return isMiss ? { cacheMisses: Math.min(MOST_CACHE_MISSES, cacheMisses + 1) } : {};
}

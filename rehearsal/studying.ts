import { sentencesOf } from "../domain/text/paragraphs.js";
import { type Asked, captured, fenced } from "./asked.js";
import type { Hints } from "./fill-schema.js";
import type { Filler } from "./filler.js";

export function analystHints({ user }: Asked, filler: Filler): Hints {
  const sentences = sentencesOf(fenced(user, "chapter").trim()).map((sentence) => sentence.trim());
  return {
    pace: () => filler.between(4, 8),
    "payoffs[].quote": () => filler.pick(sentences),
    hook: () => sentences.at(-1) ?? "",
    coinages: () => [],
  };
}

export function scoutHints({ user }: Asked, filler: Filler): Hints {
  const rows = captured(fenced(user, "rankings"), /^\[(\d+)\]/gm);
  return { "premises[].rows": () => filler.some(rows, Math.min(2, rows.length)).map(Number) };
}

export function listenerHints({ user }: Asked, filler: Filler): Hints {
  const numbers = captured(fenced(user, "comments"), /\[(\d+)\]/g);
  return { "suggestions[].comments": () => filler.some(numbers, Math.min(2, numbers.length)).map(Number) };
}

/** It searches once, and answers with the first thing that it found. */
export function investigatorHints({ user }: Asked): Hints {
  const found = Array.from(fenced(user, "found").matchAll(/^\((\d+)\) (.+)$/gm), ([, chapter, quote]) => ({
    chapter: Number(chapter),
    quote,
  }));
  return {
    tool: () => (user.includes("<found>") || !user.includes("- search") ? "answer" : "search"),
    argument: () => (fenced(user, "message") || fenced(user, "material")).trim(),
    chapter: () => 0,
    quotes: () => found.slice(0, 1),
    changes: () => ({}),
    conflict: () => false,
    draftQuote: () => "",
  };
}

import type { Language } from "../language.js";
import type { TextSpan } from "../quotes.js";
import { oneLine } from "../text.js";
import { entitiesCalled } from "./called.js";
import type { GuardFinding } from "./guard.js";
import { findingAt, MOST_PER_RULE, type Reading, WHOLE_TEXT } from "./reading.js";

const MESSAGES: Record<Language, Record<"forbidden" | "required", (word: string) => string>> = {
  zh: {
    forbidden: (word) => `作者要求本章不出现“${word}”，别称也算。请删去或改写。`,
    required: (word) => `作者要求本章出现“${word}”，正文里却没有。请写进去。`,
  },
  en: {
    forbidden: (word) => `The author wants no "${word}" in this chapter, under any name. Cut it or write around it.`,
    required: (word) => `The author wants "${word}" in this chapter, and it is not there. Work it in.`,
  },
};

const SPACED_LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]`;
const IS_SPACED = new RegExp(SPACED_LETTER, "u");

/** The word itself, in any case, but not as a part of a longer word. */
export function wordPattern(word: string): string {
  const body = word
    .replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")
    .replace(/['’]/g, "['’]")
    .replaceAll(" ", String.raw`\s{1,4}`);
  const edge = (character: string | undefined, look: string): string =>
    IS_SPACED.test(character ?? "") ? `(?${look}${SPACED_LETTER})` : "";
  return edge(word[0], "<!") + body + edge(word.at(-1), "!");
}

function occurrences(word: string, { text, entities, mentions }: Reading): TextSpan[] {
  const meant = entitiesCalled([word], entities);
  const literal: TextSpan[] = [];
  for (const { 0: found, index } of text.matchAll(new RegExp(wordPattern(word), "giu")))
    if (literal.push({ start: index, end: index + found.length }) === MOST_PER_RULE) break;
  return [...mentions.filter(({ entity }) => meant.has(entity)).slice(0, MOST_PER_RULE), ...literal];
}

function distinct(words: string[]): string[] {
  return [...new Set(words.map(oneLine))].filter(Boolean);
}

export function forbidden(reading: Reading): GuardFinding[] {
  const found = distinct(reading.forbid)
    .flatMap((word) => occurrences(word, reading).map(({ start, end }) => ({ start, end, word })))
    .sort((a, b) => a.start - b.start || b.end - a.end);
  let covered = 0;
  return found.flatMap((span) => {
    if (span.start < covered) return [];
    covered = span.end;
    const message = MESSAGES[reading.language].forbidden(span.word);
    return findingAt(reading.text, span, { rule: "forbidden", severity: "blocker", message });
  });
}

export function required(reading: Reading): GuardFinding[] {
  return distinct(reading.require)
    .filter((word) => occurrences(word, reading).length === 0)
    .map((word) => MESSAGES[reading.language].required(word))
    .map((message) => findingAt(reading.text, WHOLE_TEXT, { rule: "required", severity: "blocker", message }));
}

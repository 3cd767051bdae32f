import { simplified } from "./simplified.js";
import { type Run, runsOf, termsOf } from "./terms.js";
import { ENGLISH_TOPICS } from "./topics-en.js";
import { CHINESE_NON_TOPICS, CHINESE_TOPICS } from "./topics-zh.js";

// Topics are indexed beside a passage's words. A change to the tables reaches older passages when they are indexed again.

/** No word has this sign, so a topic can stand among terms. */
const termOf = (name: string): string => `_${name}`;

/** The terms of each word's topics. */
const TOPICS = new Map<string, string[]>(runsOf(CHINESE_NON_TOPICS).map(({ text }) => [text, []]));
const FAMILIES = new Map<string, string>();
for (const [family, topics] of [ENGLISH_TOPICS, CHINESE_TOPICS].flatMap((table) => Object.entries(table)))
  for (const [topic, words] of Object.entries(topics)) {
    FAMILIES.set(termOf(topic), `__${family}`);
    for (const { text } of runsOf(words)) TOPICS.set(text, [...(TOPICS.get(text) ?? []), termOf(topic)]);
  }

/** The Chinese words by their first character, the longest first. */
const BEGUN = new Map<number, string[]>();
for (const word of [...TOPICS.keys()].filter((one) => /\p{sc=Han}/u.test(one)).sort((a, b) => b.length - a.length))
  BEGUN.set(word.charCodeAt(0), [...(BEGUN.get(word.charCodeAt(0)) ?? []), word]);

export function isTopic(term: string): boolean {
  return FAMILIES.has(term);
}

export function familyOf(topic: string): string {
  return FAMILIES.get(topic) ?? "";
}

/** Whether its words stand in each other's place, as colours do. A slip puts one for another. */
export function isValue(topic: string): boolean {
  return FAMILIES.get(topic) === "__values";
}

/** The kind of each value that is one English word or one Chinese character. */
export const VALUE_WORDS = new Map(
  [...TOPICS]
    .filter(([word]) => word.length === 1 || /^[a-z]/.test(word))
    .flatMap(([word, topics]) => topics.filter(isValue).map((kind) => [word, kind] as const)),
);

/** The topics that some words touch on, each once. */
export function topicsOf(runs: Run[]): string[] {
  const found: string[] = [];
  const add = (word: string): void => {
    for (const topic of TOPICS.get(word) ?? []) if (!found.includes(topic)) found.push(topic);
  };
  for (const { text, isUnspaced } of runs) {
    if (!isUnspaced) {
      add(/^\d/.test(text) ? "two" : text);
      continue;
    }
    const plain = simplified(text);
    for (let at = 0; at < plain.length; at++) {
      const word = BEGUN.get(plain.charCodeAt(at))?.find((one) => plain.startsWith(one, at));
      if (!word) continue;
      add(word);
      at += word.length - 1;
    }
  }
  return found;
}

/** What a memory is indexed by. */
export function indexTermsOf(text: string): string[] {
  return [...termsOf(text), ...topicsOf(runsOf(text))];
}

import { EVERYDAY_EN } from "../../text/common-names.js";
import type { Language } from "../../text/language.js";
import type { TextSpan } from "../../text/quotes.js";
import { oneLine } from "../../text/strings.js";
import { entitiesCalled, namesakeTest, shortName } from "./called.js";
import type { GuardFinding } from "./guard.js";
import { findingAt, type Known, MOST_PER_RULE, type Reading, WHOLE_TEXT } from "./reading.js";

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

interface Occurrence extends TextSpan {
  isSure: boolean;
}

/** Where the word stands as it is spelt. If it is a name, then not where it is another's name or a plain word. */
function spellings(word: string, meant: Set<Known>, { text, mentions }: Reading): Occurrence[] {
  const isName = [...meant].some(({ kind }) => ["character", "place", "faction"].includes(kind));
  const isProper = isName && /^\p{Lu}\S*$/u.test(word);
  // Mentions tell "Will said" from "Will you", so what they leave of such a name is a doubt.
  const isSure = !(isProper && EVERYDAY_EN.has(word.toLowerCase()));
  const others = isName ? mentions.filter(({ entity }) => !meant.has(entity)) : [];
  const found: Occurrence[] = [];
  let next = 0;
  for (const { 0: written, index: start } of text.matchAll(new RegExp(wordPattern(word), "giu"))) {
    const end = start + written.length;
    while ((others[next]?.end ?? Infinity) < end) next++;
    if ((others[next]?.start ?? Infinity) <= start || (isProper && /^\p{Ll}/u.test(written))) continue;
    if (found.push({ start, end, isSure }) === MOST_PER_RULE) break;
  }
  return found;
}

function occurrences(word: string, reading: Reading): Occurrence[] {
  const { entities, mentions } = reading;
  const meant = entitiesCalled([word], entities);
  const named = mentions.filter(({ entity }) => meant.has(entity)).slice(0, MOST_PER_RULE);
  const hasNamesake = namesakeTest(reading, named.length > 0 ? entities.filter((one) => !meant.has(one)) : []);
  return [
    ...named.map((mention) => ({ ...mention, isSure: !hasNamesake(mention) })),
    ...spellings(word, meant, reading),
  ];
}

function distinct(words: string[]): string[] {
  return [...new Set(words.map(oneLine))].filter(Boolean);
}

export function forbidden(reading: Reading): GuardFinding[] {
  const found = distinct(reading.forbid)
    .flatMap((word) => occurrences(word, reading).map((occurrence) => ({ ...occurrence, word })))
    .sort((a, b) => a.start - b.start || b.end - a.end || Number(b.isSure) - Number(a.isSure));
  let covered = 0;
  return found.flatMap((span) => {
    if (span.start < covered) return [];
    covered = span.end;
    const message = MESSAGES[reading.language].forbidden(span.word);
    return findingAt(reading.text, span, { rule: "forbidden", severity: span.isSure ? "blocker" : "warning", message });
  });
}

export function required(reading: Reading): GuardFinding[] {
  return distinct(reading.require)
    .filter((word) => occurrences(word, reading).length === 0)
    .map((word) => {
      // Odile Marsh may be there as Captain Marsh, and 林婉清 as 婉清.
      const shortNames = [...entitiesCalled([word], reading.entities)].flatMap((one) => shortName(one) ?? []);
      const severity = shortNames.some((name) => reading.text.includes(name)) ? "warning" : "blocker";
      const message = MESSAGES[reading.language].required(word);
      return findingAt(reading.text, WHOLE_TEXT, { rule: "required", severity, message });
    });
}

import type { Language } from "../../../text/language.js";
import { wordPattern } from "../author-words.js";
import type { GuardFinding } from "../guard.js";
import { findingAt, type Reading } from "../reading.js";
import { driftsZh } from "./chinese.js";
import type { Drift, Names } from "./drift.js";
import { driftsEn } from "./english.js";

interface Rules {
  drifts(text: string, names: Names): Drift[];
  message(found: string, name: string): string;
}

const RULES: Record<Language, Rules> = {
  zh: {
    drifts: driftsZh,
    message: (found, name) =>
      `“${found}”不是已有的名字，却很像“${name}”。若是笔误请改正；若另有其人，请换个不易混淆的名字。`,
  },
  en: {
    drifts: driftsEn,
    message: (found, name) =>
      `"${found}" is no known name, but is close to "${name}". Correct it, or if someone else is meant, choose a name less alike.`,
  },
};

const PROPER_KINDS = ["character", "place", "faction", "item"];

const MOST_SPELLINGS = 100;

function holds(text: string, word: string): boolean {
  return text.includes(word) && new RegExp(wordPattern(word), "u").test(text);
}

export function nameDrift({ text, language, entities, declared, require, earlier }: Reading): GuardFinding[] {
  const rules = RULES[language];
  const proper = entities.filter(({ kind }) => PROPER_KINDS.includes(kind));
  if (proper.length === 0) return [];
  const known = entities.flatMap(({ name, aliases, steps }) => [name, ...aliases, ...(steps ?? [])]);
  const drifts = rules.drifts(text, {
    main: proper.map(({ name }) => name),
    aliases: proper.flatMap(({ aliases }) => aliases),
    known: [...known, ...declared.names, ...require],
  });
  // What has passed into earlier chapters is a word or a minor character, and the checker has settled it once.
  const spellings = [...new Set(drifts.map(({ start, end }) => text.slice(start, end)))].slice(0, MOST_SPELLINGS);
  const novel = new Set(spellings.filter((found) => !earlier.some((chapter) => holds(chapter.text, found))));
  return drifts
    .filter(({ start, end }) => novel.has(text.slice(start, end)))
    .map((drift) => {
      const message = rules.message(text.slice(drift.start, drift.end), drift.name);
      return findingAt(text, drift, { rule: "name-drift", severity: "warning", message });
    });
}

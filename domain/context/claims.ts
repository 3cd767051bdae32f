import { dialogueSpans } from "../text/dialogue.js";
import type { Language } from "../text/language.js";
import { simplified } from "../text/simplified.js";
import { tellingTermsOf } from "../text/terms.js";
import type { Counts } from "./relevance.js";
import { DraftReader, isEmpty, leadOf, type Statement, termsIn } from "./statements.js";

/** A sentence of a draft, which may assert something that the book has already settled. */
export interface Claim extends Statement {
  /** How likely that is, from 1 up. */
  weight: number;
  /** What it is looked up by, and how much each counts. In Chinese, a single character stands for any term that it begins. */
  terms: Map<string, number>;
  /** The terms that may name whom it is about, under any of their names. */
  subjects: string[];
}

export interface Draft {
  reader: DraftReader;
  claims: Claim[];
  /** For each term that belongs to one person's names and to nobody else's, all the terms of those names. */
  aliases: Map<string, string[]>;
}

/** Words with which a sentence points at the past, or at what has always been so. */
const LOOKS_BACK: Record<Language, RegExp> = {
  en: /\b(?:had|\w+['’]d|remember\w*|recall\w*|forg[eo]t\w*|once|ago|since|always|never|still|used to|same|old|first)\b/i,
  zh: /记[得着起]|想起|忘|当[初年时日]|那[天年回次晚夜日时]|昔|曾|[说讲见听提]过|从[前小没来不]|以前|上[次回]|[向素]来|一[直向]|至今|[仍依]|旧|原[先本话]|年前/,
};

/** What each sign adds to a claim's weight. Many a slip shows none, so they tilt the ranking and shut nothing out. */
const SIGNS = { looksBack: 0.35, value: 0.2, speech: 0.1 };

/** What a rare character counts for beside a pair. It is all that 眉毛 and 右眉 share. */
const CHARACTER = 0.8;

/** A draft that has run on in a loop is no reason to search without end. */
const MOST_CLAIMS = 1200;

export function rarity({ total, holding }: Counts, term: string): number {
  return Math.log(1 + total / (holding.get(term) ?? 1));
}

/** What sharing a term is worth. Rarity counts for a little more than in proportion. */
export function weigh(rareness: number): number {
  return 5 * (rareness / 5) ** 1.25;
}

/** Any passage with a name that the book has hardly used bears on it. Any other name needs a topic beside it. */
export function isTopicItself({ holding }: Counts, name: string): boolean {
  return (holding.get(name) ?? 0) <= 15;
}

/** Being about the same person counts in proportion to what else is shared. */
export function withSubject(score: number, weight: number): number {
  return score + Math.min(weight, score * 1.3);
}

/** Everyday words count for less. A pair of characters with a 的 or a 了 in it may well be rare, and is still no word. */
export function substanceOf(term: string, language: Language): number {
  if (language === "en") return isEmpty(term) ? 0.7 : 1;
  return 0.8 ** Array.from(term).filter(isEmpty).length;
}

function aliasesOf(people: string[][]): Map<string, string[]> {
  const all = people.map((names) => [...new Set(names.flatMap(tellingTermsOf))].filter((term) => !isEmpty(term)));
  const isOwn = (term: string): boolean => all.filter((terms) => terms.includes(term)).length === 1;
  return new Map(
    all.map((terms) => terms.filter(isOwn)).flatMap((terms) => terms.map((term) => [term, terms] as const)),
  );
}

/** `people` has the names of each person that the bible knows. */
export function readDraft(text: string, language: Language, people: string[][] = []): Draft {
  const reader = new DraftReader(text, language);
  const aliases = aliasesOf(people);
  const speech = dialogueSpans(text);
  const statements = reader.statementsOf(text).slice(0, MOST_CLAIMS);
  const names = statements.map((one) => [
    ...termsIn(one, language).flatMap((term) => aliases.get(term) ?? []),
    ...one.heads.slice(0, language === "zh" ? 1 : undefined),
  ]);
  let end = 0;
  const claims = statements.map((statement, at): Claim => {
    const start = end;
    end += statement.text.length;
    const terms = new Map(termsIn(statement, language).map((term) => [term, substanceOf(term, language)]));
    if (language === "zh") for (const unit of statement.units) terms.set(unit, CHARACTER);
    const weight =
      1 +
      (LOOKS_BACK[language].test(simplified(statement.text)) ? SIGNS.looksBack : 0) +
      (statement.values.length > 0 ? SIGNS.value : 0) +
      (speech.some((span) => span.start < end && span.end > start) ? SIGNS.speech : 0);
    const subjects = [...new Set([...(names[at] ?? []), ...(names[leadOf(statements, names, at, language)] ?? [])])];
    return { ...statement, weight, terms, subjects };
  });
  return { reader, claims, aliases };
}

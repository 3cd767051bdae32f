import type { Language } from "../text/language.js";
import { tellingTermsOf } from "../text/terms.js";
import { isValue } from "../text/topics.js";
import type { Counts } from "./relevance.js";
import { densityOf, DraftReader, isEmpty, leadOf, looksBack, type Statement, termsIn } from "./statements.js";

/** A sentence of a draft, which may assert something that the book has already settled. */
export interface Claim extends Statement {
  /** How likely that is, in log-odds. */
  checkability: number;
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

/** What each sign adds to a claim's checkability. Many a slip shows none, so they tilt the ranking and shut nothing out. */
const SIGNS = { looksBack: 1.2, density: 1.1, value: 0.3, asks: -0.7 };

/** What a rare character counts for beside a pair. It is all that 眉毛 and 右眉 share. */
const CHARACTER = 0.8;

/** What a topic counts for beside a word that is as rare. */
const TOPIC = 2;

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
export function isRareName({ holding }: Counts, name: string): boolean {
  return (holding.get(name) ?? 0) <= 15;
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
  const statements = reader.statementsOf(text).slice(0, MOST_CLAIMS);
  const names = statements.map((one) => [
    ...termsIn(one, language).flatMap((term) => aliases.get(term) ?? []),
    ...one.heads.slice(0, language === "zh" ? 1 : undefined),
  ]);
  const claims = statements.map((statement, at): Claim => {
    const terms = new Map(termsIn(statement, language).map((term) => [term, substanceOf(term, language)]));
    if (language === "zh") for (const unit of statement.units) terms.set(unit, CHARACTER);
    for (const topic of statement.topics) terms.set(topic, isValue(topic) ? 1 : TOPIC);
    const checkability =
      (looksBack(statement, language) ? SIGNS.looksBack : 0) +
      SIGNS.density * densityOf(statement, language) +
      (statement.topics.some(isValue) ? SIGNS.value : 0) +
      (/[?？!！]/.test(statement.text) ? SIGNS.asks : 0);
    const subjects = [...new Set([...(names[at] ?? []), ...(names[leadOf(statements, names, at, language)] ?? [])])];
    return { ...statement, checkability, terms, subjects };
  });
  return { reader, claims, aliases };
}

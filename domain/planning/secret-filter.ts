import { findMentions, type NamedEntity, untitled } from "../bible/mentions.js";
import { FUNCTION_WORDS } from "../text/function-words.js";
import { sentencesOf } from "../text/paragraphs.js";
import { matchKey } from "../text/strings.js";
import { runsOf, termsOf } from "../text/terms.js";
import { type AuthorSecret, isHiddenAt } from "./author-secrets.js";

// Finds the sentences that repeat a secret, by the people that they name and the words that they share with it.

/** A sentence or a clause of a secret. */
interface Statement {
  subjects: NamedEntity[];
  words: string[];
}

export interface SecretFilter {
  tells(value: unknown): boolean;
  /** The same value, with every such sentence taken out of its texts, and the subtext that may hold one. */
  remove<Value>(value: Value): Value;
}

/** The share of a statement's words that a sentence must have. */
const SHARES = { usual: 0.6, backstage: 0.4, unnamed: 0.75 };
/** So many words tell it with no name beside them. */
const ENOUGH_ALONE = 4;

/**
 * These fields are for saying what is really going on, which a model does in words of its own that no match would find.
 * A chapter can be written without them, so one that names anyone whom a secret names goes whole.
 */
const SUBTEXT = new Set(["withheld", "means", "payoff", "arc"]);
/** Less is let through in these. */
const BACKSTAGE = new Set([...SUBTEXT, "hidden"]);
/** The book's own words, and what is no text. */
const UNFILTERED = new Set(["id", "source", "quote"]);

const EVERYDAY = new Set([...termsOf([...FUNCTION_WORDS.en, "s"].join(" ")), ...FUNCTION_WORDS.zh]);

/** Stems in English and characters in Chinese, both of which outlast a change of word order. */
function wordsOf(text: string): string[] {
  return [...new Set(runsOf(text).flatMap((run) => (run.isUnspaced ? Array.from(run.text) : run.text)))];
}

/** A Chinese word is about two characters. */
function lengthOf(words: string[]): number {
  return words.reduce((sum, word) => sum + (/\p{sc=Han}/u.test(word) ? 0.5 : 1), 0);
}

/** A plan may call someone by a surname, or in Chinese by a given name. */
function withShortNames(entity: NamedEntity): NamedEntity {
  if (entity.kind !== "character") return entity;
  const short = /^\p{sc=Han}{3}$/u.test(entity.name)
    ? [entity.name.slice(1)]
    : untitled(entity.name).slice(1).slice(-1);
  return { ...entity, aliases: [...entity.aliases, ...short.filter((name) => !/^\p{Ll}/u.test(name))] };
}

function statementOf(text: string, entities: NamedEntity[]): Statement {
  const mentions = findMentions(text, entities);
  const rest = mentions.reduceRight((left, { start, end }) => `${left.slice(0, start)} ${left.slice(end)}`, text);
  const all = wordsOf(rest);
  const telling = all.filter((word) => !EVERYDAY.has(word));
  return { subjects: [...new Set(mentions.map(({ entity }) => entity))], words: telling.length > 0 ? telling : all };
}

/** "Dr." ends no sentence. */
function sentencesIn(text: string): string[] {
  const sentences: string[] = [];
  for (const piece of sentencesOf(text))
    sentences.push(
      (/\b(?:Mrs?|Ms|Dr|St|Prof|Capt|Sgt|Rev|[A-Z])\. $/.test(sentences.at(-1) ?? "") ? sentences.pop() : "") + piece,
    );
  return sentences;
}

function statementsOf(secret: string, entities: NamedEntity[]): Statement[] {
  const first = statementOf(secret, entities).subjects.slice(0, 1);
  const saysEnough = ({ subjects, words }: Statement): boolean =>
    (subjects.length || first.length) + lengthOf(words) >= 3;
  return sentencesIn(secret)
    .flatMap((sentence, _, all) => {
      const clauses = sentence.split(/[,;:，；：—]| (?:because|but|and|so that) /);
      const parts = clauses.length > 1 ? clauses.map((clause) => statementOf(clause, entities)) : [];
      return [statementOf(sentence, entities), ...parts].filter(
        (one, at) => saysEnough(one) || (at === 0 && all.length === 1),
      );
    })
    .filter(({ words }) => words.length > 0)
    .map(({ subjects, words }) => ({ words, subjects: subjects.length > 0 ? subjects : first }));
}

function createSecretFilter(secrets: string[], named: NamedEntity[]): SecretFilter {
  const entities = named.map(withShortNames);
  const statements = secrets.flatMap((secret) => statementsOf(secret, entities));
  const whole = new Set(
    secrets
      .flatMap(sentencesIn)
      .map(matchKey)
      .filter((one) => runsOf(one).length > 0),
  );

  const concerned = [...new Set(statements.flatMap(({ subjects }) => subjects))].filter(
    ({ kind }) => kind === "character",
  );
  const sought = [...statements.map(({ words }) => words), ...Array.from(whole, wordsOf)];

  /** Most texts have too few of the words to be worth cutting into sentences. */
  function mayTell(text: string): boolean {
    const own = new Set(wordsOf(text));
    return sought.some((words) => words.filter((word) => own.has(word)).length >= words.length * SHARES.backstage);
  }

  function isTelling(sentence: string, before: string, isBackstage: boolean): boolean {
    if (whole.has(matchKey(sentence))) return true;
    const own = new Set(wordsOf(sentence));
    return statements.some(({ subjects, words }) => {
      const shared = words.filter((word) => own.has(word));
      const share = shared.length / words.length;
      if (share >= SHARES.unnamed && lengthOf(shared) >= ENOUGH_ALONE) return true;
      if (subjects.length === 0) return share === 1;
      if (share < SHARES[isBackstage ? "backstage" : "usual"]) return false;
      const present = new Set(findMentions(`${before}\n${sentence}`, subjects).map(({ entity }) => entity));
      return present.size >= Math.min(subjects.length, isBackstage && shared.length > 1 ? 1 : 2);
    });
  }

  /** "She" in a card is its owner, and in any text whoever the sentence before was about. */
  function filtered(value: unknown, key: string, owner: string): unknown {
    if (typeof value === "string") {
      if (UNFILTERED.has(key)) return value;
      if (SUBTEXT.has(key) && findMentions(`${owner}\n${value}`, concerned).length > 0) return "";
      if (!mayTell(value)) return value;
      const sentences = sentencesIn(value);
      const kept = sentences.filter(
        (sentence, at) => !isTelling(sentence, `${owner}\n${sentences[at - 1] ?? ""}`, BACKSTAGE.has(key)),
      );
      return kept.length === sentences.length ? value : kept.join("").trim();
    }
    if (Array.isArray(value)) return value.map((item) => filtered(item, key, owner));
    if (!(value instanceof Object) || Object.getPrototypeOf(value) !== Object.prototype) return value;
    const name = "name" in value && typeof value.name === "string" ? value.name : owner;
    return Object.fromEntries(
      Object.entries(value).map(([field, inner]) => [field, filtered(inner, field, field === "name" ? "" : name)]),
    );
  }

  const remove = <Value>(value: Value): Value => filtered(value, "", "") as Value;
  return { remove, tells: (value) => JSON.stringify(remove(value)) !== JSON.stringify(value) };
}

/** For the secrets that are still hidden at a chapter. Null if there are none. */
export function filterAt(secrets: AuthorSecret[], chapter: number, entities: NamedEntity[]): SecretFilter | null {
  const hidden = secrets.filter((secret) => isHiddenAt(secret, chapter)).map(({ text }) => text);
  // An object or an idea is what a secret tells of, and only people and places are whom it is about.
  const named = entities.filter(({ kind }) => ["character", "place", "faction"].includes(kind));
  return hidden.length > 0 ? createSecretFilter(hidden, named) : null;
}

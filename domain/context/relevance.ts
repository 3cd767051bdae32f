import { FUNCTION_WORDS } from "../text/function-words.js";
import type { Language } from "../text/language.js";
import { countWords, LENGTHS } from "../text/lengths.js";
import { sentencesOf } from "../text/paragraphs.js";
import { tellingTermsOf, termsOf } from "../text/terms.js";

/** How many memories a novel has, and how many of them hold each term. */
export interface Counts {
  total: number;
  holding: Map<string, number>;
}

/** A focus as sentences of terms. An old passage matters when it answers one sentence well, not many a little. */
export type Query = string[][];

const MOST_SENTENCES = 60;

export function queryOf(focus: string): Query {
  return sentencesOf(focus)
    .map(tellingTermsOf)
    .filter((terms) => terms.length > 0)
    .slice(0, MOST_SENTENCES);
}

/** The rarest terms, as many as reach `most` memories between them. That bounds a look-up at any length of book. */
export function rarestTerms({ holding }: Counts, most: number): string[] {
  let reached = 0;
  return [...holding]
    .sort((a, b) => a[1] - b[1])
    .filter(([, count]) => (reached += count) <= most)
    .map(([term]) => term);
}

/** Squared, so that one rare name outweighs a handful of everyday words. */
function weigh({ total, holding }: Counts): Map<string, number> {
  return new Map([...holding].map(([term, count]) => [term, Math.log(1 + total / count) ** 2]));
}

/** The memories worth a closer look: the best for each sentence in turn. `holders` gives those that hold a term. */
export function shortlistByWords(query: Query, counts: Counts, holders: Map<string, number[]>, most: number): number[] {
  const weights = weigh(counts);
  const rankings = query.map((terms) => {
    const scores = new Map<number, number>();
    for (const term of terms) {
      for (const id of holders.get(term) ?? []) scores.set(id, (scores.get(id) ?? 0) + (weights.get(term) ?? 0));
    }
    return [...scores].sort((a, b) => b[1] - a[1] || b[0] - a[0]).slice(0, most);
  });
  const inTurn = rankings.flatMap((ranking) => ranking.map(([id, score], place) => ({ id, score, place })));
  inTurn.sort((a, b) => a.place - b.place || b.score - a.score);
  return [...new Set(inTurn.map(({ id }) => id))].slice(0, most);
}

export interface Excerpt {
  id: number;
  text: string;
}

/** What an excerpt shares with one sentence of the query. */
interface Answer extends Excerpt {
  terms: string[];
  /** A long excerpt shares terms by chance, and takes more room. */
  cost: number;
  /** As it was last worked out. It can only fall. */
  gain: number;
}

/** Takes each sentence of a memory, with its neighbour where it is too short to say anything alone. */
function answersIn({ id, text }: Excerpt, asking: Map<string, number[]>, language: Language): Answer[] {
  const { passage } = LENGTHS[language];
  const sentences = sentencesOf(text).map((sentence) => ({
    text: sentence,
    words: countWords(sentence, language),
    terms: termsOf(sentence).filter((term) => asking.has(term)),
  }));
  return sentences.flatMap((sentence, index) => {
    if (sentence.terms.length === 0) return [];
    const start = Math.max(0, Math.min(index, sentences.length - 2));
    const window = sentence.words < passage / 7 ? sentences.slice(start, start + 2) : [sentence];
    const shared = new Map<number, string[]>();
    for (const term of new Set(window.flatMap(({ terms }) => terms))) {
      for (const at of asking.get(term) ?? []) shared.set(at, [...(shared.get(at) ?? []), term]);
    }
    const excerpt = window
      .map((one) => one.text)
      .join("")
      .trim();
    const cost = Math.sqrt(window.reduce((total, { words }) => total + words, passage / 3));
    return Array.from(shared.values(), (terms) => ({ id, text: excerpt, terms, cost, gain: Infinity }));
  });
}

const EMPTY_TERMS = new Set(termsOf([...FUNCTION_WORDS.en].join(" ")));

/**
 * Whether the terms that a passage shares with a sentence of a plan are more than chance. A plan has so many words that
 * any one of them is somewhere in the book, and so are its people: it takes two, of which one says something.
 */
export function isMoreThanChance(terms: string[], names: ReadonlySet<string>): boolean {
  const others = terms.filter((term) => !names.has(term));
  const isEmpty = (term: string): boolean =>
    EMPTY_TERMS.has(term) || Array.from(term).every((one) => FUNCTION_WORDS.zh.has(one));
  const telling = others.filter((term) => !isEmpty(term) && !/[的了]/.test(term));
  return telling.length + Number(others.length < terms.length) >= 2;
}

export interface Picking {
  language: Language;
  most: number;
  /** Of the terms that an excerpt shares with one sentence of the query. */
  isEnough?: (terms: string[]) => boolean;
}

/** What a term still counts for once an excerpt has answered it. */
const ANSWERED = 0.4;

/**
 * The sentence of each memory that best answers the query, best first. What has been answered counts for less
 * from then on, so the excerpts cover the whole of a plan and not its loudest phrase many times.
 */
export function pickExcerpts(
  query: Query,
  counts: Counts,
  memories: Excerpt[],
  { language, most, isEnough = () => true }: Picking,
): Excerpt[] {
  const weights = weigh(counts);
  const asking = new Map<string, number[]>();
  // A term that is all over the book adds next to nothing to a gain, and much to the work.
  const tells = (term: string): boolean => (counts.holding.get(term) ?? Infinity) <= Math.max(20, counts.total / 25);
  for (const [at, terms] of query.entries())
    for (const term of terms.filter(tells)) asking.set(term, [...(asking.get(term) ?? []), at]);

  const answers = memories
    .flatMap((memory) => answersIn(memory, asking, language))
    .filter(({ terms }) => isEnough(terms));
  const picked = new Map<number, Excerpt>();
  while (picked.size < most) {
    let best: Answer | undefined;
    for (const answer of answers) {
      if (answer.gain <= (best?.gain ?? 0) || picked.has(answer.id)) continue;
      answer.gain = answer.terms.reduce((total, term) => total + (weights.get(term) ?? 0), 0) / answer.cost;
      if (answer.gain > (best?.gain ?? 0)) best = answer;
    }
    if (!best) break;
    picked.set(best.id, { id: best.id, text: best.text });
    for (const term of best.terms) weights.set(term, (weights.get(term) ?? 0) * ANSWERED);
  }
  return [...picked.values()];
}

const FUSION_DAMPING = 60;

/** Reciprocal rank fusion, which needs no scale that words and embeddings share. */
export function fuse(rankings: number[][]): number[] {
  const scores = new Map<number, number>();
  for (const ranking of rankings) {
    for (const [rank, id] of ranking.entries()) scores.set(id, (scores.get(id) ?? 0) + 1 / (FUSION_DAMPING + rank));
  }
  return [...scores].sort(([, a], [, b]) => b - a).map(([id]) => id);
}

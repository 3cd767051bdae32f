import { LENGTHS } from "../text/lengths.js";
import { best } from "./best.js";
import { candidatesIn, leadClauseOf, type Source } from "./candidates.js";
import { type Draft, isTopicItself, rarity, substanceOf, weigh, withSubject } from "./claims.js";
import type { Counts } from "./relevance.js";
import { leadOf, speaksOfKin } from "./statements.js";

// The second step towards a draft's evidence: which sentences of the shortlisted passages bear on each of its claims.

/** An earlier sentence that may bear out, or contradict, one of the draft. */
export interface Match<From extends Source = Source> {
  source: From;
  /** The sentences around it, and its own place among them. */
  sentences: string[];
  at: number;
  /** If it cannot be read alone: the sentence that says who is meant, and the clause of that which has the name. */
  lead: { at: number; clause: string } | undefined;
}

const MOST_FOR_A_CLAIM = 6;

/**
 * A stock phrase matches many sentences equally well, and a reference to the past matches one or two far better than the
 * rest. So a match loses this share of the score of the claim's seventh best.
 */
const STOCK = { place: 6, share: 0.75 };

/**
 * How far a match is scored against its claim's best, from 0 to 1. A slip in plain words shares little with its proof, and
 * would otherwise wait behind every match of a sentence that is full of rare ones.
 */
const LEVELLING = 0.7;

/** For another value of the same thing of the same person. A look that is often described is no stock phrase. */
const CONFLICT = 3;

/** For any kin of the same person. "Her niece" and "her cousin" describe nothing but her, and need share no other word. */
const KIN = 3;

/** Below this share of the rarest term's rarity, a match is one of chance. */
const LEAST = 0.7;

/**
 * Best first. A slip changes the telling word itself, so a match needs only the subject and the topic. Sources from
 * `windowFrom` on are ranked apart, since a prompt will probably show them whole.
 */
export function matchesFor<From extends Source>(
  draft: Draft,
  counts: Counts,
  sources: From[],
  windowFrom: number,
): Match<From>[] {
  const { claims } = draft;
  const { language } = draft.reader;
  const candidates = candidatesIn(draft, sources);
  const { all, index, about, namesIn } = candidates;
  const holders = (key: string): number[] => index.get(key) ?? [];

  // The index has no counts of common characters or of pairs of words, so the candidates stand in for the book.
  const sampled = (key: string): number => Math.log(1 + all.length / (holders(key).length || 1));
  const weighUnit = (unit: string): number =>
    language === "en"
      ? weigh(rarity(counts, unit)) * substanceOf(unit, language)
      : weigh(counts.holding.has(unit) ? rarity(counts, unit) : Math.min(4, sampled(unit))) * 0.7;
  const weighPair = (pair: string): number =>
    language === "en" ? sampled(pair) / 3 : 0.55 * substanceOf(pair, language) * weigh(rarity(counts, pair));
  // Long sentences share words by chance, and take the room of several short ones.
  const { passage } = LENGTHS[language];
  const brevity = (length: number): number => passage / 3 / (length + passage / 6);
  const scales = all.map(({ statement }) => brevity(statement.length) ** 0.8);
  const isRecent = all.map(({ source }) => source.chapter >= windowFrom);

  const least = LEAST * Math.log(1 + counts.total);
  const named = claims.map(namesIn);
  const scores = new Float64Array(all.length);
  const ranked = claims.flatMap((claim, at) => {
    const [older, recent]: [number[], number[]] = [[], []];
    const add = (key: string, weight: number): void => {
      for (const one of holders(key)) {
        if (scores[one] === 0) (isRecent[one] ? recent : older).push(one);
        scores[one] = (scores[one] ?? 0) + weight;
      }
    };
    const names = named[at] ?? [];
    const subjects = [...new Set([...names, ...(named[leadOf(claims, named, at, language)] ?? [])])];
    const wellKnown = names.filter((name) => !isTopicItself(counts, name));
    const isTopic = (key: string): boolean =>
      !wellKnown.some((name) => (language === "zh" ? name.includes(key) : name === key));
    const values = claim.values.filter(({ of }) => isTopic(of));

    for (const unit of new Set(claim.units)) if (isTopic(unit)) add(unit, weighUnit(unit));
    for (const pair of new Set(claim.pairs)) if (index.has(pair) && isTopic(pair)) add(pair, weighPair(pair));
    for (const { kind, value, of } of values) {
      const weight = 1 + weighUnit(of) / 4;
      add(`${kind}:${of}`, weight);
      // The same value has counted as a word already.
      add(`${value}:${of}`, -0.7 * weight);
    }
    if (speaksOfKin(claim)) for (const name of subjects) add(`kin of ${name}`, KIN);
    for (const name of subjects) {
      const weight = 3 + 0.4 * rarity(counts, name);
      for (const one of about.get(name) ?? []) scores[one] = withSubject(scores[one] ?? 0, weight);
    }

    const conflicts = (one: number): boolean =>
      subjects.some((name) => all[one]?.subjects.includes(name)) &&
      values.some(
        ({ kind, value, of }) => holders(`${kind}:${of}`).includes(one) && !holders(`${value}:${of}`).includes(one),
      );
    const scale = claim.weight ** 2 * brevity(claim.length) ** 0.8;
    return [older, recent].flatMap((some) => {
      const top = best(some, (one) => (scores[one] ?? 0) * (scales[one] ?? 0), STOCK.place + 1);
      for (const one of some) scores[one] = 0;
      const stock = STOCK.share * (top[STOCK.place]?.score ?? 0);
      const share = scale / (top[0]?.score ?? 1) ** LEVELLING;
      return top
        .slice(0, MOST_FOR_A_CLAIM)
        .filter(({ score }) => score >= least)
        .map(({ item, score }, place) => ({
          candidate: all[item],
          score: (score - stock + (conflicts(item) ? CONFLICT : 0)) * share * 0.8 ** place * (scales[item] ?? 0) ** 0.4,
        }));
    });
  });

  const bestFirst = ranked.sort((a, b) => b.score - a.score);
  return [...new Set(bestFirst.flatMap(({ candidate }) => candidate ?? []))].map((candidate) => {
    const { source, statements, at, lead } = candidate;
    const clause = leadClauseOf(draft, candidates, candidate);
    return {
      source,
      sentences: statements.map(({ text }) => text),
      at,
      lead: clause ? { at: lead, clause } : undefined,
    };
  });
}

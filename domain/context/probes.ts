import { LENGTHS } from "../text/lengths.js";
import { tellingTermsOf } from "../text/terms.js";
import { VALUE_WORDS } from "../text/value-words.js";
import { best } from "./best.js";
import { type Claim, type Draft, isTopicItself, rarity, weigh, withSubject } from "./claims.js";
import type { Counts } from "./relevance.js";

// The first step towards a draft's evidence: what to ask the index, and which passages are worth reading.

/** Asks for the passages that hold all of some terms, and any one of the values of a kind. */
export interface Probe {
  terms: string[];
  values?: { kind: string; terms: string[] };
}

/** What asking for a term costs, in postings, before any is read. */
const COST_OF_ASKING = 18;
const MOST_POSTINGS = 60_000;
const MOST_JOINT_PROBES = 200;

/** A term that so few passages hold needs no other beside it. */
const FEW = 8;
/** Two terms that so many passages are expected to hold need a third. */
const MANY = 30;

const VALUE_TERMS = new Map(Object.entries(VALUE_WORDS.en).map(([kind, words]) => [kind, tellingTermsOf(words)]));

/** The terms that are cheapest for what they tell, as many as may be read in full. */
function termsToRead(claims: Claim[], { holding }: Counts): Set<string> {
  const prices = new Map<string, number>();
  const costOf = (term: string): number => COST_OF_ASKING + (holding.get(term) ?? 0);
  const offer = (term: string, worth: number): void => {
    if (holding.has(term)) prices.set(term, Math.min(prices.get(term) ?? Infinity, costOf(term) / worth));
  };
  for (const { terms, weight, subjects } of claims) {
    for (const [term, substance] of terms) offer(term, (substance * weight) ** 2);
    for (const term of subjects) offer(term, 30);
  }
  let spent = 0;
  const cheapestFirst = [...prices].sort((a, b) => a[1] - b[1]).map(([term]) => term);
  return new Set(cheapestFirst.filter((term) => (spent += costOf(term)) <= MOST_POSTINGS));
}

/** Terms that are too common to read alone are rare together: a name with a topic, or a topic with any colour. Best first. */
function jointProbes(claim: Claim, counts: Counts, read: Set<string>): Probe[] {
  const shareOf = (term: string): number => (counts.holding.get(term) ?? 0) / counts.total;
  const isUsable = (term: string): boolean => term.length > 1 && (counts.holding.get(term) ?? 0) > FEW;
  const topics = best(
    [...claim.terms].filter(
      ([term, substance]) => substance >= 0.5 && isUsable(term) && !claim.subjects.includes(term),
    ),
    ([term, substance]) => substance * rarity(counts, term),
    5,
  );
  const terms = [...claim.subjects.filter(isUsable).slice(0, 2), ...topics.map(({ item: [term] }) => term)];
  const pairs = terms.flatMap((a, at) =>
    terms.slice(at + 1).flatMap((b) => {
      if (read.has(a) && read.has(b)) return [];
      const expected = counts.total * shareOf(a) * shareOf(b);
      const third = expected > MANY ? terms.filter((term) => term !== a && term !== b).slice(0, 1) : [];
      return { terms: [a, b, ...third].sort(), worth: (claim.subjects.includes(a) ? 3 : 1) / (3 + expected) };
    }),
  );
  // Numbers are everywhere, and the index cannot ask cheaply for a common Chinese character.
  const described = claim.values.filter(({ kind, of }) => kind !== "number" && isUsable(of));
  return [
    ...described.map(({ kind, of }) => ({ terms: [of], values: { kind, terms: VALUE_TERMS.get(kind) ?? [] } })),
    ...pairs.sort((a, b) => b.worth - a.worth).map((pair) => ({ terms: pair.terms })),
  ];
}

/** Their number and their postings are bounded, whatever the book's length. */
export function probesFor({ claims }: Draft, counts: Counts): Probe[] {
  const read = termsToRead(claims, counts);
  const joint = claims
    .flatMap((claim) =>
      jointProbes(claim, counts, read).map((probe, place) => ({ probe, worth: claim.weight ** 4 / (place + 2) })),
    )
    .sort((a, b) => b.worth - a.worth);
  const distinct = new Map(joint.map(({ probe }) => [`${probe.terms.join()} ${probe.values?.kind}`, probe]));
  return [...Array.from(read, (term) => ({ terms: [term] })), ...[...distinct.values()].slice(0, MOST_JOINT_PROBES)];
}

/**
 * The memories worth reading: the likeliest for each claim. `hits` has the ids that each probe found. Scores count only
 * against the claim's own best, or the sentences with the rarest words would take every place.
 */
export function shortlistFor(
  { claims, reader }: Draft,
  counts: Counts,
  probes: Probe[],
  hits: number[][],
  most: number,
): number[] {
  const ids: number[] = [];
  const places = new Map<number, number>();
  const placeOf = (id: number): number => {
    let place = places.get(id);
    if (place === undefined) places.set(id, (place = ids.push(id) - 1));
    return place;
  };
  const holders = new Map<string, number[][]>();
  for (const [at, { terms, values }] of probes.entries()) {
    const found = (hits[at] ?? []).map(placeOf);
    for (const key of values ? [...terms, `${values.kind}:${terms[0]}`] : terms)
      holders.set(key, [...(holders.get(key) ?? []), found]);
  }
  // Whoever is named in one passage may be "she" in the next.
  const next = ids.map((id) => places.get(id + 1) ?? -1);

  const scores = new Float64Array(ids.length);
  const lastTurn = new Int32Array(ids.length);
  let turn = 0;
  const ranked = claims.flatMap((claim) => {
    const touched: number[] = [];
    const addTopic = (key: string, weight: number): void => {
      turn++;
      for (const found of holders.get(key) ?? [])
        for (const one of found) {
          if (lastTurn[one] === turn) continue;
          lastTurn[one] = turn;
          if (scores[one] === 0) touched.push(one);
          scores[one] = (scores[one] ?? 0) + weight;
        }
    };
    const addSubject = (one: number, weight: number): void => {
      const score = one < 0 ? 0 : (scores[one] ?? 0);
      if (score === 0 || lastTurn[one] === turn) return;
      lastTurn[one] = turn;
      scores[one] = withSubject(score, weight);
    };
    for (const [term, substance] of claim.terms)
      if (!claim.subjects.includes(term) || isTopicItself(counts, term))
        addTopic(term, substance * weigh(rarity(counts, term)));
    for (const { kind, of } of claim.values) addTopic(`${kind}:${of}`, weigh(5));
    for (const term of claim.subjects) {
      const [weight, lists = []] = [0.8 * weigh(3 + rarity(counts, term)), holders.get(term)];
      turn++;
      for (const found of lists) for (const one of found) addSubject(one, weight);
      for (const found of lists) for (const one of found) addSubject(next[one] ?? -1, weight / 2);
    }
    const top = best(touched, (one) => scores[one] ?? 0, 24);
    for (const one of touched) scores[one] = 0;
    const scale =
      claim.weight ** 2 / Math.sqrt(claim.length + LENGTHS[reader.language].passage / 6) / (top[0]?.score ?? 1);
    return top.map(({ item, score }, place) => ({ item, score: (score * scale) / (1 + place) ** 0.6 }));
  });
  return [...new Set(ranked.sort((a, b) => b.score - a.score).map(({ item }) => ids[item] ?? 0))].slice(0, most);
}

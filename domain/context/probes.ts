import { LENGTHS } from "../text/lengths.js";
import { isTopic, isValue } from "../text/topics.js";
import { best } from "./best.js";
import { type Claim, type Draft, isRareName, rarity, weigh } from "./claims.js";
import type { Counts } from "./relevance.js";

// The first step towards a draft's evidence: what to ask the index, and which passages are worth reading.

/** Asks for the passages that hold all of some terms. */
export type Probe = string[];

/** What asking for a term costs, in postings, before any is read. */
const COST_OF_ASKING = 18;
const MOST_POSTINGS = 60_000;
const MOST_JOINT_PROBES = 200;

/** A term that so few passages hold needs no other beside it. */
const FEW = 8;
/** Two terms that so many passages are expected to hold need a third. */
const MANY = 30;

/** The index knows that two words are in one passage, but not in one sentence, so a claim's proof may stand far down. */
const MOST_FOR_A_CLAIM = 60;

/** Falls slowly, but for the first place: even an unlikely claim has its best passage read. */
const shareAt = (place: number): number => (1 + place) ** -0.3 + 2 / (1 + place) ** 2;

/** How much a claim is favoured, around 1. */
const weightOf = ({ checkability }: Claim): number => Math.exp(checkability / 3);

/** The terms that are cheapest for what they tell, as many as may be read in full. */
function termsToRead(claims: Claim[], { holding }: Counts): Set<string> {
  const prices = new Map<string, number>();
  const costOf = (term: string): number => COST_OF_ASKING + (holding.get(term) ?? 0);
  const offer = (term: string, worth: number): void => {
    if (holding.has(term)) prices.set(term, Math.min(prices.get(term) ?? Infinity, costOf(term) / worth));
  };
  for (const claim of claims) {
    for (const [term, substance] of claim.terms)
      offer(term, (substance * weightOf(claim)) ** 2 * (isTopic(term) ? 3 : 1));
    for (const term of claim.subjects) offer(term, 30);
  }
  let spent = 0;
  const cheapestFirst = [...prices].sort((a, b) => a[1] - b[1]).map(([term]) => term);
  return new Set(cheapestFirst.filter((term) => (spent += costOf(term)) <= MOST_POSTINGS));
}

/** Terms that are too common to read alone are rare together: a name with a topic. Best first. */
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
  return pairs.sort((a, b) => b.worth - a.worth).map((pair) => pair.terms);
}

/** Their number and their postings are bounded, whatever the book's length. */
export function probesFor({ claims }: Draft, counts: Counts): Probe[] {
  const read = termsToRead(claims, counts);
  const joint = claims
    .flatMap((claim) =>
      jointProbes(claim, counts, read).map((probe, place) => ({ probe, worth: weightOf(claim) ** 4 / (place + 2) })),
    )
    .sort((a, b) => b.worth - a.worth);
  const distinct = new Map(joint.map(({ probe }) => [probe.join(), probe]));
  return [...Array.from(read, (term) => [term]), ...[...distinct.values()].slice(0, MOST_JOINT_PROBES)];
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
  for (const [at, terms] of probes.entries()) {
    const found = (hits[at] ?? []).map(placeOf);
    for (const key of terms) holders.set(key, [...(holders.get(key) ?? []), found]);
  }
  // Whoever is named in one passage may be "she" in the next.
  const next = ids.map((id) => places.get(id + 1) ?? -1);

  const column = (): Float32Array => new Float32Array(ids.length);
  const [words, topics, people] = [column(), column(), column()];
  // Being about the same person doubles what a topic is worth, and itself counts in proportion to what else is shared.
  const scoreOf = (one: number): number => {
    const shared = (words[one] ?? 0) + (topics[one] ?? 0) * (people[one] ? 2 : 1);
    return shared + Math.min(people[one] ?? 0, shared * 1.3);
  };
  const lastTurn = new Int32Array(ids.length);
  let turn = 0;
  const ranked = claims.flatMap((claim) => {
    const touched: number[] = [];
    for (const [term, substance] of claim.terms) {
      if (claim.subjects.includes(term) && !isRareName(counts, term)) continue;
      const [sums, weight] = [
        isTopic(term) && !isValue(term) ? topics : words,
        substance * weigh(rarity(counts, term)),
      ];
      turn++;
      for (const found of holders.get(term) ?? [])
        for (const one of found) {
          if (lastTurn[one] === turn) continue;
          lastTurn[one] = turn;
          if (words[one] === 0 && topics[one] === 0) touched.push(one);
          sums[one] = (sums[one] ?? 0) + weight;
        }
    }
    const addSubject = (one: number, weight: number): void => {
      if (one < 0 || lastTurn[one] === turn || (words[one] === 0 && topics[one] === 0)) return;
      lastTurn[one] = turn;
      people[one] = (people[one] ?? 0) + weight;
    };
    for (const term of claim.subjects) {
      const [weight, lists = []] = [1.4 * weigh(3 + rarity(counts, term)), holders.get(term)];
      turn++;
      for (const found of lists) for (const one of found) addSubject(one, weight);
      for (const found of lists) for (const one of found) addSubject(next[one] ?? -1, weight / 2);
    }
    const top = best(touched, scoreOf, MOST_FOR_A_CLAIM);
    for (const one of touched) words[one] = topics[one] = people[one] = 0;
    const scale =
      weightOf(claim) ** 2 / (claim.length + LENGTHS[reader.language].passage / 6) ** 0.25 / (top[0]?.score ?? 1);
    return top.map(({ item, score }, place) => ({ item, score: score * scale * shareAt(place) }));
  });
  return [...new Set(ranked.sort((a, b) => b.score - a.score).map(({ item }) => ids[item] ?? 0))].slice(0, most);
}

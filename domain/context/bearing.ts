import { LENGTHS } from "../text/lengths.js";
import { familyOf, isValue } from "../text/topics.js";
import { best } from "./best.js";
import type { Candidates, Source } from "./candidates.js";
import { type Claim, type Draft, isRareName, rarity, substanceOf, weigh } from "./claims.js";
import type { Counts } from "./relevance.js";
import { densityOf, leadOf, looksBack, quotes } from "./statements.js";

/**
 * What each sign adds to the log-odds that an earlier sentence is the one that a claim rests on. They are a logistic
 * regression on the tuning pairs, rounded, and the same for both languages.
 */
const WEIGHTS = {
  /** Times the square root of the weight of the shared words. They count for less once the person is the same. */
  words: 0.9,
  wordsOfSamePerson: 0.2,
  rarestWord: 0.1,
  /** Times the share of the claim's words that it has. */
  coverage: 17,
  /** Times the rarity of each topic, family of topics and kind of value that both have. */
  topic: 0.21,
  family: 0.27,
  value: 0.21,
  number: 1.7,
  samePerson: 2.9,
  /** Times the rarity of the name. */
  rarePerson: 0.36,
  namedFirstInBoth: 1.3,
  topicOfSamePerson: 1.7,
  secondPerson: 4,
  /** For a word that stands as a name in both, and is used too seldom to be known for one. */
  likelyName: 2.6,
  /** For another value of the same thing of the same person. */
  conflict: 2.2,
  bothQuote: 4.1,
  // The rest are of the earlier sentence alone.
  quotes: -1.2,
  looksBack: 0.9,
  density: 0.7,
  /** Times the logarithm of its length, since long sentences share words by chance. */
  length: -1.2,
};

export interface Bearing {
  /** Its place among the candidates. */
  item: number;
  score: number;
  conflicts: boolean;
}

/** Scores the candidates against one claim after another. A slip changes the telling word, so no sign is required. */
export class BearingScorer {
  private readonly named: string[][];
  /** What each candidate scores by itself. */
  private readonly own: number[];
  private readonly quoting: boolean[];
  /** What each candidate shares with the claim in hand. */
  private readonly sums: Record<"words" | "rarest" | "topics" | "people" | "conflicts" | "rest", Float32Array>;

  constructor(
    private readonly draft: Draft,
    private readonly counts: Counts,
    private readonly candidates: Candidates<Source>,
  ) {
    const { language } = draft.reader;
    const usual = LENGTHS[language].passage / 6;
    this.named = draft.claims.map(candidates.namesIn);
    this.quoting = candidates.all.map(({ statement }) => quotes(statement));
    this.own = candidates.all.map(
      ({ statement }, one) =>
        (this.quoting[one] ? WEIGHTS.quotes : 0) +
        (looksBack(statement, language) ? WEIGHTS.looksBack : 0) +
        WEIGHTS.density * densityOf(statement, language) +
        WEIGHTS.length * Math.log(statement.length / usual + 1 / 3),
    );
    const column = (): Float32Array => new Float32Array(candidates.all.length);
    this.sums = {
      words: column(),
      rarest: column(),
      topics: column(),
      people: column(),
      conflicts: column(),
      rest: column(),
    };
  }

  /** Those whom a claim names, and then those whom its pronouns may mean. */
  subjectsOf(at: number): string[] {
    const lead = leadOf(this.draft.claims, this.named, at, this.draft.reader.language);
    return [...new Set([...(this.named[at] ?? []), ...(this.named[lead] ?? [])])];
  }

  /** For each group of candidates, the `most` that bear most on the claim at a place, best first. */
  rank(claim: Claim, at: number, groups: number[][], most: number): Bearing[][] {
    const { words, rarest, topics, people, conflicts, rest } = this.sums;
    for (const column of Object.values(this.sums)) column.fill(0);
    const total = this.sumWords(claim, this.named[at] ?? []);
    this.sumTopics(claim);
    this.sumPeople(this.subjectsOf(at));
    const isQuote = quotes(claim);
    const scoreOf = (one: number): number => {
      const shared = words[one] ?? 0;
      const topic = topics[one] ?? 0;
      const persons = people[one] ?? 0;
      if (shared === 0 && topic === 0 && persons === 0) return 0;
      const score =
        (this.own[one] ?? 0) +
        (rest[one] ?? 0) +
        topic +
        (persons > 0 ? WEIGHTS.wordsOfSamePerson : WEIGHTS.words) * Math.sqrt(shared) +
        WEIGHTS.rarestWord * (rarest[one] ?? 0) +
        (WEIGHTS.coverage * shared) / (total + 5) +
        (isQuote && this.quoting[one] ? WEIGHTS.bothQuote : 0);
      if (persons === 0) return score;
      return (
        score +
        WEIGHTS.samePerson +
        (persons > 1 ? WEIGHTS.secondPerson : 0) +
        (topic > 0 ? WEIGHTS.topicOfSamePerson : 0) +
        ((conflicts[one] ?? 0) > 0 ? WEIGHTS.conflict : 0)
      );
    };
    return groups.map((group) =>
      best(group, scoreOf, most).map((one) => ({
        ...one,
        conflicts: (people[one.item] ?? 0) > 0 && (conflicts[one.item] ?? 0) > 0,
      })),
    );
  }

  private holders(key: string): number[] {
    return this.candidates.index.get(key) ?? [];
  }

  private add(column: Float32Array, key: string, amount: number): void {
    for (const one of this.holders(key)) column[one] = (column[one] ?? 0) + amount;
  }

  /** The index has no counts of common characters or of pairs of words, so the candidates stand in for the book. */
  private sampledRarity(key: string): number {
    return Math.log(1 + this.own.length / (this.holders(key).length || 1));
  }

  /** Returns the weight of all the claim's words. */
  private sumWords(claim: Claim, names: string[]): number {
    const { counts, sums } = this;
    const { language } = this.draft.reader;
    const wellKnown = names.filter((name) => !isRareName(counts, name));
    const isWord = (key: string): boolean =>
      !wellKnown.some((name) => (language === "zh" ? name.includes(key) : name === key));
    const weighUnit = (unit: string): number =>
      language === "en"
        ? weigh(rarity(counts, unit)) * substanceOf(unit, language)
        : weigh(counts.holding.has(unit) ? rarity(counts, unit) : Math.min(4, this.sampledRarity(unit))) * 0.7;
    const weighPair = (pair: string): number =>
      language === "en"
        ? this.sampledRarity(pair) / 3
        : 0.55 * substanceOf(pair, language) * weigh(rarity(counts, pair));

    const { words, rarest } = sums;
    let total = 0;
    const addWord = (key: string, weight: number): void => {
      total += weight;
      for (const one of this.holders(key)) {
        words[one] = (words[one] ?? 0) + weight;
        if (weight > (rarest[one] ?? 0)) rarest[one] = weight;
      }
    };
    for (const unit of new Set(claim.units)) if (isWord(unit)) addWord(unit, weighUnit(unit));
    for (const pair of new Set(claim.pairs))
      if (this.candidates.index.has(pair) && isWord(pair)) addWord(pair, weighPair(pair));
    for (const { kind, value, of } of claim.values.filter((one) => isWord(one.of))) {
      this.add(sums.conflicts, `${kind}:${of}`, 1);
      this.add(sums.conflicts, `${value}:${of}`, -1);
    }
    const unknown = claim.heads.filter((head) => !names.includes(head));
    for (const one of new Set(unknown.flatMap((head) => this.holders(`head ${head}`))))
      sums.rest[one] = (sums.rest[one] ?? 0) + WEIGHTS.likelyName;
    return total;
  }

  private sumTopics({ topics }: Claim): void {
    const { counts, sums } = this;
    for (const topic of topics)
      if (!isValue(topic)) this.add(sums.topics, topic, WEIGHTS.topic * rarity(counts, topic));
      else this.add(sums.rest, topic, topic === "_number" ? WEIGHTS.number : WEIGHTS.value * rarity(counts, topic));
    for (const family of new Set(topics.filter((topic) => !isValue(topic)).map(familyOf)))
      this.add(sums.rest, family, WEIGHTS.family * this.sampledRarity(family));
  }

  private sumPeople(subjects: string[]): void {
    const { people, rest } = this.sums;
    const { all, about } = this.candidates;
    for (const name of subjects.toSorted((a, b) => rarity(this.counts, b) - rarity(this.counts, a))) {
      const rare = WEIGHTS.rarePerson * rarity(this.counts, name);
      for (const one of about.get(name) ?? []) {
        const isFirst = name === subjects[0] && name === all[one]?.subjects[0];
        rest[one] = (rest[one] ?? 0) + (people[one] === 0 ? rare : 0) + (isFirst ? WEIGHTS.namedFirstInBoth : 0);
        people[one] = (people[one] ?? 0) + 1;
      }
    }
  }
}

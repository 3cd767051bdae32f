import { LENGTHS } from "../text/lengths.js";
import { BearingScorer } from "./bearing.js";
import { type Candidate, candidatesIn, leadClauseOf, sequelOf, type Source } from "./candidates.js";
import type { Draft } from "./claims.js";
import type { Counts } from "./relevance.js";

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

interface Offer<From extends Source> {
  candidate: Candidate<From> | undefined;
  worth: number;
}

const MOST_FOR_A_CLAIM = 12;

/** How a match's score becomes its claim on the room, in log-odds. */
const WORTH = {
  score: 0.7,
  /**
   * A stock phrase matches many sentences equally well, and a reference to the past one or two far better than the rest.
   * So a match counts mostly by its share of all the claim's odds, and a plain sentence gets its turn beside a rare one.
   */
  rivals: -0.6,
  /** Times the logarithm of its place, since the third match of a claim adds little to the first. */
  place: -0.4,
  /** A look that is often described has many rivals, and is no stock phrase. */
  firstConflict: 1,
  aboutSomeone: 0.7,
  /** "He took the lease. He kept it in his boot." The words are in one sentence, and the fact in the next. */
  sequel: -1,
};

/** A match that scores less is one of chance, such as a name and nothing else. */
const LEAST = 7;

/**
 * Best first, for the room that each takes. Sources from `windowFrom` on are ranked apart, since a prompt will probably
 * show them whole.
 */
export function matchesFor<From extends Source>(
  draft: Draft,
  counts: Counts,
  sources: From[],
  windowFrom: number,
): Match<From>[] {
  const candidates = candidatesIn(draft, sources);
  const { all } = candidates;
  const scorer = new BearingScorer(draft, counts, candidates);
  const groups = [false, true].map((isRecent) =>
    all.flatMap(({ source }, one) => (source.chapter >= windowFrom === isRecent ? one : [])),
  );
  const overhead = LENGTHS[draft.reader.language].passage / 16;
  const offer = (candidate: Candidate<From> | undefined, odds: number): Offer<From> => ({
    candidate,
    worth: odds - Math.log(overhead + (candidate?.statement.length ?? 0)),
  });

  const ranked = draft.claims.flatMap((claim, at) => {
    const prior = claim.checkability + (scorer.subjectsOf(at).length > 0 ? WORTH.aboutSomeone : 0);
    return scorer.rank(claim, at, groups, MOST_FOR_A_CLAIM).flatMap((top) => {
      const rivals = Math.log(top.reduce((sum, { score }) => sum + Math.exp(score), 0));
      const firstConflict = top.find(({ conflicts }) => conflicts);
      return top
        .filter(({ score }) => score >= LEAST)
        .flatMap((one, place) => {
          const odds =
            prior +
            WORTH.score * one.score +
            WORTH.rivals * rivals +
            WORTH.place * Math.log(1 + place) +
            (one === firstConflict ? WORTH.firstConflict : 0);
          const sequel = place < 3 ? sequelOf(candidates, one.item) : undefined;
          return [offer(all[one.item], odds), ...(sequel ? [offer(sequel, odds + WORTH.sequel)] : [])];
        });
    });
  });

  const bestFirst = ranked.sort((a, b) => b.worth - a.worth);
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

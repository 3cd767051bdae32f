import type { Judgement, Reviews } from "./judgement.js";
import { isRewritten, type Mend, moved } from "./mending.js";
import { blockersOf, doubtsOf, type Finding } from "./review.js";

/** A guard's doubt blocks because the checker confirmed it. */
export function objectionsBy(reviewer: string, { findings }: Judgement): Finding[] {
  return blockersOf(findings).filter(({ by }) => (by === "guard" ? "checker" : by) === reviewer);
}

/** The checker's part in the round before a mend. */
export interface CheckedDraft {
  screening: Finding[];
  review: Reviews["checker"];
  judgement: Judgement;
}

export interface Recheck {
  /** What still holds of the checker's review. */
  standing: Reviews["checker"];
  objections: Finding[];
  /** The guards' doubts that are new, lie in a rewritten paragraph, or were confirmed and are still there. */
  open: { number: number; doubt: Finding }[];
}

/** What the checker has already said of a mended draft, and what is left to ask it. `screening` is of the mended text. */
export function recheckOf(checked: CheckedDraft, mend: Mend, screening: Finding[]): Recheck {
  const asked = doubtsOf(checked.screening).flatMap((doubt, index) => {
    const real = checked.review.doubts.find(({ number }) => number === index + 1)?.real;
    return real || isRewritten(doubt, mend) ? [] : moved([{ ...doubt, isCleared: real === false }], mend);
  });
  const doubts = doubtsOf(screening).map((doubt, index) => ({
    number: index + 1,
    doubt,
    earlier: asked.find(({ rule, start, end }) => rule === doubt.rule && start === doubt.start && end === doubt.end),
  }));
  const warnings = checked.judgement.findings.filter(({ by, severity }) => by === "checker" && severity === "warning");
  return {
    standing: {
      findings: [],
      carried: moved(warnings, mend),
      doubts: doubts.filter(({ earlier }) => earlier?.isCleared).map(({ number }) => ({ number, real: false })),
    },
    objections: objectionsBy("checker", checked.judgement),
    open: doubts.filter(({ earlier }) => !earlier).map(({ number, doubt }) => ({ number, doubt })),
  };
}

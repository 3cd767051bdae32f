import { CONCEPTION_PARTS } from "./charter-edits.js";
import type { Choice, Conception, Conceptions, Shortlisted } from "./conception.js";

/** All the conceptions that were offered for a book, in order. The critic's choice is among the latest. */
export type Development = Conceptions & { choice?: Choice; picked?: number };

export interface DevelopmentWork {
  /** What was offered before the author asked for more. */
  offered: Development;
  conceptions: Conceptions;
  choice: Choice;
  /** The one that the author took. */
  picked: { number: number };
}

const UNWEIGHED = { best: "", obvious: "", borrowed: "", unsustainable: "" };

/** Earlier conceptions keep their numbers, and the new ones follow them. */
export function developmentOf(work: Partial<DevelopmentWork>): Development | undefined {
  const { offered, conceptions: latest, choice, picked } = work;
  if (!latest) return offered;
  const before = offered?.conceptions ?? [];
  const weighedBefore = before.map((_, index) => offered?.choice?.weighed[index] ?? UNWEIGHED);
  return {
    ...latest,
    conceptions: [...before, ...latest.conceptions],
    choice: choice && {
      weighed: [...weighedBefore, ...choice.weighed],
      shortlist: choice.shortlist.map((one) => ({ ...one, number: before.length + one.number })),
    },
    picked: picked?.number,
  };
}

/**
 * The conceptions that are to be worked out, with the advice on each. The author's pick is shown alone, since the others
 * would pull it away. There are none if the author has their `own`.
 */
export function candidatesIn(
  work: Partial<DevelopmentWork>,
  own: Partial<Conception> = {},
): { conceptions: Conceptions["conceptions"]; shortlist: Shortlisted[] } | undefined {
  if (work.picked ? CONCEPTION_PARTS.every((part) => own[part]) : own.story) return undefined;
  const all = developmentOf(work);
  if (!all?.picked)
    return work.conceptions && { conceptions: work.conceptions.conceptions, shortlist: work.choice?.shortlist ?? [] };
  const advice = all.choice?.shortlist.find(({ number }) => number === all.picked)?.advice ?? "";
  return { conceptions: all.conceptions.slice(all.picked - 1, all.picked), shortlist: [{ number: 1, advice }] };
}

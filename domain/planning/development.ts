import type { Choice, Conceptions } from "./conception.js";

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
      ...choice,
      weighed: [...weighedBefore, ...choice.weighed],
      chosen: before.length + choice.chosen,
    },
    picked: picked?.number,
  };
}

/** What the coordinator may build on: the author's pick alone, or else the latest. Advice on another would pull it away. */
export function candidatesIn(work: Partial<DevelopmentWork>): Development | undefined {
  const all = developmentOf(work);
  if (!all?.picked) return work.conceptions && { ...work.conceptions, choice: work.choice };
  const { picked, choice } = all;
  const only = <Item>(items: Item[]): Item[] => items.slice(picked - 1, picked);
  return {
    ...all,
    picked: 1,
    conceptions: only(all.conceptions),
    choice: choice && {
      weighed: only(choice.weighed),
      chosen: 1,
      advice: choice.chosen === picked ? choice.advice : "",
    },
  };
}

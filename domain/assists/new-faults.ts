import type { GuardFinding, GuardRule } from "../checks/guards/guard.js";
import type { TextSpan } from "../text/quotes.js";

/** These are asked of a finished chapter, and no passage answers for them. */
const OF_A_WHOLE_CHAPTER: GuardRule[] = ["length", "required"];
/** An author who has the dead act, or a rank leap, means it. A forbidden word is forbidden however often they use it. */
const AUTHORS_TO_BREAK: GuardRule[] = ["dead-acts", "rank-jump", "name-drift", "point-of-view", "language"];

/** What the guards find in an option, where it stands in the chapter, that the author's own text and instruction had not. */
export function faultsOfOption(found: GuardFinding[], option: TextSpan, authors: GuardFinding[]): GuardFinding[] {
  return found.filter(({ rule, start, end, message }) => {
    const isOfWhole = start === end;
    const isAuthors = authors.some((own) => own.rule === rule && (isOfWhole || own.message === message));
    if (OF_A_WHOLE_CHAPTER.includes(rule) || (isAuthors && (isOfWhole || AUTHORS_TO_BREAK.includes(rule))))
      return false;
    return isOfWhole || (start < option.end && end > option.start);
  });
}

/** The parts of a rewrite, with those left blank that must be written again. A fault that stands in no one part is in all. */
export function partsWithout(faults: Pick<GuardFinding, "quote">[], parts: string[]): string[] {
  const isPlaced = faults.every(({ quote }) => parts.some((part) => part.includes(quote)));
  return parts.map((part) => (isPlaced && !faults.some(({ quote }) => part.includes(quote)) ? part : ""));
}

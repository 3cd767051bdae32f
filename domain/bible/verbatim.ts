import { FUNCTION_WORDS } from "../text/function-words.js";
import { overlap } from "../text/terms.js";
import { type Entity, type Fact, VERBATIM } from "./bible.js";

export function isVerbatim({ attribute }: Pick<Fact, "attribute">): boolean {
  return attribute.startsWith(VERBATIM);
}

/** Whose words they are, and how the chapter in hand concerns that entity. */
export interface Owner extends Pick<Entity, "kind" | "name" | "card"> {
  verbatim: Fact[];
  isCast: boolean;
  isNamed: boolean;
}

export interface Wording {
  id: string;
  owner: string;
  name: string;
  since: number;
  words: string;
}

const MOST = { all: 3, unasked: 1 };
/** The share of a wording's terms that a text must hold to be quoting it, rightly or wrongly. */
const QUOTED = 0.7;

/** Above 1 if the chapter, whose terms these are, calls for the wording, and 1 if it only has its owner. */
function concernOf(owner: Owner, { name, words }: Wording, terms: ReadonlySet<string>): number {
  const telling = name.split(" ").filter((word) => !FUNCTION_WORDS.en.has(word));
  const [named, quoted] = [overlap(telling.join(" "), terms), overlap(words, terms)];
  const isHere = owner.isCast || owner.isNamed;
  if (quoted >= QUOTED || named >= 0.5 || (isHere && named > 0)) return 1 + named + quoted + Number(isHere);
  // A protagonist is in every chapter, and their motifs should not be.
  return Number(isHere && owner.card?.role !== "protagonist");
}

/** The wordings that a chapter may come back to, the likeliest first. Chapters from `wholeFrom` on are shown anyway. */
export function wordingsFor(owners: Owner[], terms: ReadonlySet<string>, wholeFrom: number): Wording[] {
  const all = owners
    .flatMap((owner) =>
      owner.verbatim
        .filter(({ since, source }) => since < wholeFrom || source === "author")
        .map(({ id, attribute, since, value }) => {
          const wording = { id, owner: owner.name, name: attribute.slice(VERBATIM.length), since, words: value };
          return { wording, concern: concernOf(owner, wording, terms) };
        }),
    )
    .sort((a, b) => b.concern - a.concern || b.wording.since - a.wording.since);
  const unasked = all.filter(({ concern }) => concern === 1).slice(0, MOST.unasked);
  return [...all.filter(({ concern }) => concern > 1), ...unasked].slice(0, MOST.all).map(({ wording }) => wording);
}

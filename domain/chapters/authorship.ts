import { diffArrays } from "diff";
import { z } from "zod";
import type { Language } from "../text/language.js";
import { countWords } from "../text/lengths.js";
import { withoutMarks } from "../text/marks.js";
import { sentencesOf } from "../text/paragraphs.js";

/** How a version of a chapter came about. */
export const Via = z.enum(["run", "edit", "import", "revision", "restore", "rename", "outside", "split", "join"]);
export type Via = z.infer<typeof Via>;

export const Authorship = z.object({
  model: z.int(),
  person: z.int(),
  imported: z.int().describe("From a file, whose origin Longhand cannot know."),
});
export type Authorship = z.infer<typeof Authorship>;
type Hand = keyof Authorship;

interface Sentence {
  words: string[];
  hands: Hand[];
}

const WORDS: Record<Language, RegExp> = { zh: /\S/gu, en: /(?:(?!--)[^\s—–…])+/gu };
/** A sentence that shares less than this with an old one is new, whatever small words the two have in common. */
const REWORKED = 0.5;
const MOST = { rivals: 300, edits: 200 };

const bare = (word: string): string => word.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "") || word;

/** Words that survive from the old sentence that this one is most like keep their writer. */
function reworked(words: string[], gone: Sentence[], hand: Hand): Sentence {
  const own = new Set(words);
  const likeness = (old: Sentence): number =>
    old.words.filter((word) => own.has(word)).length / Math.max(1, Math.min(old.words.length, words.length * 2));
  const [best] = gone.map((old) => ({ old, like: likeness(old) })).sort((a, b) => b.like - a.like);
  const runs =
    best && best.like >= REWORKED ? diffArrays(best.old.words, words, { maxEditLength: MOST.edits }) : undefined;
  const kept = runs?.reduce((sum, run) => sum + (run.added || run.removed ? 0 : run.count), 0) ?? 0;
  if (!best || !runs || kept < REWORKED * Math.min(words.length, best.old.words.length))
    return { words, hands: words.map(() => hand) };
  let at = 0;
  const hands = runs.flatMap(({ added, removed, value }) => {
    if (added) return value.map(() => hand);
    at += value.length;
    return removed ? [] : best.old.hands.slice(at - value.length, at);
  });
  return { words, hands };
}

/** A passage as the author had it, and as a model offered to make it. */
export interface Offer {
  before: string;
  after: string;
}

/** A model's write of a whole text, as the paragraphs that it changed. */
export function offerBetween(before: string, after: string): Offer {
  const onlyIn = (text: string, other: string): string => {
    const shared = new Set(other.split(/[\r\n]+/));
    return text
      .split(/[\r\n]+/)
      .filter((paragraph) => !shared.has(paragraph))
      .join("\n");
  };
  return { before: onlyIn(before, after), after: onlyIn(after, before) };
}

function wordsBySentence(text: string, language: Language): string[][] {
  return sentencesOf(withoutMarks(text)).map((one) =>
    (one.match(WORDS[language]) ?? []).filter((word) => countWords(word, language) > 0).map(bare),
  );
}

/** The offers, oldest first, of which something stands in a text and did not in its earlier version. */
export function offersDrawnOn(offers: Offer[], text: string, earlier: string, language: Language): Offer[] {
  if (offers.length === 0) return [];
  const newIn = (after: string, before: string): string[][] => {
    const old = new Set(wordsBySentence(before, language).map((words) => words.join(" ")));
    return wordsBySentence(after, language).filter((words) => !old.has(words.join(" ")));
  };
  const pairsOf = (words: string[]): string[] =>
    words.length < 2 ? words : words.slice(1).map((word, at) => `${words[at]} ${word}`);
  const standing = new Set(newIn(text, earlier).flatMap(pairsOf));
  const drawn: Offer[] = [];
  for (const offer of offers.toReversed()) {
    const isTaken = newIn(offer.after, offer.before)
      .map(pairsOf)
      .some((pairs) => pairs.filter((pair) => standing.has(pair)).length * 3 > pairs.length);
    if (!isTaken) continue;
    drawn.unshift(offer);
    // What it rewrote may have come from an earlier offer.
    for (const pair of newIn(offer.before, earlier).flatMap(pairsOf)) standing.add(pair);
  }
  return drawn;
}

/** Who wrote the words of the last of a chapter's versions. A sentence that was ever in the chapter stays its first writer's. */
export function authorshipOf(
  versions: { text: string; author: "model" | "author"; via: Via; offers?: Offer[] | null }[],
  language: Language,
): Authorship {
  const ever = new Map<string, Sentence>();

  /** `offered` are as much rivals as the sentences of `previous` that stood near. */
  function attribute(text: string, hand: Hand, previous: Sentence[], offered: Sentence[]): Sentence[] {
    const sentences = wordsBySentence(text, language);
    const known = sentences.map((words) => ever.get(words.join(" ")));
    const staying = new Set(known);
    const [gone = [], unused = []] = [previous, offered].map((some) => some.filter((old) => !staying.has(old)));
    const attributed = sentences.map((words, index) => {
      const near = Math.max(0, Math.round((index / sentences.length) * gone.length - MOST.rivals / 2));
      return known[index] ?? reworked(words, [...gone.slice(near, near + MOST.rivals), ...unused], hand);
    });
    for (const sentence of attributed) ever.set(sentence.words.join(" "), sentence);
    return attributed;
  }

  let current: Sentence[] = [];
  for (const { text, author, via, offers } of versions) {
    const hand = via === "import" ? "imported" : author === "model" ? "model" : "person";
    const offered: Sentence[] = [];
    for (const { before, after } of offers ?? []) {
      const typed = attribute(before, hand, [], [...current, ...offered]);
      offered.push(...typed, ...attribute(after, "model", typed, []));
    }
    current = attribute(text, hand, current, offered);
  }
  const tally = { model: 0, person: 0, imported: 0 };
  for (const { hands } of current) for (const hand of hands) tally[hand]++;
  return tally;
}

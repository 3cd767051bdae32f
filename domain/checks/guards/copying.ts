import { chapterLabel, type Language } from "../../text/language.js";
import { sentencesOf } from "../../text/paragraphs.js";
import type { TextSpan } from "../../text/quotes.js";
import type { GuardFinding } from "./guard.js";
import { findingAt, isQuotation, narrationOf, type Reading, unquotedOf } from "./reading.js";
import { agreement, gramAt, spanOfUnits, type Units, UNITS_PER_WORD, unitsOf } from "./units.js";

const MESSAGES: Record<Language, Record<"blocker" | "warning", (label: string) => string>> = {
  zh: {
    blocker: (label) => `这段文字照搬了${label}。请删去，或从新的进展写起。`,
    warning: (label) => `这段文字${label}里已经有了。若不是有意引用或呼应，请删去，或从新的进展写起。`,
  },
  en: {
    blocker: (label) => `This is copied from ${label}. Cut it, or tell what is new.`,
    warning: (label) =>
      `This stands in ${label} too. Unless it is quoted or echoed on purpose, cut it, or tell what is new.`,
  },
};

/** In words: what starts a match, what a light edit may interrupt it by, and the sizes at which it counts. */
const SIZES = { seed: 6, gap: 6, paragraphs: 24, sentence: 28, passage: 70 };
const FEW = 3;
const VERBATIM = 0.95;

/** Units `from` to `to` of the draft, of which `size` are the same as in the chapter. */
interface Copy {
  chapter: number;
  from: number;
  to: number;
  size: number;
  /** Where it begins in the chapter. */
  origin: number;
}

function copiesFrom(
  chapter: number,
  source: number[],
  draft: number[],
  grams: Map<number, number>,
  scale: number,
): Copy[] {
  const [seed, gap] = [SIZES.seed * scale, SIZES.gap * scale];
  const copies: Copy[] = [];
  let sourceEnd = 0;
  for (let at = 0; at + seed <= source.length; at++) {
    const first = grams.get(gramAt(source, at, seed));
    if (first === undefined) continue;
    const last = copies.at(-1);
    // A phrase may stand twice in the draft, so the place that carries on the last copy is tried before its first.
    const onward = last && at - sourceEnd <= gap ? last.to + at - sourceEnd : -1;
    let from = onward >= 0 && agreement(draft, onward, source, at) >= seed ? onward : first;
    let size = agreement(draft, from, source, at);
    if (size < seed) continue;
    const carriesOn = last && at - sourceEnd <= gap && from >= last.to && from - last.to <= gap;
    sourceEnd = at + size;
    if (carriesOn) Object.assign(last, { to: from + size, size: last.size + size });
    else {
      for (let back = 1; back <= SIZES.passage && from > 0 && draft[from - 1] === source[at - back]; back++)
        [from, size] = [from - 1, size + 1];
      copies.push({ chapter, from, to: from + size, size, origin: sourceEnd - size });
    }
    at = sourceEnd - 1;
  }
  return copies.filter(({ size }) => size >= SIZES.paragraphs * scale);
}

/** The longest of each set of overlapping copies, and whether other chapters have the same words too. */
function distinct(copies: Copy[]): (Copy & { isRefrain: boolean })[] {
  const kept: (Copy & { isRefrain: boolean })[] = [];
  for (const copy of copies.sort((a, b) => a.from - b.from || b.size - a.size)) {
    const last = kept.at(-1);
    if (!last || last.to - copy.from < Math.min(copy.size, last.size) / 2) kept.push({ ...copy, isRefrain: false });
    else if (copy.size > last.size * 1.25) Object.assign(last, copy, { isRefrain: false });
    else last.isRefrain ||= copy.chapter !== last.chapter && copy.size >= last.size * 0.8;
  }
  return kept;
}

/** How many paragraphs a copy holds from end to end, and how many units they have. */
function wholeParagraphs(text: string, { starts, ends }: Units, { from, to }: Copy): { count: number; size: number } {
  const edges: number[] = [];
  for (let at = from; at <= to; at++)
    if (at === 0 || at === starts.length || text.slice(ends[at - 1], starts[at]).includes("\n")) edges.push(at);
  return { count: Math.max(0, edges.length - 1), size: (edges.at(-1) ?? 0) - (edges[0] ?? 0) };
}

interface Found extends TextSpan {
  chapter: number;
  words: number;
  /** It has the size and shape of a passage that was lifted. */
  isLifted: boolean;
  /** Someone says, reads or writes these words, here or where they first stood. */
  isQuoted: boolean;
}

/** Where the text repeats any of these chapters by more than chance. */
export function findCopies({ text, unquoted, language }: Reading, chapters: Reading["earlier"]): Found[] {
  if (chapters.length === 0) return [];
  const scale = UNITS_PER_WORD[language];
  const units = unitsOf(text);
  const grams = new Map<number, number>();
  for (let at = units.codes.length - SIZES.seed * scale; at >= 0; at--)
    grams.set(gramAt(units.codes, at, SIZES.seed * scale), at);

  const sources = new Map(chapters.map((one) => [one.chapter, { text: one.text, units: unitsOf(one.text), told: "" }]));
  const wasQuoted = ({ chapter, origin, size }: Copy): boolean => {
    const source = sources.get(chapter);
    if (!source) return false;
    source.told ||= unquotedOf({ narration: narrationOf(source.text), isEmphasised: () => false });
    return isQuotation(source.told, spanOfUnits(source.units, origin, origin + size));
  };
  const copies = distinct(
    [...sources].flatMap(([chapter, source]) => copiesFrom(chapter, source.units.codes, units.codes, grams, scale)),
  )
    .filter(({ isRefrain, size }) => !isRefrain || size >= SIZES.passage * scale)
    .map((copy) => ({ ...copy, paragraphs: wholeParagraphs(text, units, copy) }));
  // Stock lines of dialogue agree by chance, so short paragraphs count only when they are all but verbatim.
  const hasParagraphs = ({ paragraphs, size, from, to }: (typeof copies)[number]): boolean =>
    paragraphs.size >= SIZES.paragraphs * scale && size >= (to - from) * VERBATIM;
  const isPatchwork = copies.filter(hasParagraphs).length >= FEW;

  return copies.flatMap((copy) => {
    const span = spanOfUnits(units, copy.from, copy.to);
    const words = copy.size / scale;
    const isLifted =
      (hasParagraphs(copy) && (copy.paragraphs.count >= FEW || isPatchwork)) ||
      (words >= SIZES.passage && sentencesOf(text.slice(span.start, span.end)).length > 1);
    if (!isLifted && words < SIZES.sentence) return [];
    return {
      ...span,
      chapter: copy.chapter,
      words,
      isLifted,
      isQuoted: isQuotation(unquoted, span) || wasQuoted(copy),
    };
  });
}

/** A recording, a letter or an oath must come back word for word. So a quotation is at most a doubt, and a short one is none. */
export function copying(reading: Reading): GuardFinding[] {
  const { text, language, earlier } = reading;
  return findCopies(reading, earlier)
    .filter(({ isQuoted, isLifted, words }) => !isQuoted || isLifted || words >= SIZES.passage)
    .map((copy) => {
      const severity = copy.isLifted && !copy.isQuoted ? "blocker" : "warning";
      const label =
        earlier.find(({ chapter }) => chapter === copy.chapter)?.label ?? chapterLabel(copy.chapter, language);
      return findingAt(text, copy, { rule: "repetition", severity, message: MESSAGES[language][severity](label) });
    });
}

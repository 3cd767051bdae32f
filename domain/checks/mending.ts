import { diffParagraphs } from "../text/diff.js";
import { FUNCTION_WORDS } from "../text/function-words.js";
import type { Language } from "../text/language.js";
import { countWords, LENGTHS } from "../text/lengths.js";
import { isSceneBreak } from "../text/marks.js";
import { type Paragraph, paragraphsOf } from "../text/paragraphs.js";
import { findQuote, type TextSpan } from "../text/quotes.js";
import { tellingTermsOf } from "../text/terms.js";
import type { Fault } from "./review.js";

const overlaps = (a: TextSpan, b: TextSpan): boolean => a.start < b.end && b.start < a.end;

/** Faults in paragraphs that follow one another are one passage, and are mended in one call. */
export function joinFaults(text: string, faults: Fault[], standsAlone: (fault: Fault) => boolean): Fault[] {
  const joined: Fault[] = [];
  for (const fault of faults) {
    const last = joined.at(-1);
    if (!last || text.slice(last.end, fault.start).trim() || standsAlone(last) || standsAlone(fault))
      joined.push({ ...fault });
    else {
      const findings = [...new Set([...last.findings, ...fault.findings])];
      Object.assign(last, { end: fault.end, text: text.slice(last.start, fault.end), findings });
    }
  }
  return joined;
}

/** The paragraphs of a span and those around it: one to each side, or several short ones, within its scene. */
export function paragraphsAround(
  text: string,
  span: TextSpan,
  language: Language,
  stops: TextSpan[] = [],
): Paragraph[] {
  const all = paragraphsOf(text);
  const nearest = (side: Paragraph[]): Paragraph[] => {
    let words = 0;
    const beyond = side.findIndex((paragraph, index) => {
      words += countWords(paragraph.text, language);
      const isFar = index > 0 && words > LENGTHS[language].passage;
      return isFar || isSceneBreak(paragraph.text) || stops.some((stop) => overlaps(stop, paragraph));
    });
    return beyond < 0 ? side : side.slice(0, beyond);
  };
  return [
    ...nearest(all.filter(({ end }) => end <= span.start).reverse()).reverse(),
    ...all.filter((paragraph) => overlaps(span, paragraph)),
    ...nearest(all.filter(({ start }) => start >= span.end)),
  ];
}

/** A run of paragraphs that a mend replaced. Either span may be empty. */
interface Change {
  was: TextSpan;
  now: TextSpan;
}

export interface Mend {
  before: string;
  after: string;
  changes: Change[];
}

export function mendBetween(before: string, after: string): Mend {
  const [old, fresh] = [paragraphsOf(before), paragraphsOf(after)];
  const changes: Change[] = [];
  let open: Change | undefined;
  const pointAt = (next: Paragraph | undefined, text: string): TextSpan => ({
    start: next?.start ?? text.length,
    end: next?.start ?? text.length,
  });
  for (const { change } of diffParagraphs(before, after)) {
    if (change === "kept") open = undefined;
    else if (!open) changes.push((open = { was: pointAt(old[0], before), now: pointAt(fresh[0], after) }));
    const [was, now] = [change !== "added" && old.shift(), change !== "removed" && fresh.shift()];
    if (open && was) open.was.end = was.end;
    if (open && now) open.now.end = now.end;
  }
  return { before, after, changes };
}

interface Located {
  start: number | null;
  end: number | null;
  quote: string;
}

/** Whether the mend rewrote a paragraph that holds any of a finding's words. */
export function isRewritten({ start, end }: Located, { changes }: Mend): boolean {
  return start !== null && end !== null && changes.some(({ was }) => overlaps(was, { start, end }));
}

/** Findings at their places in the mended text, without those whose words are gone. */
export function moved<Found extends Located>(findings: Found[], { before, after, changes }: Mend): Found[] {
  return findings.flatMap((finding) => {
    const { start, quote } = finding;
    if (start === null) return finding;
    const last = changes.findLast(({ was }) => was.start <= start);
    const isWithin = last !== undefined && start < last.was.end;
    // The words may stand more than once, so they are counted from the last place that both texts agree on.
    const [from, onto] = !last ? [0, 0] : isWithin ? [start, last.now.start] : [last.was.end, last.now.end];
    let at = after.indexOf(quote, onto);
    for (let seen = before.indexOf(quote, from); at >= 0 && seen >= 0 && seen < start;) {
      [seen, at] = [before.indexOf(quote, seen + 1), after.indexOf(quote, at + 1)];
    }
    return at < 0 || (isWithin && at >= last.now.end) ? [] : { ...finding, start: at, end: at + quote.length };
  });
}

/** Words that were quoted from the draft, or what the mend has put in their place. */
export function quoteAfter(quote: string, { before, after, changes }: Mend): string {
  const span = findQuote(after, quote) ? null : findQuote(before, quote);
  const change = span && changes.find(({ was }) => overlaps(was, span));
  return change ? after.slice(change.now.start, change.now.end) : quote;
}

/** Paragraphs elsewhere in the chapter that are shown, and how many may hold a word for it still to single them out. */
const MOST = { related: 4, holders: 4 };

/** Other paragraphs that speak of what the mend took out or put in, and so may no longer agree with it. */
function relatedTo({ before, after, changes }: Mend, others: Paragraph[], language: Language): Paragraph[] {
  const isTelling = (term: string): boolean =>
    !(language === "zh" ? Array.from(term) : [term]).some((part) => FUNCTION_WORDS[language].has(part));
  const [was, now] = [
    changes.map((change) => before.slice(change.was.start, change.was.end)),
    changes.map((change) => after.slice(change.now.start, change.now.end)),
  ].map((texts) => new Set(tellingTermsOf(texts.join("\n")).filter(isTelling)));
  const held = others.map((paragraph) => ({ paragraph, terms: new Set(tellingTermsOf(paragraph.text)), weight: 0 }));
  for (const term of new Set([...(was ?? []), ...(now ?? [])])) {
    const holders = was?.has(term) && now?.has(term) ? [] : held.filter(({ terms }) => terms.has(term));
    if (holders.length <= MOST.holders) for (const one of holders) one.weight += 1 / holders.length;
  }
  return held
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST.related)
    .map(({ paragraph }) => paragraph);
}

/** The stretches of a mended text that show whether the mend worked, and whether it broke anything. */
export function excerptsOf(mend: Mend, inQuestion: Located[], language: Language): string[] {
  const { after, changes } = mend;
  const spans = [
    ...changes.map(({ now }) => now),
    ...inQuestion.flatMap(({ start, end }) => (start === null || end === null ? [] : { start, end })),
  ];
  const near = new Set(spans.flatMap((span) => paragraphsAround(after, span, language)).map(({ start }) => start));
  const all = paragraphsOf(after);
  const related = relatedTo(
    mend,
    all.filter(({ start }) => !near.has(start)),
    language,
  );
  const excerpts: string[][] = [[]];
  for (const paragraph of all) {
    if (near.has(paragraph.start) || related.includes(paragraph)) excerpts.at(-1)?.push(paragraph.text);
    else excerpts.push([]);
  }
  return excerpts.filter((lines) => lines.length > 0).map((lines) => lines.join("\n\n"));
}

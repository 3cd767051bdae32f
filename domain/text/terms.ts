import { stemmer } from "stemmer";
import type { Language } from "./language.js";
import { countWords, LENGTHS } from "./lengths.js";
import { plainView, STYLES, withoutMarks } from "./marks.js";
import { sentencesOf } from "./paragraphs.js";
import type { TextSpan } from "./quotes.js";

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}`;
/** Most words of most texts, found without a look at Unicode's tables. */
const ASCII_WORD = String.raw`[A-Za-z\d]+(?=[ ,.\n])`;
const RUNS = new RegExp(String.raw`${ASCII_WORD}|[${UNSPACED}]+|(?:(?![${UNSPACED}])[\p{L}\p{N}]\p{M}*)+`, "gu");
const BEGINS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const LONGEST_WORD = 40;

/** A word, or a stretch of a script that puts no spaces between its words. */
export interface Run {
  text: string;
  isUnspaced: boolean;
}

/** A word without case, accents or full-width forms. What is left is letters and digits, so it is safe in a query. */
function plain(word: string): string {
  if (/^[a-z\d]+$/i.test(word)) return word.toLowerCase();
  return word
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Stemming is most of the work on English, and a book has few words. */
const stems = new Map<string, string>();

function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem !== undefined) return stem;
  if (stems.size > 50_000) stems.clear();
  stems.set(word, (stem = stemmer(Array.from(plain(word)).slice(0, LONGEST_WORD).join(""))));
  return stem;
}

export function runsOf(text: string): Run[] {
  const runs: Run[] = [];
  for (const run of withoutMarks(text).match(RUNS) ?? []) {
    const isUnspaced = run.charCodeAt(0) > 127 && BEGINS_UNSPACED.test(run);
    const folded = isUnspaced ? run.normalize("NFC") : stemOf(run.slice(0, LONGEST_WORD * 4));
    if (folded) runs.push({ text: folded, isUnspaced });
  }
  return runs;
}

/** Where a text has any of these runs. A word is found in each of its forms, as the index finds it. */
export function findRuns(text: string, wanted: Run[]): TextSpan[] {
  const view = plainView(text);
  const spans: TextSpan[] = [];
  for (const { 0: run, index } of view.text.matchAll(RUNS)) {
    const [own] = runsOf(run);
    for (const one of wanted.filter(({ isUnspaced }) => isUnspaced === own?.isUnspaced)) {
      if (!one.isUnspaced && one.text === own?.text) spans.push({ start: index, end: index + run.length });
      for (let at = -1; one.isUnspaced && (at = run.indexOf(one.text, at + 1)) >= 0;)
        spans.push({ start: index + at, end: index + at + one.text.length });
    }
  }
  const joined: TextSpan[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else joined.push(span);
  }
  return joined.map((span) => view.toStored(span));
}

/**
 * Chinese is cut into overlapping pairs of characters, since a segmenter splits invented names.
 * A run's last character stands alone as well, so that every character begins some term.
 */
export function termsOfRun({ text, isUnspaced }: Run): string[] {
  if (!isUnspaced) return [text];
  const terms: string[] = [];
  let last = "";
  for (const character of text) {
    if (last) terms.push(last + character);
    last = character;
  }
  terms.push(last);
  return terms;
}

/** What a text is indexed and looked up by, each term once. */
export function termsOf(text: string): string[] {
  const terms = new Set<string>();
  for (const run of runsOf(text)) for (const term of termsOfRun(run)) terms.add(term);
  return [...terms];
}

/** The terms that say something of a text's subject, which one character alone does not. */
export function tellingTermsOf(text: string): string[] {
  return termsOf(text).filter((term) => term.length > 1);
}

/** Each prompt ranks the same facts and secrets, of which a long book's protagonists have hundreds. */
const ranked = { terms: new Map<string, string[]>(), characters: 0 };

function rankedTermsOf(text: string): string[] {
  let terms = ranked.terms.get(text);
  if (terms) return terms;
  if ((ranked.characters += text.length) > 200_000) Object.assign(ranked, { terms: new Map(), characters: 0 });
  ranked.terms.set(text, (terms = tellingTermsOf(text)));
  return terms;
}

/** The share of the terms of `text` that are among `terms`. */
export function overlap(text: string, terms: ReadonlySet<string>): number {
  const own = rankedTermsOf(text);
  return own.length === 0 ? 0 : own.filter((term) => terms.has(term)).length / own.length;
}

/** The items that bear most on a text first. A term counts for more the fewer of them have it, so one name outweighs many a "the". */
export function closestByRareTerms<Item extends { text: string }>(items: Item[], text: string): Item[] {
  const wanted = new Set(termsOf(text));
  const shared = items.map((item) => rankedTermsOf(item.text).filter((term) => wanted.has(term)));
  const holders = new Map<string, number>();
  for (const term of shared.flat()) holders.set(term, (holders.get(term) ?? 0) + 1);
  const weight = (term: string): number => Math.log(items.length / (holders.get(term) ?? 1)) ** 2;
  return items
    .map((item, at) => ({ item, fit: (shared[at] ?? []).reduce((sum, term) => sum + weight(term), 0) }))
    .sort((a, b) => b.fit - a.fit)
    .map(({ item }) => item);
}

/** A sentence that never ends is cut, so that no passage is without bound. */
const LONGEST_PIECE = /[^]{1,600}(?=\s|$)|[^]{1,600}/gu;

const LONGEST_PASSAGE = 1000;

/** Cuts a text into runs of whole sentences, short enough to quote many in a prompt, ending with a paragraph if they can. */
export function passagesOf(text: string, language: Language): TextSpan[] {
  const { passage } = LENGTHS[language];
  const spans: TextSpan[] = [];
  const view = plainView(text);
  // A passage is shown alone, where half a pair of marks would be an asterisk.
  const cutsMarks = (at: number): boolean =>
    STYLES.some((style) => view.runAt(view.toPlain(at) - 1)[style] && view.runAt(view.toPlain(at))[style]);
  let [start, end, words] = [0, 0, 0];
  for (const sentence of sentencesOf(text).flatMap((whole) => whole.match(LONGEST_PIECE) ?? [])) {
    end += sentence.length;
    words += countWords(sentence, language);
    const isShort = words < (/\n\s*$/.test(sentence) ? passage * 0.6 : passage);
    if ((isShort || cutsMarks(end)) && end - start < LONGEST_PASSAGE) continue;
    spans.push({ start, end });
    [start, words] = [end, 0];
  }
  return [...spans, { start, end }].filter((span) => /\S/.test(text.slice(span.start, span.end)));
}

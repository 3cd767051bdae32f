import { z } from "zod";
import { Refusal } from "../../refusal.js";
import { dialogueSpans } from "../../text/dialogue.js";
import type { Language } from "../../text/language.js";
import { countWords } from "../../text/lengths.js";
import { isSceneBreak, plainView } from "../../text/marks.js";
import { paragraphsOf } from "../../text/paragraphs.js";
import type { TextSpan } from "../../text/quotes.js";
import { builtInFinders, type Finder, type Match, userFinders } from "./finders.js";
import { straighten } from "./patterns.js";
import type { RedLine, RedLineFile, RedLineSettings } from "./rules.js";

export const Scan = z.object({
  hits: z
    .array(z.object({ rule: z.string(), start: z.int(), end: z.int(), quote: z.string() }))
    .describe("In order, with UTF-16 offsets. Hits that overlap are one, under the rule of the first."),
  perThousand: z.number().describe("Hits per 1,000 words; in Chinese, per 1,000 characters."),
});
export type Scan = z.infer<typeof Scan>;

/** `hasEnding: false` is for a passage from the middle of a chapter. */
export type Scanner = (text: string, options?: { skipDialogue?: boolean; hasEnding?: boolean }) => Scan;

/** The most that counts as the ending, in characters, however long the last paragraphs are. */
const LONGEST_ENDING: Record<Language, number> = { zh: 300, en: 900 };

/** Linear time is still minutes for a large program on a large text, so users' rules share this much of one scan. */
const ALLOWANCE_MS = 2000;

const BUILT_IN = { compile: builtInFinders, compiled: new WeakMap<RedLineFile, Finder[]>() };
const FROM_USER = { compile: userFinders, compiled: new WeakMap<RedLineFile, Finder[]>() };

function findersOf(file: RedLineFile, isBuiltIn: boolean): Finder[] {
  const { compile, compiled } = isBuiltIn ? BUILT_IN : FROM_USER;
  const finders = compiled.get(file) ?? compile(file.rules);
  compiled.set(file, finders);
  return finders;
}

function endingStart(text: string, language: Language): number {
  const end = text.trimEnd().length;
  const from = Math.max(0, end - LONGEST_ENDING[language]);
  const paragraphs = paragraphsOf(text.slice(from, end)).filter((paragraph) => !isSceneBreak(paragraph.text));
  return from + (paragraphs.at(-2)?.start ?? 0);
}

function isWithin(word: string, text: string, { start, end }: TextSpan): boolean {
  if (word.length < end - start) return false;
  const around = text.slice(Math.max(0, end - word.length), start + word.length);
  return around.toLowerCase().includes(straighten(word).toLowerCase());
}

function keepToAllowance(deadline: number, { name }: RedLine): void {
  if (Date.now() <= deadline) return;
  throw new Refusal(
    "invalid",
    { code: "red-lines-too-slow", name },
    `Custom red lines took over ${ALLOWANCE_MS / 1000} s on this text, and were stopped at the rule ${name}. Simplify their patterns, or scan less text at a time.`,
  );
}

/** Takes hits in order. One that begins in speech and runs on into narration is the narrator's. */
function outsideDialogue(hits: Match[], text: string): Match[] {
  const speeches = dialogueSpans(text);
  let next = 0;
  return hits.filter(({ start, end }) => {
    while ((speeches[next]?.end ?? Infinity) <= start) next++;
    const speech = speeches[next];
    return !speech || start < speech.start || end > speech.end;
  });
}

function merge(hits: Match[]): Match[] {
  const merged: Match[] = [];
  for (const hit of hits) {
    const last = merged.at(-1);
    if (last && hit.start < last.end) last.end = Math.max(last.end, hit.end);
    else merged.push(hit);
  }
  return merged;
}

/** By paragraph, which on a whole book takes half the time and a fraction of the memory. */
function wordsIn(text: string, language: Language): number {
  return paragraphsOf(text).reduce((sum, paragraph) => sum + countWords(paragraph.text, language), 0);
}

/** A file is compiled once for as long as the same object is passed. A scan throws if users' rules take too long. */
export function createScanner(
  file: RedLineFile,
  language: Language,
  { settings = {}, isBuiltIn = false }: { settings?: Partial<RedLineSettings>; isBuiltIn?: boolean } = {},
): Scanner {
  const { add = [], remove = [], exempt = [] } = settings;
  const droppedNames = new Set([...remove, ...add.map(({ name }) => name)]);
  const dropped = new Set(file.rules.filter(({ name }) => droppedNames.has(name)));
  // Users' rules come first, so that the built-in ones spend none of their allowance.
  const finders = [...userFinders(add), ...findersOf(file, isBuiltIn)];

  return (stored, { skipDialogue = settings.skipDialogue ?? false, hasEnding = true } = {}) => {
    const view = plainView(stored);
    const { text } = view;
    const straight = straighten(text);
    const starts = { anywhere: 0, ending: hasEnding ? endingStart(text, language) : text.length };
    const deadline = Date.now() + ALLOWANCE_MS;
    const found: Match[] = [];
    for (const { where, find } of finders) {
      const from = starts[where];
      for (const { rule, start, end } of find(straight.slice(from), (rule) => keepToAllowance(deadline, rule))) {
        const hit = { rule, start: from + start, end: from + end };
        const covers = (word: string): boolean => isWithin(word, straight, hit);
        if (!dropped.has(rule) && !exempt.some(covers) && !rule.exempt?.some(covers)) found.push(hit);
      }
    }
    found.sort((a, b) => a.start - b.start || b.end - a.end || a.rule.name.localeCompare(b.rule.name));
    const hits = merge(skipDialogue ? outsideDialogue(found, text) : found);
    return {
      hits: hits.map((hit) => {
        const { start, end } = view.toStored(hit);
        return { rule: hit.rule.name, start, end, quote: stored.slice(start, end) };
      }),
      perThousand: (1000 * hits.length) / Math.max(1, wordsIn(stored, language)),
    };
  };
}

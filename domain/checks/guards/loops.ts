import type { Language } from "../../text/language.js";
import type { TextSpan } from "../../text/quotes.js";
import type { GuardFinding } from "./guard.js";
import { findingAt, isQuotation, type Reading, SPEECH } from "./reading.js";
import { agreement, gramAt, spanOfUnits, UNITS_PER_WORD, unitsOf } from "./units.js";

interface Rules {
  /** Constructions that are a tic when they come close together, whatever fills them. */
  patterns: RegExp[];
  loop: string;
  again: string;
  thrice(times: number): string;
}

const RULES: Record<Language, Rules> = {
  zh: {
    patterns: [/不是[^，。！？,.\n—]{1,12}(?:——|--|[，,。])而?是[^，。！？,.\n”"]{1,12}/g],
    loop: "同样的文字在这里来回打转。只留一遍，接着往下写。",
    again: "这段文字本章前面已经有了。请删去一处。",
    thrice: (times) => `同一句话或同一句式出现了${times}次。若非有意，只留一处。`,
  },
  en: {
    patterns: [/(?:n['’]t| not) [^.,;!?\n—]{1,30}(?:[.,;] |—)(?:it|s?he|they) w(?:as|ere) [^.,;!?\n”"]{1,30}/gi],
    loop: "The same words go round and round here. Keep them once, and go on with the story.",
    again: "This passage already stands earlier in the chapter. Cut one of the two.",
    thrice: (times) => `The same sentence or construction comes ${times} times. Keep one, unless it is meant.`,
  },
};

/** In words. A chant may go round a few times; a loop is both long and frequent. */
const SIZES = { cry: 2, seed: 4, sentence: 4, loop: 24, longLoop: 60, doubled: 50, longDoubled: 130 };
/** In characters. A sentence or construction is a tic when it comes three times within this. */
const NEARBY = 4000;

function cycles({ text, narration, unquoted, language }: Reading): GuardFinding[] {
  const scale = UNITS_PER_WORD[language];
  const units = unitsOf(text);
  const { codes } = units;
  const seed = SIZES.seed * scale;
  const lastSeen = new Map<number, number>();
  const findings: GuardFinding[] = [];
  let judged = 0;
  for (let at = 0; at + seed <= codes.length; at++) {
    const gram = gramAt(codes, at, seed);
    const before = lastSeen.get(gram);
    lastSeen.set(gram, at);
    if (before === undefined || at < judged) continue;
    const size = agreement(codes, at, codes, before);
    judged = at + size;
    const period = at - before;
    const [rounds, words] = [1 + size / period, (size + period) / scale];
    const isLoop = (rounds >= 4 && words >= SIZES.loop) || (rounds >= 3 && words >= SIZES.longLoop);
    if (!isLoop && size / scale < SIZES.doubled) continue;
    const span = spanOfUnits(units, isLoop ? before : at, at + size);
    // A scream or a crowd's chant goes round on purpose, but not for long.
    const isCry =
      period / scale <= SIZES.cry || narration.slice(span.start, span.end).replaceAll(SPEECH, "").trim() === "";
    // A letter may be read out again, and last words passed on.
    const isQuoted = !isLoop && isQuotation(unquoted, span);
    const isLong = size / scale >= SIZES.longDoubled;
    if (isQuoted && !isLong) continue;
    const isCertain = isLoop ? !isCry || words >= SIZES.longLoop : isLong && !isQuoted;
    findings.push(
      findingAt(text, span, {
        rule: "repetition",
        severity: isCertain ? "blocker" : "warning",
        message: RULES[language][isLoop ? "loop" : "again"],
        reach: isLoop && size > codes.length / 3 ? "chapter" : "passage",
      }),
    );
  }
  return findings;
}

function sameSentences({ text, language }: Reading): TextSpan[][] {
  const groups = new Map<string, TextSpan[]>();
  for (const { 0: sentence, index } of text.matchAll(/[\p{L}\p{N}][^。！？.!?\n]*/gu)) {
    const { codes } = unitsOf(sentence);
    if (codes.length < SIZES.sentence * UNITS_PER_WORD[language]) continue;
    const key = codes.join();
    const group = groups.get(key) ?? [];
    group.push({ start: index, end: index + sentence.length });
    groups.set(key, group);
  }
  return [...groups.values()];
}

export function loops(reading: Reading): GuardFinding[] {
  const { text } = reading;
  const rules = RULES[reading.language];
  const findings = cycles(reading);
  const reported = new Uint8Array(text.length);
  for (const { start, end } of findings) reported.fill(1, start, end);

  const constructions = rules.patterns.map((pattern) =>
    Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({ start: index, end: index + found.length })),
  );
  for (const group of [...sameSentences(reading), ...constructions]) {
    const third = group.find(({ start }, index) => start - (group[index - 2]?.start ?? -Infinity) <= NEARBY);
    if (!third || reported[third.start]) continue;
    reported.fill(1, third.start, third.end);
    findings.push(
      findingAt(text, third, { rule: "repetition", severity: "warning", message: rules.thrice(group.length) }),
    );
  }
  return findings;
}

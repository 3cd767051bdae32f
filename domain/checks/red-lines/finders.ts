import type { TextSpan } from "../../text/quotes.js";
import { compilePattern, straighten } from "./patterns.js";
import type { RedLine } from "./rules.js";

export interface Match extends TextSpan {
  rule: RedLine;
}

export interface Finder {
  where: "anywhere" | "ending";
  /** Takes a straightened text. Users' rules call `tick` between bounded pieces of work, so that they can be stopped. */
  find: (text: string, tick: (rule: RedLine) => void) => Iterable<Match>;
}

type Search = (text: string, tick: () => void) => Iterable<TextSpan>;

/** RE2 finds one match in linear time but all of them in quadratic time, so a long paragraph is read in windows. */
const WINDOW = 3000;
/** A match up to this long is seen whole in one window or the next. */
const OVERLAP = 500;

const SPACED_LETTERS = "0-9A-Za-zÀ-ÖØ-öø-ɏ";
const SPACED_LETTER = new RegExp(`[${SPACED_LETTERS}]`);

function native(source: string): Search {
  const expression = new RegExp(source, "gim");
  return function* (text) {
    for (const { 0: found, index } of text.matchAll(expression)) yield { start: index, end: index + found.length };
  };
}

/** Escaped literals have nothing to backtrack over, so the native engine is safe whoever wrote them. */
function literal(phrases: string[]): Search {
  const sources = phrases
    .map((phrase) => straighten(phrase.trim().replace(/[ \r\n]+/g, " ")))
    .sort((a, b) => b.length - a.length)
    .map((phrase) => {
      const escaped = phrase.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      // The edge before a phrase is tested after it, which lets the engine skip ahead to likely letters.
      const head = SPACED_LETTER.test(phrase.charAt(0)) ? `(?<![${SPACED_LETTERS}]${escaped})` : "";
      const tail = SPACED_LETTER.test(phrase.slice(-1)) ? `(?![${SPACED_LETTERS}])` : "";
      return escaped + head + tail;
    });
  return native(sources.join("|"));
}

function linear(pattern: string): Search {
  const program = compilePattern(pattern);
  return function* (text, tick) {
    // A bare test is several times faster than a search for offsets, and most paragraphs are clean.
    if (!program.test(text)) return;
    const matcher = program.matcher(text);
    for (; matcher.find(); tick())
      if (matcher.end() > matcher.start()) yield { start: matcher.start(), end: matcher.end() };
  };
}

function inWindows(search: Search): Search {
  return function* (text, tick) {
    for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
      const cut = (at: number): number => (/[\udc00-\udfff]/.test(line.charAt(at)) ? at + 1 : at);
      for (let from = 0, to = 0; to < line.length; from = cut(to - OVERLAP)) {
        to = cut(from + WINDOW);
        for (const { start, end } of search(line.slice(from, to), tick)) {
          // A cut looks like the edge of a word or a line, so what touches it is left to the neighbouring window.
          if (from > 0 && start === 0 && end < OVERLAP) continue;
          if (to < line.length && from + end === to && end - start < OVERLAP - 1) continue;
          yield { start: index + from + start, end: index + from + end };
        }
        tick();
      }
    }
  };
}

function finderOf(rule: RedLine, search: Search): Finder {
  return {
    where: rule.where ?? "anywhere",
    *find(text, tick) {
      for (const { start, end } of search(text, () => tick(rule))) yield { rule, start, end };
    },
  };
}

/** Whether a pattern begins with \b and a word, and has no alternative that might begin otherwise. */
function beginsAtWord({ pattern = "", where }: RedLine): boolean {
  const innermostGroup = /\([^()]*\)/;
  let outer = pattern.replace(/\\.|\[[^\]]*\]/g, "");
  while (innermostGroup.test(outer)) outer = outer.replace(innermostGroup, "");
  return where !== "ending" && /^\\b(?:\(\?:)*\w/.test(pattern) && !outer.includes("|");
}

/** One pass finds the words at which any of the patterns begins, four times as fast as a pass for each. */
function together(rules: RedLine[]): Finder {
  const sources = rules.map(({ pattern = "" }) => straighten(pattern).slice("\\b".length));
  const any = new RegExp(`\\b(?=\\w)(?=${sources.join("|")})\\w`, "gim");
  const each = rules.map((rule, index) => ({ rule, expression: new RegExp(sources[index] ?? "", "imy") }));
  return {
    where: "anywhere",
    *find(text) {
      const ends = new Map<RedLine, number>();
      for (const { index: start } of text.matchAll(any))
        for (const { rule, expression } of each) {
          expression.lastIndex = start;
          if (!expression.test(text) || start < (ends.get(rule) ?? 0)) continue;
          ends.set(rule, expression.lastIndex);
          yield { rule, start, end: expression.lastIndex };
        }
    },
  };
}

/** Built-in patterns have no unbounded repeat, so the native engine takes linear time over them. */
export function builtInFinders(rules: RedLine[]): Finder[] {
  const joined = rules.filter(beginsAtWord);
  const apart = rules.flatMap((rule) => [
    ...(rule.phrases?.length ? [finderOf(rule, literal(rule.phrases))] : []),
    ...(rule.pattern && !joined.includes(rule) ? [finderOf(rule, native(straighten(rule.pattern)))] : []),
  ]);
  return joined.length > 0 ? [together(joined), ...apart] : apart;
}

export function userFinders(rules: RedLine[]): Finder[] {
  return rules.flatMap((rule) => [
    ...(rule.phrases?.length ? [finderOf(rule, inWindows(literal(rule.phrases)))] : []),
    ...(rule.pattern ? [finderOf(rule, inWindows(linear(rule.pattern)))] : []),
  ]);
}

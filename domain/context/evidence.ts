import type { Language } from "../text/language.js";
import { countWords, LENGTHS } from "../text/lengths.js";
import { oneLine } from "../text/strings.js";
import type { Match } from "./matches.js";

// The last step towards a draft's evidence: which matches there is room for, and how they are shown.

/** The most words of evidence for each word of a draft. */
const MOST_EVIDENCE = 11 / 6;

/** What a usual draft gets of that, for forecasts. */
export const USUAL_EVIDENCE = 1.5;

/** In words. A budget that the author has set, in tokens, gives it a quarter, as the checker's other layers have the rest. */
export function roomForEvidence(words: number, language: Language, fixedBudget = Infinity): number {
  const { chapter, tokensPerWord } = LENGTHS[language];
  const counted = Math.min(Math.max(words, chapter / 3), chapter * 2);
  return Math.min(counted * MOST_EVIDENCE, fixedBudget / 4 / tokensPerWord);
}

/** What a match shows, by the place of each sentence: its own, and whom it is about, in full if that is short. */
function partsOf({ sentences, at, lead }: Match, language: Language): [at: number, text: string][] {
  const from = lead?.at ?? at;
  const run = sentences.slice(from, at + 1).map((text, index): [number, string] => [from + index, text]);
  const isShort = countWords(sentences.slice(from, at).join(""), language) <= LENGTHS[language].passage / 5;
  return !lead || isShort ? run : [[from, lead.clause], ...run.slice(-1)];
}

/** The words that a chapter's number takes before a piece. */
const LABEL: Record<Language, number> = { zh: 5, en: 1 };

/** The best matches that fit in so many words, each sentence once. */
export function pickEvidence<Picked extends Match>(matches: Picked[], words: number, language: Language): Picked[] {
  const taken = new Set<string>();
  const shown = new Set<string>();
  let left = words;
  return matches.filter((match) => {
    const key = `${match.lead?.clause} ${match.sentences[match.at]?.trim()}`;
    if (left < 5 || taken.has(key)) return false;
    const parts = partsOf(match, language)
      .map(([at, text]) => [`${match.source.id} ${at} ${text.length}`, text] as const)
      .filter(([part]) => !shown.has(part));
    const cost = parts.reduce((sum, [, text]) => sum + countWords(text, language), LABEL[language]);
    if (cost > left) return false;
    taken.add(key);
    for (const [part] of parts) shown.add(part);
    left -= cost;
    return true;
  });
}

/** One piece for each source, in the book's order, with an ellipsis wherever something is left out. */
export function piecesOf(matches: Match[], language: Language): { chapter: number; text: string }[] {
  const sources = [...new Set(matches.map(({ source }) => source))];
  return sources
    .sort((a, b) => a.chapter - b.chapter || a.id - b.id)
    .map((source) => {
      const own = matches.filter((match) => match.source === source);
      const longestLast = own
        .flatMap((match) => partsOf(match, language))
        .sort((a, b) => a[0] - b[0] || a[1].length - b[1].length);
      const shown = new Map(longestLast);
      const last = Math.max(...shown.keys());
      const joined = Array.from(shown, ([at, text]) =>
        at === last || (shown.has(at + 1) && text === own[0]?.sentences[at]) ? text : `${text.trim()}…`,
      );
      return { chapter: source.chapter, text: oneLine(joined.join("")) };
    });
}

import { detectLanguage, type Language } from "../../text/language.js";
import { countWords } from "../../text/lengths.js";
import { paragraphsOf, sentencesOf } from "../../text/paragraphs.js";
import { folded } from "./cues.js";
import { isDateLine } from "./headings.js";
import { labelOf } from "./labels.js";
import { hasStop, isMarked, readLine } from "./lines.js";

interface Shapes {
  /** Ends on a word that needs another after it. */
  dangling: RegExp;
  /** Reads as the start of a sentence, and not as a signature or a sign. */
  clause: RegExp;
  /** In words: how much prose shows that its writer ends sentences, and how much in one paragraph is a wall. */
  habit: number;
  wall: number;
}

const SHAPES: Record<Language, Shapes> = {
  en: {
    dangling: /(?:,|\b(?:the|an|(?<= )a|and|but|or|of|into|was|were|had|my|their|than|because))$/,
    clause: /^["“‘']?[A-Z]\S* .*\b[a-z][a-z'’]*$|[a-z]{2}[.!?]["”]? \S+ .*\w$|(?: [a-z]+){5}/,
    habit: 60,
    wall: 350,
  },
  zh: {
    dangling: /(?:[,、]|是|把|被|竟然?|居然|忽然|突然|却|而|因为|一个|看见|发现)$/,
    clause: /^[“「他她]|[，。！？]\p{sc=Han}|\p{sc=Han}{9}/u,
    habit: 100,
    wall: 550,
  },
};

/**
 * Whether a text breaks off within a sentence. A signature, a sign, a list or a verse ends without a stop too, so it
 * takes a word left dangling, or a clause left open by a writer who closes the others.
 */
export function breaksOff(text: string): boolean {
  const lines = paragraphsOf(text).map((paragraph) => paragraph.text.trim());
  const [last = "", before] = [lines.at(-1), lines.at(-2)];
  const line = readLine(last);
  if (hasStop(last) || line.isRule || isMarked(line) || line.isListItem || /^[>—–-]|\*$/.test(last)) return false;
  if (labelOf(line)?.rest && !/[“「"]/.test(last)) return false;
  const language = detectLanguage(text);
  const { dangling, clause, habit } = SHAPES[language];
  const end = last.slice(-200);
  const isAfterProse = before === undefined || hasStop(before);
  if (isAfterProse && (dangling.test(folded(end)) || /[:：“「]$|[“「][^”」]+$/.test(end))) return true;
  const isDated = isDateLine(line) && sentencesOf(last).length === 1 && last.length < 30;
  const told = countWords(sentencesOf(text).slice(0, -1).join(""), language);
  return isAfterProse && !isDated && told >= habit && clause.test(end);
}

/** Whether a text is long, and all but a little of it is one paragraph. */
export function isWall(text: string, language: Language): boolean {
  const longest = paragraphsOf(text).reduce((most, one) => Math.max(most, countWords(one.text, language)), 0);
  return longest >= SHAPES[language].wall && longest >= countWords(text, language) * 0.9;
}

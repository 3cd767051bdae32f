import { dialogueSpans } from "../../text/dialogue.js";
import { type Cue, cuesIn } from "./cues.js";

/** A line of a reply, by its form and its subject. */
export interface Line {
  text: string;
  /** Without emphasis, a heading's marks, or brackets around the whole. */
  words: string;
  markup: "heading" | "bold" | "italic" | "none";
  /** Round brackets hold an aside. Square ones may also be a screen within the story. */
  brackets: "round" | "square" | "none";
  isRule: boolean;
  isListItem: boolean;
  isSpeech: boolean;
  /** Whether it has any of these cues, outside quotation marks. */
  has(...cues: Cue[]): boolean;
}

/** A remark shows what it is at its start, and this keeps the cost of a line constant. */
const LONGEST_READ = 600;

const RULE = /^(?:(?:\\?[-_*=~—–＊※◇◆•]\s*){3,80}|#{1,6}|[⁂•*—–§◆◇※❖✦]|<hr ?\/?>)$/;
const HEADING = /^#{1,6}(?:\s+|(?=\p{sc=Han}[^#]*$))/u;
const LIST_ITEM = /^(?:[-*•+]\s|[A-D][)、]|[A-D]\. ?(?=\p{sc=Han})|\d{1,2}(?:[.)]\s|[、．]|\.(?=\p{sc=Han})))/u;

function markupOf(text: string): Line["markup"] {
  if (HEADING.test(text)) return "heading";
  if (/^(\*\*|__)(?:(?!\1).)+\1\*?[:：]?$/.test(text)) return "bold";
  return /^([*_])\S.*\1$/.test(text) ? "italic" : "none";
}

function bracketsOf(text: string): Line["brackets"] {
  if (/^[(（](?:[^()（）]|[(（][^()（）]*[)）])*[)）]$/.test(text)) return "round";
  return /^[[【][^[\]【】]*[\]】]$/.test(text) ? "square" : "none";
}

export function readLine(raw: string): Line {
  const text = raw.trim();
  const start = text.slice(0, LONGEST_READ);
  const unmarked = start
    .replace(HEADING, "")
    .replace(/\*+|^_+|_+$/g, "")
    .trim();
  const brackets = bracketsOf(unmarked);
  const words = brackets === "none" ? unmarked : unmarked.slice(1, -1).trim();
  const speeches = dialogueSpans(words);
  let cues: Set<Cue> | undefined;
  const narration = (): string =>
    speeches.reduceRight((rest, span) => `${rest.slice(0, span.start)} ${rest.slice(span.end)}`, words);
  return {
    text,
    words,
    brackets,
    markup: markupOf(start),
    isRule: RULE.test(start),
    isListItem: LIST_ITEM.test(start),
    isSpeech: speeches[0]?.start === 0,
    has: (...wanted) => wanted.some((cue) => (cues ??= cuesIn(narration())).has(cue)),
  };
}

export function isMarked({ markup, brackets }: Line): boolean {
  return markup !== "none" || brackets !== "none";
}

/** Whether it stops as a sentence, a speech or a panel does. */
export function hasStop(text: string): boolean {
  return /[.!?。！？…—–\-~～”’"'」』)）\]】》>`\p{Extended_Pictographic}\ufe0f][*_]*$/u.test(text.trimEnd().slice(-8));
}

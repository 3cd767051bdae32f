import { findMentions, type Mention } from "../../bible/mentions.js";
import { dialogueSpans } from "../../text/dialogue.js";
import { type PlainView, STYLES, withoutMarks } from "../../text/marks.js";
import type { TextSpan } from "../../text/quotes.js";
import type { Draft, GuardFinding } from "./guard.js";

export type Known = Draft["entities"][number];

/** Stands in the narration for each character of a speech. */
export const SPEECH = "❞";

/** A draft without its marks, with what several guards need to know of it. */
export interface Reading extends Draft {
  mentions: Mention<Known>[];
  /** The text with its dialogue blotted out, so that offsets hold. */
  narration: string;
  /** The same, with every other kind of quotation blotted out too. */
  unquoted: string;
  /** Whether the character at an offset is in italics or bold, as a thought, a letter or a sign is. */
  isEmphasised: (offset: number) => boolean;
}

const CLOSERS: Record<string, string> = { "“": "”", "「": "」" };
const LONGEST_QUOTATION = 3000;

/** A letter or a poem may run over paragraphs within one pair of marks. It does if the next mark is the closing one. */
function endOfQuotation(text: string, { start, end }: TextSpan): number {
  const closer = CLOSERS[text[start] ?? ""];
  if (!closer || /[”"」]/.test(text[end - 1] ?? "")) return end;
  const next = /[“”「」]/.exec(text.slice(end, end + LONGEST_QUOTATION));
  return next?.[0] === closer ? end + next.index + 1 : end;
}

function unmarked(chapters: Draft["earlier"]): Draft["earlier"] {
  return chapters.map((chapter) => ({ ...chapter, text: withoutMarks(chapter.text) }));
}

export function narrationOf(text: string): string {
  let narration = "";
  for (const span of dialogueSpans(text)) {
    narration += text.slice(narration.length, span.start);
    narration += text.slice(narration.length, endOfQuotation(text, span)).replace(/[^\r\n]/g, SPEECH);
  }
  return narration + text.slice(narration.length);
}

/** A block quote, a panel, or what a colon announces, to the end of its own paragraph or of the next. */
const SET_OFF = /^[ \t]*>.*|【[^】\n]{1,1000}】|(?<=[:：])\s{0,8}.+/gm;

/** The narrator's own words: the narration, with whatever is in italics or set off blotted out too. */
export function unquotedOf({ narration, isEmphasised }: Pick<Reading, "narration" | "isEmphasised">): string {
  return narration
    .replace(SET_OFF, (quoted) => (quoted.trimStart().startsWith(SPEECH) ? quoted : quoted.replace(/./g, SPEECH)))
    .replace(/./g, (unit, at: number) => (isEmphasised(at) ? SPEECH : unit));
}

export function read(draft: Draft, view: PlainView): Reading {
  const { text } = view;
  const narration = narrationOf(text);
  const isEmphasised = (offset: number): boolean => STYLES.some((style) => view.runAt(offset)[style]);
  return {
    ...draft,
    text,
    narration,
    unquoted: unquotedOf({ narration, isEmphasised }),
    mentions: findMentions(text, draft.entities),
    isEmphasised,
    forbid: draft.forbid.map(withoutMarks),
    require: draft.require.map(withoutMarks),
    earlier: unmarked(draft.earlier),
    reference: draft.reference && { ...draft.reference, chapters: unmarked(draft.reference.chapters) },
  };
}

/** The share of a quoted paragraph that may be the narrator's, as a "she read" in the midst of it is. */
const MOST_TOLD = 0.1;

/** Whether a span is quoted throughout, as a recording, a letter or last words are. Speeches with narration among them are a scene. */
export function isQuotation(unquoted: string, { start, end }: TextSpan): boolean {
  const part = unquoted.slice(start, end);
  return part.replace(/[^\p{L}\p{N}]/gu, "").length <= (part.includes("\n") ? 0 : part.length * MOST_TOLD);
}

export const MOST_PER_RULE = 20;

export const WHOLE_TEXT: TextSpan = { start: 0, end: 0 };

export function findingAt(
  text: string,
  { start, end }: TextSpan,
  fault: Pick<GuardFinding, "rule" | "severity" | "message"> & Partial<Pick<GuardFinding, "reach">>,
): GuardFinding {
  return { reach: end === 0 ? "chapter" : "passage", ...fault, start, end, quote: text.slice(start, end) };
}

/** The words around a span, with each speech shrunk to one mark. */
export interface Setting {
  /** From the start of the sentence, and to its end. */
  before: string;
  after: string;
  /** The sentences of the paragraph that lead up to it. */
  lead: string;
}

/** No setting is longer than this on either side, which keeps the cost of judging it constant. */
const REACH = 300;
/** No guard judges more settings than this in one text. A real chapter has a few dozen. */
export const MOST_SETTINGS = 3000;
const SENTENCE_END = /[。！？!?\n]|(?<!\b(?:Mrs?|Ms|Dr|St|[A-Z]))\.(?!\w)/;

export function settingOf(text: string, { start, end }: TextSpan): Setting {
  const shrink = (part: string): string => part.replace(/❞+/g, SPEECH);
  const behind = shrink(text.slice(Math.max(0, start - REACH), start));
  const paragraph = behind.slice(behind.lastIndexOf("\n") + 1);
  const before = paragraph.split(SENTENCE_END).at(-1) ?? "";
  const [after = ""] = shrink(text.slice(end, end + REACH)).split(SENTENCE_END, 1);
  return { before: before.trimStart(), after, lead: paragraph.slice(0, paragraph.length - before.length) };
}

/** A list of alternatives, divided by white space, as a group of a pattern. An underscore stands for a space. */
export function anyOf(list: string): string {
  return `(?:${list.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;
}

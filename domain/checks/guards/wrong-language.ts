import type { Language } from "../../text/language.js";
import { paragraphsOf } from "../../text/paragraphs.js";
import type { GuardFinding } from "./guard.js";
import { findingAt, type Reading, WHOLE_TEXT } from "./reading.js";

interface Rules {
  other: Language;
  /** How much of this language a text holds, in the worth of English words. */
  weigh(text: string): number;
  whole: string;
  passage: string;
}

const RULES: Record<Language, Rules> = {
  zh: {
    other: "en",
    weigh: (text) => (text.match(/\p{sc=Han}/gu)?.length ?? 0) / 1.5,
    whole: "本书用中文写作，这一章却是英文。请用中文重写。",
    passage: "这一段是英文。除非情节需要，请改用中文。",
  },
  en: {
    other: "zh",
    weigh: (text) => text.replace(/(?:https?:\/\/|www\.)[!-~]+/g, "").match(/[\p{sc=Latin}'’]+/gu)?.length ?? 0,
    whole: "The book is in English, but this chapter is in Chinese. Write it again in English.",
    passage: "This paragraph is in Chinese. Put it into English, unless the story needs it so.",
  },
};

/** Less than this may be a title, a sign or a motto. */
const ENOUGH_TO_TELL = 8;
const CERTAIN = 14;
/** A longer speech than this is no mere quoted phrase. */
const LONG_SPEECH = 30;

export function wrongLanguage({ text, narration, language }: Reading): GuardFinding[] {
  const rules = RULES[language];
  const foreignIn = (part: string): number => {
    const foreign = RULES[rules.other].weigh(part);
    return foreign > 0 && foreign > 3 * rules.weigh(part) ? foreign : 0;
  };
  if (foreignIn(text) >= ENOUGH_TO_TELL && (foreignIn(narration) > 0 || foreignIn(text) >= LONG_SPEECH))
    return [findingAt(text, WHOLE_TEXT, { rule: "language", severity: "blocker", message: rules.whole })];

  return paragraphsOf(text).flatMap((paragraph) => {
    const all = foreignIn(paragraph.text);
    const told = all && foreignIn(narration.slice(paragraph.start, paragraph.end));
    if (told < ENOUGH_TO_TELL && all < (told ? CERTAIN : LONG_SPEECH)) return [];
    const severity = told && all >= CERTAIN ? "blocker" : "warning";
    return findingAt(text, paragraph, { rule: "language", severity, message: rules.passage });
  });
}

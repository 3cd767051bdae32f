import type { Language } from "../../text/language.js";
import { countWords } from "../../text/lengths.js";
import type { Draft, GuardFinding } from "./guard.js";
import { findingAt, WHOLE_TEXT } from "./reading.js";

export const LENGTH_TOLERANCE = 0.15;

const MESSAGES: Record<Language, Record<"short" | "long", (has: number, wants: number) => string>> = {
  zh: {
    short: (has, wants) => `本章${has}字，目标${wants}字。请把单薄的场景写足，不要在结尾之后续写。`,
    long: (has, wants) => `本章${has}字，目标${wants}字。请收紧文字，情节不要丢。`,
  },
  en: {
    short: (has, wants) =>
      `The chapter has ${has} words of ${wants}. Deepen its thin scenes, and add nothing after its ending.`,
    long: (has, wants) => `The chapter has ${has} words, where ${wants} are wanted. Tighten it, and lose no event.`,
  },
};

export function length({ text, words, language }: Draft): GuardFinding[] {
  if (!words) return [];
  const has = countWords(text, language);
  if (Math.abs(has - words) / words <= LENGTH_TOLERANCE) return [];
  const message = MESSAGES[language][has < words ? "short" : "long"](has, words);
  return [findingAt(text, WHOLE_TEXT, { rule: "length", severity: "warning", message })];
}

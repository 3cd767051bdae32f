import { findMentions } from "../../bible/mentions.js";
import type { Language } from "../../text/language.js";
import { findCopies } from "./copying.js";
import type { GuardFinding } from "./guard.js";
import { findingAt, type Reading } from "./reading.js";

export const BORROWED: Record<Language, { name: (name: string) => string; passage: string }> = {
  zh: {
    name: (name) => `“${name}”是参考书里的名字，请另取一个。`,
    passage: "这段文字照搬了参考书。请删去，用自己的话重写。",
  },
  en: {
    name: (name) => `"${name}" is a name from the reference book. Choose another.`,
    passage: "This is copied from the reference book. Cut it, and write your own.",
  },
};

/** Structure and style may be taken from a reference book, but not its words. Even one long sentence of it is a blocker. */
export function borrowed(reading: Reading): GuardFinding[] {
  const { text, language, reference, mentions } = reading;
  if (!reference) return [];
  const fault = { rule: "borrowed", severity: "blocker" } as const;
  const names = findMentions(
    text,
    reference.names.map((name) => ({ kind: "character", name, aliases: [] })),
  )
    // 林冲 within the book's own 林冲霄 is no loan.
    .filter(
      ({ start, end }) =>
        !mentions.some((own) => own.start <= start && own.end >= end && own.end - own.start > end - start),
    )
    .map((found) => findingAt(text, found, { ...fault, message: BORROWED[language].name(found.entity.name) }));
  const passages = findCopies(reading, reference.chapters).map((copy) =>
    findingAt(text, copy, { ...fault, message: BORROWED[language].passage }),
  );
  return [...passages, ...names];
}

import type { Language } from "../../text/language.js";
import { type Suspect, suspectSpans } from "../replies/suspects.js";
import type { Fault } from "../review.js";
import type { Draft, GuardFinding } from "./guard.js";
import { findingAt } from "./reading.js";

interface Rules {
  /** A word of the other language within a sentence. Names, acronyms and addresses are at home in Chinese prose. */
  strayWord: RegExp;
  messages: Record<Suspect["kind"] | "stray", string>;
}

const RULES: Record<Language, Rules> = {
  zh: {
    strayWord:
      /(?<=\p{sc=Han} ?)[a-z]{4,30}(?: [a-z]{1,30}){0,3}(?= ?[\p{sc=Han}，。！？])|(?<=^|[，。！？])[a-z]{4,30}(?= ?\p{sc=Han})/gmu,
    messages: {
      omission: "这里像是用一句说明顶替了正文。请把略去的事写出来。",
      talk: "这句像是在谈写作，不是故事。若不是书里的人说的，请换成正文。",
      garbled: "这里有乱码。请补上原本的字。",
      stray: "句子里夹了英文词。除非情节需要，请改用中文。",
    },
  },
  en: {
    strayWord: /(?<=[a-z][,;]? ?)\p{sc=Han}{1,12}(?!\p{sc=Han})|(?<!\p{sc=Han})\p{sc=Han}{1,12}(?= ?[a-z])/gu,
    messages: {
      omission: "A note seems to stand here in place of the story. Write what it leaves out.",
      talk: "This seems to be about the writing, and no part of the story. Unless someone in the book says it, put story in its place.",
      garbled: "These characters are garbled. Put back what was meant.",
      stray: "A Chinese word stands in this sentence. Put it into English, unless the story needs it so.",
    },
  },
};

/** Of each kind. The checker settles only so many doubts, and a few show it what to look for. */
const MOST = 4;

/** What a model may have left in its prose. Any of it could be meant, so all are doubts. */
export function litter({ text, language }: Draft): GuardFinding[] {
  const { strayWord, messages } = RULES[language];
  const strays = Array.from(text.matchAll(strayWord), ({ 0: word, index }) => ({
    kind: "stray",
    start: index,
    end: index + word.length,
  }));
  const all = [...suspectSpans(text), ...strays];
  return Object.entries(messages).flatMap(([kind, message]) =>
    all
      .filter((one) => one.kind === kind)
      .slice(0, MOST)
      .map((span) => findingAt(text, span, { rule: "litter", severity: "warning", message })),
  );
}

/** In characters. A longer paragraph is rewritten, in case some of it is story. */
const LONGEST_REMARK = 300;

/** Whether a paragraph was found to be a remark from end to end, with nothing in it to mend or to write out. */
export function isOnlyRemark({ text, findings }: Fault, language: Language): boolean {
  const letters = (some: string): string => some.replace(/[^\p{L}\p{N}]/gu, "");
  const isQuotedWhole = findings.some(({ rule, quote }) => rule === "litter" && letters(quote).includes(letters(text)));
  const needsWords =
    suspectSpans(text).some(({ kind }) => kind !== "talk") || text.search(RULES[language].strayWord) >= 0;
  return isQuotedWhole && !needsWords && text.length <= LONGEST_REMARK;
}

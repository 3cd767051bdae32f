import { z } from "zod";
import type { Objection } from "../calls/objection.js";
import { line, list } from "../calls/reply-fields.js";
import { MAX_CHAPTERS } from "../chapter-number.js";
import type { Numbering } from "../chapters/numbering.js";
import type { Language } from "../text/language.js";
import { NUMERALS, readNumeral } from "../text/numerals.js";
import { findQuote } from "../text/quotes.js";
import { clip } from "../text/strings.js";
import type { ScopedWords } from "./overrides.js";

// The coordinator says where an override's words hold. Code cuts the author's own text, so no word is lost or made up.

/** What one call reads. A burst then costs a call for every so many, and a reply stays within its room. */
export const BATCH = { overrides: 12, characters: 3000 };

const PartReply = z.object({
  words: line(10_000),
  holds: z.enum(["chapters", "onward", "unsaid"]),
  from: z.int().nullish(),
  to: z.int().nullish(),
});
type PartReply = z.infer<typeof PartReply>;

export const UnderstandingReply = z.object({
  overrides: list(z.object({ number: z.int(), parts: list(PartReply, 0, 12) }), 0, BATCH.overrides),
  outlines: list(
    z.object({
      chapter: z.int(),
      summary: line(600),
      keepsPayoffs: z.boolean().default(true),
      follows: list(z.int(), 0, BATCH.overrides),
    }),
    0,
    10,
  ),
});
export type UnderstandingReply = z.infer<typeof UnderstandingReply>;

/** The coordinator's work on a batch of overrides. */
export interface Understanding {
  /** Empty if no reply was usable. No parts means that the override holds whole. */
  overrides: { id: string; parts: ScopedWords[] }[];
  outlines: { chapter: number; was: string; summary: string; keepsPayoffs: boolean; overrideIds: string[] }[];
}

/** The first overrides, as many as one call reads. */
export function firstBatch<One extends { text: string }>(unread: One[]): One[] {
  let characters = 0;
  return unread
    .slice(0, BATCH.overrides)
    .filter(({ text }, index) => (characters += text.length) <= BATCH.characters || index === 0);
}

export interface Book {
  language: Language;
  numbering: Pick<Numbering, "position">;
  /** The first chapter that is still to be written, or written again, and the last that is planned. */
  next: number;
  total: number;
}

const OBJECTIONS: Record<Language, Record<"notFound" | "leftOut" | "noChapter", (words: string) => string>> = {
  zh: {
    notFound: (words) => `“${words}”不是照原文、按原来的顺序抄的。`,
    leftOut: (words) => `漏抄了“${words}”。作者的每个字都要归到某一段里。`,
    noChapter: (words) => `“${words}”的 from 和 to 不是还没写的章，作者也没这么说。拿不准就用 unsaid。`,
  },
  en: {
    notFound: (words) => `"${words}" is not copied exactly, and in the author's order.`,
    leftOut: (words) => `"${words}" is left out. Every word of the author's belongs in some part.`,
    noChapter: (words) =>
      `The chapters given for "${words}" are neither still to be written nor named by the author. If unsure, use unsaid.`,
  },
};

const NUMBERS = new RegExp(`${NUMERALS.arabic}|${NUMERALS.han}|\\b${NUMERALS.words}`, "gi");
/** The stops and closing marks that go with the words before them. */
const TRAILING = /^[^\p{L}\p{N}\p{Ps}\p{Pi}\s]*/u;

type Scope = Omit<ScopedWords, "text">;

/** A part for a chapter that will never be written reaches nobody, so only the author's own number can put it there. */
function scopeOf({ holds, from, to }: PartReply, whole: ScopedWords, book: Book): Scope | null {
  if (holds === "unsaid") return { fromChapter: whole.fromChapter, toChapter: whole.toChapter };
  if (holds === "onward" && !from) return { fromChapter: whole.fromChapter, toChapter: null };
  if (!from) return null;
  const named = Array.from(whole.text.matchAll(NUMBERS), ([numeral]) => readNumeral(numeral));
  const [first, last] = [book.numbering.position(from), book.numbering.position(to || from)];
  const isInBook = (chapter: number): boolean => chapter >= 1 && chapter <= MAX_CHAPTERS;
  if (!isInBook(first) || (first > book.total && !named.includes(from))) return null;
  if (holds === "onward") return { fromChapter: first, toChapter: null };
  const isSound = isInBook(last) && last >= first && (last >= book.next || named.includes(to || from));
  return isSound ? { fromChapter: first, toChapter: last } : null;
}

export interface Split {
  parts: ScopedWords[];
  objections: Objection[];
}

/** Cuts an override's text as a reply says. Words that the reply drops or misplaces hold wherever the whole did. */
export function splitOverride(whole: ScopedWords, reply: PartReply[], book: Book): Split {
  const { text, fromChapter, toChapter } = whole;
  const pieces: ScopedWords[] = [];
  const objections: Objection[] = [];
  const object = (fault: keyof (typeof OBJECTIONS)["en"], words: string): void =>
    void objections.push({ message: OBJECTIONS[book.language][fault](clip(words.trim(), 80)) });
  const isLike = (one: Scope | undefined, other: Scope): boolean =>
    one?.fromChapter === other.fromChapter && one.toChapter === other.toChapter;
  let at = 0;
  const cut = (end: number, scope: Scope): void => {
    const before = isLike(pieces.at(-1), scope) ? pieces.pop() : undefined;
    pieces.push({ ...scope, text: (before?.text ?? "") + text.slice(at, end) });
    at = end;
  };
  const keepLeftOut = (end: number): void => {
    const words = /^[^]*[\p{L}\p{N}][^\p{L}\p{N}\p{Ps}\p{Pi}\s]*/u.exec(text.slice(at, end))?.[0];
    if (!words) return;
    object("leftOut", words);
    cut(at + words.length, { fromChapter, toChapter });
  };

  if (reply.length === 0) return { parts: [], objections };
  for (const part of reply) {
    const rest = text.slice(at);
    const span = findQuote(rest, part.words);
    // A quote is also found when its middle is an ellipsis, and what that stands for may be a rule of its own.
    const letters = (words: string): number => words.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
    if (!span || letters(rest.slice(span.start, span.end)) > letters(part.words)) {
      object("notFound", part.words);
      continue;
    }
    const scope = scopeOf(part, whole, book);
    if (!scope) object("noChapter", part.words);
    const end = at + span.end + (TRAILING.exec(rest.slice(span.end))?.[0].length ?? 0);
    keepLeftOut(at + span.start);
    cut(end, scope ?? { fromChapter, toChapter });
  }
  keepLeftOut(text.length);
  cut(text.length, pieces.at(-1) ?? { fromChapter, toChapter });

  const isWhole = pieces.length === 1 && isLike(pieces[0], whole);
  return { parts: isWhole ? [] : pieces.map((piece) => ({ ...piece, text: piece.text.trim() })), objections };
}

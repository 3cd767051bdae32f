import { z } from "zod";
import { findMentions } from "../bible/mentions.js";
import { line, list, remark } from "../calls/reply-fields.js";
import { Traits } from "../checks/traits.js";
import { EndingKind } from "../planning/plan.js";
import { findQuote } from "../text/quotes.js";

export const ChapterStudyReply = z.object({
  function: line(300),
  opening: line(200),
  pace: z.number().min(0).max(10),
  payoffs: list(z.object({ kind: line(60), quote: line(160) }), 0, 3),
  endingKind: EndingKind,
  hook: remark(160),
  cast: list(z.object({ name: line(40), role: line(120) }), 0, 10),
  coinages: list(line(40), 0, 10),
});

export const ChapterStudy = ChapterStudyReply.extend({ chapter: z.int(), traits: Traits });
export type ChapterStudy = z.infer<typeof ChapterStudy>;

/** Keeps only the quotes and names that are in the chapter, as it has them. */
export function groundStudy(reply: z.infer<typeof ChapterStudyReply>, text: string): typeof reply {
  const verbatim = (quote: string): string => {
    const span = findQuote(text, quote);
    return span ? text.slice(span.start, span.end) : "";
  };
  const isThere = (name: string): boolean => findMentions(text, [{ kind: "character", name, aliases: [] }]).length > 0;
  return {
    ...reply,
    payoffs: reply.payoffs.map(({ kind, quote }) => ({ kind, quote: verbatim(quote) })).filter(({ quote }) => quote),
    hook: verbatim(reply.hook),
    cast: reply.cast.filter(({ name }) => isThere(name)),
    coinages: reply.coinages.filter(isThere),
  };
}

/** What another book may borrow. */
export const Lessons = z.object({
  opening: line(500),
  structure: line(700),
  pacing: line(500),
  hooks: line(400),
  roles: list(line(200), 1, 8),
  style: list(line(200), 1, 8),
});
export type Lessons = z.infer<typeof Lessons>;

export const Study = z
  .object({
    title: z.string(),
    lessons: Lessons,
    traits: Traits.describe("Measured by code."),
    names: z.array(z.string()).describe("The book's people and coinages, which a novel that cites this may not use."),
    chapters: z.array(ChapterStudy),
  })
  .meta({ id: "Study" });
export type Study = z.infer<typeof Study>;

/** `reference` is the id of the novel that was studied. */
export type CitedStudy = Pick<Study, "lessons" | "traits" | "names"> & { reference: string };

export function namesIn(chapters: ChapterStudy[]): string[] {
  return [...new Set(chapters.flatMap(({ cast, coinages }) => [...cast.map(({ name }) => name), ...coinages]))];
}

/** Which of a book's names a text uses. */
export function namesUsed(text: string, names: string[]): string[] {
  const callable = names.map((name) => ({ kind: "character", name, aliases: [] }));
  return [...new Set(findMentions(text, callable).map(({ entity }) => entity.name))];
}

/** A name that is left in a lesson would find its way into the new book. */
export function withoutNames(lessons: Lessons, names: string[]): Lessons {
  const callable = names.map((name) => ({ kind: "character", name, aliases: [] }));
  const masked = (text: string): string =>
    findMentions(text, callable).reduceRight(
      (rest, { start, end }) => `${rest.slice(0, start)}X${rest.slice(end)}`,
      text,
    );
  const { opening, structure, pacing, hooks, roles, style } = lessons;
  return {
    opening: masked(opening),
    structure: masked(structure),
    pacing: masked(pacing),
    hooks: masked(hooks),
    roles: roles.map(masked),
    style: style.map(masked),
  };
}

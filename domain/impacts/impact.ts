import { z } from "zod";
import { findMentions, type NamedEntity } from "../bible/mentions.js";
import type { Finding } from "../checks/review.js";
import { FUNCTION_WORDS } from "../text/function-words.js";
import { paragraphsOf, sentencesOf } from "../text/paragraphs.js";
import { clip } from "../text/strings.js";
import { tellingTermsOf } from "../text/terms.js";

export const ChangedEntry = z.object({
  action: z.enum(["added", "retracted"]),
  kind: z.string(),
  since: z.int(),
  gist: z.string(),
  quote: z.string().nullable(),
});
export type ChangedEntry = z.infer<typeof ChangedEntry>;

export const Reliance = z.object({
  chapter: z.int(),
  on: z.array(z.string()).describe("The gists of the changes that it relied on. None, if it follows a changed ending."),
  follows: z.boolean().optional().describe("After a change of order: whether it now follows another chapter."),
  quote: z.string().nullable().describe("A place where it does."),
});
export type Reliance = z.infer<typeof Reliance>;

/** What the checker found in one later chapter. */
export interface Conflicts {
  chapter: number;
  findings: Finding[];
}

/** How to tell that a text relies on a changed entry. */
export interface Trace {
  /** A paragraph must name all of these. */
  about: NamedEntity[];
  /** What the entry says. Null when naming them at all is enough, as for a death. */
  says: string | null;
}

/** Someone who is in more chapters than this is in too many for their name alone to be a sign. */
const FEW_CHAPTERS = 8;
/** What changes in one chapter shows first in the next few that deal with it. */
const NEAREST = 2;

function isTelling(term: string): boolean {
  return !FUNCTION_WORDS.en.has(term) && !Array.from(term).every((character) => FUNCTION_WORDS.zh.has(character));
}

/** Of later chapters, in order, those that rely on an entry, each with a sentence that shows it. */
export function chaptersRelying(
  { about, says }: Trace,
  later: { number: number; text: string }[],
): { chapter: number; quote: string }[] {
  const names = new Set(about.flatMap(({ name, aliases }) => [name, ...aliases]).flatMap(tellingTermsOf));
  const wanted = new Set(tellingTermsOf(says ?? "").filter((term) => isTelling(term) && !names.has(term)));
  const echoes = (text: string): boolean => tellingTermsOf(text).some((term) => wanted.has(term));
  const naming = later.flatMap(({ number: chapter, text }) => {
    const mentions = findMentions(text, about);
    const paragraphs = paragraphsOf(text).filter(({ start, end }) =>
      about.every((one) => mentions.some((found) => found.entity === one && found.start >= start && found.end <= end)),
    );
    const echo = wanted.size > 0 ? paragraphs.find((one) => echoes(one.text)) : undefined;
    const sentences = sentencesOf((echo ?? paragraphs[0])?.text ?? "");
    const sentence =
      sentences.find((one) => (echo ? echoes(one) : findMentions(one, about).length > 0)) ?? sentences[0];
    return sentence ? { chapter, quote: clip(sentence.trim(), 160), isEcho: echo !== undefined } : [];
  });
  const isRare = says === null || naming.length <= FEW_CHAPTERS;
  return naming
    .filter(({ isEcho }, index) => isRare || isEcho || index < NEAREST)
    .map(({ chapter, quote }) => ({ chapter, quote }));
}

export const RelianceState = z
  .enum(["unchecked", "holds", "conflicts", "forwarded", "settled", "undone"])
  .describe(
    "`forwarded` is left to a coming chapter to make good, `settled` was mended or dismissed, and `undone` relied on an edit that has been taken back.",
  );
export type RelianceState = z.infer<typeof RelianceState>;

/** Whether later edits have taken back every change that a chapter relied on. A model words a reading anew, so a quote tells as much as a gist. */
export function isUndone({ on }: Pick<Reliance, "on">, changes: ChangedEntry[], later: ChangedEntry[]): boolean {
  const isTakenBack = ({ action, kind, gist, quote }: ChangedEntry): boolean =>
    later.some(
      (one) => one.action !== action && one.kind === kind && (one.gist === gist || (quote && one.quote === quote)),
    );
  const relied = changes.filter(({ gist }) => on.includes(gist));
  return relied.length > 0 && relied.every(isTakenBack);
}

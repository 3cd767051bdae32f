import { z } from "zod";

/** Why typing is not its chapter's draft. `gone` and `released` end when the chapter is brought back or unlocked. */
export const SetAside = z.enum(["gone", "released", "rewound", "discarded", "replaced", "late"]);
export type SetAside = z.infer<typeof SetAside>;

export const Typing = z.object({
  title: z.string(),
  text: z.string(),
  baseVersion: z.int().describe("The version that it was typed on. 0 for the chapter after the last."),
});
export type Typing = z.infer<typeof Typing>;

export const WordsBy = z
  .enum(["author", "model"])
  .describe("Whose the new words are, in the authorship record. Default: the author's.");
export type WordsBy = z.infer<typeof WordsBy>;

export const Stamp = z.string().max(100).describe("Changes with each write. Send it back, so as to overwrite nobody.");

export const WorkingCopy = Typing.extend({
  stamp: Stamp,
  writer: z.string().nullable().describe("The editor that wrote it last."),
  isDraft: z.boolean().describe("False if it is just the current version."),
  isGone: z.boolean().describe("The chapter is no longer in the book."),
  isLocked: z.boolean().describe("The chapter is released. This is its version, and any draft waits."),
  newer: z
    .object({ version: z.int(), title: z.string(), text: z.string(), base: Typing })
    .nullable()
    .describe("A version that came after the draft was begun, with the one that the draft was typed on."),
}).meta({ id: "WorkingCopy" });
export type WorkingCopy = z.infer<typeof WorkingCopy>;

type Words = Pick<Typing, "title" | "text">;

/** An editor holds no carriage return. */
export function hasSameWords(a: Words, b: Words): boolean {
  const [one, other] = [a, b].map(
    ({ title, text }) => `${title.trim().replace(/\s+/g, " ")}\n${text.replace(/\r\n?/g, "\n")}`,
  );
  return one === other;
}

import { z } from "zod";
import { ChapterNumber } from "../chapter-number.js";
import { authorText } from "../text/strings.js";

// What the author tells those who plot and check, and keeps from the writer. The bible's secrets are another thing:
// those are what the book has shown some of its people to know.

const MOST_CHARACTERS = 20_000;
const SecretText = authorText(MOST_CHARACTERS);

const DatedSecret = z.strictObject({
  text: SecretText,
  revealIn: ChapterNumber.nullish().describe("The chapter in which it comes out. From there on, plans may tell it."),
});

export const AuthorSecrets = z
  .union([SecretText, z.array(z.union([SecretText, DatedSecret])).max(100)], {
    error: "must be a text, or a list of texts and of objects with `text` and `revealIn`",
  })
  .refine(
    (secrets) => listSecrets(secrets).reduce((sum, { text }) => sum + text.length, 0) <= MOST_CHARACTERS,
    `must hold at most ${MOST_CHARACTERS} characters in all`,
  )
  .describe("For those who plot and check. The writer never sees them.");
export type AuthorSecrets = string | (string | z.infer<typeof DatedSecret>)[];

export interface AuthorSecret {
  text: string;
  revealIn: number | null;
}

export function listSecrets(secrets: AuthorSecrets = []): AuthorSecret[] {
  return [secrets]
    .flat()
    .map((one) => (typeof one === "string" ? { text: one, revealIn: null } : { revealIn: null, ...one }));
}

export function isHiddenAt({ revealIn }: AuthorSecret, chapter: number): boolean {
  return revealIn === null || chapter < revealIn;
}

/** The same secrets, with each chapter of revelation moved. */
export function withRevealsMoved(secrets: AuthorSecrets, moved: (chapter: number) => number): AuthorSecrets {
  if (typeof secrets === "string") return secrets;
  return secrets.map((one) =>
    typeof one !== "string" && one.revealIn ? { ...one, revealIn: moved(one.revealIn) } : one,
  );
}

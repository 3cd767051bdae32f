import { z } from "zod";
import { Card, EntityKind, findNamed, Since } from "../../bible/bible.js";
import { Language } from "../../text/language.js";
import type { TextSpan } from "../../text/quotes.js";
import { authorText } from "../../text/strings.js";

export const FaultKind = z.enum([
  "time",
  "causality",
  "knowledge",
  "ability",
  "world-rule",
  "appearance",
  "name",
  "quantity",
  "viewpoint",
]);
export type FaultKind = z.infer<typeof FaultKind>;

const Name = authorText(200);
const Text = authorText(2000);
const Prose = authorText(50_000);

const Passage = z
  .strictObject({
    id: z.string().regex(/^\w[\w.-]{0,79}$/, "must be up to 80 letters, digits, dots or hyphens"),
    kind: FaultKind,
    text: Prose,
    planted: z.strictObject({ quote: Text, why: Text }).optional(),
    clean: Text.optional().describe("Why what looks like a fault is none."),
  })
  .superRefine(({ text, planted, clean }, context) => {
    if (!planted === !clean) context.addIssue("needs either `planted`, with its quote and why, or `clean`");
    if (!planted) return;
    const at = text.indexOf(planted.quote);
    if (at >= 0 && at === text.lastIndexOf(planted.quote)) return;
    const message = at < 0 ? "is not in the text. Copy it exactly" : "is in the text more than once. Lengthen it";
    context.addIssue({ code: "custom", path: ["planted", "quote"], message });
  });
export type Passage = z.infer<typeof Passage>;

const Entry = z.strictObject({
  name: Name,
  aliases: z.array(Name).default([]),
  description: Text,
  facts: z.record(authorText(100), z.union([Text, z.number().transform(String)])).default({}),
});

const Said = Text.default("");

const PartialCard = z.strictObject({
  role: Card.shape.role,
  traits: z.array(Name).default([]),
  desire: Said,
  fear: Said,
  underPressure: Said,
  atEase: Said,
  never: Said,
  sampleLines: z.array(Text).default([]),
  formsOfAddress: Said,
});

/** One file of a set: a small bible, and passages that are each read alone as the story's next chapter. */
export const EvalStory = z
  .strictObject({
    provenance: Text.optional().describe("Who wrote and labelled it. The report repeats this."),
    language: Language,
    title: Name,
    logline: Text,
    theme: Said,
    coreConflict: Said,
    pointOfView: Text,
    tense: Name,
    tone: Said,
    rules: z.array(Text).default([]),
    cast: z.array(Entry.extend({ card: PartialCard.optional() })).min(1),
    things: z.array(Entry.extend({ kind: EntityKind.extract(["place", "faction", "item", "term"]) })).default([]),
    secrets: z
      .array(z.strictObject({ name: Name, truth: Text, knownBy: z.array(Name).min(1), since: Since.default(0) }))
      .default([]),
    storySoFar: Text,
    summaries: z.array(Text).min(1).max(100).describe("One for each chapter so far."),
    previousScene: Prose,
    passages: z.array(Passage).min(1),
  })
  .superRefine(({ cast, secrets, summaries }, context) => {
    for (const [index, { knownBy, since }] of secrets.entries()) {
      const fault = (field: string, message: string): void =>
        context.addIssue({ code: "custom", path: ["secrets", index, field], message });
      for (const name of knownBy) if (!findNamed(cast, name)) fault("knownBy", `${name} is not in the cast`);
      if (since > summaries.length) fault("since", `is after the last chapter in summaries, ${summaries.length}`);
    }
  });
export type EvalStory = z.infer<typeof EvalStory>;

export function plantedSpan({ text, planted }: Passage): TextSpan | null {
  if (!planted) return null;
  const start = text.indexOf(planted.quote);
  return { start, end: start + planted.quote.length };
}

import { z } from "zod";
import { AgentName } from "../calls/agents.js";
import { authorText, fromAuthor } from "../text/strings.js";
import { Genre } from "./genre.js";
import { Tool } from "./inquiry.js";
import { RedLineSettings } from "./red-lines/rules.js";
import { CheckerRule } from "./review.js";

const Lines = z.array(authorText(500)).max(30);
const Share = z.number().min(0).max(1);
const Count = z.int().min(0).max(200);

const Polish = z.strictObject({
  rounds: z.int().min(0).max(3).describe("Rounds of scanning and rewriting the paragraphs that were hit. 0 is off."),
  threshold: z.number().min(0).describe("Red-line hits per 1,000 words above which a draft is polished."),
  whole: z.boolean().describe("Polish every chapter throughout, for rhythm and natural speech."),
  theme: z.boolean().describe("Go through every chapter to bring its theme out."),
});

const Sensitivity = z.strictObject({ enabled: z.boolean(), rules: Lines.describe("The platform's content rules.") });

const Investigate = z.strictObject({
  tags: z.array(CheckerRule).describe("A warning of the checker's under one of these rules goes to an investigator."),
  most: z.int().min(0).max(8).describe("Investigations of one draft."),
  steps: z.int().min(1).max(20).describe("Calls of one investigator."),
  depth: z.int().min(1).max(3).describe("1 means that an investigator hands nothing on."),
  tokens: z.int().min(1000).describe("Once one question has taken this many, the next call must answer it."),
  tools: z.array(Tool),
});

const Quotas = z.strictObject({
  cards: Count.describe("The fewest fact cards."),
  threads: z.int().min(0).max(16).describe("The fewest threads in the plot."),
  mainCharacters: z.int().min(1).max(4).nullable(),
  supportingCharacters: z.int().min(0).max(4).nullable(),
  scenes: z.int().min(1).max(12).nullable().describe("In each chapter."),
});

export const Thresholds = z
  .strictObject({
    completeness: Count.nullable().describe("The fewest paragraphs in a chapter."),
    length: z.number().min(0).max(2).nullable().describe("The least share of the planned length."),
    dialogue: z
      .strictObject({ least: Share, most: Share })
      .refine(({ least, most }) => least <= most, "least is above most")
      .nullable(),
    arcs: Share.nullable().describe("The least share of protagonists who change."),
    cards: Count.nullable(),
    threads: Count.nullable().describe("The fewest that are planted and resolved."),
    continuity: Count.nullable().describe("The most contradictions."),
    sensitivity: Count.nullable().describe("The most flagged passages."),
    theme: Share.nullable().describe("The least share of chapters that bear on the theme."),
    sourcing: Share.nullable().describe("The least share of fact cards with a source."),
    pointOfView: Count.nullable().describe("The most slips."),
    senses: z.int().min(0).max(5).nullable().describe("The fewest senses in a chapter's key scene."),
  })
  .describe("What the final audit holds the book to. A null one is measured, and does not bind.");
export type Thresholds = z.infer<typeof Thresholds>;

/** How a novel is written and checked. Its preset gives the first values, and the author may change any. */
export const Craft = z.strictObject({
  lengthRounds: z.int().min(0).max(3).describe("Tries at bringing a draft within 15% of its length."),
  draftFactor: z
    .number()
    .min(1)
    .max(2)
    .describe("Above 1, a chapter is drafted longer and cut to no less than its length."),
  polish: Polish,
  redLines: RedLineSettings,
  dials: z.record(z.string().max(60), z.enum(["less", "usual", "more"])),
  passScore: z.int().min(0).max(100),
  hooks: z.boolean().describe("A chapter without a hook fails."),
  payoffEvery: z.int().min(1).max(10).nullable().describe("This many chapters without a payoff are a drought."),
  listing: z.boolean().describe("Titles, blurb and tags are offered at the foundation."),
  sensitivity: Sensitivity,
  investigate: Investigate,
  quotas: Quotas,
  audit: Thresholds,
  guidance: z.partialRecord(AgentName, Lines).describe("Standing advice, by agent."),
  opening: Lines.describe("What the first three chapters must do together."),
  genre: Genre.nullable(),
});
export type Craft = z.infer<typeof Craft>;

/** It changes the settings that it names. A list is replaced whole. */
export const CraftEdit = fromAuthor(
  Craft.extend({
    polish: Polish.partial(),
    redLines: z.strictObject(RedLineSettings.shape).partial(),
    sensitivity: Sensitivity.partial(),
    investigate: Investigate.partial(),
    quotas: Quotas.partial(),
    audit: Thresholds.partial(),
  }).partial(),
  100_000,
);
export type CraftEdit = z.infer<typeof CraftEdit>;

const GROUPS = ["polish", "redLines", "dials", "sensitivity", "investigate", "quotas", "audit", "guidance"] as const;

export function mergeCraft(base: CraftEdit, edit: CraftEdit = {}): CraftEdit {
  return {
    ...base,
    ...edit,
    ...Object.fromEntries(GROUPS.map((group) => [group, { ...base[group], ...edit[group] }])),
  };
}

export const Preset = z.strictObject({
  /** Defaults for the brief. */
  brief: z
    .strictObject({
      chapters: z.int().min(1).max(5000),
      wordsPerChapter: z.strictObject({ zh: z.int().min(200).max(20_000), en: z.int().min(200).max(20_000) }),
      structure: z.string().regex(/^[a-z0-9-]{1,60}$/),
    })
    .partial()
    .default({}),
  craft: CraftEdit.default({}),
  /** What depends on the book's language. */
  zh: CraftEdit.default({}),
  en: CraftEdit.default({}),
});
export type Preset = z.infer<typeof Preset>;

/** What the writer is told for each setting of a dial but `usual`. */
export const Dials = z.record(z.string(), z.strictObject({ less: z.string(), more: z.string() }));
export type Dials = z.infer<typeof Dials>;

import { z } from "zod";
import { ChapterNumber, MAX_CHAPTERS } from "../chapter-number.js";
import { CraftEdit } from "../checks/craft.js";
import { AuthorSecrets } from "../planning/author-secrets.js";
import { SourceRequest } from "../research/research.js";
import { detectLanguage, Language } from "../text/language.js";
import { LENGTHS } from "../text/lengths.js";
import { authorText } from "../text/strings.js";

/** Of a preset or a structure. */
const FILE_NAME = /^[a-z0-9-]{1,60}$/;

const Passage = z.union([authorText(50_000), z.array(authorText(5000)).max(200)], {
  error: "must be a text, or a list of texts",
});

export const Material = z.strictObject({
  characters: Passage.optional(),
  outline: Passage.optional(),
  notes: Passage.optional(),
  sample: Passage.optional(),
  avoid: Passage.optional(),
});
export type Material = z.infer<typeof Material>;

function removable<Shape extends z.ZodType>(
  shape: Shape,
): z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodLiteral<"">, Shape]>>> {
  return z.union([z.literal(""), shape], { error: ({ errors }) => errors?.at(-1)?.[0]?.message }).nullish();
}

export const MaterialEdit = z
  .strictObject({
    characters: removable(Passage),
    outline: removable(Passage),
    notes: removable(Passage),
    sample: removable(Passage),
    avoid: removable(Passage),
    secrets: removable(AuthorSecrets),
    replot: z
      .boolean()
      .optional()
      .describe("False keeps the present plot and outlines, though the outline or the secrets change."),
  })
  .describe('Replaces the parts that it names. Null, "" or [] removes one.');
export type MaterialEdit = z.infer<typeof MaterialEdit>;

export const Reviews = z.strictObject({
  conception: z.boolean().optional().describe("Choose among the conceptions before anything is built. Default: false."),
  foundation: z.boolean(),
  everyChapters: z.int().min(0).max(MAX_CHAPTERS).describe("0 means never."),
  plans: z.boolean(),
  final: z.boolean(),
});
export type Reviews = z.infer<typeof Reviews>;

export const CheckpointsSetting = z.union([z.literal(false), Reviews.partial()], {
  error: "must be false, or an object of conception, foundation, everyChapters, plans and final",
});

export const OnBlocked = z.enum(["wait", "continue"]);
export type OnBlocked = z.infer<typeof OnBlocked>;

export const Budget = z.strictObject({
  tokens: z.int().positive().nullish().describe("Input plus output, over the novel's life."),
  cost: z.number().positive().nullish().describe("In the currency of the prices in longhand.yaml."),
});
export type Budget = z.infer<typeof Budget>;

export const Pace = z.strictObject({
  buffer: ChapterNumber.nullish().describe("Rest once this many chapters are written beyond the released ones."),
  perDay: z.int().min(1).max(1000).nullish().describe("Write no more chapters than this in any 24 hours."),
});
export type Pace = z.infer<typeof Pace>;

export const ProposalMode = z
  .enum(["unverified", "all"])
  .describe("Which of the archivist's changes wait for the author. Default: those that code cannot verify.");
export type ProposalMode = z.infer<typeof ProposalMode>;

export const OutsideAgents = z
  .enum(["propose", "write"])
  .describe("Whether what comes in over MCP waits for the author. Default: it does.");
export type OutsideAgents = z.infer<typeof OutsideAgents>;

export const ContextSetting = z
  .union([z.enum(["standard", "lean"]), z.int().min(500).max(200_000)], {
    error: 'must be "standard", "lean" or a number of tokens from 500 to 200000',
  })
  .describe("The writer's context: about 6,000 tokens, about 3,500, or this many.");
export type ContextSetting = z.infer<typeof ContextSetting>;

export const BriefRequest = z.strictObject({
  premise: authorText(20_000),
  title: authorText(200).optional(),
  author: authorText(200).optional().describe("The name on the cover."),
  language: Language.optional().describe("Default: the language of the premise."),
  traditional: z.boolean().optional().describe("Write Chinese in traditional characters."),
  study: z.guid().toLowerCase().optional().describe("The id of a finished study, whose structure and style to borrow."),
  preset: z
    .string()
    .regex(FILE_NAME, "must be the name of a preset")
    .optional()
    .describe("standard (the default), novella, qidian, fanqie, jinjiang, or your own."),
  craft: CraftEdit.optional().describe("Changes to the preset's settings."),
  sources: z.array(SourceRequest).max(50).optional().describe("For the researcher."),
  genre: authorText(200).optional(),
  chapters: ChapterNumber.optional().describe("Default: 12."),
  wordsPerChapter: z.int().min(200).max(20_000).optional().describe("Default: 2500 in zh, 1800 in en."),
  material: Material.extend({ secrets: AuthorSecrets.optional() })
    .optional()
    .describe("The author's own, kept verbatim. It outranks what the agents invent."),
  structure: z
    .string()
    .regex(FILE_NAME, "must be the name of a structure, such as free, three-acts, heros-journey or serial")
    .optional()
    .describe("Default: free, in which each arc finds its own shape."),
  openEnded: z.boolean().optional().describe("A serial that does not wind up at its chapter count."),
  proposals: ProposalMode.optional(),
  outsideAgents: OutsideAgents.optional(),
  context: ContextSetting.optional(),
  checkpoints: CheckpointsSetting.optional(),
  onBlocked: OnBlocked.optional(),
  budget: Budget.optional(),
  pace: Pace.optional(),
  start: z.boolean().optional(),
  rehearsal: z.boolean().optional(),
});
export type BriefRequest = z.infer<typeof BriefRequest>;

export const Settings = z
  .strictObject({
    wordsPerChapter: z.int().min(200).max(20_000).describe("For the chapters that are yet to be written."),
    chapters: ChapterNumber.describe("The new total."),
    openEnded: z.boolean().describe("True for a serial that goes on, false for a book that ends at its last chapter."),
    checkpoints: CheckpointsSetting,
    onBlocked: OnBlocked,
    pace: Pace.describe("Replaces the limits that it names; null lifts one."),
    budget: Budget.describe("Replaces the limits that it names; null lifts one."),
    proposals: ProposalMode,
    context: ContextSetting,
  })
  .partial();
export type Settings = z.infer<typeof Settings>;

/** The part of the request that stays, but for its title. What `resume` can change lives on the novel. */
export const Brief = z.object({
  premise: z.string(),
  title: z.string().nullable(),
  language: Language,
  traditional: z.boolean(),
  study: z.string().nullable(),
  preset: z.string(),
  genre: z.string().nullable(),
  structure: z.string().regex(FILE_NAME),
  wordsPerChapter: z.int(),
  material: Material,
});
export type Brief = z.infer<typeof Brief>;

export const DEFAULT_CHAPTERS = 12;
export const DEFAULT_REVIEWS: Reviews = { foundation: true, everyChapters: 3, plans: false, final: true };
const NO_REVIEWS: Reviews = { foundation: false, everyChapters: 0, plans: false, final: false };

export function resolveBrief(request: BriefRequest): Brief {
  const language = request.language ?? detectLanguage(request.premise);
  const { secrets: _secrets, ...material } = request.material ?? {};
  return {
    premise: request.premise,
    title: request.title ?? null,
    language,
    traditional: language === "zh" && (request.traditional ?? false),
    study: request.study ?? null,
    preset: request.preset ?? "standard",
    genre: request.genre ?? null,
    structure: request.structure ?? "free",
    wordsPerChapter: request.wordsPerChapter ?? LENGTHS[language].chapter,
    material,
  };
}

export function resolveReviews(setting: z.infer<typeof CheckpointsSetting> | undefined, current: Reviews): Reviews {
  return setting === false ? NO_REVIEWS : { ...current, ...setting };
}

export function materialText(brief: Brief, part: keyof Material): string | null {
  return [brief.material[part] ?? []].flat().join("\n") || null;
}

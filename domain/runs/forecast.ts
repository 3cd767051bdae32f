import { z } from "zod";
import type { AgentName } from "../calls/agents.js";
import { costOf, type Price, type Tokens } from "../calls/usage.js";
import type { Craft } from "../checks/craft.js";
import type { OwnAgent } from "../checks/own-agents.js";
import { USUAL_EVIDENCE } from "../context/evidence.js";
import { type Brief, materialText } from "../novels/brief.js";
import { OUTLINES_PAST_ARC } from "../planning/arc.js";
import { SHORTLIST } from "../planning/conception.js";
import { treatmentWords } from "../planning/treatment.js";
import { arcSpans, volumeSpans } from "../planning/plot.js";
import { partsOf, type SourceRequest } from "../research/research.js";
import type { Language } from "../text/language.js";
import { fewestScenes, isDraftedByScene, LENGTHS } from "../text/lengths.js";
import { estimateTokens } from "../text/tokens.js";

type Size = [input: number, output: number];
type Part =
  | Exclude<
      AgentName,
      | "librarian"
      | "polisher"
      | "analyst"
      | "scout"
      | "listener"
      | "investigator"
      | "cover-designer"
      | "painter"
      | "plain-chat"
      | "blind-judge"
    >
  | "arc"
  | "choice"
  | "treatment"
  | "treatment-notes";

/**
 * Tokens of one call on the rehearsal model, less all that is added below for the brief's own texts and lengths.
 * A test holds the forecast to a real run, so a change to the prompts that outdates these figures fails it.
 */
const SIZES: Record<Language, Record<Part, Size>> = {
  zh: {
    "story-developer": [1500, 4700],
    choice: [5000, 1200],
    treatment: [1300, 0],
    "treatment-notes": [1300, 3000],
    "story-critic": [6000, 1200],
    "arc-reviewer": [4000, 1500],
    coordinator: [1300, 2000],
    researcher: [1200, 600],
    "world-builder": [1930, 1000],
    stylist: [1320, 1270],
    "character-designer": [2600, 2750],
    plotter: [4700, 1200],
    arc: [5000, 500],
    planner: [4100, 640],
    writer: [3300, 80],
    checker: [2700, 130],
    editor: [900, 380],
    "sensitivity-reader": [700, 130],
    archivist: [3400, 1540],
    summarizer: [400, 780],
    publisher: [2700, 320],
  },
  en: {
    "story-developer": [1200, 3500],
    choice: [4000, 1000],
    treatment: [1000, 0],
    "treatment-notes": [1000, 2500],
    "story-critic": [5000, 900],
    "arc-reviewer": [3000, 1200],
    coordinator: [1100, 1600],
    researcher: [970, 480],
    "world-builder": [1610, 760],
    stylist: [1080, 970],
    "character-designer": [2030, 2020],
    plotter: [3500, 950],
    arc: [3900, 400],
    planner: [3300, 530],
    writer: [2600, 0],
    checker: [2200, 100],
    editor: [780, 300],
    "sensitivity-reader": [500, 90],
    archivist: [2950, 1330],
    summarizer: [300, 560],
    publisher: [2200, 210],
  },
};

/** Tokens for one more of each. */
const EACH = { outline: 270, volume: 600, scene: 140 };

const POLISHER_PROMPT = 1200;
/** The plotter reads it twice, for the plot and for the outlines. */
const TREATMENT_READERS = ["coordinator", "world-builder", "stylist", "character-designer", "plotter", "plotter"];
/** The chapters of an arc that its review reads outside the window. */
const UNWINDOWED = 5;

/** `answers` names an agent without which these calls are not made. */
export type Share = Tokens & { agent: string; calls: number; answers?: string };

function share(agent: string, calls: number, [input, output]: Size): Share {
  return {
    agent,
    calls,
    inputTokens: calls * input,
    cachedTokens: 0,
    cacheWriteTokens: 0,
    outputTokens: calls * output,
  };
}

function sittingsOf(
  { wordsPerChapter, language }: Brief,
  craft: Craft,
): { scenes: number; sittings: number; sections: number } {
  const words = wordsPerChapter * craft.draftFactor;
  const scenes = Math.max(fewestScenes(words, language), craft.quotas.scenes ?? 1);
  const sittings = isDraftedByScene(words, language) ? scenes : 1;
  return { scenes, sittings, sections: Math.ceil(words / (LENGTHS[language].scene * 0.7)) };
}

/** For a clean chapter. */
export function writersCalls(brief: Brief, craft: Craft): number {
  const { sittings, sections } = sittingsOf(brief, craft);
  return sittings + (craft.draftFactor > 1 ? sections : 0);
}

/** What a clean run spends from chapter `done + 1` to the end, but for the window: no retries, rewrites or reasoning. */
export function sharesFromBrief(brief: Brief, craft: Craft, done: number, total: number, isFounded: boolean): Share[] {
  const { language } = brief;
  const words = brief.wordsPerChapter * craft.draftFactor;
  const { tokensPerWord, excerpt } = LENGTHS[language];
  const own = (...parts: (keyof Brief["material"])[]): number =>
    estimateTokens(parts.map((part) => materialText(brief, part) ?? "").join(""));
  const [premise, material, outline, sample] = [
    estimateTokens(brief.premise),
    own("characters", "notes", "avoid"),
    own("outline"),
    own("sample"),
  ];
  const sized = (part: Part, input = 0, output = 0): Size => [
    SIZES[language][part][0] + input,
    SIZES[language][part][1] + output,
  ];

  const chapters = total - done;
  const arcs = arcSpans({ from: done + 1, to: total }).length;
  const text = words * tokensPerWord;
  // The book's first chapter has no summary or last scene before it.
  const past = (tokens: number): number => (done === 0 ? (tokens * (total - 1)) / total : tokens);
  const summary = SIZES[language].summarizer[1] * 1.2;
  const before = past(summary + Math.min(words, excerpt) * tokensPerWord);
  const { scenes, sittings, sections } = sittingsOf(brief, craft);
  const plan = scenes * EACH.scene;
  const rewriting = (context: number): Size => [context + text + text / sections, text / sections];

  const brought = premise + material + outline;
  const treatment = treatmentWords(language, chapters * brief.wordsPerChapter) * tokensPerWord;
  const conceptions = SIZES[language]["story-developer"][1];
  const notes = SIZES[language]["treatment-notes"][1] / SHORTLIST;
  const development = [
    share("story-developer", 1, sized("story-developer", brought + sample)),
    share("story-critic", 1, sized("choice", brought + sample)),
    share("story-developer", 1, sized("treatment", brought + sample + conceptions, treatment)),
    share("story-critic", 1, sized("treatment-notes", brought + sample + treatment * SHORTLIST)),
    ...TREATMENT_READERS.map((agent) => ({ ...share(agent, 1, [treatment, 0]), calls: 0 })),
  ].map((one) => ({ ...one, answers: "story-developer" }));
  const criticised = [
    share("story-developer", SHORTLIST - 1, sized("treatment", brought + sample + conceptions, treatment)),
    share("story-developer", 1, sized("treatment", brought + sample + treatment + notes, treatment)),
  ].map((one) => ({ ...one, answers: "story-critic" }));
  const foundation = [
    ...development,
    ...criticised,
    share("coordinator", 1, sized("coordinator", brought + sample)),
    share("researcher", Math.max(1, Math.ceil(craft.quotas.cards / 10)), sized("researcher", premise)),
    ...(craft.listing ? [share("publisher", 1, sized("publisher", premise))] : []),
    share("world-builder", 1, sized("world-builder", brought)),
    share("stylist", 1, sized("stylist", premise + material + sample)),
    share("character-designer", 1, sized("character-designer", brought)),
    share("plotter", 1, sized("plotter", brought, volumeSpans({ from: 1, to: total }).length * EACH.volume)),
  ];
  const outlines = (chapters / Math.max(1, arcs) + (arcs > 1 ? OUTLINES_PAST_ARC : 0)) * EACH.outline;
  const reviews = Math.max(0, arcs - (isFounded ? 0 : 1));
  return [
    ...(isFounded ? [] : foundation),
    share("plotter", arcs, sized("arc", brought + (arcs > 1 ? before : 0), outlines)),
    { ...share("plotter", reviews, sized("arc", brought + before + outlines, outlines)), answers: "story-critic" },
    share("story-critic", reviews, sized("story-critic", brought + outlines + before)),
    share("arc-reviewer", reviews, sized("arc-reviewer", premise + outline + before + text * UNWINDOWED)),
    share("planner", chapters, sized("planner", premise + material, plan)),
    share(
      "writer",
      chapters * sittings,
      sized("writer", material + plan + (text * (sittings - 1)) / sittings / 2, text / sittings),
    ),
    share("checker", chapters, sized("checker", material + plan + text + past(text * USUAL_EVIDENCE))),
    share("editor", chapters, sized("editor", text)),
    ...(craft.sensitivity.enabled ? [share("sensitivity-reader", chapters, sized("sensitivity-reader", text))] : []),
    ...(craft.draftFactor > 1
      ? [share("writer", chapters * sections, rewriting(SIZES[language].writer[0] + plan))]
      : []),
    ...(craft.polish.whole || craft.polish.theme
      ? [share("polisher", chapters * sections, rewriting(POLISHER_PROMPT))]
      : []),
    share("archivist", chapters, sized("archivist", text)),
    share("summarizer", chapters, sized("summarizer", past(summary) + text)),
    share("publisher", 1, sized("publisher", premise)),
  ];
}

/** What the archivist and the summarizer spend on chapters of these lengths that the author brought. */
export function sharesOfReading(language: Language, lengths: number[]): Share[] {
  const { archivist, summarizer } = SIZES[language];
  const text =
    (lengths.reduce((sum, words) => sum + words, 0) * LENGTHS[language].tokensPerWord) / (lengths.length || 1);
  return [
    share("archivist", lengths.length, [archivist[0] + text, archivist[1]]),
    share("summarizer", lengths.length, [summarizer[0] + summarizer[1] * 1.2 + text, summarizer[1]]),
  ];
}

/** What the agents of longhand.yaml add to so many chapters, at the sizes of the checker and the polisher. */
export function sharesOfOwnAgents({ wordsPerChapter, language }: Brief, agents: OwnAgent[], chapters: number): Share[] {
  const text = wordsPerChapter * LENGTHS[language].tokensPerWord;
  const sections = Math.ceil(wordsPerChapter / (LENGTHS[language].scene * 0.7));
  const [input, output] = SIZES[language].checker;
  return agents.map(({ name, kind }) =>
    kind === "reviewer"
      ? share(name, chapters, [input / 2 + text, output])
      : share(name, chapters * sections, [POLISHER_PROMPT + text + text / sections, text / sections]),
  );
}

export function sharesOfSources({ premise, language }: Brief, sources: SourceRequest[]): Share[] {
  const [input, output] = SIZES[language].researcher;
  return sources
    .flatMap(({ text }) => partsOf(text, premise, language))
    .map(({ text }) => share("researcher", 1, [input + estimateTokens(text), output * 2]));
}

/** Assumed, since they depend on the model: the shares of chapters that take a second round, are resized, and are polished. */
const RATES = { rewritten: 1 / 10, resized: 1 / 10, polished: 1 / 3 };
const EVERY_ROUND: string[] = [
  "planner",
  "writer",
  "checker",
  "editor",
  "sensitivity-reader",
  "archivist",
  "summarizer",
];

/** What polishing and rewrites add to a clean run of so many chapters. */
export function allowanceFor(clean: Share[], brief: Brief, craft: Craft, chapters: number): Share[] {
  const text = brief.wordsPerChapter * LENGTHS[brief.language].tokensPerWord;
  const again = clean
    .filter(({ agent }) => EVERY_ROUND.includes(agent))
    .map((one) =>
      scaled(one, RATES.rewritten + (one.agent === "writer" && craft.lengthRounds > 0 ? RATES.resized : 0)),
    );
  return [
    ...again,
    share("polisher", chapters * RATES.polished * craft.polish.rounds, [POLISHER_PROMPT + text * 1.3, text * 0.3]),
  ];
}

export function scaled(
  { agent, calls, inputTokens, cachedTokens, cacheWriteTokens, outputTokens, answers }: Share,
  by: number,
): Share {
  return {
    agent,
    answers,
    calls: calls * by,
    inputTokens: inputTokens * by,
    cachedTokens: cachedTokens * by,
    cacheWriteTokens: cacheWriteTokens * by,
    outputTokens: outputTokens * by,
  };
}

/** Replaces the forecast of each chapter agent with what it has really spent on an average chapter of this novel. */
export function withOwnFigures(forecast: Share[], spentOnChapters: Share[], written: number, left: number): Share[] {
  const own = spentOnChapters.map((one) => scaled(one, left / written));
  return [...forecast.filter(({ agent }) => !own.some((one) => one.agent === agent)), ...own];
}

export const Forecast = z.object({
  calls: z.int(),
  inputTokens: z.int(),
  cachedTokens: z.int().describe("The part of inputTokens that the provider's cache should have."),
  outputTokens: z.int(),
  cost: z.number().nullable().describe("Null when a model has no price."),
  currency: z.string(),
});
export type Forecast = z.infer<typeof Forecast>;

export const NovelForecast = Forecast.extend({
  basis: z.enum(["brief", "novel"]).describe("`novel` once it has chapters of its own to go by."),
  remaining: Forecast,
});
export type NovelForecast = z.infer<typeof NovelForecast>;

export function sumShares(shares: Share[], priceOf: (agent: string) => Price | null, currency: string): Forecast {
  const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);
  const whole = (key: "calls" | keyof Tokens): number => Math.round(sum(shares.map((one) => one[key])));
  const costs = shares.map((one) => costOf(one, priceOf(one.agent)));
  const cost = costs.includes(null) ? null : Number(sum(costs.map(Number)).toFixed(6));
  return {
    calls: whole("calls"),
    inputTokens: whole("inputTokens"),
    cachedTokens: whole("cachedTokens"),
    outputTokens: whole("outputTokens"),
    cost,
    currency,
  };
}

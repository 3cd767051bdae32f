import { z } from "zod";
import type { AgentName } from "./agents.js";
import { type Brief, materialText } from "./brief.js";
import type { Language } from "./language.js";
import { fewestScenes, isDraftedByScene, LENGTHS } from "./lengths.js";
import { arcSpans, volumeSpans } from "./plot.js";
import { estimateTokens } from "./tokens.js";
import { costOf, type Price, type Tokens } from "./usage.js";

type Size = [input: number, output: number];
type Part = Exclude<AgentName, "librarian"> | "arc";

/**
 * Tokens of one call on the rehearsal model, less all that is added below for the brief's own texts and lengths.
 * A test holds the forecast to a real run, so a change to the prompts that outdates these figures fails it.
 */
const SIZES: Record<Language, Record<Part, Size>> = {
  zh: {
    coordinator: [730, 670],
    "world-builder": [1490, 940],
    stylist: [1250, 1100],
    "character-designer": [2600, 2740],
    plotter: [3750, 810],
    arc: [4550, 100],
    planner: [4950, 420],
    writer: [4600, 80],
    checker: [4300, 5],
    archivist: [3000, 470],
    summarizer: [450, 630],
    publisher: [2310, 200],
  },
  en: {
    coordinator: [630, 510],
    "world-builder": [1270, 650],
    stylist: [1040, 830],
    "character-designer": [2060, 1950],
    plotter: [2890, 610],
    arc: [3450, 0],
    planner: [3820, 260],
    writer: [3270, 0],
    checker: [3030, 5],
    archivist: [2410, 440],
    summarizer: [310, 430],
    publisher: [1730, 130],
  },
};

/** Tokens for one more of each. */
const EACH = { outline: 75, volume: 110, scene: 150 };

export type Share = Tokens & { agent: AgentName; calls: number };

function share(agent: AgentName, calls: number, [input, output]: Size): Share {
  return { agent, calls, inputTokens: calls * input, cachedTokens: 0, outputTokens: calls * output };
}

/** What a clean run spends from chapter `done + 1` to the end: no retries, rewrites or reasoning. */
export function sharesFromBrief(brief: Brief, done: number, total: number, isFounded: boolean): Share[] {
  const { language, wordsPerChapter: words } = brief;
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
  const scenes = fewestScenes(words, language);
  const sittings = isDraftedByScene(words, language) ? scenes : 1;
  const plan = scenes * EACH.scene;

  const foundation = [
    share("coordinator", 1, sized("coordinator", premise + material + outline + sample)),
    share("world-builder", 1, sized("world-builder", premise + material + outline)),
    share("stylist", 1, sized("stylist", premise + material + sample)),
    share("character-designer", 1, sized("character-designer", premise + material + outline)),
    share(
      "plotter",
      1,
      sized("plotter", premise + material + outline, volumeSpans({ from: 1, to: total }).length * EACH.volume),
    ),
  ];
  return [
    ...(isFounded ? [] : foundation),
    share(
      "plotter",
      arcs,
      sized(
        "arc",
        premise + material + outline + (arcs > 1 ? before : 0),
        (chapters / Math.max(1, arcs)) * EACH.outline,
      ),
    ),
    share("planner", chapters, sized("planner", premise + material + before, plan)),
    share(
      "writer",
      chapters * sittings,
      sized("writer", material + before + plan + (text * (sittings - 1)) / sittings / 2, text / sittings),
    ),
    share("checker", chapters, sized("checker", material + before + plan + text)),
    share("archivist", chapters, sized("archivist", text)),
    share("summarizer", chapters, sized("summarizer", past(summary) + text)),
    share("publisher", 1, sized("publisher", premise)),
  ];
}

/** Replaces the forecast of each chapter agent with what it has really spent on an average chapter of this novel. */
export function withOwnFigures(forecast: Share[], spentOnChapters: Share[], written: number, left: number): Share[] {
  const scale = left / written;
  const own = spentOnChapters.map(({ agent, calls, inputTokens, cachedTokens, outputTokens }) => ({
    agent,
    calls: calls * scale,
    inputTokens: inputTokens * scale,
    cachedTokens: cachedTokens * scale,
    outputTokens: outputTokens * scale,
  }));
  return [...forecast.filter(({ agent }) => !own.some((one) => one.agent === agent)), ...own];
}

export const Forecast = z.object({
  calls: z.int(),
  inputTokens: z.int(),
  outputTokens: z.int(),
  cost: z.number().nullable().describe("Null when a model has no price."),
  currency: z.string(),
});
export type Forecast = z.infer<typeof Forecast>;

export function sumShares(shares: Share[], priceOf: (agent: AgentName) => Price | null, currency: string): Forecast {
  const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);
  const whole = (key: "calls" | "inputTokens" | "outputTokens"): number =>
    Math.round(sum(shares.map((one) => one[key])));
  const costs = shares.map((one) => costOf(one, priceOf(one.agent)));
  const cost = costs.includes(null) ? null : Number(sum(costs.map(Number)).toFixed(6));
  return {
    calls: whole("calls"),
    inputTokens: whole("inputTokens"),
    outputTokens: whole("outputTokens"),
    cost,
    currency,
  };
}

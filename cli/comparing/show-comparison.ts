import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { ComparisonEstimate } from "../../client/views.js";
import type { Turn } from "../../domain/comparing/chat.js";
import { type Comparison, type Part, PARTS } from "../../domain/comparing/judging.js";
import { type BySide, SIDES } from "../../domain/comparing/texts.js";
import { oneLine } from "../../domain/text/strings.js";
import { SetupError } from "../../runtime/setup-error.js";
import type { Terminal } from "../terminal.js";
import { describeUsage } from "../writing/write.js";

const NAMES = { longhand: "Longhand", chat: "The chat", judges: "The judges" };
const SPENDERS = [...SIDES, "judges"] as const;

const PART_NAMES: Record<Part, string> = {
  premise: "Use of the premise",
  plot: "Plot and surprise",
  variety: "Freedom from sameness",
  characters: "Characters",
  prose: "Prose",
};

export function showEstimate(terminal: Terminal, estimate: ComparisonEstimate, plans: boolean): void {
  const { chapters, of, wordsPerChapter } = estimate;
  const what = plans ? `The plans for ${of}` : `${chapters} of ${of}`;
  terminal.line(`${what} chapters of about ${wordsPerChapter} words, both ways, would take about:`);
  const row = (name: string, spent: ComparisonEstimate["chat"]): (string | number)[] => [
    name,
    spent.calls,
    spent.inputTokens + spent.outputTokens,
    spent.cost === null ? "unknown" : `${spent.cost.toFixed(spent.cost < 1 ? 4 : 2)} ${spent.currency}`,
  ];
  terminal.table([
    ["", "Calls", "Tokens", "Cost"],
    ...SPENDERS.map((who) => row(NAMES[who], estimate[who])),
    row("In all", estimate),
  ]);
}

export function showComparison(terminal: Terminal, comparison: Comparison): void {
  const { score, parts, judgements, words, usage } = comparison;
  for (const [index, judgement] of judgements.entries()) {
    const [a, b] = judgement.first === "longhand" ? ["Longhand", "the chat"] : ["the chat", "Longhand"];
    terminal.line(`\nJudge ${index + 1} gives Longhand ${judgement.score}. A was ${a}, and B ${b}.`, "bold");
    terminal.line(judgement.reasons);
    for (const side of SIDES) {
      for (const weakness of judgement.weaknesses[side]) terminal.line(`  ${NAMES[side]}: ${oneLine(weakness)}`);
      for (const { message, earlier, later } of judgement.contradictions[side]) {
        terminal.line(`  ${NAMES[side]} contradicts itself: ${oneLine(message)}`);
        for (const quote of [earlier, later]) terminal.line(`    ${oneLine(quote)}`, "dim");
      }
    }
  }
  terminal.line();
  terminal.table([
    ["Longhand's share of 100", "Mean", ...judgements.map((_, index) => `Judge ${index + 1}`)],
    ["Would rather read on", score, ...judgements.map((one) => one.score)],
    ...PARTS.map((part) => [PART_NAMES[part], parts[part], ...judgements.map((one) => one.parts[part])]),
  ]);
  terminal.line();
  for (const who of SPENDERS) {
    const length = who === "judges" ? "" : `${words[who].toLocaleString("en")} words, `;
    terminal.line(`${NAMES[who]}: ${length}${describeUsage({ usage: usage[who] })}`);
  }
}

interface Saved {
  report: Pick<Comparison, "plans">;
  texts: BySide<string>;
  turns: Turn[];
}

/** Plans have names of their own, so that one folder holds both stages of a comparison. Returns the folder's path. */
export async function saveComparison(folder: string, { report, texts, turns }: Saved): Promise<string> {
  const stage = report.plans ? "plans-" : "";
  const files = {
    [`${stage}longhand.txt`]: texts.longhand,
    [`${stage}chat.txt`]: texts.chat,
    [`${stage}judgements.json`]: JSON.stringify(report, null, 2),
    "conversation.md": turns.map(({ asked, reply }) => `# user\n\n${asked}\n\n# assistant\n\n${reply}`).join("\n\n"),
  };
  try {
    for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), `${text}\n`);
  } catch (error) {
    throw new SetupError(
      `The files could not be saved: ${(error as Error).message}. With --novel, saving them again costs nothing.`,
    );
  }
  return resolve(folder);
}

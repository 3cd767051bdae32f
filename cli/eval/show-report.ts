import { isDeepStrictEqual } from "node:util";
import type { Usage } from "../../domain/calls/usage.js";
import { raised, type Scores } from "../../domain/checks/eval/score.js";
import { clip, oneLine } from "../../domain/text/strings.js";
import type { Terminal } from "../terminal.js";
import type { EvalReport, PassageReport } from "./report.js";

const MOST_IDS = 6;

const LEGEND = [
  "Recall is the share of plants that a finding's quote overlaps. Precision is found / (found + false alarms + strays).",
  "A false alarm is a finding on a clean passage, and a stray is one elsewhere in a planted passage. With few passages",
  "to a kind, trust the totals more than the rows. --json has every finding.",
];

function share(part: number, all: number): string {
  return all === 0 ? "-" : `${part}/${all} ${Math.round((100 * part) / all)}%`;
}

function showScores(terminal: Terminal, heading: string, { kinds, languages, total }: Scores): void {
  const rows = [...Object.entries(kinds), ...Object.entries(languages), ["all", total] as const];
  terminal.line();
  terminal.line(heading, "bold");
  terminal.table([
    ["", "Recall", "Precision", "Clean flagged", "False alarms", "Strays", "Unanswered"],
    ...rows.map(([name, score]) => [
      name,
      share(score.found, score.planted),
      share(score.found, raised(score)),
      share(score.cleanFlagged, score.clean),
      score.falseAlarms,
      score.strays,
      score.unanswered,
    ]),
  ]);
}

function mistakesIn(passage: PassageReport): string[] {
  if (passage.status !== "answered") return [];
  const { id, planted, findings } = passage;
  const isMissed = planted && !findings.some(({ hitsPlant }) => hitsPlant);
  return [
    ...(isMissed ? [`${id}  missed: ${planted.why}`] : []),
    ...findings
      .filter(({ hitsPlant }) => !hitsPlant)
      .map(({ severity, message }) => `${id}  ${planted ? "stray" : "false alarm"} (${severity}): ${message}`),
  ];
}

/** One cause, such as a bad key, is often that of every passage. */
function showUnanswered(terminal: Terminal, passages: PassageReport[]): void {
  const causes = new Map<string, string[]>();
  for (const passage of passages) {
    if (passage.status === "answered") continue;
    const cause = `${passage.status}: ${clip(passage.problem, 600)}`;
    causes.set(cause, [...(causes.get(cause) ?? []), passage.id]);
  }
  const count = [...causes.values()].flat().length;
  terminal.line();
  terminal.warn(`Incomplete: ${count} of ${passages.length} passages got no usable reply, and are in no score.`);
  for (const [cause, ids] of causes) {
    const more = ids.length > MOST_IDS ? ` and ${ids.length - MOST_IDS} more` : "";
    terminal.line(`${ids.slice(0, MOST_IDS).join(" ")}${more}\n  ${cause}`);
  }
}

function spending({ calls, inputTokens, outputTokens, estimatedCalls, cost, currency }: Usage): string {
  const tokens = `${inputTokens.toLocaleString("en")} tokens in, ${outputTokens.toLocaleString("en")} out`;
  const estimated = estimatedCalls > 0 ? ` (estimated for ${estimatedCalls}, which reported none)` : "";
  const price = cost === null ? "cost unknown without a price in longhand.yaml" : `${cost.toFixed(4)} ${currency}`;
  return `${calls} ${calls === 1 ? "call" : "calls"}, ${tokens}${estimated}, ${price}`;
}

export function showReport(terminal: Terminal, report: EvalReport): void {
  const { models, scores, passages } = report;
  const answerers = models.map(({ model, passages: count }) => `${model} answered ${count} of ${passages.length}`);
  terminal.line(`Checker: ${answerers.join("; ") || "no model answered"}`, "bold");
  for (const line of report.provenance) terminal.line(`Set: ${line}`);
  terminal.line(spending(report.usage));
  for (const warning of report.warnings) terminal.warn(warning);

  if (models.length > 0) {
    const isSame = isDeepStrictEqual(scores.any, scores.blocking);
    showScores(terminal, isSame ? "Any finding (the same for blockers alone)" : "Any finding", scores.any);
    if (!isSame) showScores(terminal, "Findings that would block the chapter", scores.blocking);
    terminal.line();
    for (const line of LEGEND) terminal.line(line, "dim");
    const mistakes = passages.flatMap(mistakesIn);
    if (mistakes.length > 0) terminal.line();
    for (const line of mistakes) terminal.line(clip(oneLine(line), 200));
  }
  if (!report.isComplete) showUnanswered(terminal, passages);
}

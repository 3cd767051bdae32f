import { BriefRequest, type Budget } from "../../domain/novels/brief.js";
import { SetupError } from "../../runtime/setup-error.js";

export interface BudgetFlags {
  budgetTokens?: number;
  budgetCost?: number;
}

export function budgetFrom({ budgetTokens: tokens, budgetCost: cost }: BudgetFlags): Budget | undefined {
  return (tokens ?? cost) === undefined ? undefined : { tokens, cost };
}

export interface BriefFlags extends BudgetFlags {
  chapters?: number;
  words?: number;
  language?: string;
  title?: string;
  author?: string;
  preset?: string;
  genre?: string;
  rehearsal?: boolean;
}

const FLAG_NAMES: Record<string, string> = { premise: "The premise", wordsPerChapter: "--words" };

/** Checked here too, so that a slip is reported under its flag's name before anything has been started. */
export function briefFrom(premise: string, flags: BriefFlags): BriefRequest {
  const { chapters, words: wordsPerChapter, language, title, author, preset, genre, rehearsal } = flags;
  const brief = BriefRequest.safeParse({
    premise,
    chapters,
    wordsPerChapter,
    language,
    title,
    author,
    preset,
    genre,
    rehearsal,
    budget: budgetFrom(flags),
  });
  if (brief.success) return brief.data;
  const faults = brief.error.issues.map(
    ({ path, message }) => `${FLAG_NAMES[path.join("-")] ?? `--${path.join("-")}`}: ${message}`,
  );
  throw new SetupError(faults.join("\n"));
}

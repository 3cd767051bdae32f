import { Language } from "../../text/language.js";
import { blockersOf, type Finding } from "../review.js";
import { FaultKind, type Passage, plantedSpan } from "./set.js";

/** What came of asking the checker about one passage. Only `answered` is scored. */
export type CheckOutcome =
  | { status: "answered"; model: string; findings: Finding[]; questions: { quote: string; question: string }[] }
  | { status: "unreadable" | "failed"; problem: string };

export interface Trial {
  language: Language;
  passage: Passage;
  outcome: CheckOutcome;
}

/** Every finding, or only those that would block the chapter. */
export type Bar = "any" | "blocking";

export interface Counts {
  /** Answered passages that have a plant. */
  planted: number;
  /** Plants that a finding overlaps. Several findings on one plant count once. */
  found: number;
  /** Findings on a planted passage that do not overlap its plant. */
  strays: number;
  /** Answered passages that have none. */
  clean: number;
  /** Those of them with a finding. */
  cleanFlagged: number;
  /** Findings on clean passages. */
  falseAlarms: number;
  unanswered: number;
}

export interface Score extends Counts {
  /** Null where there is nothing to divide by. */
  recall: number | null;
  precision: number | null;
}

export interface Scores {
  kinds: Partial<Record<FaultKind, Score>>;
  languages: Partial<Record<Language, Score>>;
  total: Score;
}

const NOTHING: Counts = { planted: 0, found: 0, strays: 0, clean: 0, cleanFlagged: 0, falseAlarms: 0, unanswered: 0 };

/** A finding whose quote could not be located has no span, and so hits nothing. */
export function hitsPlant({ start, end }: Finding, passage: Passage): boolean {
  const plant = plantedSpan(passage);
  return plant !== null && start !== null && end !== null && start < plant.end && end > plant.start;
}

export function countsOf({ passage, outcome }: Trial, bar: Bar): Counts {
  if (outcome.status !== "answered") return { ...NOTHING, unanswered: 1 };
  const findings = bar === "any" ? outcome.findings : blockersOf(outcome.findings);
  const wrong = findings.filter((finding) => !hitsPlant(finding, passage)).length;
  return passage.planted
    ? { ...NOTHING, planted: 1, found: Number(wrong < findings.length), strays: wrong }
    : { ...NOTHING, clean: 1, cleanFlagged: Number(wrong > 0), falseAlarms: wrong };
}

/** What precision is a share of: all that the checker would have sent the author to look at. */
export function raised({ found, strays, falseAlarms }: Counts): number {
  return found + strays + falseAlarms;
}

function scoreOf(trials: Trial[], bar: Bar): Score {
  const sum = { ...NOTHING };
  for (const counts of trials.map((trial) => countsOf(trial, bar)))
    for (const name of Object.keys(sum) as (keyof Counts)[]) sum[name] += counts[name];
  const foundOf = (all: number): number | null => (all === 0 ? null : sum.found / all);
  return { ...sum, recall: foundOf(sum.planted), precision: foundOf(raised(sum)) };
}

/** A finding counts under its passage's kind, whatever rule the checker filed it under. */
export function scoreTrials(trials: Trial[], bar: Bar): Scores {
  const by = (keys: string[], keyOf: (trial: Trial) => string): Record<string, Score> =>
    Object.fromEntries(
      keys.flatMap((key) => {
        const own = trials.filter((trial) => keyOf(trial) === key);
        return own.length > 0 ? [[key, scoreOf(own, bar)]] : [];
      }),
    );
  return {
    kinds: by(FaultKind.options, ({ passage }) => passage.kind),
    languages: by(Language.options, ({ language }) => language),
    total: scoreOf(trials, bar),
  };
}

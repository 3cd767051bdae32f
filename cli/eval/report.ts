import type { EvalRun } from "../../activities/run-eval.js";
import { type Bar, type CheckOutcome, hitsPlant, type Scores, scoreTrials } from "../../domain/checks/eval/score.js";
import type { EvalStory, Passage } from "../../domain/checks/eval/set.js";
import type { Finding } from "../../domain/checks/review.js";
import type { Language } from "../../domain/text/language.js";

type Answered = Extract<CheckOutcome, { status: "answered" }>;

export type PassageReport = Omit<Passage, "text"> & { language: Language } & (
    Exclude<CheckOutcome, Answered> | (Omit<Answered, "findings"> & { findings: (Finding & { hitsPlant: boolean })[] })
  );

/** What `--json` prints. */
export interface EvalReport extends Omit<EvalRun, "trials"> {
  /** What the set's files say of who wrote and labelled them. */
  provenance: string[];
  /** Whether every passage got a usable reply. */
  isComplete: boolean;
  /** More than one if a fallback answered. */
  models: { model: string; passages: number }[];
  scores: Record<Bar, Scores>;
  passages: PassageReport[];
}

export function reportOf(stories: EvalStory[], { trials, usage, warnings }: EvalRun): EvalReport {
  const answerers = trials.flatMap(({ outcome }) => (outcome.status === "answered" ? outcome.model : []));
  return {
    provenance: [...new Set(stories.flatMap(({ provenance }) => provenance ?? []))],
    isComplete: answerers.length === trials.length,
    models: [...new Set(answerers)].map((model) => ({
      model,
      passages: answerers.filter((one) => one === model).length,
    })),
    usage,
    warnings,
    scores: { any: scoreTrials(trials, "any"), blocking: scoreTrials(trials, "blocking") },
    passages: trials.map(({ language, passage, outcome }): PassageReport => {
      const { text: _text, ...labels } = passage;
      if (outcome.status !== "answered") return { ...labels, language, ...outcome };
      const findings = outcome.findings.map((finding) => ({ ...finding, hitsPlant: hitsPlant(finding, passage) }));
      return { ...labels, language, ...outcome, findings };
    }),
  };
}

import type { Language } from "../text/language.js";
import { paragraphsOf } from "../text/paragraphs.js";
import type { Craft } from "./craft.js";
import { isDrought, isFlat } from "./report.js";
import { blockersOf, doubtsOf, type EditorsNotes, type Finding, isLocal, type Marks, WHOLE_CHAPTER } from "./review.js";

/** All that was found in one round's draft. */
export interface Judgement {
  findings: Finding[];
  /** Null when the guards turned the draft back before any reviewer was paid. */
  score: number | null;
  consistency: number | null;
}

export interface Critique {
  findings: Finding[];
  marks: Marks;
  notes?: EditorsNotes;
}

export interface Reviews {
  screening: Finding[];
  checker: {
    findings: Finding[];
    doubts: { number: number; real: boolean }[];
    questions?: { quote: string; question: string }[];
    /** Its warnings from before a mend, which investigators have had already. */
    carried?: Finding[];
  };
  /** Missing when the editor is switched off. */
  editor: Critique | undefined;
  /** Of the sensitivity reader, and of the reviewers in longhand.yaml. */
  others: Finding[];
}

export interface JudgingContext {
  language: Language;
  text: string;
  craft: Pick<Craft, "passScore" | "hooks" | "payoffEvery">;
  isLast: boolean;
  isBreather: boolean;
  /** The editor's marks for the chapters before, oldest first. */
  before: (Marks | null)[];
}

interface Wording {
  score: (score: number, marks: Marks, pass: number) => string;
  hook: string;
  restates: string;
  flat: string;
  drought: (chapters: number) => string;
}

const WORDING: Record<Language, Wording> = {
  zh: {
    score: (score, { causality, agency }, pass) =>
      `得分${score}，不到${pass}：因果${causality}分，人物主动${agency}分（满分10）。`,
    hook: "章末没有留下让读者等下一章的东西。",
    restates: "这一章把已知的事又说了一遍，局面没有变。",
    flat: "连着三章张力都低。",
    drought: (chapters) => `连着${chapters}章没有爽点。`,
  },
  en: {
    score: (score, { causality, agency }, pass) =>
      `It scores ${score}, under ${pass}: causality ${causality} and agency ${agency}, out of 10.`,
    hook: "The ending leaves the reader nothing to wait for.",
    restates: "The chapter restates what is known, and changes nothing.",
    flat: "Three chapters in a row have had little tension.",
    drought: (chapters) => `${chapters} chapters in a row have had no payoff.`,
  },
};

const COSTS = { blocker: 35, warning: 5 };

/** A doubt that the checker confirms blocks, one that it clears is gone, and one that it passes over stays a warning. */
export function settleDoubts({ screening, checker }: Pick<Reviews, "screening" | "checker">): Finding[] {
  const doubts = doubtsOf(screening);
  return screening.flatMap((finding) => {
    const answer = doubts.includes(finding)
      ? checker.doubts.find(({ number }) => number === doubts.indexOf(finding) + 1)
      : undefined;
    return !answer ? [finding] : answer.real ? [{ ...finding, severity: "blocker" as const }] : [];
  });
}

/** The editor gives marks, and code decides what follows from them. */
function fromMarks({ findings, marks }: Critique, score: number, isSound: boolean, facts: JudgingContext): Finding[] {
  const { craft, before } = facts;
  const wording = WORDING[facts.language];
  const whole = { ...WHOLE_CHAPTER, by: "editor", severity: "warning" } as const;
  const notes = findings.map(({ message, fix }) => `${message} ${fix}`).join(" ");
  const { start = null, end = null, text: quote = "" } = paragraphsOf(facts.text).at(-1) ?? {};
  const hook = {
    ...whole,
    start,
    end,
    quote,
    reach: "passage",
    severity: craft.hooks ? "blocker" : "warning",
  } as const;
  return [
    // A low score that comes only from contradictions is mended by mending them.
    !isSound && {
      ...whole,
      rule: "score",
      severity: "blocker" as const,
      message: wording.score(score, marks, craft.passScore),
      fix: notes,
    },
    !marks.hook &&
      !facts.isLast && {
        ...hook,
        rule: "hook",
        message: wording.hook,
        fix: findings.find(({ rule }) => rule === "hook")?.fix ?? "",
      },
    !marks.advances && !facts.isBreather && { ...whole, rule: "restating", message: wording.restates },
    isFlat([...before, marks]) && { ...whole, rule: "flat-run", message: wording.flat },
    isDrought([...before, marks], craft.payoffEvery) && {
      ...whole,
      rule: "drought",
      message: wording.drought(craft.payoffEvery ?? 0),
    },
  ].filter((finding) => finding !== false);
}

/** The score is 0.4 consistency + 0.3 causality + 0.3 agency, each out of 100. With no editor it is consistency alone. */
export function judge(reviews: Reviews, facts: JudgingContext): Judgement {
  const guards = settleDoubts(reviews);
  const checked = [...(reviews.checker.carried ?? []), ...reviews.checker.findings];
  const faults = [...blockersOf(guards), ...checked];
  const consistencyOf = (some: Finding[]): number =>
    Math.max(0, 100 - some.reduce((sum, { severity }) => sum + COSTS[severity], 0));
  const { editor } = reviews;
  const scoreWith = (consistency: number): number =>
    editor ? Math.round(0.4 * consistency + 3 * editor.marks.causality + 3 * editor.marks.agency) : consistency;
  const consistency = consistencyOf(faults);
  const score = scoreWith(consistency);
  const isSound =
    scoreWith(consistencyOf(faults.filter(({ severity }) => severity === "warning"))) >= facts.craft.passScore;
  const findings = [
    ...guards,
    ...checked,
    ...(editor ? [...editor.findings, ...fromMarks(editor, score, isSound, facts)] : []),
    ...reviews.others,
  ];
  return { findings, score, consistency };
}

export const FULL_ROUNDS = 3;

export function decideVerdict(text: string, findings: Finding[], round: number): Verdict {
  if (blockersOf(findings).length === 0) return { kind: "pass" };
  if (round > FULL_ROUNDS) return { kind: "exhausted" };
  if (round === FULL_ROUNDS) return { kind: "again", approach: "narrow" };
  return { kind: "again", approach: isLocal(text, findings) ? "mend" : "plan" };
}

/** A draft that passed; else the best score of those that the reviewers read. Of equals the earliest, since the last is the narrowed one. */
export function bestRound<Round extends Judgement & { round: number }>(rounds: Round[]): Round | undefined {
  const faults = ({ findings }: Round): number => blockersOf(findings).length;
  return rounds.toSorted(
    (a, b) =>
      Number(faults(a) > 0) - Number(faults(b) > 0) ||
      (b.score ?? -1) - (a.score ?? -1) ||
      faults(a) - faults(b) ||
      a.round - b.round,
  )[0];
}

/** How a round gets its text: planned afresh, by mending paragraphs, narrowed to one core event, or written again under its plan. */
export type Approach = "plan" | "mend" | "narrow" | "revise";

export type Verdict =
  | { kind: "pass" }
  | { kind: "again"; approach: Approach }
  | { kind: "exhausted" }
  | { kind: "abandoned" }
  /** The checker has left a doubt for an investigator. */
  | { kind: "unsettled" };

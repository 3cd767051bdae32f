import { plainView } from "../../text/marks.js";
import { forbidden, required } from "./author-words.js";
import { borrowed } from "./borrowed.js";
import { copying } from "./copying.js";
import { deadActs } from "./dead-acts/dead-acts.js";
import { decay } from "./decay.js";
import { type Draft, type GuardFinding, GuardRule } from "./guard.js";
import { length } from "./length.js";
import { litter } from "./litter.js";
import { loops } from "./loops.js";
import { nameDrift } from "./name-drift/name-drift.js";
import { pointOfView } from "./point-of-view.js";
import { rankJump } from "./rank-jump.js";
import { findingAt, MOST_PER_RULE, read } from "./reading.js";
import { wrongLanguage } from "./wrong-language.js";

const GUARDS = [
  deadActs,
  nameDrift,
  rankJump,
  forbidden,
  required,
  length,
  wrongLanguage,
  pointOfView,
  copying,
  loops,
  decay,
  borrowed,
];

/** All that code can find wrong with a draft, in the order of the text. */
export function runGuards(draft: Draft): GuardFinding[] {
  const view = plainView(draft.text);
  const reading = read(draft, view);
  const inWords = GUARDS.flatMap((guard) => guard(reading)).map((one) =>
    findingAt(draft.text, view.toStored(one), one),
  );
  // Marks are part of what gives a model's remark away, so litter is looked for with them.
  const findings = [...inWords, ...litter(draft)];
  // Blockers are kept first, so that no number of warnings can hide one.
  const ranked = ["blocker", "warning"].flatMap((severity) => findings.filter((one) => one.severity === severity));
  return GuardRule.options
    .flatMap((rule) => ranked.filter((one) => one.rule === rule).slice(0, MOST_PER_RULE))
    .sort((a, b) => a.start - b.start || a.end - b.end);
}

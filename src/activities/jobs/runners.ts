import type { JobKind } from "../../story/jobs.js";
import type { StepRunner } from "../run-job.js";
import { runListener } from "./comments.js";
import { runCoverDesigner, runPainter } from "./cover.js";
import { runImpactCheck } from "./impact.js";
import { runQuestion } from "./question.js";
import { runReview } from "./review.js";
import { runRevision } from "./revision.js";
import { runScout } from "./scouting.js";
import { runAnalyst } from "./study.js";

export const JOB_RUNNERS: { [Kind in JobKind]: StepRunner<Kind> } = {
  study: runAnalyst,
  scouting: runScout,
  cover: (desk) => (desk.step === 1 ? runCoverDesigner(desk) : runPainter(desk)),
  impact: runImpactCheck,
  review: runReview,
  revision: runRevision,
  question: runQuestion,
  comments: runListener,
};

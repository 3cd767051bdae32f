import type { JobKind } from "../../domain/jobs/jobs.js";
import type { StepRunner } from "../run-job.js";
import { runAssist } from "./assist.js";
import { runBlindJudges } from "./blind-judges.js";
import { runBookCheck } from "./book-check.js";
import { runListener } from "./comments.js";
import { runCoverDesigner, runPainter } from "./cover.js";
import { runImpactCheck } from "./impact.js";
import { runPlainChat } from "./plain-chat.js";
import { runQuestion } from "./question.js";
import { runReview } from "./review.js";
import { runRevision } from "./revision.js";
import { runScout } from "./scouting.js";
import { runAnalyst } from "./study.js";

export const JOB_RUNNERS: { [Kind in JobKind]: StepRunner<Kind> } = {
  study: runAnalyst,
  scouting: runScout,
  cover: (context) => (context.step === 1 ? runCoverDesigner(context) : runPainter(context)),
  impact: runImpactCheck,
  review: runReview,
  revision: runRevision,
  question: runQuestion,
  comments: runListener,
  check: runBookCheck,
  chat: runPlainChat,
  comparison: runBlindJudges,
  assist: runAssist,
};

import { listParts } from "../../db/runs/jobs.js";
import { isOutside } from "../../domain/chapters/move.js";
import { isDryRun } from "../../domain/jobs/jobs.js";
import { isProven, provenAmong } from "../../domain/revising/contradictions.js";
import { awaitIndex } from "../../services/novels/indexing.js";
import { listContradictions } from "../../services/revising/contradictions.js";
import { addFindings } from "../../services/revising/findings.js";
import { checker } from "../agents/checker.js";
import type { StepRunner } from "../run-job.js";

/** Only prose can be quoted as proof, so it does without the plan and most of the bible, and needs no reading first. */
const bookChecker: typeof checker = {
  ...checker,
  reads: ["window", "cast", "evidence", "last-scene", "chapter"],
  task: { name: "check-book", variables: () => ({}) },
};

/** The checker reads one chapter at each step, in order, so that each finds the one before it in the cache. */
export const runBookCheck: StepRunner<"check"> = async ({ deps, job, novel, step, ask }) => {
  const { db } = deps.gateway;
  const chapters = job.input.chapters.map(({ chapter }) => chapter);
  const chapter = chapters[step - 1];
  if (chapter === undefined) {
    const parts = await listParts(db, job);
    return {
      result: {
        checked: parts.filter(({ isChecked }) => isChecked).length,
        unproven: parts.reduce((sum, { unproven }) => sum + unproven, 0),
        contradictions: await listContradictions(db, novel.id, (one) => chapters.includes(one)),
      },
    };
  }
  if (isOutside(chapter)) return { part: { isChecked: false, unproven: 0 } };

  await awaitIndex(db, novel.id, Infinity);
  const { findings } = await ask(bookChecker, { chapter });
  return {
    part: { isChecked: true, unproven: findings.filter((finding) => !isProven(finding)).length },
    async save(tx, locked) {
      if (!isDryRun(job, locked)) await addFindings(tx, locked, chapter, job.id, provenAmong(findings, chapter));
    },
  };
};

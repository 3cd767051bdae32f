import { awaitIndex } from "../../services/novels/indexing.js";
import { investigate, INVESTIGATOR } from "../agents/investigator.js";
import type { StepRunner } from "../run-job.js";

export const runQuestion: StepRunner<"question"> = async ({ deps, job, briefingFor }) => {
  const { db } = deps.gateway;
  const { question, asOf } = job.input;
  const novel = await awaitIndex(db, job.novelId, Infinity);
  const { promptBuilder, slot } = await briefingFor(INVESTIGATOR, { chapter: asOf + 1 });
  const { answer, quotes } = await investigate(
    { deps, promptBuilder, slot: { ...slot, chapter: null }, scope: { db, novel, asOf } },
    {
      question,
      trigger: "explicit",
      parent: "author",
      parentId: null,
      step: "question",
      root: "question",
      depth: 1,
      passage: null,
      trimmed: [],
    },
  );
  return { result: { question, answer, quotes } };
};

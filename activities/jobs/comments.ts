import { listParts } from "../../db/runs/jobs.js";
import { batchesOf, Digest, stepsFor } from "../../domain/research/comments.js";
import type { StepRunner } from "../run-job.js";

/** Comments reach this agent and no other. Its suggestions do nothing until the author makes one an override. */
export const runListener: StepRunner<"comments"> = async ({ deps, job, step, ask }) => {
  const { comments } = job.input;
  const batch = batchesOf(comments)[step - 1] ?? [];
  const digests =
    batch.length > 0 ? [] : (await listParts(deps.gateway.db, job)).flatMap(({ suggestions }) => suggestions);
  const shown = new Set([...batch.map(({ number }) => number), ...digests.flatMap((one) => one.comments)]);
  const reply = await ask({
    name: "listener",
    temperature: 0.3,
    reads: ["charter", "summary"],
    room: 2500,
    task: { name: "comments", variables: () => ({ comments: batch, digests }) },
    output: () => Digest,
  });
  // One that rests on no real comment is the model's own opinion.
  const suggestions = reply.suggestions
    .map((one) => ({ ...one, comments: one.comments.filter((number) => shown.has(number)) }))
    .filter((one) => one.comments.length > 0);
  if (step < stepsFor(comments)) return { part: { suggestions } };
  return {
    result: {
      comments: comments.length,
      suggestions: suggestions.map(({ comments: cited, ...rest }) => ({
        ...rest,
        cites: comments.filter(({ number }) => cited.includes(number)),
      })),
    },
  };
};

import { updateCall } from "../../db/calls/calls.js";
import { insertCover } from "../../db/novels/covers.js";
import { listParts } from "../../db/runs/jobs.js";
import { isDryRun } from "../../domain/jobs/jobs.js";
import { CoverBrief } from "../../domain/novels/cover.js";
import { Halted, Obstacle } from "../../domain/runs/interruptions.js";
import { inScript } from "../../domain/text/script.js";
import { clip } from "../../domain/text/strings.js";
import { artDraws } from "../../manuscript/cover/art.js";
import { callModel, firstAsk } from "../../model/call-model.js";
import type { StepRunner } from "../run-job.js";

/** Its brief makes a typographic cover at once, which stands if there is no painter or the painter fails. */
export const runCoverDesigner: StepRunner<"cover"> = async ({ deps, job, novel, ask }) => {
  const reply = await ask({
    name: "cover-designer",
    temperature: 0.8,
    reads: ["premise", "charter", "mains", "anchor", "summary"],
    room: 900,
    task: { name: "cover", variables: () => ({ title: novel.title, blurb: novel.blurb, ...job.input }) },
    output: () => CoverBrief,
  });
  const brief = { ...reply, tagline: await inScript(reply.tagline, novel.brief) };
  const paints = !job.rehearsal && deps.gateway.models().routes("painter").length > 0;
  return {
    ...(paints ? { part: brief } : { result: { brief, painted: false } }),
    async save(tx, locked) {
      if (!isDryRun(job, locked)) await insertCover(tx, novel.id, { brief, art: null });
    },
  };
};

export const runPainter: StepRunner<"cover"> = async ({ deps: { gateway, prompts }, job, novel, step }) => {
  const [brief] = await listParts(gateway.db, job);
  if (!brief) throw new Halted();
  if (job.rehearsal || gateway.models().routes("painter").length === 0) return { result: { brief, painted: false } };

  const slot = {
    novelId: novel.id,
    takeId: job.id,
    step: "cover",
    agent: "painter",
    round: step,
    chapter: null,
  } as const;
  const scene = prompts.template(novel.brief.language, "painter")(brief);
  const { text, callId, model } = await callModel(gateway, slot, await firstAsk(gateway.db, slot), { scene });
  const art = Buffer.from(text, "base64");
  if (!(await artDraws(art))) {
    const problem = /^[\w+/=]+$/.test(text) ? "It is no PNG or JPEG that can be drawn." : clip(text, 400);
    await updateCall(gateway.db, callId, { problem });
    throw new Obstacle(
      "provider",
      { code: "no-picture", model },
      `${model} gave no usable picture. ${problem} Approve to have another painted, or cancel to keep the typographic cover.`,
    );
  }
  return {
    result: { brief, painted: true },
    save: (tx) => insertCover(tx, novel.id, { brief, art }),
  };
};

import { updateCall } from "../../db/calls.js";
import { insertCover } from "../../db/covers.js";
import { listParts } from "../../db/jobs.js";
import { artDraws } from "../../manuscript/cover/art.js";
import { callModel, firstAsk } from "../../model/call.js";
import { CoverBrief } from "../../story/cover.js";
import { Halted, Obstacle } from "../../story/interruptions.js";
import { isDryRun } from "../../story/jobs.js";
import { inScript } from "../../story/script.js";
import { clip } from "../../story/text.js";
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
  const paints = !job.rehearsal && deps.door.models().routes("painter").length > 0;
  return {
    ...(paints ? { part: brief } : { result: { brief, painted: false } }),
    async save(tx, locked) {
      if (!isDryRun(job, locked)) await insertCover(tx, novel.id, { brief, art: null });
    },
  };
};

export const runPainter: StepRunner<"cover"> = async ({ deps: { door, prompts }, job, novel, step }) => {
  const [brief] = await listParts(door.db, job);
  if (!brief) throw new Halted();
  if (job.rehearsal || door.models().routes("painter").length === 0) return { result: { brief, painted: false } };

  const slot = {
    novelId: novel.id,
    takeId: job.id,
    step: "cover",
    agent: "painter",
    round: step,
    chapter: null,
  } as const;
  const scene = prompts.template(novel.brief.language, "painter")(brief);
  const { text, callId, model } = await callModel(door, slot, await firstAsk(door.db, slot), { scene });
  const art = Buffer.from(text, "base64");
  if (!(await artDraws(art))) {
    const problem = /^[\w+/=]+$/.test(text) ? "It is no PNG or JPEG that can be drawn." : clip(text, 400);
    await updateCall(door.db, callId, { problem });
    throw new Obstacle(
      "provider",
      `${model} gave no usable picture. ${problem} Approve to have another painted, or cancel to keep the typographic cover.`,
    );
  }
  return {
    result: { brief, painted: true },
    save: (tx) => insertCover(tx, novel.id, { brief, art }),
  };
};

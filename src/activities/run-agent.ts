import { chapterOf } from "../bible/status.js";
import { loadStory, type Story } from "../bible/story.js";
import type { Slot } from "../db/calls.js";
import type { Db } from "../db/connect.js";
import { appendEvent } from "../db/events.js";
import { getNovel, withNovel } from "../db/novels.js";
import { assertMayWork, getTake, listWork, pinnedTo, saveWork, updateTake } from "../db/takes.js";
import { askForJson, type Correction } from "../model/ask-json.js";
import { wireSchema } from "../model/parse-reply.js";
import type { Work } from "../story/documents.js";
import type { Job } from "../story/steps.js";
import { clip } from "../story/text.js";
import type { Agent, AgentDeps, Role } from "./agent.js";
import { composePrompt, type Part } from "./prompt.js";

const QUOTED_REPLY = 12_000;

/** Has `make` do an agent's work for a job and saves it, unless the take has that work already. */
export async function doWork<Kind extends keyof Work>(
  db: Db,
  role: Role<Kind>,
  job: Job,
  make: (story: Story, slot: Slot) => Promise<Work[Kind]>,
): Promise<void> {
  const [novel, take, rows] = await Promise.all([
    getNovel(db, job.novelId),
    getTake(db, job.takeId),
    listWork(db, job.takeId),
  ]);
  const key = {
    takeId: take.id,
    kind: role.makes,
    round: job.round,
    revision: role.holdsFor ? take[role.holdsFor] : 0,
  };
  if (rows.some((row) => row.kind === key.kind && row.round === key.round && row.revision === key.revision)) return;
  await assertMayWork(db, novel, take);

  const doing = { agent: role.name, chapter: chapterOf(take), round: job.round };
  await appendEvent(db, novel.id, { type: "step", ...doing, state: "started" });
  const step = role.holdsFor ? `${role.makes}@${key.revision}` : role.makes;
  const body = await make(await loadStory(db, novel, take, job.round, rows), { ...job, ...doing, step });

  await withNovel(db, novel.id, async (tx, locked) => {
    if (!(await saveWork(tx, key, body))) return;
    // The reviewers are yet to start, so they will see whatever changed while the draft was being written.
    if (role.makes === "draft") await updateTake(tx, take, pinnedTo(locked));
    await appendEvent(tx, novel.id, { type: "step", ...doing, state: "finished" });
  });
}

/** Runs any agent whose reply is structured. */
export function runAgent<Kind extends keyof Work>(
  { door, prompts }: AgentDeps,
  agent: Agent<Kind>,
  job: Job,
): Promise<void> {
  return doWork(door.db, agent, job, (story, slot) => {
    const output = agent.output(story, prompts);
    const form: Part = ["tasks/form", { schema: JSON.stringify(wireSchema(output)) }];
    const earlier = story.round === 1 ? story.earlier[agent.makes] : undefined;

    const tasks = (keep: number, correction: Correction | null): Part[] => {
      const parts: Part[] = [];
      if (earlier && !agent.holdsFor && keep > 0.2) parts.push(["tasks/redo", { earlier: JSON.stringify(earlier) }]);
      if (agent.task) parts.push([`tasks/${agent.task.name}`, agent.task.variables(story)]);
      if (correction) {
        const reply = correction.fault === "invalid" && keep > 0.5 ? clip(correction.reply, QUOTED_REPLY) : null;
        parts.push(["tasks/again", { ...correction, reply }]);
      }
      return parts;
    };

    return askForJson(door, slot, {
      prompt: (keep, correction) =>
        composePrompt(prompts, { role: agent, story, keep, form, tasks: tasks(keep, correction) }),
      output,
      language: story.brief.language,
      temperature: agent.temperature,
      room: agent.room,
    });
  });
}

import { z } from "zod";
import { loadStory } from "../bible/context/story.js";
import { chapterOf } from "../bible/status.js";
import { findUsedCall, type Slot } from "../db/calls.js";
import { appendEvent } from "../db/events.js";
import { saveHandoff } from "../db/handoffs.js";
import { getNovel, withNovel } from "../db/novels.js";
import { assertMayWork, getTake, listWork, pinnedTo, saveWork, updateTake, workAt } from "../db/takes.js";
import { askForJson, type Correction } from "../model/ask-json.js";
import type { Reply } from "../model/call.js";
import { parseReply, shortSchema, wireSchema } from "../model/parse-reply.js";
import type { Work } from "../story/documents.js";
import { OwnNote } from "../story/handoff.js";
import type { Job } from "../story/steps.js";
import { clip } from "../story/text.js";
import type { Agent, AgentDeps, Question, Role } from "./agent.js";
import { brief, type Briefing, type Part } from "../bible/context/briefing.js";

const QUOTED_REPLY = 12_000;

/** Has `make` do an agent's work for a job and saves it, unless the take has that work already. */
export async function doWork<Kind extends keyof Work>(
  { door: { db }, prompts }: AgentDeps,
  role: Role<Kind>,
  job: Job,
  make: (briefing: Briefing, slot: Slot) => Promise<Work[Kind]>,
): Promise<void> {
  const [novel, take, rows] = await Promise.all([
    getNovel(db, job.novelId),
    getTake(db, job.takeId),
    listWork(db, job.takeId),
  ]);
  const { round } = job;
  const key = {
    takeId: take.id,
    kind: role.makes,
    round,
    revision: role.holdsFor ? take[role.holdsFor] : (role.pass ?? 0),
  };
  if (rows.some((row) => row.kind === key.kind && row.round === round && row.revision === key.revision)) return;
  await assertMayWork(db, novel, take);

  const doing = { agent: role.name, chapter: chapterOf(take), round };
  await appendEvent(db, novel.id, { type: "step", ...doing, state: "started" });
  const briefing = brief(
    prompts,
    role,
    await loadStory(db, novel, { take, round, work: workAt(rows, round) }, role.reads),
  );
  const step = role.holdsFor ? `${role.makes}@${key.revision}` : role.makes;
  const slot = { ...job, ...doing, step, context: briefing.report, overrideIds: briefing.overrideIds };
  const body = await make(briefing, slot);

  await withNovel(db, novel.id, async (tx, locked) => {
    if (!(await saveWork(tx, key, body, await findUsedCall(tx, slot)))) return;
    // The reviewers are yet to start, so they will see whatever changed while the draft was being written.
    if (role.makes === "draft") await updateTake(tx, take, pinnedTo(locked));
    for (const warning of role.name === "writer" ? briefing.report.warnings : [])
      await appendEvent(tx, novel.id, { type: "warning", message: `Chapter ${take.chapter}: ${warning}` });
    await appendEvent(tx, novel.id, { type: "step", ...doing, state: "finished" });
  });
}

/** Every structured reply opens with the agent's work note. Only the hand-off reads it, so a reply without one still counts. */
const Noted = z.object({ note: OwnNote });

export function withNote(output: z.ZodType): object {
  const [own, noted] = [output, Noted].map((shape) => wireSchema(shape) as { properties: object; required: string[] });
  return {
    ...own,
    properties: { ...noted?.properties, ...own?.properties },
    required: ["note", ...(own?.required ?? [])],
  };
}

/** Gets one structured reply from an agent, and records each try as a hand-off. */
export async function askAgent<Value>(
  deps: AgentDeps,
  agent: Question<Value>,
  briefing: Briefing,
  slot: Slot,
): Promise<Value> {
  const { story } = briefing;
  const { language } = story.brief;
  const { earlier } = agent;
  const output = agent.output(story, deps.prompts);
  const schema = withNote(output);
  const form: Part = ["tasks/form", { schema: shortSchema(schema) }];

  const onReply = ({ text, callId, ask }: Reply & { ask: number }, failed: string[] | null): Promise<void> => {
    const noted = parseReply(text, Noted, language);
    const checks = [
      { name: "fits-the-schema", passed: failed !== null },
      ...(failed ? (agent.checks ?? []).map((name) => ({ name, passed: !failed.includes(name) })) : []),
    ];
    const note = noted.ok ? { role: agent.name, ...noted.value.note } : null;
    return saveHandoff(deps.door.db, { ...slot, step: `${slot.step}, ask ${ask}`, callId, checks, note });
  };

  const tasks = (keep: number, correction: Correction | null): Part[] => {
    const parts: Part[] = [];
    if (earlier && keep > 0.2) parts.push(["tasks/redo", { earlier: JSON.stringify(earlier) }]);
    if (agent.task) parts.push([`tasks/${agent.task.name}`, agent.task.variables(story, deps.prompts)]);
    if (correction) {
      const reply = correction.fault === "invalid" && keep > 0.5 ? clip(correction.reply, QUOTED_REPLY) : null;
      parts.push(["tasks/again", { ...correction, reply }]);
    }
    return parts;
  };

  const work = await askForJson(deps.door, slot, {
    prompt: (keep, correction) => briefing.prompt(keep, tasks(keep, correction), form),
    output,
    schema,
    onReply,
    check: async (value) => agent.check?.(value, story, deps) ?? [],
    language,
    temperature: agent.temperature,
    room: agent.room,
  });
  return agent.settle?.(work, story) ?? work;
}

/** Runs any agent whose work is one structured reply. */
export function runAgent<Kind extends keyof Work>(deps: AgentDeps, agent: Agent<Kind>, job: Job): Promise<void> {
  return doWork(deps, agent, job, async (briefing, slot) => {
    const { story } = briefing;
    const earlier =
      story.round === 1 && !agent.holdsFor ? (story.earlier[agent.makes] as Work[Kind] | undefined) : undefined;
    return agent.given?.(story) ?? askAgent(deps, { ...agent, earlier }, briefing, slot);
  });
}

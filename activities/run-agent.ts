import { z } from "zod";
import { findUsedCall, type Slot } from "../db/calls/calls.js";
import { saveHandoff } from "../db/calls/handoffs.js";
import { withNovel } from "../db/novels/novels.js";
import { appendEvent } from "../db/runs/events.js";
import { assertMayWork, getTake, listWork, pinnedTo, saveWork, updateTake, workAt } from "../db/runs/takes.js";
import { OwnNote } from "../domain/calls/handoff.js";
import type { TakeRef } from "../domain/calls/take-ref.js";
import type { Work } from "../domain/runs/documents.js";
import { clip } from "../domain/text/strings.js";
import { askForJson, type Correction } from "../model/ask-json.js";
import type { Reply } from "../model/call-model.js";
import { parseReply, shortSchema, wireSchema } from "../model/replies/parse-reply.js";
import { brief, type Part, type PromptBuilder } from "../services/context/build-prompt.js";
import { loadStory } from "../services/context/story.js";
import { assertNotAuthors } from "../services/drafts/next-chapter.js";
import { awaitIndex } from "../services/novels/indexing.js";
import { assertNothingUnread } from "../services/runs/next-step.js";
import { chapterOf } from "../services/takes/take-work.js";
import type { Agent, AgentDeps, Question, Role } from "./agent.js";

const QUOTED_REPLY = 12_000;

/** Has `make` do an agent's work for a job and saves it, unless the take has that work already. */
export async function doWork<Kind extends keyof Work>(
  { gateway: { db }, prompts }: AgentDeps,
  role: Role<Kind>,
  takeRef: TakeRef,
  make: (promptBuilder: PromptBuilder, slot: Slot) => Promise<Work[Kind]>,
): Promise<void> {
  const [novel, take, rows] = await Promise.all([
    // An upgrade may have the novel indexed again in the middle of a chapter.
    awaitIndex(db, takeRef.novelId, Infinity),
    getTake(db, takeRef.takeId),
    listWork(db, takeRef.takeId),
  ]);
  const { round } = takeRef;
  const key = {
    takeId: take.id,
    kind: role.makes,
    round,
    revision: role.holdsFor ? take[role.holdsFor] : (role.pass ?? 0),
  };
  if (rows.some((row) => row.kind === key.kind && row.round === round && row.revision === key.revision)) return;
  await assertMayWork(db, novel, take);
  await assertNothingUnread(db, take);
  await assertNotAuthors(db, novel, take);

  const doing = { agent: role.name, chapter: chapterOf(take), round };
  await appendEvent(db, novel.id, { type: "step", ...doing, state: "started" });
  const promptBuilder = brief(
    prompts,
    role,
    await loadStory(db, novel, { take, round, work: workAt(rows, round) }, role.reads),
  );
  const step = role.holdsFor || role.pass ? `${role.makes}@${key.revision}` : role.makes;
  const slot = { ...takeRef, ...doing, step, context: promptBuilder.report, overrideIds: promptBuilder.overrideIds };
  const body = await make(promptBuilder, slot);

  await withNovel(db, novel.id, async (tx, locked) => {
    if (!(await saveWork(tx, key, body, await findUsedCall(tx, slot)))) return;
    // The reviewers are yet to start, so they will see whatever changed while the draft was being written.
    if (role.makes === "draft") await updateTake(tx, take, pinnedTo(locked));
    for (const warning of role.name === "writer" ? promptBuilder.report.warnings : [])
      await appendEvent(tx, novel.id, {
        type: "warning",
        cause: { code: "context-over-budget", chapter: take.chapter },
        message: `Chapter ${take.chapter}: ${warning}`,
      });
    await appendEvent(tx, novel.id, { type: "step", ...doing, state: "finished" });
  });
}

/** Every structured reply opens with the agent's work note. Only the hand-off reads it, so a reply without one still counts. */
const Noted = z.object({ note: OwnNote });
const NOTE_FIELD = (wireSchema(Noted) as { properties: object }).properties;

export function withNote(output: z.ZodType): object {
  const own = wireSchema(output) as { properties?: object; required?: string[] };
  return { ...own, properties: { ...NOTE_FIELD, ...own.properties }, required: ["note", ...(own.required ?? [])] };
}

/** Gets one structured reply from an agent, and records each try as a hand-off. */
export async function askAgent<Value>(
  deps: AgentDeps,
  agent: Question<Value>,
  promptBuilder: PromptBuilder,
  slot: Slot,
): Promise<Value> {
  const { story } = promptBuilder;
  const { language } = story.brief;
  const { earlier, onArriving } = agent;
  const output = agent.output(story, deps.prompts);
  const schema = onArriving ? wireSchema(output) : withNote(output);
  const form: Part = ["tasks/form", { schema: shortSchema(schema) }];

  const onReply = ({ text, callId, ask }: Reply & { ask: number }, failed: string[] | null): Promise<void> => {
    const noted = parseReply(text, Noted, language);
    const checks = [
      { name: "fits-the-schema", passed: failed !== null },
      ...(failed ? (agent.checks ?? []).map((name) => ({ name, passed: !failed.includes(name) })) : []),
    ];
    const note = noted.ok ? { role: agent.name, ...noted.value.note } : null;
    return saveHandoff(deps.gateway.db, { ...slot, step: `${slot.step}, ask ${ask}`, callId, checks, note });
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

  const work = await askForJson(deps.gateway, slot, {
    prompt: (size, correction) => promptBuilder.prompt(size, tasks(size.keep, correction), form),
    output,
    schema,
    onReply,
    onArriving,
    check: async (value) => agent.check?.(value, story, deps) ?? [],
    language,
    temperature: agent.temperature,
    room: agent.room,
  });
  return agent.settle?.(work, story) ?? work;
}

/** Runs any agent whose work is one structured reply. */
export function runAgent<Kind extends keyof Work>(
  deps: AgentDeps,
  agent: Agent<Kind>,
  takeRef: TakeRef,
): Promise<void> {
  return doWork(deps, agent, takeRef, async (promptBuilder, slot) => {
    const { story } = promptBuilder;
    const earlier =
      story.round === 1 && !agent.holdsFor ? (story.earlier[agent.makes] as Work[Kind] | undefined) : undefined;
    return agent.given?.(story) ?? askAgent(deps, { ...agent, earlier }, promptBuilder, slot);
  });
}

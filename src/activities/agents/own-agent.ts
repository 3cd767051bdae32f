import type { Briefing } from "../../bible/context/briefing.js";
import { required } from "../../bible/rounds.js";
import { isPassBy, POLISHED } from "../../bible/screen.js";
import type { Slot } from "../../db/calls.js";
import { appendEvent } from "../../db/events.js";
import { listWork } from "../../db/takes.js";
import { Obstacle } from "../../story/interruptions.js";
import { countWords } from "../../story/lengths.js";
import type { OwnAgent } from "../../story/own-agents.js";
import { type Finding, locateFindings, OwnReviewReply, unquoted } from "../../story/review.js";
import { endsASentence, sectionsOf, spliced } from "../../story/rewriting.js";
import type { Job } from "../../story/steps.js";
import type { AgentDeps } from "../agent.js";
import { penFor, show } from "../pen.js";
import { askAgent, doWork } from "../run-agent.js";
import { tripsAGuard } from "./polisher.js";

const TEMPERATURES = { reviewer: 0.1, pass: 0.6 };
const BUDGET = 0.8;
/** A rewrite that is less than half as long, or over twice, is no rewrite of that passage. */
const MOST_STRETCH = 2;

function review(deps: AgentDeps, { name, blocking }: OwnAgent, briefing: Briefing, slot: Slot): Promise<Finding[]> {
  const output = OwnReviewReply.transform(({ findings }) =>
    locateFindings(
      name,
      findings.map((one) => ({ ...one, rule: name, severity: blocking ? one.severity : "warning" })),
      briefing.story.text,
    ),
  );
  const task = { name: "own-review", variables: () => ({}) };
  const { language } = briefing.story.brief;
  return askAgent(
    deps,
    {
      name,
      temperature: TEMPERATURES.reviewer,
      room: 2200,
      task,
      output: () => output,
      check: (found) => unquoted(found, language),
    },
    briefing,
    slot,
  );
}

async function rewrite(deps: AgentDeps, briefing: Briefing, slot: Slot, text: string): Promise<string> {
  const { language } = briefing.story.brief;
  const write = penFor(deps.door, briefing, slot, TEMPERATURES.pass);
  const rewrites = [];
  for (const [index, { start, end, words }] of sectionsOf(text, language).entries()) {
    const variables = { text, passage: text.slice(start, end), words };
    const fresh = await write({
      step: `pass:${index + 1}`,
      words,
      task: ["tasks/own-pass", variables],
      replaces: { text, start, end },
    });
    const stretch = (countWords(fresh, language) + 1) / (words + 1);
    if (endsASentence(fresh) && stretch <= MOST_STRETCH && stretch >= 1 / MOST_STRETCH)
      rewrites.push({ start, end, text: fresh });
  }
  const rewritten = spliced(text, rewrites);
  return rewritten !== text && (await tripsAGuard({ deps, briefing }, text, rewritten)) ? text : rewritten;
}

/** An advisory agent that cannot be got to answer is passed over, with a warning. */
async function unlessItFails<Value>(
  { door }: AgentDeps,
  agent: OwnAgent,
  slot: Slot,
  working: Promise<Value>,
  otherwise: Value,
): Promise<Value> {
  try {
    return await working;
  } catch (error) {
    if (agent.blocking || !(error instanceof Obstacle && error.kind === "provider")) throw error;
    await appendEvent(door.db, slot.novelId, {
      type: "warning",
      message: `Chapter ${slot.chapter} goes on without ${agent.name}. ${error.message}`,
    });
    return otherwise;
  }
}

/** Runs a reviewer or a pass that longhand.yaml declares. One that has just been taken out of it does nothing. */
export async function runOwnAgent(deps: AgentDeps, job: Job, name: string): Promise<void> {
  const agent = deps.door.models().ownAgents.find((one) => one.name === name);
  if (!agent) return;
  const role = { name, instructions: agent.template, budget: BUDGET };
  const reads = agent.reads.filter((layer) => layer !== "chapter");
  if (agent.kind === "reviewer") {
    return doWork(
      deps,
      { ...role, reads: [...reads, "chapter"], makes: `own:${name}`, holdsFor: "revision" },
      job,
      async (briefing, slot) => ({
        findings: await unlessItFails(deps, agent, slot, review(deps, agent, briefing, slot), []),
      }),
    );
  }
  const drafts = (await listWork(deps.door.db, job.takeId)).filter(
    ({ kind, round }) => kind === "draft" && round === job.round,
  );
  if (drafts.some((row) => isPassBy(name, row))) return;
  const pass = Math.max(POLISHED, ...drafts.map(({ revision }) => revision)) + 1;
  return doWork(deps, { ...role, reads, makes: "draft", pass }, job, async (briefing, slot) => {
    const drafted = required(briefing.story.work, "draft").draft.text;
    const text = await unlessItFails(deps, agent, slot, rewrite(deps, briefing, slot, drafted), drafted);
    await show(deps.door, slot, text);
    const note = {
      role: name,
      saw: `${briefing.report.tokens} tokens of context.`,
      hard: "",
      decided: "",
      did: text === drafted ? "Changed nothing." : "Rewrote it.",
    };
    return { text, note };
  });
}

import type { Slot } from "../../db/calls/calls.js";
import { appendEvent } from "../../db/runs/events.js";
import { listWork } from "../../db/runs/takes.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import type { OwnAgent } from "../../domain/checks/own-agents.js";
import { type Finding, locateFindings, OwnReviewReply, unquoted } from "../../domain/checks/review.js";
import { endsASentence, sectionsOf } from "../../domain/checks/rewriting.js";
import { Obstacle } from "../../domain/runs/interruptions.js";
import { countWords } from "../../domain/text/lengths.js";
import { spliced } from "../../domain/text/quotes.js";
import { isPassBy, POLISHED } from "../../services/checks/screen-draft.js";
import type { PromptBuilder } from "../../services/context/build-prompt.js";
import { requireWork } from "../../services/takes/take-work.js";
import type { AgentDeps } from "../agent.js";
import { createProseWriter, streamPreview } from "../prose-writer.js";
import { askAgent, doWork } from "../run-agent.js";
import { tripsAGuard } from "./polisher.js";

const TEMPERATURES = { reviewer: 0.1, pass: 0.6 };
const BUDGET = 0.8;
/** A rewrite that is less than half as long, or over twice, is no rewrite of that passage. */
const MOST_STRETCH = 2;

function review(
  deps: AgentDeps,
  { name, blocking }: OwnAgent,
  promptBuilder: PromptBuilder,
  slot: Slot,
): Promise<Finding[]> {
  const output = OwnReviewReply.transform(({ findings }) =>
    locateFindings(
      name,
      findings.map((one) => ({ ...one, rule: name, severity: blocking ? one.severity : "warning" })),
      promptBuilder.story.text,
    ),
  );
  const task = { name: "own-review", variables: () => ({}) };
  const { language } = promptBuilder.story.brief;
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
    promptBuilder,
    slot,
  );
}

async function rewrite(deps: AgentDeps, promptBuilder: PromptBuilder, slot: Slot, text: string): Promise<string> {
  const { language } = promptBuilder.story.brief;
  const write = createProseWriter(deps.gateway, promptBuilder, slot, TEMPERATURES.pass);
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
  return rewritten !== text && (await tripsAGuard({ deps, promptBuilder }, text, rewritten)) ? text : rewritten;
}

/** An advisory agent that cannot be got to answer is passed over, with a warning. */
async function unlessItFails<Value>(
  { gateway }: AgentDeps,
  agent: OwnAgent,
  slot: Slot,
  working: Promise<Value>,
  otherwise: Value,
): Promise<Value> {
  try {
    return await working;
  } catch (error) {
    if (agent.blocking || !(error instanceof Obstacle && error.kind === "provider")) throw error;
    await appendEvent(gateway.db, slot.novelId, {
      type: "warning",
      cause: { code: "agent-skipped", chapter: slot.chapter, agent: agent.name },
      message: `Chapter ${slot.chapter} goes on without ${agent.name}. ${error.message}`,
    });
    return otherwise;
  }
}

/** Runs a reviewer or a pass that longhand.yaml declares. One that has just been taken out of it does nothing. */
export async function runOwnAgent(deps: AgentDeps, takeRef: TakeRef, name: string): Promise<void> {
  const agent = deps.gateway.models().ownAgents.find((one) => one.name === name);
  if (!agent) return;
  const role = { name, instructions: agent.template, budget: BUDGET };
  const reads = agent.reads.filter((layer) => layer !== "chapter");
  if (agent.kind === "reviewer") {
    return doWork(
      deps,
      { ...role, reads: [...reads, "chapter"], makes: `own:${name}`, holdsFor: "revision" },
      takeRef,
      async (promptBuilder, slot) => ({
        findings: await unlessItFails(deps, agent, slot, review(deps, agent, promptBuilder, slot), []),
      }),
    );
  }
  const drafts = (await listWork(deps.gateway.db, takeRef.takeId)).filter(
    ({ kind, round }) => kind === "draft" && round === takeRef.round,
  );
  if (drafts.some((row) => isPassBy(name, row))) return;
  const pass = Math.max(POLISHED, ...drafts.map(({ revision }) => revision)) + 1;
  return doWork(deps, { ...role, reads, makes: "draft", pass }, takeRef, async (promptBuilder, slot) => {
    const drafted = requireWork(promptBuilder.story.work, "draft").draft.text;
    const text = await unlessItFails(deps, agent, slot, rewrite(deps, promptBuilder, slot, drafted), drafted);
    await streamPreview(deps.gateway, slot, text);
    const note = {
      role: name,
      saw: `${promptBuilder.report.tokens} tokens of context.`,
      hard: "",
      decided: "",
      did: text === drafted ? "Changed nothing." : "Rewrote it.",
    };
    return { text, note };
  });
}

import type { Slot } from "../../db/calls/calls.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import { Conceptions } from "../../domain/planning/conception.js";
import { candidatesIn } from "../../domain/planning/development.js";
import { chosenTreatment, treatmentWords } from "../../domain/planning/treatment.js";
import { LENGTHS } from "../../domain/text/lengths.js";
import { askForText } from "../../model/ask-text.js";
import type { PromptBuilder } from "../../services/context/build-prompt.js";
import { scheduleOf } from "../../services/context/stages.js";
import { type AgentDeps, defineAgent } from "../agent.js";
import { doWork } from "../run-agent.js";
import { BROUGHT } from "./coordinator.js";
import { fixedOutlines } from "./plotter.js";

const DEVELOPER = { name: "story-developer", temperature: 1 };

/** Offers several books that the premise could become. */
export const conceiver = defineAgent({
  ...DEVELOPER,
  makes: "conceptions",
  reads: [...BROUGHT, "offered"],
  room: 8000,
  task: { name: "conceive", variables: () => ({}) },
  output: () => Conceptions,
});

function askForTreatment(deps: AgentDeps, builder: PromptBuilder, slot: Slot, variables: object): Promise<string> {
  const { brief, take, craft, outlines } = builder.story;
  const { language } = brief;
  const words = treatmentWords(language, (take.total - take.chapter + 1) * brief.wordsPerChapter);
  const overused = deps.prompts.list(language, "overused-names");
  const stages = scheduleOf(builder.story, deps.prompts).stages.filter(({ to }) => to >= take.chapter);
  const wishes = { stages, own: fixedOutlines(outlines), payoffEvery: craft.payoffEvery, quotas: craft.quotas };
  const task = { ...variables, ...wishes, words, overused };
  return askForText(deps.gateway, slot, {
    prompt: (size, kept) => builder.prompt(size, [["tasks/treat", { ...task, soFar: kept || null }]]),
    temperature: DEVELOPER.temperature,
    room: Math.round(words * LENGTHS[language].tokensPerWord * 2),
  });
}

/** Works out each conception on the shortlist as a whole book, side by side and unseen by the others. */
export function draftTreatments(deps: AgentDeps, takeRef: TakeRef): Promise<void> {
  const reads = [...BROUGHT, "conceptions" as const];
  return doWork(deps, { ...DEVELOPER, makes: "treatments", reads }, takeRef, async (builder, slot) => {
    const { work, foundation } = builder.story;
    const candidates = candidatesIn(work, foundation.edits?.charter.conception);
    const entries = candidates?.shortlist.length ? candidates.shortlist : [null];
    const asked = entries.map((entry, index) => {
      const variables = { entry, offered: candidates?.conceptions.length ?? 0, isRevision: false };
      return askForTreatment(deps, builder, { ...slot, step: `${slot.step}:${index + 1}` }, variables);
    });
    // If one halts, the others' replies are still kept.
    await Promise.allSettled(asked);
    return { texts: await Promise.all(asked) };
  });
}

export function reviseTreatment(deps: AgentDeps, takeRef: TakeRef): Promise<void> {
  const reads = [...BROUGHT, "criticised-treatment" as const];
  return doWork(deps, { ...DEVELOPER, makes: "treatment", reads }, takeRef, async (builder, slot) => {
    const chosen = chosenTreatment(builder.story.work);
    if (chosen?.faults.length === 0) return { text: chosen.text };
    return { text: await askForTreatment(deps, builder, slot, { isRevision: true }) };
  });
}

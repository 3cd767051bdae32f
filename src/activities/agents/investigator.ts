import type { Reader } from "../../bible/context/assemble.js";
import type { Briefing } from "../../bible/context/briefing.js";
import { type Scope, sharedAnswers, useTool, verifyQuotes } from "../../bible/inquiry-tools.js";
import { required } from "../../bible/rounds.js";
import { findUsedCall, type Slot } from "../../db/calls.js";
import { type Investigation, openInvestigation, saveAnswer, saveSteps, tokensSpent } from "../../db/investigations.js";
import { getNovel } from "../../db/novels.js";
import { type Answer, leadsIn, type Move, moveAmong, settledBy, type Tool } from "../../story/inquiry.js";
import { Obstacle } from "../../story/interruptions.js";
import type { Job } from "../../story/steps.js";
import { clip } from "../../story/text.js";
import type { AgentDeps } from "../agent.js";
import { askAgent, doWork } from "../run-agent.js";
import { checker } from "./checker.js";

/** It starts with little, and fetches what it needs. */
export const INVESTIGATOR: Reader = { name: "investigator", reads: ["summary"], budget: 0.2 };

export interface Commission extends Pick<Investigation, "question" | "trigger" | "parent" | "parentId" | "step"> {
  /** The step of the question that this is a part of, whose tokens it shares. */
  root: string;
  depth: number;
  /** The part of a draft that is in doubt. */
  passage: string | null;
  /** What its parent could see and it cannot. */
  trimmed: string[];
}

export interface Office {
  deps: AgentDeps;
  scope: Scope;
  briefing: Briefing;
  slot: Slot;
}

const NO_ANSWER: Answer = { answer: "", quotes: [], conflict: false, draftQuote: "" };

function nextMove(
  { deps, briefing, slot }: Office,
  step: string,
  tools: Tool[],
  variables: { passage: string | null },
): Promise<Move> {
  const task = { name: "investigate", variables: () => ({ ...variables, tools }) };
  return askAgent(
    deps,
    {
      name: "investigator",
      temperature: 0.1,
      room: 1200,
      task,
      output: () => moveAmong(tools, variables.passage !== null),
    },
    briefing,
    { ...slot, step },
  );
}

/** Works a question to its answer, from the step that it had reached. A pause stops it before its next call. */
export async function investigate(office: Office, commission: Commission): Promise<Answer> {
  const { scope, briefing, slot } = office;
  const { db, novel } = scope;
  const { root, depth, passage, trimmed, ...spawn } = commission;
  const limits = novel.craft.investigate;
  const shared = await sharedAnswers(scope, spawn.question);
  const injected = [
    "question",
    ...(passage ? ["passage"] : []),
    ...briefing.report.layers.map(({ name }) => name),
    ...(shared.length > 0 ? ["shared-answers"] : []),
  ];
  const { id, tools, steps, result } = await openInvestigation(db, {
    ...spawn,
    novelId: novel.id,
    takeId: slot.takeId,
    chapter: slot.chapter,
    tools: limits.tools.filter((tool) => tool !== "ask" || depth < limits.depth),
    context: { injected, trimmed },
  });
  if (result) return result;

  for (;;) {
    const step = `${spawn.step}/${steps.length + 1}`;
    const mustAnswer =
      steps.length + 1 >= limits.steps || (await tokensSpent(db, slot.takeId, root, step)) >= limits.tokens;
    const variables = { question: spawn.question, passage, shared, steps, asOf: scope.asOf };
    const { tool, argument, chapter, ...said } = await nextMove(office, step, mustAnswer ? [] : tools, variables);
    if (tool === "answer") {
      const answer = { ...said, quotes: await verifyQuotes(scope, said.quotes) };
      await saveAnswer(db, id, answer);
      return answer;
    }
    const callId = await findUsedCall(db, slot, step);
    const found =
      tool === "ask"
        ? await handOn(office, { ...commission, parentId: id, step, question: argument })
        : await useTool(scope, tool, argument, chapter);
    steps.push({ tool, argument, chapter: chapter || null, result: found, callId });
    await saveSteps(db, id, steps);
  }
}

async function handOn(office: Office, part: Commission): Promise<string> {
  const trimmed = ["its parent's question and steps"];
  const { answer, quotes } = await investigate(office, {
    ...part,
    parent: "investigator",
    trigger: "explicit",
    depth: part.depth + 1,
    passage: null,
    trimmed,
  });
  return [answer, ...quotes.map(({ chapter, quote }) => `(${chapter}) ${quote}`)].join("\n");
}

const AROUND = 300;
const LONGEST_DRAFT = 12_000;

/** Settles what the checker's context could not. A doubt that no usable reply comes for stays the warning that it was. */
export function settleDoubts(deps: AgentDeps, job: Job): Promise<void> {
  const { db } = deps.door;
  return doWork(deps, { ...INVESTIGATOR, makes: "inquiry", holdsFor: "revision" }, job, async (briefing, slot) => {
    const { work, craft, bible } = briefing.story;
    const { review, draft } = required(work, "review", "draft");
    const office = { deps, briefing, slot, scope: { db, novel: await getNovel(db, job.novelId), asOf: bible.asOf } };
    const leads = leadsIn(review, draft.text, craft.investigate);
    const findings = review.findings.filter((finding) => !leads.some((lead) => lead.finding === finding));
    for (const [index, lead] of leads.entries()) {
      const { question, trigger, quote } = lead;
      const at = draft.text.indexOf(quote);
      const passage = quote
        ? draft.text.slice(Math.max(0, at - AROUND), at + quote.length + AROUND).toWellFormed()
        : clip(draft.text, LONGEST_DRAFT);
      const step = `${slot.step}:${job.round}.${index + 1}`;
      const trimmed = checker.reads.filter((layer) => !INVESTIGATOR.reads.includes(layer));
      const answer = await investigate(office, {
        question,
        trigger,
        passage,
        trimmed,
        step,
        root: step,
        depth: 1,
        parent: "checker",
        parentId: null,
      }).catch((error: unknown) => {
        if (error instanceof Obstacle && error.kind === "provider") return NO_ANSWER;
        throw error;
      });
      findings.push(...settledBy(lead, answer, draft.text));
    }
    return { findings };
  });
}

import { findUsedCall, type Slot } from "../../db/calls/calls.js";
import {
  type Investigation,
  openInvestigation,
  saveAnswer,
  saveSteps,
  tokensSpent,
} from "../../db/calls/investigations.js";
import { getNovel } from "../../db/novels/novels.js";
import type { Move } from "../../domain/assists/conversation.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import {
  type Answer,
  type InvestigatorAction,
  leadsIn,
  moveAmong,
  settledBy,
  type Tool,
} from "../../domain/checks/inquiry.js";
import { isSequel } from "../../domain/novels/series.js";
import { Obstacle } from "../../domain/runs/interruptions.js";
import { clip } from "../../domain/text/strings.js";
import { type Scope, sharedAnswers, useTool, verifyQuotes } from "../../services/checks/investigator-tools.js";
import type { PromptBuilder } from "../../services/context/build-prompt.js";
import type { Reader } from "../../services/context/reader.js";
import { requireWork } from "../../services/takes/take-work.js";
import type { AgentDeps } from "../agent.js";
import { askAgent, doWork } from "../run-agent.js";
import { checker } from "./checker.js";

/** It starts with little, and fetches what it needs. */
export const INVESTIGATOR: Reader = { name: "investigator", reads: ["summary"], budget: 0.2 };

export interface InvestigationRequest extends Pick<
  Investigation,
  "question" | "trigger" | "parent" | "parentId" | "step"
> {
  /** The step of the question that this is a part of, whose tokens it shares. */
  root: string;
  depth: number;
  /** The part of a draft that is in doubt. */
  passage: string | null;
  /** What its parent could see and it cannot. */
  trimmed: string[];
  /** Tokens that do not count against the limit, after so many of its own steps. */
  allowance?: (steps: number) => number;
  /** For the author's own question, which is put with more of the book in view and may be answered at length. */
  ask?: (step: string, tools: Tool[], variables: object) => Promise<Move>;
}

export interface InvestigatorDeps {
  deps: AgentDeps;
  scope: Scope;
  promptBuilder: PromptBuilder;
  slot: Slot;
}

type Findings = Answer & Pick<Move, "changes">;

const NO_ANSWER: Answer = { answer: "", quotes: [], conflict: false, draftQuote: "" };

function nextMove(
  { deps, promptBuilder, slot }: InvestigatorDeps,
  step: string,
  tools: Tool[],
  variables: { passage: string | null },
): Promise<InvestigatorAction> {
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
    promptBuilder,
    { ...slot, step },
  );
}

/** Works a question to its answer, from the step that it had reached. A pause stops it before its next call. */
export async function investigate(
  investigatorDeps: InvestigatorDeps,
  request: InvestigationRequest,
): Promise<Findings> {
  const { scope, promptBuilder, slot } = investigatorDeps;
  const { db, novel } = scope;
  const { root, depth, passage, trimmed, ask, allowance = () => 0, ...spawn } = request;
  const limits = novel.craft.investigate;
  const shared = await sharedAnswers(scope, spawn.question);
  const injected = [
    "question",
    ...(passage ? ["passage"] : []),
    ...((ask && slot.context) || promptBuilder.report).layers.map(({ name }) => name),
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
    const spent = (await tokensSpent(db, slot.takeId, root, step)) - allowance(steps.length);
    const mustAnswer = steps.length + 1 >= limits.steps || spent >= limits.tokens;
    const allowed = allowance(steps.length + 1);
    const variables = { question: spawn.question, passage, shared, steps, asOf: scope.asOf, isSequel: isSequel(novel) };
    const open = mustAnswer ? [] : tools;
    const { tool, argument, chapter, ...said } = await (ask
      ? ask(step, open, variables)
      : nextMove(investigatorDeps, step, open, variables));
    if (tool === "answer") {
      const answer = { ...said, quotes: await verifyQuotes(scope, said.quotes) };
      await saveAnswer(db, id, answer);
      return answer;
    }
    const callId = await findUsedCall(db, slot, step);
    const found =
      tool === "ask"
        ? await handOn(investigatorDeps, {
            ...request,
            parentId: id,
            step,
            question: argument,
            allowance: () => allowed,
          })
        : await useTool(scope, tool, argument, chapter);
    steps.push({ tool, argument, chapter: chapter || null, result: found, callId });
    await saveSteps(db, id, steps);
  }
}

async function handOn(investigatorDeps: InvestigatorDeps, part: InvestigationRequest): Promise<string> {
  const trimmed = ["its parent's question and steps"];
  const { answer, quotes } = await investigate(investigatorDeps, {
    ...part,
    parent: "investigator",
    trigger: "explicit",
    depth: part.depth + 1,
    passage: null,
    trimmed,
    ask: undefined,
  });
  return [answer, ...quotes.map(({ chapter, quote }) => `(${chapter}) ${quote}`)].join("\n");
}

const AROUND = 300;
const LONGEST_DRAFT = 12_000;

/** Settles what the checker's context could not. A doubt that no usable reply comes for stays the warning that it was. */
export function settleDoubts(deps: AgentDeps, takeRef: TakeRef): Promise<void> {
  const { db } = deps.gateway;
  return doWork(
    deps,
    { ...INVESTIGATOR, makes: "inquiry", holdsFor: "revision" },
    takeRef,
    async (promptBuilder, slot) => {
      const { work, craft, bible } = promptBuilder.story;
      const { review, draft } = requireWork(work, "review", "draft");
      const investigatorDeps = {
        deps,
        promptBuilder,
        slot,
        scope: { db, novel: await getNovel(db, takeRef.novelId), asOf: bible.asOf },
      };
      const leads = leadsIn(review, draft.text, craft.investigate);
      const findings = review.findings.filter((finding) => !leads.some((lead) => lead.finding === finding));
      for (const [index, lead] of leads.entries()) {
        const { question, trigger, quote } = lead;
        const at = draft.text.indexOf(quote);
        const passage = quote
          ? draft.text.slice(Math.max(0, at - AROUND), at + quote.length + AROUND).toWellFormed()
          : clip(draft.text, LONGEST_DRAFT);
        const step = `${slot.step}:${takeRef.round}.${index + 1}`;
        const trimmed = checker.reads.filter((layer) => !INVESTIGATOR.reads.includes(layer));
        const answer = await investigate(investigatorDeps, {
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
    },
  );
}

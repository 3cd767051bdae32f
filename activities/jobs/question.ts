import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { listJobs, type JobRow, updateJob } from "../../db/runs/jobs.js";
import { type Move, replyAmong } from "../../domain/assists/conversation.js";
import type { Tool } from "../../domain/checks/inquiry.js";
import { isDryRun } from "../../domain/jobs/jobs.js";
import { LENGTHS } from "../../domain/text/lengths.js";
import { closeOf } from "../../domain/text/paragraphs.js";
import { estimateTokens } from "../../domain/text/tokens.js";
import type { Reader } from "../../services/context/reader.js";
import { streamJobText } from "../../services/jobs/stream-job-text.js";
import { awaitIndex } from "../../services/novels/indexing.js";
import { fileSuggestions, proposalsFor } from "../../services/proposals/suggestions.js";
import { investigate, INVESTIGATOR } from "../agents/investigator.js";
import { askAgent } from "../run-agent.js";
import type { StepRunner } from "../run-job.js";

/** For a question that stops at an earlier chapter, and so must hear nothing of what is planned. */
const LOOKING_BACK: Reader = {
  ...INVESTIGATOR,
  instructions: "assists/conversation",
  budget: 1.5,
  reads: ["window", "charter", "world", "mains", "history", "roster", "things", "secrets", "summary", "recall"],
};
const TALKING: Reader = {
  ...LOOKING_BACK,
  reads: [
    ...LOOKING_BACK.reads,
    "premise",
    "material",
    "plot",
    "author-secrets",
    "earlier-books",
    "calendar",
    "threads",
    "outline",
  ],
};

const MOST_TURNS = 8;

const Arriving = z.object({ tool: z.literal("answer"), answer: z.string() });

/** The turns that this one goes on from, oldest first. */
async function earlierTurns(db: Db, job: JobRow<"question">): Promise<object[]> {
  const before = await listJobs(db, MOST_TURNS, { novelId: job.novelId, kind: "question", after: job.seq });
  const turns = [job, ...(before as JobRow<"question">[])];
  const first = turns.findIndex(({ input }) => !input.followsUp);
  return turns
    .slice(1, first < 0 ? undefined : first + 1)
    .flatMap(({ result, rehearsal }) => (result && (job.rehearsal || !rehearsal) ? result : []))
    .reverse();
}

/** One turn of the conversation about the book. What it would change waits for the author as proposals. */
export const runQuestion: StepRunner<"question"> = async ({ deps, job, novel, briefingFor }) => {
  const { db } = deps.gateway;
  const { question, asOf, open } = job.input;
  const { language } = novel.brief;
  const stand = { chapter: asOf + 1, focus: question };
  const [talking, lean, turns] = await Promise.all([
    briefingFor(asOf < novel.chaptersDone ? LOOKING_BACK : TALKING, stand),
    briefingFor(INVESTIGATOR, stand),
    earlierTurns(db, job),
  ]);
  const { story } = talking.promptBuilder;
  const slot = { ...talking.slot, chapter: null };
  const scope = { db, novel, asOf, open };
  const show = streamJobText(db, job, 1);
  const shown = open && { ...open, text: closeOf(open.text, LENGTHS[language].chapter * 3, language) };
  // The book is in view at every step, and would use up an investigator's tokens in two.
  const given = talking.promptBuilder.report.tokens + estimateTokens(JSON.stringify([shown, turns]));
  const inView = Math.max(0, given - (lean.promptBuilder.report.budget ?? 0));
  const isRenumbered = story.numbering.printed(asOf) !== asOf;

  async function ask(step: string, tools: Tool[], variables: object): Promise<Move> {
    const task = { name: "talk", variables: () => ({ ...variables, tools, turns, open: shown ?? null, isRenumbered }) };
    const move = await askAgent(
      deps,
      {
        name: "investigator",
        temperature: 0.6,
        room: 4000,
        task,
        output: () => replyAmong(tools),
        async check({ tool, changes }) {
          const unplaced = tool === "answer" && changes ? (await proposalsFor(scope, changes)).unplaced : [];
          return unplaced.map((quote) => ({ message: deps.prompts.template(language, "assists/unplaced")({ quote }) }));
        },
        onArriving: (reply) => show(Arriving.safeParse(reply).data?.answer ?? ""),
      },
      talking.promptBuilder,
      { ...slot, step },
    );
    // The first words need not wait for the index of a book that has just come in, but a search must.
    if (move.tool !== "answer") await awaitIndex(db, novel.id, Infinity);
    return move;
  }

  const { answer, quotes, changes } = await investigate(
    { deps, promptBuilder: lean.promptBuilder, slot, scope },
    {
      question,
      trigger: "explicit",
      parent: "author",
      parentId: null,
      step: "question",
      root: "question",
      depth: 1,
      passage: null,
      trimmed: [],
      ask,
      allowance: (steps) => steps * inView,
    },
  );
  const { proposals } = changes && !isDryRun(job, novel) ? await proposalsFor(scope, changes) : { proposals: [] };
  return {
    result: { question, answer, quotes, proposalIds: proposals.map(({ id }) => id) },
    async save(tx) {
      await fileSuggestions(tx, novel.id, proposals);
      await updateJob(tx, job.id, { input: { ...job.input, open: undefined } });
    },
  };
};

import { z } from "zod";
import { type Investigation, listHandedOn, listRoots } from "../../db/investigations.js";
import { Since } from "../../story/bible.js";
import { MAX_CHAPTERS } from "../../story/brief.js";
import { Answer, InquiryStep, Tool, Trigger } from "../../story/inquiry.js";
import { Refusal } from "../../story/refusal.js";
import { authorText } from "../../story/text.js";
import type { ApiDeps, App } from "../deps.js";
import { JobOptions, Started, startJob } from "../jobs.js";
import { readNovel } from "../read-novel.js";
import { NovelParams, PageQuery, pageSchema, PROBLEMS, readPage, wholeNumber, WriteHeaders } from "../schemas.js";

const Question = JobOptions.extend({
  question: authorText(2000),
  asOf: Since.min(1).optional().describe("The last chapter to look in."),
});

const Spawned = z.object({
  id: z.string(),
  parentId: z.string().nullable(),
  parent: z.string().describe("The agent that spawned it, or `author`."),
  chapter: z.int().nullable(),
  trigger: Trigger,
  question: z.string(),
  tools: z.array(Tool),
  context: z.object({ injected: z.array(z.string()), trimmed: z.array(z.string()) }),
});

const Branch = Spawned.extend({
  steps: z.array(InquiryStep),
  result: Answer.nullable(),
  spawnedAt: z.date(),
  mergedAt: z.date().nullable(),
  get children(): z.ZodArray<z.ZodType> {
    return z.array(Branch);
  },
}).meta({ id: "Investigation" });

type Tree = Investigation & { children: Tree[] };

function treeOf(row: Investigation, all: Investigation[]): Tree {
  return { ...row, children: all.filter(({ parentId }) => parentId === row.id).map((child) => treeOf(child, all)) };
}

/** A child's events stand between its parent's spawn and merge, before the step that it was the answer to. */
function eventsOf(tree: Tree): object[] {
  const { id, parentId, steps, children, result } = tree;
  const childAt = (number: number): object[] =>
    children.filter(({ step }) => step === `${tree.step}/${number}`).flatMap(eventsOf);
  return [
    { event: "spawn", at: tree.spawnedAt, ...Spawned.parse(tree) },
    ...steps.flatMap((step, index) => [...childAt(index + 1), { event: "step", id, number: index + 1, ...step }]),
    ...childAt(steps.length + 1),
    ...(result ? [{ event: "merge", at: tree.mergedAt, id, parentId, result }] : []),
  ];
}

const TrajectoryQuery = PageQuery.extend({
  chapter: wholeNumber(1, MAX_CHAPTERS).optional(),
  format: z
    .enum(["tree", "jsonl"])
    .default("tree")
    .describe("`jsonl` gives every spawn, step and merge event, unpaged."),
});

export function questionRoutes(app: App, deps: ApiDeps): void {
  const params = NovelParams;

  app.post(
    "/novels/:id/questions",
    {
      schema: {
        summary: "Ask the book a question, to be answered with verified quotes",
        params,
        headers: WriteHeaders,
        body: Question,
        response: { 202: Started, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const { question, asOf = MAX_CHAPTERS, rehearsal } = request.body;
      const started = await startJob(deps, request, ({ chaptersDone }) => {
        if (chaptersDone === 0)
          throw new Refusal("conflict", "nothing-written", "The novel has no chapters to look in yet.");
        return { kind: "question", input: { question, asOf: Math.min(asOf, chaptersDone) }, steps: 1, rehearsal };
      });
      return reply.code(202).send(started);
    },
  );

  const content = {
    "application/json": { schema: pageSchema(Branch) },
    "application/x-ndjson": { schema: z.string() },
  };
  app.get(
    "/novels/:id/trajectory",
    {
      schema: {
        summary: "Every investigator that was spawned, with what it was given, did and found",
        params,
        querystring: TrajectoryQuery,
        response: { 200: { description: "The trajectory", content }, ...PROBLEMS },
      },
    },
    (request, reply) =>
      readNovel(deps.db, request, async (tx, { id }) => {
        const { limit, format, ...filter } = request.query;
        const page = await readPage(
          format === "tree" ? limit : 2 ** 30,
          (rows) => listRoots(tx, id, rows, filter),
          ({ seq }) => seq,
        );
        const handedOn = await listHandedOn(
          tx,
          page.items.map(({ takeId }) => takeId),
        );
        const items = page.items.map((root) => treeOf(root, handedOn));
        if (format === "tree") return { ...page, items };
        void reply.type("application/x-ndjson");
        return items
          .flatMap(eventsOf)
          .map((event) => `${JSON.stringify(event)}\n`)
          .join("");
      }),
  );
}

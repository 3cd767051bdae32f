import { z } from "zod";
import { type Investigation, listHandedOn, listRoots } from "../../db/calls/investigations.js";
import type { Db } from "../../db/connect.js";
import { Answer, InquiryStep, Tool, Trigger } from "../../domain/checks/inquiry.js";
import { mapPage, type Page, pageBySeq, type PageRequest } from "../../domain/page.js";
import { readNovel } from "../novels/read-novel.js";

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

export const Branch = Spawned.extend({
  steps: z.array(InquiryStep),
  result: Answer.nullable(),
  spawnedAt: z.date(),
  mergedAt: z.date().nullable(),
  get children(): z.ZodArray<z.ZodType> {
    return z.array(Branch);
  },
}).meta({ id: "Investigation" });

export type Tree = Investigation & { children: Tree[] };

function treeOf(row: Investigation, all: Investigation[]): Tree {
  return { ...row, children: all.filter(({ parentId }) => parentId === row.id).map((child) => treeOf(child, all)) };
}

/** A child's events stand between its parent's spawn and merge, before the step that it was the answer to. */
export function eventsOf(tree: Tree): object[] {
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

/** Each investigation that nobody else spawned, with those that it did. */
export function pageInvestigations(
  db: Db,
  novelId: string,
  { limit, ...filter }: PageRequest & { chapter?: number },
): Promise<Page<Tree>> {
  return readNovel(db, novelId, async (tx) => {
    const page = await pageBySeq(limit, (most) => listRoots(tx, novelId, most, filter));
    const handedOn = await listHandedOn(
      tx,
      page.items.map(({ takeId }) => takeId),
    );
    return mapPage(page, (root) => treeOf(root, handedOn));
  });
}

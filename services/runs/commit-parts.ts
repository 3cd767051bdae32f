import { serialAt } from "../../db/chapters/order.js";
import type { Db } from "../../db/connect.js";
import type { Attribution } from "../../db/novels/change-log.js";
import { putDocument } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import type { Take, WorkRow } from "../../db/runs/takes.js";
import { isViewpoint, type Reading } from "../../domain/bible/changes.js";
import { verify } from "../../domain/bible/extraction.js";
import type { AgentName } from "../../domain/calls/agents.js";
import type { Summaries } from "../../domain/chapters/summaries.js";
import type { Documents, Work } from "../../domain/runs/documents.js";
import type { Prompts } from "../../settings/prompts.js";
import { foldBible } from "../bible/fold.js";
import { replaceSummaries } from "../chapters/outdate-summaries.js";
import { reportOn } from "../checks/reports.js";
import { verifyNames } from "../checks/verify-names.js";

export interface Commit {
  tx: Db;
  prompts: Prompts;
  novel: Novel;
  take: Take;
  /** The take's work, as far as its best round. */
  rows: WorkRow[];
}

const MAKERS: Record<keyof Work, AgentName> = {
  conceptions: "story-developer",
  offered: "story-developer",
  choice: "story-critic",
  treatments: "story-developer",
  "treatment-notes": "story-critic",
  treatment: "story-developer",
  picked: "coordinator",
  "plot-notes": "story-critic",
  "arc-review": "arc-reviewer",
  charter: "coordinator",
  understanding: "coordinator",
  research: "researcher",
  world: "world-builder",
  style: "stylist",
  cast: "character-designer",
  "sheet-reading": "character-designer",
  plot: "plotter",
  arc: "plotter",
  plan: "planner",
  nearest: "librarian",
  draft: "writer",
  screening: "writer",
  review: "checker",
  inquiry: "investigator",
  critique: "editor",
  sensitivity: "sensitivity-reader",
  judgement: "editor",
  listing: "publisher",
  extraction: "archivist",
  summary: "summarizer",
  publication: "publisher",
};

export function attributionOf({ rows }: Commit, kind: keyof Work): Attribution {
  return { maker: MAKERS[kind] ?? "checker", callId: rows.findLast((row) => row.kind === kind)?.callId ?? null };
}

export async function putWorkDocument<Kind extends keyof Documents>(
  commit: Commit,
  kind: Kind,
  chapter: number,
  body: Documents[Kind],
  from: keyof Work,
): Promise<void> {
  await putDocument(commit.tx, commit.novel, { kind, chapter }, body, attributionOf(commit, from));
}

export async function readingOf(
  commit: Commit,
  { extraction, summary }: Pick<Work, "extraction" | "summary">,
  text: string,
): Promise<Reading> {
  const { tx, novel, take } = commit;
  const changes = await verifyNames(
    tx,
    novel,
    take,
    text,
    verify(extraction, await serialAt(tx, novel.id, take.chapter), text),
  );
  const otherwise = novel.proposals === "all" ? "proposal-mode" : null;
  return {
    changes: changes.map(({ change, doubt }) => ({ change, doubt: isViewpoint(change) ? null : (doubt ?? otherwise) })),
    callId: attributionOf(commit, "extraction").callId,
    summaries: summary,
  };
}

export async function remember(commit: Commit, text: string, summaries: Partial<Summaries>): Promise<void> {
  const { tx, prompts, novel, take, rows } = commit;
  await replaceSummaries(tx, novel, take.chapter, summaries, attributionOf(commit, "summary"));
  await foldBible(tx, novel, take.chapter, attributionOf(commit, "extraction"));
  await putWorkDocument(
    commit,
    "report",
    take.chapter,
    await reportOn(tx, prompts, novel, take.chapter, text, rows),
    "critique",
  );
}

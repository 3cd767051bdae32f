import { readBibleRows } from "../db/bible.js";
import { listChapters } from "../db/chapters.js";
import type { Db } from "../db/connect.js";
import { listDocuments, listRevisedSummaries, readFoundation } from "../db/documents.js";
import type { Novel } from "../db/novels.js";
import { listOverrides } from "../db/overrides.js";
import { listWork, type Take, workAt, type WorkRow } from "../db/takes.js";
import type { Bible } from "../story/bible.js";
import type { Brief } from "../story/brief.js";
import type { Foundation, Work } from "../story/documents.js";
import type { Summary } from "../story/extraction.js";
import type { Override } from "../story/overrides.js";
import type { ChapterOutline } from "../story/plot.js";
import { bibleOf } from "./read-bible.js";
import { bestWork } from "./rounds.js";

const RECENT_SUMMARIES = 3;
const REVISED_SUMMARIES = 8;
const OUTLINES_AHEAD = 2;

/** All that the agents of a take may draw on: the story as it stood when the take's chapter began, and the take's own work. */
export interface Story {
  brief: Brief;
  title: string;
  take: Take;
  round: number;
  foundation: Foundation;
  bible: Bible;
  summaries: (Summary & { chapter: number })[];
  /** Earlier chapters that have changed since the story so far was last told. */
  revised: Story["summaries"];
  outlines: (ChapterOutline & { chapter: number })[];
  /** The texts in the book of the chapter before, this one and the one after. */
  chapters: { before?: string; current?: string; after?: string };
  work: Partial<Work>;
  /** The work that the author asked to have done again. */
  earlier: Partial<Work>;
  overrides: Override[];
}

export async function loadStory(db: Db, novel: Novel, take: Take, round: number, rows: WorkRow[]): Promise<Story> {
  const { chapter, through } = take;
  const asOf = take.kind === "finish" ? chapter : chapter - 1;
  const isFoundation = take.kind === "foundation";
  const [stored, bibleRows, summaries, revised, outlines, nearby, earlierRows, overrides] = await Promise.all([
    readFoundation(db, novel.id),
    readBibleRows(db, novel.id, asOf),
    listDocuments(db, novel.id, "summary", { from: asOf - RECENT_SUMMARIES + 1, to: asOf }),
    listRevisedSummaries(db, novel.id, asOf, REVISED_SUMMARIES),
    listDocuments(db, novel.id, "outline", { from: chapter, to: chapter + OUTLINES_AHEAD }),
    listChapters(db, novel.id, chapter - 1, 3),
    take.redoOf ? listWork(db, take.redoOf) : [],
    listOverrides(db, novel.id, { from: isFoundation ? 0 : chapter, to: through }),
  ]);

  const work = workAt(rows, round);
  // A foundation that is being laid again replaces the one before, which must not show through.
  const foundation = { ...(isFoundation ? {} : stored), ...work };
  if (isFoundation) {
    bibleRows.entities = bibleRows.entities.filter((row) => row.source !== "foundation");
    bibleRows.threads = bibleRows.threads.filter((row) => row.source !== "foundation");
  }
  const text = (number: number): string | undefined => nearby.find((version) => version.number === number)?.text;

  return {
    brief: novel.brief,
    title: novel.title,
    take,
    round,
    foundation,
    bible: bibleOf(bibleRows, asOf, foundation.cast),
    summaries,
    revised,
    outlines: outlines.filter((outline) => outline.chapter <= take.total),
    chapters: { before: text(chapter - 1), current: text(chapter), after: text(chapter + 1) },
    work,
    earlier: bestWork(earlierRows),
    overrides,
  };
}

/** The text that the reviewers read: the take's draft, or else the author's own chapter. */
export function textUnderReview(story: Story): string {
  return story.work.draft?.text ?? story.chapters.current ?? "";
}

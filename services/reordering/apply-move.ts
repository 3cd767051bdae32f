import { listEntriesFrom, redateFacts } from "../../db/bible/entries.js";
import { setHeadings } from "../../db/chapters/order.js";
import { moveSince, moveTakeEnds, renumberRows } from "../../db/chapters/renumber.js";
import type { Db } from "../../db/connect.js";
import { type Novel, updateNovel } from "../../db/novels/novels.js";
import { appendEvent } from "../../db/runs/events.js";
import { findCommittedTake, listPendingTakes } from "../../db/runs/takes.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { type Arriving, type Heading, headingsWith, headingsWithout } from "../../domain/chapters/headings.js";
import { endAfter, isOutside, type Move, numberAfter } from "../../domain/chapters/move.js";
import { Refusal } from "../../domain/refusal.js";
import { assertInLibrary, assertUnlocked } from "../novels/locks.js";
import { discardTake } from "../takes/discard-take.js";
import { chapterOf } from "../takes/take-work.js";
import { moveImpacts, moveEarlierQuotes, moveJobs, movePlans, moveSummaries } from "./move-spans.js";

/** The places whose chapter is another after the move. */
function placesChangedBy({ from, to }: Move, { chaptersDone }: Novel): number[] {
  const [first, last] = [Math.min(from, to), Math.min(Math.max(from, to), chaptersDone)];
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

export function assertMayMove(novel: Novel, move: Move): void {
  assertInLibrary(novel);
  assertUnlocked(novel, placesChangedBy(move, novel));
  if (isOutside(move.from) && novel.chaptersPlanned >= MAX_CHAPTERS)
    throw new Refusal("conflict", "book-is-full", `A book has at most ${MAX_CHAPTERS} chapters, written or planned.`);
}

/** Work that is under way on a chapter is of no use once that is deleted, split or joined. */
export async function discardOpenTakesAt(tx: Db, novel: Novel, number: number): Promise<void> {
  for (const take of await listPendingTakes(tx, novel.id))
    if (take.status === "open" && chapterOf(take) === number) await discardTake(tx, take);
}

/** Outlines are made for numbers, so those under way would be off by one. So would the audit of the finished book, and the reading of an override. */
async function discardPlanning(tx: Db, novel: Novel, growth: number): Promise<void> {
  for (const take of await listPendingTakes(tx, novel.id)) {
    const isNumbered =
      take.kind === "finish" ||
      take.kind === "override" ||
      (growth !== 0 && (take.kind === "arc" || take.kind === "foundation"));
    if (take.status === "open" && isNumbered) await discardTake(tx, take);
  }
}

async function relabel(
  tx: Db,
  novel: Novel,
  before: Heading[],
  move: Move,
  arriving?: Pick<Arriving, "label" | "volume">,
): Promise<Heading | undefined> {
  const own = before[move.from - 1];
  const rest = own ? headingsWithout(before, move.from - 1) : before;
  const isOnlyChapter = own?.volume && rest[move.from - 1]?.volume !== own.volume;
  const entering = {
    label: own?.label ?? null,
    volume: isOnlyChapter ? own.volume : null,
    ...arriving,
    side: move.side,
  };
  const after = isOutside(move.to) ? rest : headingsWith(rest, move.to - 1, entering, novel.brief.language);
  await setHeadings(
    tx,
    novel.id,
    after.map(({ label, volume }, index) => ({ label, volume, number: index + 1 })),
  );
  return after[move.to - 1];
}

function marksAfter(
  { released, unlocked, imported }: Novel,
  move: Move,
): Pick<Novel, "released" | "unlocked" | "imported"> {
  // Nothing is released by being put next to what is. What lands among released chapters could do so only unlocked.
  const through = endAfter({ ...move, side: "later" }, released);
  const open = new Set([...unlocked.map((chapter) => numberAfter(move, chapter)), move.to]);
  return {
    released: through,
    unlocked: [...open].filter((chapter) => chapter <= through),
    imported: endAfter(move, imported),
  };
}

/**
 * Gives everything that stands at a chapter its number in the new order, and changes no text and no reading. `before`
 * is the book's headings as they were. Returns the heading of the chapter that moved. Needs a raised revision.
 */
export async function applyMove(
  tx: Db,
  novel: Novel,
  move: Move,
  before: Heading[],
  arriving?: Pick<Arriving, "label" | "volume">,
): Promise<Heading | undefined> {
  const growth = Number(isOutside(move.from)) - Number(isOutside(move.to));
  // A book is planned for one chapter at least, so its only chapter takes nothing away and adds nothing.
  const isOnlyChapter = novel.chaptersPlanned === 1 && novel.chaptersDone + growth <= 1;
  const longer = isOnlyChapter ? 0 : growth;
  await discardPlanning(tx, novel, growth);
  const finished = await findCommittedTake(tx, novel.id, "finish", novel.chaptersDone);
  const plotted = (await listEntriesFrom(tx, novel.id, ["plot"], move.from)).filter(
    ({ row }) => row.since === move.from,
  );

  await renumberRows(tx, novel.id, move);
  // These are dated to where their plot began, which is no chapter's own.
  for (const { table, row } of plotted) await moveSince(tx, novel.id, table, [row.id], endAfter(move, move.from));
  await redateFacts(tx, novel.id);
  await movePlans(tx, novel, move, longer);
  await moveImpacts(tx, novel, move);
  await moveJobs(tx, novel, move);
  await moveEarlierQuotes(tx, novel, move);
  await moveSummaries(tx, novel, move);
  await updateNovel(tx, novel, {
    ...marksAfter(novel, move),
    chaptersDone: novel.chaptersDone + growth,
    chaptersPlanned: novel.chaptersPlanned + longer,
    orderRevision: novel.revision,
  });
  await moveTakeEnds(tx, novel.id, finished ? [finished.id] : [], novel.chaptersDone, novel.chaptersPlanned);
  const inBook = (number: number): number | null => (isOutside(number) ? null : number);
  await appendEvent(tx, novel.id, { type: "order", from: inBook(move.from), to: inBook(move.to) });
  return relabel(tx, novel, before, move, arriving);
}

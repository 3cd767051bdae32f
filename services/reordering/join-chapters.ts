import { listFindings } from "../../db/chapters/findings.js";
import { listHeadings } from "../../db/chapters/order.js";
import { moveAwaitedReview, moveFinding, moveOverride } from "../../db/chapters/renumber.js";
import type { Db } from "../../db/connect.js";
import { carryDocument, findDocument, markOutdated } from "../../db/novels/documents.js";
import { type Novel, raiseRevision } from "../../db/novels/novels.js";
import { listOverrideSpans } from "../../db/runs/overrides.js";
import { listPendingTakes } from "../../db/runs/takes.js";
import { LONGEST_CHAPTER } from "../../domain/chapter-number.js";
import { placeOutside } from "../../domain/chapters/move.js";
import { Refusal } from "../../domain/refusal.js";
import { foldBible } from "../bible/fold.js";
import { addChapter } from "../chapters/add-chapter.js";
import { readSoon } from "../chapters/outdate-summaries.js";
import { getChapterVersion } from "../chapters/read-chapters.js";
import { putDraft, takeDraft } from "../drafts/carry-drafts.js";
import { changeNovel } from "../novels/change-novel.js";
import { assertUnlocked } from "../novels/locks.js";
import { chapterOf } from "../takes/take-work.js";
import { joinReaderNotes } from "../serials/reader-notes.js";
import { assertMayMove, discardOpenTakesAt } from "./apply-move.js";
import { carryDecisions, lastReadingOf, listEntriesAt, redateEntries } from "./carry-readings.js";
import { closeGap, retractChapter } from "./delete-chapter.js";
import { authorOf, findingsIn } from "./parts.js";

/** Gives the chapter before all that the author has dated to this one, and returns its ids. */
async function giveToChapterBefore(tx: Db, novel: Novel, number: number): Promise<string[]> {
  const before = number - 1;
  const entries = await listEntriesAt(tx, novel.id, ["author"], number);
  const findings = await listFindings(tx, novel.id, { chapter: number });
  const overrides = (await listOverrideSpans(tx, novel.id)).filter(
    ({ fromChapter, toChapter }) => fromChapter === number && toChapter === number,
  );
  await redateEntries(tx, novel, entries, before);
  for (const { id } of findings) await moveFinding(tx, id, before);
  for (const { id } of overrides) await moveOverride(tx, id, { from: before, to: before });
  for (const take of await listPendingTakes(tx, novel.id))
    if (take.status === "committed" && chapterOf(take) === number) await moveAwaitedReview(tx, take.id, before);
  return [...entries.map(({ row }) => row), ...findings, ...overrides].map(({ id }) => id);
}

function joinTexts(first: { text: string }, second: { text: string }): string {
  return `${first.text.trimEnd()}\n\n${second.text.replace(/^\s*\n/, "")}`;
}

/** Takes the next chapter into this one. */
export function joinChapters(db: Db, novelId: string, number: number): Promise<void> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const first = await getChapterVersion(tx, novel, number);
    if (number === novel.chaptersDone)
      throw new Refusal(
        "conflict",
        "nothing-to-join",
        `Chapter ${number} is the last that is written, so none can be joined to it.`,
      );
    const second = await getChapterVersion(tx, novel, number + 1);
    assertMayMove(novel, { from: number + 1, to: placeOutside(second.serial), side: "later" });
    assertUnlocked(novel, [number]);
    const [typed, typedNext] = [await takeDraft(tx, novel, number), await takeDraft(tx, novel, number + 1)];
    const [text, draft] = [joinTexts(first, second), joinTexts(typed ?? first, typedNext ?? second)];
    if (Math.max(text.length, draft.length) > LONGEST_CHAPTER)
      throw new Refusal(
        "conflict",
        "chapter-too-long",
        `Joined, they would be over the ${LONGEST_CHAPTER} characters that a chapter may have.`,
      );
    const [author, before] = [await authorOf(tx, novelId, [number, number + 1]), await listHeadings(tx, novelId)];
    const extraction = first.extraction &&
      second.extraction && {
        ...first.extraction,
        changes: [...first.extraction.changes, ...second.extraction.changes],
      };

    await raiseRevision(tx, novel);
    await discardOpenTakesAt(tx, novel, number);
    const givenIds = await giveToChapterBefore(tx, novel, number + 1);
    const rolling = await findDocument(tx, novelId, { kind: "rolling-summary", chapter: number + 1 });
    await joinReaderNotes(tx, novel, number);
    await retractChapter(tx, novel, second);
    const joined = await addChapter(tx, novel, {
      number,
      title: first.title,
      text,
      author,
      via: "join",
      extraction,
      wordsFromId: second.id,
      // The later take tells whether any of it is a rehearsal's filler.
      takeId: [first, second].filter(({ takeId }) => takeId).sort((a, b) => b.added - a.added)[0]?.takeId ?? null,
      findings: [...findingsIn(first, text), ...findingsIn(second, text)],
    });
    await carryDecisions(tx, novel, await lastReadingOf(tx, second), second.serial, joined);
    await foldBible(tx, novel, number);
    await closeGap(tx, novel, second, before, { givenIds });
    if (typed ?? typedNext) {
      const offers = [typed, typedNext].flatMap((one) => one?.offers ?? []);
      await putDraft(tx, novel, number, { title: (typed ?? first).title, text: draft, offers });
    }
    await markOutdated(tx, novelId, "chapter-summary", { from: number, to: number });
    if (rolling) await carryDocument(tx, novel, { ...rolling, chapter: number });
    await readSoon(tx, novel);
  });
}

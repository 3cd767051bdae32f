import { listFindings } from "../../db/chapters/findings.js";
import { listHeadings } from "../../db/chapters/order.js";
import { moveFinding, moveOverride } from "../../db/chapters/renumber.js";
import type { Db } from "../../db/connect.js";
import { markOutdated } from "../../db/novels/documents.js";
import { raiseRevision } from "../../db/novels/novels.js";
import { listOverrideSpans } from "../../db/runs/overrides.js";
import { LONGEST_CHAPTER } from "../../domain/chapter-number.js";
import { placeOutside } from "../../domain/chapters/move.js";
import { Refusal } from "../../domain/refusal.js";
import { foldBible } from "../bible/fold.js";
import { addChapter } from "../chapters/add-chapter.js";
import { readSoon } from "../chapters/outdate-summaries.js";
import { getChapterVersion } from "../chapters/read-chapters.js";
import { changeNovel } from "../novels/change-novel.js";
import { assertUnlocked } from "../novels/locks.js";
import { assertMayMove, discardTakesAt } from "./apply-move.js";
import { carryDecisions, listEntriesAt, redateEntries } from "./carry-readings.js";
import { closeGap, retractChapter } from "./delete-chapter.js";
import { authorOf, findingsIn } from "./parts.js";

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
    const text = `${first.text.trimEnd()}\n\n${second.text.replace(/^\s*\n/, "")}`;
    if (text.length > LONGEST_CHAPTER)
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
    await discardTakesAt(tx, novel, number);
    await redateEntries(tx, novel, await listEntriesAt(tx, novelId, ["author"], number + 1), number);
    for (const { id } of await listFindings(tx, novelId, { chapter: number + 1 })) await moveFinding(tx, id, number);
    for (const { id, fromChapter, toChapter } of await listOverrideSpans(tx, novelId))
      if (fromChapter === number + 1 && toChapter === fromChapter)
        await moveOverride(tx, id, { from: number, to: number });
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
    await carryDecisions(tx, novel, second.extraction, second.serial, joined);
    await foldBible(tx, novel, number);
    await closeGap(tx, novel, second, before, true);
    await markOutdated(tx, novelId, "chapter-summary", { from: number, to: number });
    await markOutdated(tx, novelId, "rolling-summary", { from: number, to: number });
    await readSoon(tx, novel);
  });
}

import type { Entry } from "../../db/bible/entries.js";
import type { ChapterVersion } from "../../db/chapters/chapters.js";
import { listFindings } from "../../db/chapters/findings.js";
import { listDeletedChapters } from "../../db/chapters/order.js";
import { moveFinding, moveOverride } from "../../db/chapters/renumber.js";
import type { Db } from "../../db/connect.js";
import { carryDocument, findDocument, markOutdated } from "../../db/novels/documents.js";
import { type Novel, updateNovel } from "../../db/novels/novels.js";
import { listOverrideSpans } from "../../db/runs/overrides.js";
import type { Reading } from "../../domain/bible/changes.js";
import { badField, badValue } from "../../domain/refusal.js";
import { sliceWithMarks } from "../../domain/text/marks.js";
import { placeIn } from "../../domain/text/merge.js";
import { oneLine } from "../../domain/text/strings.js";
import { addChapter, putSummaries } from "../chapters/add-chapter.js";
import { assertEditable } from "../chapters/edit-chapter.js";
import { readSoon } from "../chapters/outdate-summaries.js";
import { getChapterVersion } from "../chapters/read-chapters.js";
import { draftClashes, putDraft, takeDraft } from "../drafts/carry-drafts.js";
import { changeNovel } from "../novels/change-novel.js";
import { discardOpenTakesAt } from "./apply-move.js";
import {
  carryDecisions,
  foldInNewOrder,
  lastReadingOf,
  listEntriesAt,
  readIntroductions,
  redateEntries,
} from "./carry-readings.js";
import { makeRoom } from "./insert-chapter.js";
import { authorOf, findingsIn } from "./parts.js";

// Neither a split nor a join changes a word, so no model reads the text again: the reading is divided by its quotes.

/** A cut within a paragraph closes the italics that it falls in, and opens them again. */
function cutInTwo(text: string, at: number): [string, string] {
  if (!text.slice(0, at).isWellFormed()) throw badField("at", "falls within a character");
  const start = text.lastIndexOf("\n", at - 1) + 1;
  const end = text.includes("\n", at) ? text.indexOf("\n", at) : text.length;
  const line = text.slice(start, end);
  const isWithin = /\S/.test(text.slice(start, at)) && /\S/.test(text.slice(at, end));
  const cut = /\S/.test(text.slice(start, at)) ? end : start;
  const [first, second] = isWithin
    ? [
        text.slice(0, start) + sliceWithMarks(line, { start: 0, end: at - start }),
        sliceWithMarks(line, { start: at - start, end: line.length }).trimStart() + text.slice(end),
      ]
    : [text.slice(0, cut), text.slice(cut).replace(/^\s*\n/, "")];
  if (at === 0 || !/\S/.test(first) || !/\S/.test(second))
    throw badValue("at", "must leave some text on both sides", { code: "empty-side" });
  return [first.trimEnd(), second];
}

/** What was typed at the end of the first part stays with that. */
function cutDraft({ number, text }: ChapterVersion, draft: string, at: number): [string, string] {
  const start = text.length - text.slice(at).trimStart().length;
  const place = placeIn(text, draft, start) ?? 0;
  const opensParagraph = (within: string, offset: number): boolean => /\n\s*$/.test(within.slice(0, offset));
  const isLost = opensParagraph(text, start) && !opensParagraph(draft, place);
  if (isLost || !draft.slice(0, place).trim() || !draft.slice(place).trim()) throw draftClashes(number);
  return cutInTwo(draft, place);
}

/**
 * Gives the second part what the author has dated to the whole, if it quotes that part or came from it by a join. Their
 * fact also follows the archivist's fact that it corrects.
 */
async function giveToSecondPart(
  tx: Db,
  novel: Novel,
  number: number,
  isLater: (quote?: string | null) => boolean,
  givenIds: string[],
): Promise<void> {
  const next = number + 1;
  const slot = (entry: Entry): string | null =>
    entry.table === "facts" ? `${entry.row.entityId} ${entry.row.attribute} ${entry.row.objectId}` : null;
  const later = new Set((await listEntriesAt(tx, novel.id, ["chapter"], next)).flatMap((entry) => slot(entry) ?? []));
  const own = await listEntriesAt(tx, novel.id, ["author"], number);
  const goes = (entry: Entry): boolean =>
    givenIds.includes(entry.row.id) || isLater(entry.row.quote) || later.has(slot(entry) ?? "");
  await redateEntries(tx, novel, own.filter(goes), next);
  for (const { id, finding } of await listFindings(tx, novel.id, { chapter: number }))
    if (givenIds.includes(id) || isLater(finding.quote)) await moveFinding(tx, id, next);
  for (const { id, fromChapter, toChapter } of await listOverrideSpans(tx, novel.id))
    if (givenIds.includes(id) && fromChapter === number && toChapter === number)
      await moveOverride(tx, id, { from: next, to: next });
}

/** The first part keeps the id. A split where two chapters were joined brings the second one back. */
export function splitChapter(
  db: Db,
  novelId: string,
  number: number,
  request: { at: number; title?: string; baseVersion?: number },
): Promise<void> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const whole = await getChapterVersion(tx, novel, number);
    await assertEditable(tx, novel, number, request.baseVersion);
    const [first, second] = cutInTwo(whole.text, request.at);
    const typed = await takeDraft(tx, novel, number);
    const typedParts = typed && cutDraft(whole, typed.text, request.at);
    const isLater = (quote?: string | null): boolean => !!quote && !first.includes(quote) && second.includes(quote);
    const part = (later: boolean): Reading | null =>
      whole.extraction && {
        ...whole.extraction,
        changes: whole.extraction.changes.filter(({ change }) => isLater(change.quote) === later),
      };
    const joined = (await listDeletedChapters(tx, novelId)).find(
      ({ isJoined, last }) => isJoined && last.text.trim() === second.trim(),
    );
    const [known, author] = [await readIntroductions(tx, novelId, number), await authorOf(tx, novelId, [number])];
    const wasReleased = number === novel.released;

    await discardOpenTakesAt(tx, novel, number);
    const heading = await makeRoom(tx, novel, number, joined?.record.side ?? "earlier", joined);
    const shared = { author, via: "split", takeId: whole.takeId } as const;
    await addChapter(tx, novel, {
      ...shared,
      number,
      title: whole.title,
      text: first,
      findings: findingsIn(whole, first),
      extraction: part(false),
    });
    const added = await addChapter(tx, novel, {
      ...shared,
      ...heading,
      number: number + 1,
      title: oneLine(request.title ?? joined?.last.title ?? ""),
      text: second,
      findings: findingsIn(whole, second).filter(({ quote }) => isLater(quote)),
      extraction: part(true),
      wordsFromId: whole.id,
    });
    if (typed && typedParts) {
      await putDraft(tx, novel, number, { ...typed, text: typedParts[0] });
      await putDraft(tx, novel, number + 1, { ...typed, title: added.title, text: typedParts[1] });
    }
    if (wasReleased) await updateNovel(tx, novel, { released: number + 1, unlocked: [...novel.unlocked, number + 1] });
    await carryDecisions(tx, novel, await lastReadingOf(tx, whole), whole.serial, added);
    await foldInNewOrder(tx, novel, number, known, (now) => (now > number ? now - 1 : now));
    await giveToSecondPart(tx, novel, number, isLater, joined?.record.givenIds ?? []);

    // Until the summarizer has seen both parts, each has what was said of the whole. The story so far is the second's.
    const summary = await findDocument(tx, novelId, { kind: "chapter-summary", chapter: number });
    if (summary)
      await putSummaries(tx, novel, number + 1, { chapter: summary.body }, { maker: "summarizer", callId: null });
    const rolling = await findDocument(tx, novelId, { kind: "rolling-summary", chapter: number });
    if (rolling) await carryDocument(tx, novel, { ...rolling, chapter: number + 1 });
    await markOutdated(tx, novelId, "chapter-summary", { from: number, to: number + 1 });
    await markOutdated(tx, novelId, "rolling-summary", { from: number, to: number });
    await readSoon(tx, novel);
  });
}

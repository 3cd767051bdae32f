import { randomUUID } from "node:crypto";
import { countPending } from "../../db/bible/proposals.js";
import { countUnread } from "../../db/chapters/chapters.js";
import { listDrafts } from "../../db/chapters/drafts.js";
import { copyEarlierChapters } from "../../db/chapters/earlier-chapters.js";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import { carryDocument, findDocument, putDocument, readFoundation, readRanges } from "../../db/novels/documents.js";
import { insertNovel, type Novel, raiseRevision, updateNovel, withNovel } from "../../db/novels/novels.js";
import { NOVEL_TABLES, type NovelTable, type RawRow, readRows, type Rows } from "../../db/novels/whole-novel.js";
import { DEFAULT_CHAPTERS } from "../../domain/novels/brief.js";
import { type EarlierBooks, isSequel, type SequelRequest, type Series } from "../../domain/novels/series.js";
import { isHiddenAt, listSecrets } from "../../domain/planning/author-secrets.js";
import { Refusal } from "../../domain/refusal.js";
import { oneLine } from "../../domain/text/strings.js";
import type { Models } from "../../settings/models.js";
import type { Prompts } from "../../settings/prompts.js";
import { summariesIn, summaryRanges } from "../context/summaries.js";
import { workingTitle } from "../novels/create-novel.js";
import { assertInLibrary } from "../novels/locks.js";
import { MATERIAL, putFirstSecrets } from "../novels/material.js";
import { copyRows } from "./copy-novel.js";
import { inheritBible } from "./inherit-bible.js";

const EARLIER_BOOKS = { kind: "earlier-books", chapter: 0 } as const;
/** Research and embeddings were paid for, and are as true of the next book. */
const INHERITED: NovelTable[] = ["sources", "cards", "memories"];
const MOST_PARTS = 12;

/** Passages go to their chapters' new places. The bible makes its own memories. */
async function* inheritedRows(tx: Db, { id, chaptersDone }: Novel): AsyncGenerator<Rows> {
  const others = (Object.keys(NOVEL_TABLES) as NovelTable[]).filter((table) => !INHERITED.includes(table));
  const placed = (row: RawRow): RawRow[] => {
    const chapter = Number(row.chapter);
    if (row.kind !== "passage" || chapter > chaptersDone) return [];
    return [{ ...row, chapter: chapter - chaptersDone - Number(chapter > 0) }];
  };
  for await (const { table, rows } of readRows(tx, id, others)) {
    const kept = table === "memories" ? rows.flatMap(placed) : rows;
    if (kept.length > 0) yield { table, rows: kept };
  }
}

async function sumUp(tx: Db, book: Novel): Promise<Omit<EarlierBooks, "people" | "dead" | "pending">> {
  const before = (await findDocument(tx, book.id, EARLIER_BOOKS))?.body;
  const { charter, world = before?.world, style = before?.style } = await readFoundation(tx, book.id);
  const { rolling, revised, recent, arcs, volumes } = await summariesIn(
    tx,
    await readRanges(tx, book.id, summaryRanges(book.chaptersDone, true)),
  );
  const summed = [...volumes, ...arcs];
  const parts =
    recent[0]?.chapter === 1
      ? recent
      : [...summed, ...recent.filter(({ chapter }) => chapter > (summed.at(-1)?.chapter ?? 0))];
  const summary = [rolling ?? [], revised]
    .flat()
    .map(({ text }) => text)
    .join("\n");
  return {
    books: [...(before?.books ?? []), { title: book.title, summary }],
    course: parts.slice(-MOST_PARTS).map(({ text }) => text),
    world,
    style,
    telling: charter ? { pointOfView: charter.pointOfView, tense: charter.tense, tone: charter.tone } : before?.telling,
  };
}

/** Those that the book never let out are the series' own. */
async function secretsLeft(tx: Db, book: Novel): Promise<string[]> {
  return listSecrets((await findDocument(tx, book.id, MATERIAL))?.body.secrets)
    .filter((secret) => isHiddenAt(secret, book.chaptersDone))
    .map(({ text }) => text);
}

async function joinSeries(tx: Db, book: Novel): Promise<Series> {
  const first = { id: randomUUID(), title: book.title, number: 1, follows: null, unread: 0, drafts: 0, undecided: 0 };
  const series = isSequel(book) && book.series ? book.series : { ...first, id: book.series?.id ?? first.id };
  await updateNovel(tx, book, { series });
  return {
    ...series,
    number: series.number + 1,
    follows: book.title,
    unread: series.unread + ((await countUnread(tx, [book.id])).get(book.id) ?? 0),
    drafts: series.drafts + (await listDrafts(tx, book.id)).filter(({ setAside }) => !setAside).length,
    undecided: series.undecided + ((await countPending(tx, [book.id])).get(book.id) ?? 0),
  };
}

function insertSequel(tx: Db, book: Novel, request: SequelRequest, models: Models, prompts: Prompts): Promise<Novel> {
  const { premise, title = null, wordsPerChapter = book.brief.wordsPerChapter, openEnded = false } = request;
  // The outline was for that book, and the cast sheet says how its people were before it.
  const { outline: _outline, characters: _characters, ...material } = book.brief.material;
  const { language, preset, structure } = book.brief;
  const brief = {
    ...book.brief,
    premise,
    title: title && oneLine(title),
    wordsPerChapter,
    material,
    structure: openEnded && !prompts.structure(language, structure).repeats ? "free" : structure,
  };
  const { author, reviews, onBlocked, budget, pace, craft, proposals, outsideAgents, context, rehearsal } = book;
  return insertNovel(tx, {
    author,
    reviews,
    onBlocked,
    budget,
    pace,
    craft,
    proposals,
    outsideAgents,
    context,
    brief,
    title: brief.title ?? workingTitle(brief),
    state: "idle",
    // What is built on filler is filler.
    rehearsal,
    rehearsedFrom: rehearsal ? 0 : null,
    chaptersPlanned: request.chapters ?? prompts.preset(preset).brief.chapters ?? DEFAULT_CHAPTERS,
    openEnded,
    currency: models.currency,
  });
}

/** The sequel has its own copy of all that it needs, so nothing that is later done to the book reaches it. Calls no model. */
export function createSequel(
  db: Db,
  bookId: string,
  request: SequelRequest,
  models: Models,
  prompts: Prompts,
): Promise<Novel> {
  return withNovel(db, bookId, async (tx, book) => {
    assertInLibrary(book);
    if (book.chaptersDone === 0)
      throw new Refusal("conflict", "nothing-to-follow", "The novel has no chapter yet, so nothing can follow it.");
    const series = await joinSeries(tx, book);
    const sequel = await insertSequel(tx, book, request, models, prompts);
    await updateNovel(tx, sequel, { series, isIndexing: true });
    await raiseRevision(tx, sequel);
    await copyEarlierChapters(tx, book, sequel.id);
    await copyRows(tx, inheritedRows(tx, book), book.id, sequel.id);
    const earlier = { ...(await sumUp(tx, book)), ...(await inheritBible(tx, book, sequel)) };
    await putDocument(tx, sequel, EARLIER_BOOKS, earlier, BY_AUTHOR);

    for (const kind of ["anchor", "study", "sensitive-words"] as const) {
      const kept = await findDocument(tx, book.id, { kind, chapter: 0 });
      if (kept) await carryDocument(tx, sequel, kept);
    }
    const secrets = await secretsLeft(tx, book);
    if (secrets.length > 0) await putFirstSecrets(tx, sequel, secrets);
    return sequel;
  });
}

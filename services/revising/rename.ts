import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { listNamesBy } from "../../db/bible/bible.js";
import { type ChapterVersion, listChapters, listReadings } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import {
  carryDocument,
  type Document,
  listCurrentDocuments,
  listDocuments,
  listRevisedSummaries,
  putDocument,
} from "../../db/novels/documents.js";
import { type Novel, raiseRevision, updateNovel } from "../../db/novels/novels.js";
import { insertTake, listPendingTakes } from "../../db/runs/takes.js";
import { findNamed } from "../../domain/bible/bible.js";
import { keyOf } from "../../domain/bible/ids.js";
import { type Form, formsOf, isFindable, type Renamer, renamerFor, shortFormsOf } from "../../domain/bible/renaming.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { asAuthorRedo } from "../../domain/novels/novel.js";
import { badField, Refusal } from "../../domain/refusal.js";
import { sliceWithMarks } from "../../domain/text/marks.js";
import { authorText, matchKey, oneLine } from "../../domain/text/strings.js";
import type { BibleEdit } from "../bible/author-entries/edit-entries.js";
import { readEntities } from "../bible/read-bible.js";
import { listAllDrafts } from "../drafts/drafts.js";
import { latestTyping, targetAt } from "../drafts/working-copy.js";
import { changeNovel } from "../novels/change-novel.js";
import { assertInLibrary, assertUnlocked, isLocked } from "../novels/locks.js";
import { changeMatter, readMatter } from "../novels/matter.js";
import { discardTake } from "../takes/discard-take.js";
import { renameChapter, renameDraft, renameNotes } from "./rename-chapter.js";
import { renameEntries } from "./rename-entries.js";

const Name = authorText(200).transform(oneLine);

export const RenameRequest = z.strictObject({
  from: Name.describe("A name or alias that is in the bible."),
  to: Name,
  also: z
    .array(z.strictObject({ from: Name, to: Name }))
    .max(20)
    .optional()
    .describe("Its other forms. Default: the given and the family name, where nobody shares them."),
  preview: z.boolean().optional().describe("Show what would change, and change nothing."),
});

export const Renamed = z.object({
  forms: z.array(z.object({ from: z.string(), to: z.string() })),
  aliasesKept: z.array(z.string()).describe("Its other names, which stay unless `also` has them."),
  left: z
    .array(z.object({ name: z.string(), count: z.int() }))
    .describe("Its other names and the parts of the old one that stay in the chapters, and how often."),
  chapters: z.array(z.object({ chapter: z.int(), count: z.int(), quotes: z.array(z.string()), locked: z.boolean() })),
});
type Renamed = z.infer<typeof Renamed>;

const SHOWN = { quotes: 3, around: 20 };

type Written = Pick<ChapterVersion, "number" | "title" | "text">;

async function readTyped(tx: Db, novel: Novel): Promise<Written[]> {
  const typed = [];
  for (const { number, target } of await listAllDrafts(tx, novel))
    if (number !== null) typed.push({ ...(await latestTyping(tx, novel, target)), number });
  return typed;
}

/** Of two items for one chapter, the later stays. */
function oneEach<Item>(items: Item[], numberOf: (item: Item) => number): Item[] {
  return [...new Map(items.map((item) => [numberOf(item), item])).values()].sort((a, b) => numberOf(a) - numberOf(b));
}

async function prepare(
  tx: Db,
  novel: Novel,
  request: z.infer<typeof RenameRequest>,
  chapters: Written[],
): Promise<Omit<Renamed, "chapters"> & { renamer: Renamer }> {
  const moment = { novelId: novel.id, asOf: MAX_CHAPTERS };
  const { entities } = await readEntities(tx, moment);
  const entity = findNamed(entities, request.from);
  if (!entity)
    throw badField("from", `"${request.from}" is not in the bible. Add it as an entity first`, {
      code: "unknown-name",
      name: request.from,
    });
  const others = entities.filter((one) => one !== entity);
  const asRecorded =
    [entity.name, ...entity.aliases].find((name) => matchKey(name) === matchKey(request.from)) ?? request.from;
  const main = { from: asRecorded, to: request.to };
  const forms: Form[] = request.also
    ? [main, ...request.also]
    : entity.kind === "character"
      ? formsOf(main, others)
      : [main];
  for (const { from, to } of forms) {
    if (!isFindable(from))
      throw badField(
        "from",
        `"${from}" cannot be told from an ordinary word, so its chapters must be edited by hand`,
        "name-too-common",
      );
    const holder = findNamed(others, to) ?? findNamed(others, from);
    if (holder)
      throw new Refusal(
        "conflict",
        { code: "name-taken", name: findNamed(others, to) ? to : from, holder: holder.name },
        `"${findNamed(others, to) ? to : from}" stands for ${holder.name}. Choose another name, or merge the two.`,
      );
    const owners = await listNamesBy(tx, moment, "key", [from, to].map(keyOf));
    if (new Set(owners.map(({ entityId }) => entityId)).size > 1)
      throw new Refusal(
        "conflict",
        { code: "name-taken", name: to },
        `"${from}" and "${to}" are two entries that were merged, each with its own past. Choose another name, or delete the entry "${from}" and add it as an alias of "${to}" first.`,
      );
  }
  const renamer = renamerFor(forms, others);
  const aliasesKept = [entity.name, ...entity.aliases].filter((name) => renamer.text(name) === name);
  const short = entity.kind === "character" ? shortFormsOf(asRecorded) : [];
  const unchanged = [...new Set([...short, ...aliasesKept])].filter(
    (name) => renamer.text(name) === name && !shortFormsOf(request.to).includes(name),
  );
  const counter = renamerFor([...forms, ...unchanged.map((name) => ({ from: name, to: name }))], others);
  const found = chapters.flatMap(({ text }) => counter.find(text).map((one) => matchKey(one.text)));
  const left = unchanged
    .map((name) => ({ name, count: found.filter((key) => key === matchKey(name)).length }))
    .filter(({ count }) => count > 0);
  return { forms, renamer, aliasesKept, left };
}

function describe(novel: Novel, { number, title, text }: Written, renamer: Renamer): Renamed["chapters"] {
  const whole = `${title}\n${text}`;
  const found = renamer.find(whole);
  const quotes = found.slice(0, SHOWN.quotes).map(({ start, end }) =>
    oneLine(
      sliceWithMarks(whole, {
        start: Math.max(0, start - SHOWN.around),
        end: Math.min(whole.length, end + SHOWN.around),
      }),
    ).toWellFormed(),
  );
  return found.length > 0 ? [{ chapter: number, count: found.length, quotes, locked: isLocked(novel, number) }] : [];
}

async function renameDocuments({ tx, novel }: BibleEdit, renamer: Renamer): Promise<void> {
  const put = (document: Document, body = renamer.deep(document.body)): Promise<unknown> =>
    carryDocument(tx, novel, document, body);
  const [rolling] = await listDocuments(tx, novel.id, "rolling-summary", { from: 1, to: MAX_CHAPTERS, last: 1 });
  const revised = rolling ? await listRevisedSummaries(tx, rolling, MAX_CHAPTERS) : [];
  for (const document of await listCurrentDocuments(tx, novel.id)) {
    const isKept = ["matter", "study", "brief", "rename", "sensitive-words"].includes(document.kind);
    if (!isKept && !isDeepStrictEqual(renamer.deep(document.body), document.body)) await put(document);
  }
  const { printed } = await readMatter(tx, novel.id);
  if (!isDeepStrictEqual(renamer.deep(printed), printed))
    await changeMatter(tx, novel, { printed: renamer.deep(printed) });
  // Summaries that were newer than the story so far must stay so, or prompts would lose those edits.
  await raiseRevision(tx, novel);
  for (const document of revised) await put(document);
}

/** Whatever else a prompt is made from would bring the old name back. */
async function renameAround({ tx, novel }: BibleEdit, renamer: Renamer): Promise<void> {
  await renameNotes({ tx, novel }, renamer);
  const brief = renamer.deep(novel.brief);
  if (!isDeepStrictEqual(brief, novel.brief))
    await putDocument(tx, novel, { kind: "brief", chapter: 0 }, novel.brief, BY_AUTHOR);
  await updateNovel(tx, novel, { brief, ...renamer.deep({ title: novel.title, blurb: novel.blurb }) });

  for (const take of await listPendingTakes(tx, novel.id)) {
    if (take.status !== "open" || !["foundation", "arc", "chapter", "override", "cast-sheet"].includes(take.kind))
      continue;
    const { kind, chapter, through, redoAt } = take;
    await discardTake(tx, take);
    if (redoAt) await insertTake(tx, novel, { kind, chapter, through, redoAt: asAuthorRedo(redoAt) });
  }
}

/** Renames someone or something through the book, its drafts, its bible and its plans. Each chapter that changes gets a new version. */
export function rename(db: Db, novelId: string, request: z.infer<typeof RenameRequest>): Promise<Renamed> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const all = await listChapters(tx, novelId, 1, MAX_CHAPTERS);
    const written = [...all, ...(await readTyped(tx, novel))];
    const { renamer, ...names } = await prepare(
      tx,
      novel,
      request,
      oneEach(written, ({ number }) => number),
    );
    const reached = written.flatMap((chapter) => describe(novel, chapter, renamer));
    const chapters = oneEach(reached, ({ chapter }) => chapter);
    if (request.preview) return { ...names, chapters };

    assertInLibrary(novel);
    assertUnlocked(
      novel,
      chapters.map(({ chapter }) => chapter),
    );
    await raiseRevision(tx, novel);
    await updateNovel(tx, novel, { isIndexing: true });
    const readings = await listReadings(tx, novelId, 1);
    for (const chapter of all) await renameChapter({ tx, novel }, chapter, renamer);
    await renameDraft({ tx, novel }, await targetAt(tx, novel, novel.chaptersDone + 1), renamer);
    await renameEntries({ tx, novel }, renamer, readings);
    await renameAround({ tx, novel }, renamer);
    // At the revision of the documents that it changes, so that it is never applied to them again.
    await putDocument(tx, novel, { kind: "rename", chapter: 0 }, { forms: names.forms }, BY_AUTHOR);
    await renameDocuments({ tx, novel }, renamer);
    return { ...names, chapters };
  });
}

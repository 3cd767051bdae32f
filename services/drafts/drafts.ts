import { z } from "zod";
import { deleteDrafts, listBySerial, listDrafts } from "../../db/chapters/drafts.js";
import type { Db } from "../../db/connect.js";
import { type Novel, withNovel } from "../../db/novels/novels.js";
import { idOfChapter } from "../../domain/bible/ids.js";
import { SetAside, Stamp, Typing, type WordsBy } from "../../domain/chapters/drafts.js";
import { Refusal } from "../../domain/refusal.js";
import type { Prompts } from "../../settings/prompts.js";
import { editChapter } from "../chapters/edit-chapter.js";
import { readNumbering } from "../novels/imported-book.js";
import { assertInLibrary, assertUnlocked } from "../novels/locks.js";
import { readNovel } from "../novels/read-novel.js";
import {
  latestTyping,
  offersAfter,
  stampOf,
  strandedBy,
  type Target,
  targetAt,
  withoutDraft,
  writeDraft,
} from "./working-copy.js";

export const ChapterDraft = Typing.extend({
  chapterId: z.string().nullable().describe("Null for the chapter after the last."),
  stamp: Stamp,
}).meta({ id: "ChapterDraft" });
export type ChapterDraft = z.infer<typeof ChapterDraft>;

export const DraftHead = z
  .object({
    id: z.string(),
    chapterId: z.string().nullable(),
    number: z.int().nullable().describe("Where its chapter stands. Null if it is set aside."),
    label: z.string(),
    title: z.string(),
    words: z.int(),
    setAside: SetAside.nullable(),
    savedAt: z.date(),
  })
  .meta({ id: "DraftHead" });
export type DraftHead = z.infer<typeof DraftHead>;

interface Listed extends DraftHead {
  text: string;
  target: Target;
}

const chapterIdOf = (novel: Novel, { serial }: Target): string | null =>
  serial === null ? null : idOfChapter(novel.id, serial);

/** The chapters' drafts in the book's order, and then what is set aside, the latest first. */
export async function listAllDrafts(db: Db, novel: Novel): Promise<Listed[]> {
  const rows = await listDrafts(db, novel.id);
  const chapters = await listBySerial(
    db,
    novel.id,
    rows.flatMap(({ serial }) => serial ?? []),
  );
  const next = novel.chaptersDone + 1;
  const nextLabel = rows.some(({ serial }) => serial === null) ? (await readNumbering(db, novel)).heading(next) : "";
  return rows
    .map((draft): Listed => {
      const target = { draft, serial: draft.serial, current: chapters.find(({ serial }) => serial === draft.serial) };
      const setAside = draft.setAside ?? strandedBy(novel, target);
      const number = setAside ? null : (target.current?.number ?? next);
      const label = setAside ? draft.label : (target.current?.label ?? nextLabel);
      return { ...draft, target, chapterId: chapterIdOf(novel, target), number, label, setAside };
    })
    .sort((a, b) => (a.number ?? next + 1) - (b.number ?? next + 1) || b.savedAt.getTime() - a.savedAt.getTime());
}

export function readDrafts(db: Db, novelId: string): Promise<{ items: DraftHead[] }> {
  return readNovel(db, novelId, async (tx, novel) => ({ items: await listAllDrafts(tx, novel) }));
}

const noDraft = (detail: string): Refusal => new Refusal("not-found", "draft-not-found", detail);

async function getListed(db: Db, novel: Novel, id: string): Promise<Listed> {
  const found = (await listAllDrafts(db, novel)).find((one) => one.id === id);
  if (!found) throw noDraft(`This novel has no draft ${id}. GET /novels/${novel.id}/drafts lists them.`);
  return found;
}

export function readDraftById(db: Db, novelId: string, id: string): Promise<DraftHead & { text: string }> {
  return readNovel(db, novelId, (tx, novel) => getListed(tx, novel, id));
}

export function deleteSetAside(db: Db, novelId: string, id: string): Promise<void> {
  return withNovel(db, novelId, async (tx, novel) => {
    if (!(await getListed(tx, novel, id)).setAside)
      throw new Refusal(
        "conflict",
        "draft-in-use",
        "That is a chapter's draft. Discard it first, which sets it aside.",
      );
    await deleteDrafts(tx, [id]);
  });
}

export function readDraft(db: Db, novelId: string, number: number): Promise<ChapterDraft> {
  return readNovel(db, novelId, async (tx, novel) => {
    const target = await targetAt(tx, novel, number);
    if (!target.draft) throw noDraft(`Chapter ${number} has no draft.`);
    return { ...target.draft, chapterId: chapterIdOf(novel, target) };
  });
}

export interface DraftEdit extends Omit<Typing, "title"> {
  title?: string;
  stamp?: string | null;
  author?: WordsBy;
}

/** A write that names no stamp cannot know what it replaces, so typing from an editor is set aside and not lost. */
export function saveDraft(db: Db, novelId: string, number: number, edit: DraftEdit): Promise<ChapterDraft> {
  return withNovel(db, novelId, async (tx, novel) => {
    assertInLibrary(novel);
    let target = await targetAt(tx, novel, number);
    assertUnlocked(novel, [number]);
    const { draft, current } = target;
    if (draft && edit.stamp !== undefined && edit.stamp !== draft.stamp)
      throw new Refusal(
        "conflict",
        "stale-draft",
        `Chapter ${number} has a draft that you have not seen. Read it, and send its stamp.`,
      );
    const offers = edit.author === "model" ? await offersAfter(tx, novel, target, edit.text) : undefined;
    if (draft?.writer && edit.stamp === undefined && draft.text !== edit.text)
      target = await withoutDraft(tx, target, "replaced");
    const typing = {
      text: edit.text,
      baseVersion: edit.baseVersion,
      title: edit.title ?? (draft ?? current)?.title ?? "",
    };
    const writer = target.draft?.writer ? "api" : undefined;
    target = await writeDraft(tx, novel, target, { ...typing, writer, offers });
    return { ...typing, chapterId: chapterIdOf(novel, target), stamp: stampOf(target) };
  });
}

/** For the chapter after the last, this hands it back to the agents. */
export function discardDraft(db: Db, novelId: string, number: number): Promise<void> {
  return withNovel(db, novelId, async (tx, novel) => {
    await withoutDraft(tx, await targetAt(tx, novel, number), "discarded");
  });
}

export const Committed = z.object({
  committed: z.array(DraftHead),
  left: z.array(DraftHead).describe("They are blank, or clash with a newer version."),
});

/** Makes a version of each of these drafts, or else of all. */
export function commitDrafts(
  db: Db,
  prompts: Prompts,
  novelId: string,
  ids?: string[],
): Promise<z.infer<typeof Committed>> {
  return withNovel(db, novelId, async (tx, novel) => {
    const [committed, left]: [DraftHead[], DraftHead[]] = [[], []];
    for (const draft of await listAllDrafts(tx, novel)) {
      if (draft.number === null || (ids && !ids.includes(draft.id))) continue;
      const typing = await latestTyping(tx, novel, draft.target);
      const isLeft = typing.clashes || !typing.text.trim();
      (isLeft ? left : committed).push(draft);
      if (isLeft) continue;
      await editChapter(tx, prompts, novelId, draft.number, typing);
      await deleteDrafts(tx, [draft.id]);
    }
    return { committed, left };
  });
}

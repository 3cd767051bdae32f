import { type ChapterVersion, findChapter } from "../../db/chapters/chapters.js";
import {
  deleteDrafts,
  type DraftRow,
  findDraft,
  findVersionBySerial,
  insertDraft,
  lastSerial,
  listBySerial,
  placeDraft,
  rewriteDraft,
} from "../../db/chapters/drafts.js";
import { addDayWords } from "../../db/chapters/writing-days.js";
import type { Db } from "../../db/connect.js";
import { type Novel, withNovel } from "../../db/novels/novels.js";
import { idOfChapter } from "../../domain/bible/ids.js";
import { type Offer, offerBetween } from "../../domain/chapters/authorship.js";
import { hasSameWords, type SetAside, type Typing, type WorkingCopy } from "../../domain/chapters/drafts.js";
import { mergeTyping } from "../../domain/chapters/merge-typing.js";
import { badField, Refusal } from "../../domain/refusal.js";
import { countWords } from "../../domain/text/lengths.js";
import { offersIn } from "../chapters/offers.js";
import { noChapter } from "../chapters/read-chapters.js";
import { readNumbering } from "../novels/imported-book.js";
import { assertInLibrary, isLocked } from "../novels/locks.js";
import { readNovel } from "../novels/read-novel.js";

/** A chapter as a place to type. The one after the last has no serial and no version, and one that has gone no version. */
export interface Target {
  serial: number | null;
  current: ChapterVersion | undefined;
  draft: DraftRow | undefined;
}

export const NOTHING_TYPED: Typing = { title: "", text: "", baseVersion: 0 };

export async function targetAt(db: Db, novel: Novel, number: number): Promise<Target> {
  if (number > novel.chaptersDone + 1) throw noChapter(novel, number);
  const current = await findChapter(db, novel.id, number);
  const serial = current?.serial ?? null;
  return { serial, current, draft: await findDraft(db, novel.id, serial) };
}

async function targetOf(db: Db, novel: Novel, chapterId: string): Promise<Target> {
  if (chapterId === "next") return targetAt(db, novel, novel.chaptersDone + 1);
  let serial = await lastSerial(db, novel.id);
  while (serial > 0 && idOfChapter(novel.id, serial) !== chapterId) serial--;
  if (serial === 0) throw new Refusal("not-found", "chapter-not-found", `This novel never had a chapter ${chapterId}.`);
  const [current] = await listBySerial(db, novel.id, [serial]);
  return { serial, current, draft: await findDraft(db, novel.id, serial) };
}

/** Why typing there cannot go into the book for now. */
export function strandedBy(novel: Novel, { serial, current }: Omit<Target, "draft">): SetAside | null {
  if (!current) return serial === null ? null : "gone";
  return isLocked(novel, current.number) ? "released" : null;
}

function typingOf(version: ChapterVersion | undefined): Typing {
  return version ? { title: version.title, text: version.text, baseVersion: version.version } : NOTHING_TYPED;
}

export function stampOf({ current, draft }: Target): string {
  return draft?.stamp ?? `version ${current?.version ?? 0}`;
}

async function readBase(
  db: Db,
  novelId: string,
  { serial, current }: Target,
  version: number,
): Promise<ChapterVersion | undefined> {
  if (serial === null || current?.version === version) return current;
  return findVersionBySerial(db, novelId, serial, version);
}

export async function workingCopyOf(db: Db, novel: Novel, target: Target): Promise<WorkingCopy> {
  const { current } = target;
  const stranded = strandedBy(novel, target);
  const draft = stranded === "released" ? undefined : target.draft;
  const { title, text, baseVersion } = draft ?? typingOf(current);
  const newer =
    current && current.version !== baseVersion
      ? {
          version: current.version,
          title: current.title,
          text: current.text,
          base: typingOf(await readBase(db, novel.id, target, baseVersion)),
        }
      : null;
  const stamp = stampOf({ ...target, draft });
  return {
    title,
    text,
    baseVersion,
    stamp,
    writer: draft?.writer ?? null,
    isDraft: Boolean(draft),
    isGone: stranded === "gone",
    isLocked: stranded === "released",
    newer,
  };
}

/** A draft as it would go into the book: merged with any newer version, unless the two clash. */
export async function latestTyping(db: Db, novel: Novel, target: Target): Promise<Typing & { clashes: boolean }> {
  const copy = await workingCopyOf(db, novel, target);
  const merged = copy.newer && mergeTyping(copy.newer.base, copy, copy.newer);
  if (!copy.newer || !merged || merged.keptBoth) return { ...copy, clashes: merged !== null };
  return { ...merged, baseVersion: copy.newer.version, clashes: false };
}

/** What models gave to this typing. */
export function offersOf(db: Db, novel: Novel, { current }: Target, text: string): Promise<Offer[]> {
  return offersIn(db, novel, { number: current?.number ?? novel.chaptersDone + 1, text }, current);
}

/** The offers that a draft holds once a model has made this its text. */
export async function offersAfter(db: Db, novel: Novel, target: Target, text: string): Promise<Offer[]> {
  const old = (target.draft ?? target.current)?.text ?? "";
  return [...(await offersOf(db, novel, target, old)), offerBetween(old, text)];
}

export function readWorkingCopy(db: Db, novelId: string, chapterId: string): Promise<WorkingCopy> {
  return readNovel(db, novelId, async (tx, novel) => workingCopyOf(tx, novel, await targetOf(tx, novel, chapterId)));
}

export interface Typed extends Typing {
  writer?: string;
  /** The author's date. The words that this write adds count towards it. */
  day?: string;
  /** Left out, they stay as they are. */
  offers?: Offer[];
}

async function labelOf(db: Db, novel: Novel, target: Target, baseVersion: number): Promise<string> {
  if (target.serial === null) return (await readNumbering(db, novel)).heading(novel.chaptersDone + 1);
  return (target.current ?? (await readBase(db, novel.id, target, baseVersion)))?.label ?? "";
}

/** What a draft adds to the version that it was typed on. Words that came with a newer version are not the author's. */
async function wordsAdded(
  db: Db,
  novel: Novel,
  target: Target,
  draft?: Pick<DraftRow, "words" | "baseVersion">,
): Promise<number> {
  return draft ? draft.words - ((await readBase(db, novel.id, target, draft.baseVersion))?.words ?? 0) : 0;
}

/** Makes this the chapter's draft. Typing that differs in nothing from the book is no draft. Needs the novel's lock. */
export async function writeDraft(
  tx: Db,
  novel: Novel,
  target: Target,
  typed: Typed,
  setAside?: SetAside,
): Promise<Target> {
  const { title, text, baseVersion, writer = null, day, offers } = typed;
  const { serial, current } = target;
  if (strandedBy(novel, target) !== "gone" && baseVersion > (current?.version ?? 0))
    throw badField("baseVersion", `must be at most ${current?.version ?? 0}, the chapter's version`);
  const words = countWords(text, novel.brief.language);
  const written = { title, text, baseVersion, writer, words, ...(offers && { offers: JSON.stringify(offers) }) };
  const old = setAside ? undefined : target.draft;
  if (day) {
    const added = (await wordsAdded(tx, novel, target, written)) - (await wordsAdded(tx, novel, target, old));
    if (added !== 0) await addDayWords(tx, novel.id, day, added);
  }
  if (hasSameWords(current ? typed : { title, text: text.trim() }, typingOf(current))) {
    if (old) await deleteDrafts(tx, [old.id]);
    return { ...target, draft: undefined };
  }
  if (old) return { ...target, draft: await rewriteDraft(tx, old.id, written) };
  const label = await labelOf(tx, novel, target, baseVersion);
  return { ...target, draft: await insertDraft(tx, { ...written, novelId: novel.id, serial, label, setAside }) };
}

/** Keeps a chapter's draft among those that are set aside. */
export async function withoutDraft(tx: Db, target: Target, setAside: SetAside): Promise<Target> {
  if (target.draft) await placeDraft(tx, target.draft.id, { setAside });
  return { ...target, draft: undefined };
}

export interface Save extends Typed {
  /** Of the working copy that this was typed on. Without it, the typing is stale if the chapter has any draft. */
  stamp?: string;
  ifStale: "return" | "set-aside";
}

export interface Saved {
  outcome: "saved" | "stale" | "set-aside";
  copy: WorkingCopy;
}

/** Never refuses typing for a chapter that has gone or was released, and never writes over what its writer has not seen. */
export function saveWorkingCopy(db: Db, novelId: string, chapterId: string, save: Save): Promise<Saved> {
  return withNovel(db, novelId, async (tx, novel) => {
    assertInLibrary(novel);
    let target = await targetOf(tx, novel, chapterId);
    const { draft } = target;
    // A writer whose last reply was lost does not know the stamp of its own write.
    const isOwn = draft && (draft.writer === save.writer || hasSameWords(draft, save));
    const isFresh = isOwn || (save.stamp === undefined ? !draft : save.stamp === stampOf(target));
    let outcome: Saved["outcome"] = "saved";
    if (isFresh) target = await writeDraft(tx, novel, target, save);
    else if (strandedBy(novel, target))
      target = await writeDraft(tx, novel, await withoutDraft(tx, target, "replaced"), save);
    else if (save.ifStale === "return") outcome = "stale";
    else {
      outcome = "set-aside";
      await writeDraft(tx, novel, target, save, "late");
    }
    return { outcome, copy: await workingCopyOf(tx, novel, target) };
  });
}

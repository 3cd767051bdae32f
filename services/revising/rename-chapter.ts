import { isDeepStrictEqual } from "node:util";
import { ENTRY_TABLES, listEntriesFrom } from "../../db/bible/entries.js";
import { type ChapterVersion, findVersionById, listReadings, saveExtraction } from "../../db/chapters/chapters.js";
import { findDraft } from "../../db/chapters/drafts.js";
import { listFindings, rewordFinding } from "../../db/chapters/findings.js";
import { carryDocument, listCurrentDocuments, listDocumentVersions } from "../../db/novels/documents.js";
import { pageOverrides, rewordOverride, rewordPart, withParts } from "../../db/runs/overrides.js";
import { type Renamer, renamerFor } from "../../domain/bible/renaming.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { relocated } from "../../domain/revising/revising.js";
import type { ScopedWords } from "../../domain/runs/overrides.js";
import type { BibleEdit } from "../bible/author-entries/edit-entries.js";
import { readEntities } from "../bible/read-bible.js";
import { addChapter } from "../chapters/add-chapter.js";
import { getChapterVersion } from "../chapters/read-chapters.js";
import { latestTyping, offersOf, strandedBy, type Target, writeDraft } from "../drafts/working-copy.js";
import { renameEntries } from "./rename-entries.js";

/** `renamed` is the version that the rename has just made of the target's. */
export async function renameDraft(
  { tx, novel }: BibleEdit,
  target: Target,
  renamer: Renamer,
  renamed = target.current,
): Promise<void> {
  const { draft, current } = target;
  if (!draft) return;
  // A released chapter shows its version, while its draft waits for it to be unlocked.
  const typing = strandedBy(novel, target) ? draft : await latestTyping(tx, novel, target);
  const [title, text] = [renamer.text(typing.title), renamer.text(typing.text)];
  const baseVersion = renamed && typing.baseVersion === current?.version ? renamed.version : typing.baseVersion;
  if (title === draft.title && text === draft.text && baseVersion === draft.baseVersion) return;
  const offers = renamer.deep(await offersOf(tx, novel, target, typing.text));
  await writeDraft(tx, novel, { ...target, current: renamed }, { title, text, baseVersion, writer: "rename", offers });
}

/** A chapter's reading is renamed with it, so no model need read it again. */
export async function renameChapter(
  { tx, novel }: BibleEdit,
  chapter: ChapterVersion,
  renamer: Renamer,
): Promise<void> {
  const { number, serial, author, takeId } = chapter;
  const [title, text, extraction] = [
    renamer.text(chapter.title),
    renamer.text(chapter.text),
    renamer.deep(chapter.extraction),
  ];
  const findings = renamer.deep(chapter.findings).flatMap((finding) => relocated(finding, text) ?? []);
  const isChanged = text !== chapter.text || title !== chapter.title;
  const renamed = isChanged
    ? await addChapter(tx, novel, { number, title, text, author, via: "rename", takeId, findings, extraction })
    : chapter;
  const draft = await findDraft(tx, novel.id, serial);
  await renameDraft({ tx, novel }, { serial, current: chapter, draft }, renamer, renamed);
  if (!isChanged && extraction && !isDeepStrictEqual(extraction, chapter.extraction))
    await saveExtraction(tx, chapter.id, extraction);
  const standIn = extraction ? undefined : await findVersionById(tx, chapter.lastReadId);
  if (standIn?.extraction) await saveExtraction(tx, standIn.id, renamer.deep(standIn.extraction));
}

/** For a chapter that was out of the book since `revision`, and so missed any rename. Its entries are yet to be folded in. */
export async function applyMissedRenames(editing: BibleEdit, number: number, revision: number): Promise<void> {
  const { tx, novel } = editing;
  const renames = await listDocumentVersions(tx, novel.id, { kind: "rename", chapter: 0 }, 2 ** 30);
  for (const {
    body: { forms },
  } of renames.filter(({ added }) => added > revision)) {
    const renamer = renamerFor(forms, (await readEntities(tx, { novelId: novel.id, asOf: MAX_CHAPTERS })).entities);
    const readings = (await listReadings(tx, novel.id, number)).filter((reading) => reading.number === number);
    const entries = await listEntriesFrom(tx, novel.id, ["author"], number, ENTRY_TABLES, number);
    await renameChapter(editing, await getChapterVersion(tx, novel, number), renamer);
    await renameEntries(editing, renamer, readings, { entries, names: forms.map(({ from }) => from) });
    await renameNotes(editing, renamer, number);
    for (const document of (await listCurrentDocuments(tx, novel.id)).filter(({ chapter }) => chapter === number)) {
      const body = renamer.deep(document.body);
      if (!isDeepStrictEqual(body, document.body)) await carryDocument(tx, novel, document, body);
    }
  }
}

/** Renames within findings and overrides: all of them, or those of one chapter. */
export async function renameNotes({ tx, novel }: BibleEdit, renamer: Renamer, chapter?: number): Promise<void> {
  for (const { id, finding } of await listFindings(tx, novel.id, chapter ? { chapter } : {})) {
    if (!isDeepStrictEqual(renamer.deep(finding), finding)) await rewordFinding(tx, id, renamer.deep(finding));
  }
  for (const override of await withParts(tx, await pageOverrides(tx, novel.id, 2 ** 30))) {
    const isMeant = ({ fromChapter, toChapter }: ScopedWords): boolean =>
      !override.withdrawnAt && (!chapter || (fromChapter === chapter && toChapter === chapter));
    for (const { id, text, forbid, require } of override.parts.filter(isMeant))
      await rewordPart(tx, id, renamer.deep({ text, forbid, require }));
    const { text, character, forbid, require } = override;
    const words = { text, character, forbid, require };
    if (isMeant(override) && !isDeepStrictEqual(renamer.deep(words), words))
      await rewordOverride(tx, override, renamer.deep(words));
  }
}

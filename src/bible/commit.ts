import { findChapter, findFirstUnread, insertChapterVersion, type NewChapter, saveExtraction } from "../db/chapters.js";
import type { Db } from "../db/connect.js";
import { putDocument, retractDocuments } from "../db/documents.js";
import { appendEvent } from "../db/events.js";
import { type Novel, raiseRevision, updateNovel, withNovel } from "../db/novels.js";
import { assertMayWork, getTake, listWork, type Take, updateTake, workAt, type WorkRow } from "../db/takes.js";
import { MAX_CHAPTERS } from "../story/brief.js";
import type { Documents } from "../story/documents.js";
import { Halted } from "../story/interruptions.js";
import { chapterLabel } from "../story/language.js";
import { countWords } from "../story/lengths.js";
import type { ReviewKind } from "../story/novel.js";
import type { Arc, Plot } from "../story/plot.js";
import { blockersOf } from "../story/review.js";
import type { Job, TakeKind } from "../story/steps.js";
import { oneLine } from "../story/text.js";
import { showDraft } from "./draft-feed.js";
import { addEntries, knownFrom } from "./entries.js";
import { foldBible } from "./fold.js";
import { readBible } from "./read-bible.js";
import { bestWork, required } from "./rounds.js";

interface Commit {
  tx: Db;
  novel: Novel;
  take: Take;
  rows: WorkRow[];
}

function put<Kind extends keyof Documents>(
  { tx, novel, take }: Commit,
  kind: Kind,
  chapter: number,
  body: Documents[Kind],
): Promise<void> {
  return putDocument(tx, novel, { kind, chapter, takeId: take.id }, body);
}

async function putOutlines(commit: Commit, arc: Arc, plot: Plot | undefined): Promise<void> {
  const { tx, novel, take } = commit;
  if (plot) await put(commit, "plot", 0, plot);
  await retractDocuments(tx, novel, "outline", { from: take.chapter, to: MAX_CHAPTERS });
  for (const [index, outline] of arc.chapters.entries()) await put(commit, "outline", take.chapter + index, outline);
}

async function commitFoundation(commit: Commit): Promise<void> {
  const { tx, novel, rows } = commit;
  const work = required(workAt(rows), "charter", "world", "style", "cast", "plot", "arc");
  for (const kind of ["charter", "world", "style", "cast"] as const) await put(commit, kind, 0, work[kind]);
  await putOutlines(commit, work.arc, work.plot);
  await foldBible(tx, novel, 1, work);
  await updateNovel(tx, novel, { title: novel.brief.title ?? oneLine(work.charter.title) });
}

async function commitArc(commit: Commit): Promise<void> {
  const { tx, novel, take, rows } = commit;
  const work = workAt(rows);
  await putOutlines(commit, required(work, "arc").arc, work.plot);
  if (!work.plot) return;
  const known = knownFrom(await readBible(tx, novel.id, MAX_CHAPTERS));
  await addEntries(tx, novel, known, { source: "plot", since: take.chapter - 1, threads: work.plot.threads });
}

/** Adds a version of a chapter, whoever wrote it. */
export async function addChapter(tx: Db, novel: Novel, chapter: Omit<NewChapter, "label" | "words">): Promise<void> {
  const { language } = novel.brief;
  const { number, title, text, findings } = chapter;
  const words = countWords(text, language);
  const { version } = await insertChapterVersion(tx, novel, {
    ...chapter,
    label: chapterLabel(number, language),
    words,
  });
  await updateNovel(tx, novel, { chaptersDone: Math.max(novel.chaptersDone, number) });
  const passed = blockersOf(findings).length === 0;
  await appendEvent(tx, novel.id, { type: "chapter", chapter: number, version, title, words, passed });
}

async function commitChapter(commit: Commit): Promise<void> {
  const { tx, novel, take, rows } = commit;
  if (await findFirstUnread(tx, novel.id)) throw new Halted();
  const work = required(bestWork(rows), "plan", "draft", "review", "extraction", "summary");
  await showDraft(tx, take, work.draft.text);
  await addChapter(tx, novel, {
    number: take.chapter,
    title: oneLine(work.plan.title),
    text: work.draft.text,
    author: "model",
    takeId: take.id,
    findings: work.review.findings,
    extraction: work.extraction,
  });
  await put(commit, "plan", take.chapter, work.plan);
  await put(commit, "summary", take.chapter, work.summary);
  await foldBible(tx, novel, take.chapter);
}

async function commitReading(commit: Commit): Promise<void> {
  const { tx, novel, take, rows } = commit;
  const work = required(workAt(rows), "extraction", "summary");
  const chapter = await findChapter(tx, novel.id, take.chapter);
  if (chapter) await saveExtraction(tx, chapter.id, work.extraction);
  await put(commit, "summary", take.chapter, work.summary);
  await foldBible(tx, novel, take.chapter);
}

async function commitPublication({ tx, novel, rows }: Commit): Promise<void> {
  const { title, blurb } = required(workAt(rows), "publication").publication;
  await updateNovel(tx, novel, { title: novel.brief.title ?? oneLine(title), blurb });
}

interface Rule {
  write(commit: Commit): Promise<void>;
  /** The work was judged against one revision of the story, and counts only at that one. */
  goesStale: boolean;
  review: ReviewKind | null;
}

const RULES: Record<TakeKind, Rule> = {
  foundation: { write: commitFoundation, goesStale: false, review: "foundation" },
  arc: { write: commitArc, goesStale: false, review: null },
  chapter: { write: commitChapter, goesStale: true, review: "chapter" },
  reading: { write: commitReading, goesStale: true, review: null },
  finish: { write: commitPublication, goesStale: false, review: null },
};

/** Moves a take's work into the story: in one transaction, and once, however many attempts get here. */
export function commitTake(db: Db, job: Job): Promise<void> {
  return withNovel(db, job.novelId, async (tx, novel) => {
    const take = await getTake(tx, job.takeId);
    if (take.status === "committed") return;
    await assertMayWork(tx, novel, take);
    const rule = RULES[take.kind];
    if (take.round !== job.round || (rule.goesStale && take.revision !== novel.revision)) throw new Halted();

    await raiseRevision(tx, novel);
    await rule.write({ tx, novel, take, rows: await listWork(tx, take.id) });
    await updateTake(tx, take, { status: "committed", awaiting: rule.review });
  });
}

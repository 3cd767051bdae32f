import { findChapter, findFirstToRead } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { findDocument, listDocuments, readFoundation, retractDocuments } from "../../db/novels/documents.js";
import { raiseRevision, updateNovel, withNovel } from "../../db/novels/novels.js";
import { saveResearch } from "../../db/research/research.js";
import { assertMayWork, getRunTake, listWork, updateTake, workAt } from "../../db/runs/takes.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import type { ReviewKind } from "../../domain/novels/novel.js";
import { throughOf, volumeIndexAt } from "../../domain/planning/arc.js";
import { developmentOf } from "../../domain/planning/development.js";
import type { Work } from "../../domain/runs/documents.js";
import { Halted } from "../../domain/runs/interruptions.js";
import type { TakeKind } from "../../domain/runs/steps.js";
import { inScript } from "../../domain/text/script.js";
import { oneLine } from "../../domain/text/strings.js";
import type { Prompts } from "../../settings/prompts.js";
import { replotBible, replotThreads, seedBible } from "../bible/seed-bible.js";
import { addChapter } from "../chapters/add-chapter.js";
import { assertNotAuthors } from "../drafts/next-chapter.js";
import { recordChapterImpact } from "../impacts/impacts.js";
import { bestRows, requireWork } from "../takes/take-work.js";
import { commitCastSheet } from "./commit-cast-sheet.js";
import { commitReading } from "./commit-edited-chapter.js";
import { attributionOf, type Commit, putWorkDocument, readingOf, remember } from "./commit-parts.js";
import { commitUnderstanding } from "./read-overrides.js";
import { streamDraft } from "./stream-draft.js";

/** Outlines that only fill a gap in the arc in hand begin no new one. */
async function putArc(commit: Commit): Promise<void> {
  const { tx, novel, take, rows } = commit;
  const work = workAt(rows);
  const { plot, currentArc } = await readFoundation(tx, novel.id);
  if (!work.plot && currentArc && take.chapter <= currentArc.to) return;
  const review = work["arc-review"];
  const revised = plot && review?.volume && { [volumeIndexAt(plot, take.chapter)]: review.volume };
  const volumes = work.plot ? {} : { ...currentArc?.volumes, ...revised };
  const isSuggestion = (await findDocument(tx, novel.id, { kind: "plot", chapter: 0 }))?.maker === "author";
  const arc = { from: take.chapter, to: throughOf(take, work), review, volumes, isSuggestion };
  await putWorkDocument(commit, "current-arc", 0, arc, review ? "arc-review" : "arc");
}

/** The author's own outlines stand, even one that came while the plotter was at work. */
async function putOutlines(commit: Commit, { arc, plot }: Pick<Work, "arc"> & Partial<Work>): Promise<void> {
  const { tx, novel, take } = commit;
  if (plot) await putWorkDocument(commit, "plot", 0, plot, "plot");
  await putArc(commit);
  await retractDocuments(tx, novel, "outline", { from: take.chapter, to: MAX_CHAPTERS }, false);
  const last = arc.chapters.at(-1)?.chapter ?? 0;
  const authors = await listDocuments(tx, novel.id, "outline", { from: take.chapter, to: last });
  for (const { chapter, ...outline } of arc.chapters) {
    if (!authors.some((own) => own.chapter === chapter))
      await putWorkDocument(commit, "outline", chapter, outline, "arc");
  }
}

async function commitResearch({ tx, novel, rows }: Commit): Promise<void> {
  await saveResearch(tx, novel.id, requireWork(workAt(rows), "research").research);
}

async function commitFoundation(commit: Commit): Promise<void> {
  const { tx, novel, rows } = commit;
  const work = requireWork(workAt(rows), "charter", "world", "style", "cast", "plot", "arc");
  const earlier = await findDocument(tx, novel.id, { kind: "cast", chapter: 0 });
  for (const kind of ["charter", "world", "style", "cast"] as const)
    await putWorkDocument(commit, kind, 0, work[kind], kind);
  await putOutlines(commit, work);
  await seedBible(tx, novel, work, earlier?.body, (kind) => attributionOf(commit, kind));
  await replotThreads(tx, novel, work.arc.threads ?? [], attributionOf(commit, "arc"));
  const [{ listing, treatment }, development] = [workAt(rows), developmentOf(workAt(rows))];
  if (development) await putWorkDocument(commit, "development", 0, development, "conceptions");
  if (treatment) await putWorkDocument(commit, "treatment", 0, treatment, "treatment");
  if (listing) await putWorkDocument(commit, "listing", 0, listing, "listing");
  await commitResearch(commit);
  await updateNovel(tx, novel, {
    title: novel.brief.title ?? oneLine(work.charter.title),
    blurb: listing && !novel.hasOwnBlurb ? listing.blurb : novel.blurb,
  });
}

async function commitArc(commit: Commit): Promise<void> {
  const { tx, novel, take, rows } = commit;
  const work = workAt(rows);
  await putOutlines(commit, { ...work, ...requireWork(work, "arc") });
  await replotThreads(tx, novel, work["arc-review"]?.threads ?? [], attributionOf(commit, "arc-review"));
  if (work.plot) await replotBible(tx, novel, work.plot, take.chapter - 1, attributionOf(commit, "plot"));
  await replotThreads(tx, novel, work.arc?.threads ?? [], attributionOf(commit, "arc"));
}

async function commitChapter(commit: Commit): Promise<void> {
  const { tx, novel, take, rows } = commit;
  if (await findFirstToRead(tx, novel.id)) throw new Halted();
  await assertNotAuthors(tx, novel, take);
  const { plan, draft, judgement, extraction, summary } = requireWork(
    workAt(rows),
    "plan",
    "draft",
    "judgement",
    "extraction",
    "summary",
  );
  await streamDraft(tx, take, draft.text);
  // The audit revises only the text, and the author may have given the title since the plan did.
  const revised = take.redoAt === "audit" ? await findChapter(tx, novel.id, take.chapter) : undefined;
  const chapter = {
    number: take.chapter,
    title: revised?.title ?? (await inScript(oneLine(plan.title), novel.brief)),
    text: draft.text,
    author: "model" as const,
    via: "run" as const,
    takeId: take.id,
    findings: judgement.findings,
    extraction: await readingOf(commit, { extraction, summary }, draft.text),
  };
  await addChapter(tx, novel, chapter, attributionOf(commit, "draft"));
  const kept = await findDocument(tx, novel.id, { kind: "plan", chapter: take.chapter });
  if (kept?.maker !== "author" && take.redoAt !== "audit")
    await putWorkDocument(commit, "plan", take.chapter, plan, "plan");
  await remember(commit, draft.text, summary);
  const redone = take.chapter < novel.chaptersDone && (await findChapter(tx, novel.id, take.chapter));
  if (redone) await recordChapterImpact(tx, novel, redone);
}

async function commitPublication({ tx, novel, rows }: Commit): Promise<void> {
  const { title, blurb } = requireWork(workAt(rows), "publication").publication;
  // A serial has been read under its title from the first chapter on.
  await updateNovel(tx, novel, {
    title: novel.brief.title ?? (novel.craft.listing ? novel.title : oneLine(title)),
    blurb: novel.hasOwnBlurb ? novel.blurb : blurb,
  });
}

interface Rule {
  write(commit: Commit): Promise<void>;
  /** The work was judged against one revision of the story, and counts only at that one. */
  goesStale: boolean;
  review: ReviewKind | null;
}

const RULES: Record<TakeKind, Rule> = {
  foundation: { write: commitFoundation, goesStale: false, review: "foundation" },
  research: { write: commitResearch, goesStale: false, review: null },
  arc: { write: commitArc, goesStale: false, review: null },
  chapter: { write: commitChapter, goesStale: true, review: "chapter" },
  reading: { write: commitReading, goesStale: true, review: null },
  override: { write: commitUnderstanding, goesStale: false, review: null },
  "cast-sheet": { write: commitCastSheet, goesStale: false, review: null },
  finish: { write: commitPublication, goesStale: false, review: null },
};

/** Moves a take's work into the story: in one transaction, and once, however many attempts get here. */
export function commitTake(db: Db, prompts: Prompts, takeRef: TakeRef): Promise<void> {
  return withNovel(db, takeRef.novelId, async (tx, novel) => {
    const take = await getRunTake(tx, takeRef.takeId);
    if (take.status === "committed") return;
    await assertMayWork(tx, novel, take);
    const rule = RULES[take.kind];
    if (take.round !== takeRef.round || (rule.goesStale && take.revision !== novel.revision)) throw new Halted();

    // Neither an override's scope nor an outline is part of the story that a draft was checked against.
    if (take.kind !== "override") await raiseRevision(tx, novel);
    await rule.write({ tx, prompts, novel, take, rows: bestRows(await listWork(tx, take.id)) });
    await updateTake(tx, take, { status: "committed", awaiting: rule.review });
  });
}

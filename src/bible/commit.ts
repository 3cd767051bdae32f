import type { Agency } from "../db/change-log.js";
import { type ChapterVersion, findChapter, findFirstUnread, saveExtraction } from "../db/chapters.js";
import type { Db } from "../db/connect.js";
import { findDocument, listDocuments, putDocument, retractDocuments } from "../db/documents.js";
import { type Novel, raiseRevision, updateNovel, withNovel } from "../db/novels.js";
import { saveResearch } from "../db/research.js";
import { assertMayWork, getRunTake, listWork, type Take, updateTake, workAt, type WorkRow } from "../db/takes.js";
import type { Prompts } from "../settings/prompts.js";
import type { AgentName } from "../story/agents.js";
import { MAX_CHAPTERS } from "../story/brief.js";
import type { Reading } from "../story/changes.js";
import type { Documents, Work } from "../story/documents.js";
import { verify } from "../story/extraction.js";
import { Halted } from "../story/interruptions.js";
import type { ReviewKind } from "../story/novel.js";
import { inScript } from "../story/script.js";
import type { Job, TakeKind } from "../story/steps.js";
import { type Summaries, SummaryLevel } from "../story/summaries.js";
import { oneLine } from "../story/text.js";
import { addChapter, putSummaries } from "./add-chapter.js";
import { showDraft } from "./draft-feed.js";
import { foldBible } from "./fold.js";
import { foundBible, replotBible } from "./found.js";
import { recordChapterImpact } from "./impacts.js";
import { reportOn } from "./reports.js";
import { bestRows, required } from "./rounds.js";
import { verifyNames } from "./verify-names.js";

interface Commit {
  tx: Db;
  prompts: Prompts;
  novel: Novel;
  take: Take;
  /** The take's work, as far as its best round. */
  rows: WorkRow[];
}

const MAKERS: Record<keyof Work, AgentName> = {
  charter: "coordinator",
  research: "researcher",
  world: "world-builder",
  style: "stylist",
  cast: "character-designer",
  plot: "plotter",
  arc: "plotter",
  plan: "planner",
  nearest: "librarian",
  draft: "writer",
  screening: "writer",
  review: "checker",
  inquiry: "investigator",
  critique: "editor",
  sensitivity: "sensitivity-reader",
  judgement: "editor",
  listing: "publisher",
  extraction: "archivist",
  summary: "summarizer",
  publication: "publisher",
};

function agencyOf({ rows }: Commit, kind: keyof Work): Agency {
  return { maker: MAKERS[kind] ?? "checker", callId: rows.findLast((row) => row.kind === kind)?.callId ?? null };
}

async function put<Kind extends keyof Documents>(
  commit: Commit,
  kind: Kind,
  chapter: number,
  body: Documents[Kind],
  from: keyof Work,
): Promise<void> {
  await putDocument(commit.tx, commit.novel, { kind, chapter }, body, agencyOf(commit, from));
}

/** The author's own outlines stand, even one that came while the plotter was at work. */
async function putOutlines(commit: Commit, { arc, plot }: Pick<Work, "arc"> & Partial<Work>): Promise<void> {
  const { tx, novel, take } = commit;
  if (plot) await put(commit, "plot", 0, plot, "plot");
  await retractDocuments(tx, novel, "outline", { from: take.chapter, to: MAX_CHAPTERS }, false);
  const authors = await listDocuments(tx, novel.id, "outline", { from: take.chapter, to: take.through });
  for (const { chapter, ...outline } of arc.chapters) {
    if (!authors.some((own) => own.chapter === chapter)) await put(commit, "outline", chapter, outline, "arc");
  }
}

async function commitResearch({ tx, novel, rows }: Commit): Promise<void> {
  await saveResearch(tx, novel.id, required(workAt(rows), "research").research);
}

async function commitFoundation(commit: Commit): Promise<void> {
  const { tx, novel, rows } = commit;
  const work = required(workAt(rows), "charter", "world", "style", "cast", "plot", "arc");
  const earlier = await findDocument(tx, novel.id, { kind: "cast", chapter: 0 });
  for (const kind of ["charter", "world", "style", "cast"] as const) await put(commit, kind, 0, work[kind], kind);
  await putOutlines(commit, work);
  await foundBible(tx, novel, work, earlier?.body, (kind) => agencyOf(commit, kind));
  const { listing } = workAt(rows);
  if (listing) await put(commit, "listing", 0, listing, "listing");
  await commitResearch(commit);
  await updateNovel(tx, novel, {
    title: novel.brief.title ?? oneLine(work.charter.title),
    blurb: listing && !novel.hasOwnBlurb ? listing.blurb : novel.blurb,
  });
}

async function commitArc(commit: Commit): Promise<void> {
  const { tx, novel, take, rows } = commit;
  const work = workAt(rows);
  await putOutlines(commit, { ...work, ...required(work, "arc") });
  if (work.plot) await replotBible(tx, novel, work.plot, take.chapter - 1, agencyOf(commit, "plot"));
}

async function readingOf(
  commit: Commit,
  { extraction, summary }: Pick<Work, "extraction" | "summary">,
  text: string,
): Promise<Reading> {
  const { tx, novel, take } = commit;
  const changes = await verifyNames(tx, novel, take, text, verify(extraction, take.chapter, text));
  const otherwise = novel.proposals === "all" ? "proposal-mode" : null;
  return {
    changes: changes.map(({ change, doubt }) => ({ change, doubt: doubt ?? otherwise })),
    callId: agencyOf(commit, "extraction").callId,
    summaries: summary,
  };
}

async function remember(commit: Commit, text: string, summaries: Partial<Summaries>): Promise<void> {
  const { tx, prompts, novel, take, rows } = commit;
  await putSummaries(tx, novel, take.chapter, summaries, agencyOf(commit, "summary"));
  await foldBible(tx, novel, take.chapter, agencyOf(commit, "extraction"));
  await put(commit, "report", take.chapter, await reportOn(tx, prompts, novel, take.chapter, text, rows), "critique");
}

async function commitChapter(commit: Commit): Promise<void> {
  const { tx, novel, take, rows } = commit;
  if (await findFirstUnread(tx, novel.id)) throw new Halted();
  const { plan, draft, judgement, extraction, summary } = required(
    workAt(rows),
    "plan",
    "draft",
    "judgement",
    "extraction",
    "summary",
  );
  await showDraft(tx, take, draft.text);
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
  await addChapter(tx, novel, chapter, agencyOf(commit, "draft"));
  const kept = await findDocument(tx, novel.id, { kind: "plan", chapter: take.chapter });
  if (kept?.maker !== "author" && take.redoAt !== "audit") await put(commit, "plan", take.chapter, plan, "plan");
  await remember(commit, draft.text, summary);
  const redone = take.chapter < novel.chaptersDone && (await findChapter(tx, novel.id, take.chapter));
  if (redone) await recordChapterImpact(tx, novel, redone);
}

/** A summary that the author has saved since this version is of this text, and stands. */
async function sparingAuthors(
  { tx, novel }: Commit,
  chapter: ChapterVersion,
  made: Summaries,
): Promise<Partial<Summaries>> {
  const left: Partial<Summaries> = {};
  for (const level of SummaryLevel.options) {
    const current = await findDocument(tx, novel.id, { kind: `${level}-summary`, chapter: chapter.number });
    if (current?.maker !== "author" || current.added <= chapter.added) left[level] = made[level];
  }
  return left;
}

async function commitReading(commit: Commit): Promise<void> {
  const { tx, novel, take, rows } = commit;
  const { extraction, summary } = required(workAt(rows), "extraction", "summary");
  const chapter = await findChapter(tx, novel.id, take.chapter);
  if (chapter) await saveExtraction(tx, chapter.id, await readingOf(commit, { extraction, summary }, chapter.text));
  await remember(commit, chapter?.text ?? "", chapter ? await sparingAuthors(commit, chapter, summary) : summary);
  if (chapter) await recordChapterImpact(tx, novel, chapter);
}

async function commitPublication({ tx, novel, rows }: Commit): Promise<void> {
  const { title, blurb } = required(workAt(rows), "publication").publication;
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
  finish: { write: commitPublication, goesStale: false, review: null },
};

/** Moves a take's work into the story: in one transaction, and once, however many attempts get here. */
export function commitTake(db: Db, prompts: Prompts, job: Job): Promise<void> {
  return withNovel(db, job.novelId, async (tx, novel) => {
    const take = await getRunTake(tx, job.takeId);
    if (take.status === "committed") return;
    await assertMayWork(tx, novel, take);
    const rule = RULES[take.kind];
    if (take.round !== job.round || (rule.goesStale && take.revision !== novel.revision)) throw new Halted();

    await raiseRevision(tx, novel);
    await rule.write({ tx, prompts, novel, take, rows: bestRows(await listWork(tx, take.id)) });
    await updateTake(tx, take, { status: "committed", awaiting: rule.review });
  });
}

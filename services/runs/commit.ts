import { type ChapterVersion, findChapter, findFirstToRead, saveExtraction } from "../../db/chapters/chapters.js";
import { serialAt } from "../../db/chapters/order.js";
import type { Db } from "../../db/connect.js";
import type { Attribution } from "../../db/novels/change-log.js";
import {
  clearOutdated,
  findDocument,
  listDocuments,
  putDocument,
  retractDocuments,
} from "../../db/novels/documents.js";
import { type Novel, raiseRevision, updateNovel, withNovel } from "../../db/novels/novels.js";
import { saveResearch } from "../../db/research/research.js";
import {
  assertMayWork,
  getRunTake,
  listWork,
  type Take,
  updateTake,
  workAt,
  type WorkRow,
} from "../../db/runs/takes.js";
import type { Reading } from "../../domain/bible/changes.js";
import { verify } from "../../domain/bible/extraction.js";
import type { AgentName } from "../../domain/calls/agents.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { type Summaries, SummaryLevel } from "../../domain/chapters/summaries.js";
import type { ReviewKind } from "../../domain/novels/novel.js";
import type { Documents, Work } from "../../domain/runs/documents.js";
import { Halted } from "../../domain/runs/interruptions.js";
import type { TakeKind } from "../../domain/runs/steps.js";
import { inScript } from "../../domain/text/script.js";
import { oneLine } from "../../domain/text/strings.js";
import type { Prompts } from "../../settings/prompts.js";
import { foldBible } from "../bible/fold.js";
import { replotBible, seedBible } from "../bible/seed-bible.js";
import { addChapter, putSummaries } from "../chapters/add-chapter.js";
import { replaceSummaries } from "../chapters/outdate-summaries.js";
import { getChapterVersion } from "../chapters/read-chapters.js";
import { reportOn } from "../checks/reports.js";
import { verifyNames } from "../checks/verify-names.js";
import { recordChapterImpact } from "../impacts/impacts.js";
import { bestRows, requireWork } from "../takes/take-work.js";
import { streamDraft } from "./stream-draft.js";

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

function attributionOf({ rows }: Commit, kind: keyof Work): Attribution {
  return { maker: MAKERS[kind] ?? "checker", callId: rows.findLast((row) => row.kind === kind)?.callId ?? null };
}

async function put<Kind extends keyof Documents>(
  commit: Commit,
  kind: Kind,
  chapter: number,
  body: Documents[Kind],
  from: keyof Work,
): Promise<void> {
  await putDocument(commit.tx, commit.novel, { kind, chapter }, body, attributionOf(commit, from));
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
  await saveResearch(tx, novel.id, requireWork(workAt(rows), "research").research);
}

async function commitFoundation(commit: Commit): Promise<void> {
  const { tx, novel, rows } = commit;
  const work = requireWork(workAt(rows), "charter", "world", "style", "cast", "plot", "arc");
  const earlier = await findDocument(tx, novel.id, { kind: "cast", chapter: 0 });
  for (const kind of ["charter", "world", "style", "cast"] as const) await put(commit, kind, 0, work[kind], kind);
  await putOutlines(commit, work);
  await seedBible(tx, novel, work, earlier?.body, (kind) => attributionOf(commit, kind));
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
  await putOutlines(commit, { ...work, ...requireWork(work, "arc") });
  if (work.plot) await replotBible(tx, novel, work.plot, take.chapter - 1, attributionOf(commit, "plot"));
}

async function readingOf(
  commit: Commit,
  { extraction, summary }: Pick<Work, "extraction" | "summary">,
  text: string,
): Promise<Reading> {
  const { tx, novel, take } = commit;
  const changes = await verifyNames(
    tx,
    novel,
    take,
    text,
    verify(extraction, await serialAt(tx, novel.id, take.chapter), text),
  );
  const otherwise = novel.proposals === "all" ? "proposal-mode" : null;
  return {
    changes: changes.map(({ change, doubt }) => ({ change, doubt: doubt ?? otherwise })),
    callId: attributionOf(commit, "extraction").callId,
    summaries: summary,
  };
}

async function remember(commit: Commit, text: string, summaries: Partial<Summaries>): Promise<void> {
  const { tx, prompts, novel, take, rows } = commit;
  await replaceSummaries(tx, novel, take.chapter, summaries, attributionOf(commit, "summary"));
  await foldBible(tx, novel, take.chapter, attributionOf(commit, "extraction"));
  await put(commit, "report", take.chapter, await reportOn(tx, prompts, novel, take.chapter, text, rows), "critique");
}

async function commitChapter(commit: Commit): Promise<void> {
  const { tx, novel, take, rows } = commit;
  if (await findFirstToRead(tx, novel.id)) throw new Halted();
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

    await raiseRevision(tx, novel);
    await rule.write({ tx, prompts, novel, take, rows: bestRows(await listWork(tx, take.id)) });
    await updateTake(tx, take, { status: "committed", awaiting: rule.review });
  });
}

/** A chapter that has been read has only its outdated summaries made again, and the story so far, which costs no more. */
async function commitSummaries(commit: Commit, chapter: ChapterVersion, reading: Reading): Promise<void> {
  const { tx, prompts, novel, rows } = commit;
  const { summary } = requireWork(workAt(rows), "summary");
  const wanted: Partial<Summaries> = {};
  for (const level of SummaryLevel.options) {
    const current = await findDocument(tx, novel.id, { kind: `${level}-summary`, chapter: chapter.number });
    if (current?.isOutdated || (level === "rolling" && current?.maker !== "author")) wanted[level] = summary[level];
  }
  await putSummaries(tx, novel, chapter.number, wanted, attributionOf(commit, "summary"));
  await saveExtraction(tx, chapter.id, { ...reading, summaries: summary });
  if (chapter.via === "split" || chapter.via === "join")
    await put(
      commit,
      "report",
      chapter.number,
      await reportOn(tx, prompts, novel, chapter.number, chapter.text, rows),
      "critique",
    );
}

async function commitReading(commit: Commit): Promise<void> {
  const { tx, novel, take, rows } = commit;
  const chapter = await getChapterVersion(tx, novel, take.chapter);
  if (chapter.extraction) await commitSummaries(commit, chapter, chapter.extraction);
  else {
    const { extraction, summary } = requireWork(workAt(rows), "extraction", "summary");
    await saveExtraction(tx, chapter.id, await readingOf(commit, { extraction, summary }, chapter.text));
    await remember(commit, chapter.text, await sparingAuthors(commit, chapter, summary));
    await recordChapterImpact(tx, novel, chapter);
  }
  await clearOutdated(tx, novel.id, chapter.number);
}

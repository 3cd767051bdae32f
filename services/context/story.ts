import { readTexts } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { bodiesOf, FOUNDATION_RANGES, foundationIn, readRanges } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { listCards } from "../../db/research/research.js";
import { listOverrides } from "../../db/runs/overrides.js";
import { getTake, listWork, type Take, workAt } from "../../db/runs/takes.js";
import type { Numbering } from "../../domain/chapters/numbering.js";
import type { Craft } from "../../domain/checks/craft.js";
import type { Report } from "../../domain/checks/report.js";
import { windowRoom } from "../../domain/context/window.js";
import type { Brief } from "../../domain/novels/brief.js";
import type { EarlierBooks, Series } from "../../domain/novels/series.js";
import { LONGEST_ARC, throughOf } from "../../domain/planning/arc.js";
import { withOwnCharter } from "../../domain/planning/charter-edits.js";
import type { NumberedOutline } from "../../domain/planning/outline.js";
import { focusOfPlan, type Plan } from "../../domain/planning/plan.js";
import { type FactCard, MOST_CARDS } from "../../domain/research/research.js";
import type { Foundation, Work } from "../../domain/runs/documents.js";
import type { Override } from "../../domain/runs/overrides.js";
import { contextBudget, contextReserve } from "../../domain/text/lengths.js";
import { withLaterRenames } from "../bible/later-renames.js";
import { readNumbering, voiceChapter } from "../novels/imported-book.js";
import { bestRows } from "../takes/take-work.js";
import { readSecrets, type StorySecrets } from "./author-secrets.js";
import { type Evidence, findEvidence } from "./evidence.js";
import { type Candidates, findCandidates } from "./recall.js";
import { type Glimpse, readGlimpses } from "./returning.js";
import { loadSlice, type Slice } from "./slice.js";
import { type Closing, closingAt, type StorySummaries, summariesIn, summaryRanges } from "./summaries.js";
import { readLastArc, readWindow, type Window } from "./window.js";

const OUTLINES_AHEAD = 3;

/** A moment in the work on a novel. */
export interface StoryPosition {
  take: Pick<Take, "kind" | "chapter" | "through" | "total" | "approach" | "redoOf" | "redoAt">;
  round: number;
  work: Partial<Work>;
  /** Stands in for the chapter's plan. */
  focus?: string;
  /** The chapter as it stands in the author's editor. */
  text?: string;
}

/** All that the agents of a take may draw on: the story as it stood when the take's chapter began, and the take's own work. */
export interface Story extends Omit<StoryPosition, "focus" | "text">, Slice, StorySecrets {
  novelId: string;
  brief: Brief;
  title: string;
  craft: Craft;
  numbering: Numbering;
  /** How many of its first chapters came from a file. */
  imported: number;
  series: Series | null;
  earlierBooks: EarlierBooks | undefined;
  /** Those of the last chapters, oldest first. */
  reports: (Report & { chapter: number })[];
  /** The chapters of the arc before, for its review. */
  lastArc: { chapter: number; text: string }[];
  /** The author has edited the plot. */
  isPlotAuthors: boolean;
  cards: FactCard[];
  /** Earlier sentences that bear on what `text` says, best first. */
  evidence: Evidence[];
  recalled: Candidates | undefined;
  glimpses: Glimpse[];
  /** The book's last chapter, unless it is a serial that goes on. */
  end: number | null;
  /** The writer's context, in tokens. */
  budget: number;
  /** The author has set that as a limit, within which whole chapters must fit too. */
  isBudgetFixed: boolean;
  /** In tokens. */
  windowRoom: number;
  /** Loaded for those who read it. */
  window: Window | undefined;
  /** The share of an agent's budget that is kept for the layers that may be cut. */
  reserve: number;
  foundation: Foundation;
  summaries: StorySummaries;
  closing: Closing;
  outlines: NumberedOutline[];
  /** The plans of the two chapters before. */
  plans: (Plan & { chapter: number })[];
  authorsPlan: Plan | undefined;
  /** Texts in the book. This chapter's own and the next are there only when it is read or written again. */
  chapters: { voice?: string; before?: string; current?: string; after?: string };
  /** What the chapter is to be about. */
  focus: string;
  /** The text that the reviewers read: the take's draft, or else the author's own chapter. */
  text: string;
  /** The work that the author asked to have done again. */
  earlier: Partial<Work>;
  overrides: Override[];
}

async function readEarlierWork(db: Db, takeId: string): Promise<Partial<Work>> {
  const [{ novelId, revision }, rows] = await Promise.all([getTake(db, takeId), listWork(db, takeId)]);
  return withLaterRenames(db, novelId, { body: workAt(bestRows(rows)), added: revision });
}

/** Reads a bounded part of the story, whatever the book's length. `reads` spares what no layer will show. */
export async function loadStory(db: Db, novel: Novel, storyPosition: StoryPosition, own: string[]): Promise<Story> {
  // The world's rules are among the constants, which all who read the window share.
  const reads = own.includes("window") ? [...own, "world"] : own;
  const { round, work } = storyPosition;
  const take = { ...storyPosition.take, through: throughOf(storyPosition.take, work) };
  const { chapter, through, kind } = take;
  const asOf = kind === "finish" ? chapter : chapter - 1;
  const isAgain = kind === "reading" || take.redoAt !== null;
  const given = storyPosition.focus ?? (work.plan && focusOfPlan(work.plan));
  const recallFor = async (focus: string): Promise<Candidates | undefined> =>
    reads.includes("recall") ? findCandidates(db, novel, focus, asOf, work.nearest?.ids) : undefined;
  // Recall is the longest chain of queries, so it starts first where it can. Its failure is met when it is awaited.
  const recalling = given === undefined ? undefined : recallFor(given);
  recalling?.catch(() => {});
  const lastOutline =
    kind === "foundation" || kind === "arc" ? take.total : Math.min(take.total, through + OUTLINES_AHEAD);
  const voice = Math.min(voiceChapter(novel), asOf);
  const [ranges, texts, earlier, overrides, cards, numbering] = await Promise.all([
    readRanges(db, novel.id, [
      ...FOUNDATION_RANGES,
      { kind: "material", from: 0, to: 0 },
      { kind: "earlier-books", from: 0, to: 0 },
      ...summaryRanges(asOf, reads.includes("history") || reads.includes("closing")),
      { kind: "outline", from: chapter, to: lastOutline },
      { kind: "plan", from: chapter - 2, to: chapter },
      {
        kind: "report",
        from: chapter - (reads.includes("pulse") || reads.includes("arc-text") ? LONGEST_ARC : 2),
        to: asOf,
      },
    ]),
    readTexts(db, novel.id, [voice, chapter - 1, ...(isAgain ? [chapter, chapter + 1] : [])]),
    take.redoOf ? readEarlierWork(db, take.redoOf) : {},
    listOverrides(db, novel.id, { from: kind === "foundation" ? 0 : chapter, to: through }),
    reads.includes("cards") || kind === "foundation" || kind === "research" ? listCards(db, novel.id, MOST_CARDS) : [],
    readNumbering(db, novel),
  ]);
  const [stored, plans] = [foundationIn(ranges), ranges("plan")];

  // What an earlier plotter outlined is being replaced, as is an earlier foundation. Neither must show through.
  const standing = bodiesOf(ranges("outline").filter(({ maker }) => kind === "chapter" || maker === "author"));
  const outline = standing.find((one) => one.chapter === chapter);
  const { anchor, study, edits } = stored;
  const earlierBooks = ranges("earlier-books")[0]?.body;
  const foundation = {
    // A sequel has the world and the voice of the book before until it has its own, but not that book's trouble.
    ...(earlierBooks?.world && { world: { ...earlierBooks.world, conflict: "" } }),
    ...(earlierBooks?.style && { style: earlierBooks.style }),
    ...(kind === "foundation" ? { anchor, study, edits } : stored),
    ...work,
    ...(work.charter && { charter: withOwnCharter(work.charter, edits) }),
  };
  const latest = earlierBooks && asOf === 0 ? novel.brief.premise : ranges("chapter-summary").at(-1)?.body.text;
  const focus = given ?? [outline?.summary, latest].join("\n");
  const isTextRead = reads.includes("chapter") || reads.includes("names");
  const text = storyPosition.text ?? (isTextRead ? (work.draft?.text ?? texts.get(chapter) ?? "") : "");
  const end = novel.openEnded ? null : take.total;
  // A blurb or a cover is for those who have read nothing, so for its maker no secret is ever out.
  const worksOnChapters = ["window", "chapter", "threads", "author-secrets"].some((layer) => reads.includes(layer));
  const world = stored.world ?? earlierBooks?.world;
  const concern = { asOf, take, end, work, world, outline, overrides, focus, text, reads, earlierBooks };
  const [secrets, slice, summaries, recalled, window] = await Promise.all([
    readSecrets(db, novel.id, ranges("material")[0]?.body.secrets, worksOnChapters ? chapter : 0, work.cast),
    loadSlice(db, novel, concern),
    summariesIn(db, ranges),
    recalling ?? recallFor(focus),
    reads.includes("window") ? readWindow(db, novel.id, asOf) : undefined,
  ]);

  return {
    ...slice,
    ...secrets,
    recalled,
    evidence: reads.includes("evidence") ? await findEvidence(db, novel, text, slice.bible) : [],
    glimpses: reads.includes("returning") ? await readGlimpses(db, novel, { ...slice, window, work, focus }) : [],
    take,
    round,
    work,
    novelId: novel.id,
    brief: novel.brief,
    title: novel.title,
    craft: novel.craft,
    numbering,
    imported: novel.imported,
    series: novel.series,
    earlierBooks,
    reports: bodiesOf(ranges("report")),
    lastArc: reads.includes("arc-text") ? await readLastArc(db, novel.id, asOf, stored.currentArc) : [],
    isPlotAuthors: ranges("plot").some(({ maker }) => maker === "author"),
    cards,
    end,
    budget: contextBudget(novel.context, novel.brief.wordsPerChapter, novel.brief.language),
    isBudgetFixed: novel.context !== "standard",
    window,
    windowRoom: windowRoom(novel.context, novel.brief.wordsPerChapter, novel.brief.language),
    reserve: contextReserve(novel.context),
    foundation,
    summaries,
    closing: reads.includes("closing") ? await closingAt(db, novel.id, chapter, stored, summaries) : {},
    outlines: standing,
    plans: bodiesOf(plans).filter((plan) => plan.chapter < chapter),
    authorsPlan: plans.find((plan) => plan.chapter === chapter && plan.maker === "author")?.body,
    chapters: {
      voice: texts.get(voice),
      before: texts.get(chapter - 1),
      current: texts.get(chapter),
      after: texts.get(chapter + 1),
    },
    focus,
    text,
    // The charter and the plot are taken as they stand, since the author may have edited them.
    earlier: {
      ...earlier,
      ...(kind === "foundation" && take.redoOf && stored.charter && { charter: stored.charter }),
      ...(kind === "foundation" && take.redoOf && stored.plot && { plot: stored.plot }),
    },
    overrides,
  };
}

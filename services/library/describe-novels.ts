import { z } from "zod";
import { countPending } from "../../db/bible/proposals.js";
import { countUnread } from "../../db/chapters/chapters.js";
import { listNovelsWithNextDraft } from "../../db/chapters/drafts.js";
import { listSettling } from "../../db/chapters/settling.js";
import { type Db, inSnapshot } from "../../db/connect.js";
import { listNovels, type Novel } from "../../db/novels/novels.js";
import { listOpenCheckpoints } from "../../db/runs/checkpoints.js";
import { listWaitingTakes } from "../../db/runs/provider-waits.js";
import { findStalls } from "../../db/runs/stalls.js";
import { isAside } from "../../db/runs/takes.js";
import { describeWait, ProviderWait } from "../../domain/calls/journal.js";
import { Usage, usageOf } from "../../domain/calls/usage.js";
import { Cause, type CauseIn, type Notices } from "../../domain/causes.js";
import {
  Brief,
  Budget,
  ContextSetting,
  OnBlocked,
  OutsideAgents,
  Pace,
  ProposalMode,
  Reviews,
} from "../../domain/novels/brief.js";
import { Checkpoint, Phase, Status, statusOf } from "../../domain/novels/novel.js";
import { Series } from "../../domain/novels/series.js";
import { type Page, pageBySeq, type PageRequest } from "../../domain/page.js";
import { Language } from "../../domain/text/language.js";
import type { Models } from "../../settings/models.js";
import { rehearsalStart } from "../runs/end-rehearsal.js";

export const NovelSummary = z.object({
  id: z.string(),
  title: z.string(),
  author: z.string().nullable(),
  blurb: z.string().nullable(),
  language: Language,
  status: Status,
  phase: Phase,
  chaptersDone: z.int(),
  chaptersPlanned: z.int(),
  chaptersRead: z.int().describe("Of those done, how many the archivist has read into the bible."),
  chaptersImported: z.int(),
  isReading: z.boolean().describe("What is unread is being read now, whatever the status."),
  released: z.int().describe("How many chapters readers have seen."),
  unlocked: z.array(z.int()).describe("Released chapters that may be changed all the same."),
  pace: Pace,
  restsUntil: z
    .string()
    .nullable()
    .describe("While the phase is `resting`, unless it waits for a release or for the author."),
  authorHasNext: z.boolean().describe("The chapter after the last has a draft, so the agents do not write it."),
  settling: z
    .object({ chapter: z.int(), until: z.string() })
    .nullable()
    .describe("A chapter that is being saved again and again is read at `until`, unless it is saved once more."),
  place: z.enum(["library", "shelf", "bin", "errand"]),
  copyOf: z.string().nullable().describe("The novel that this was shelved or forked from."),
  series: Series.nullable(),
  rehearsal: z.boolean(),
  notices: z.array(z.string()).describe("What the author should know, such as that this is a rehearsal and why."),
  noticeCauses: z.array(Cause).describe("The same notices as codes."),
  checkpoint: Checkpoint.nullable(),
  providerWait: ProviderWait.nullable(),
  stalledSince: z.string().nullable().describe("It should be at work, and has made no progress since then."),
  usage: Usage,
  budget: Budget,
  checkpoints: Reviews,
  onBlocked: OnBlocked,
  openEnded: z.boolean(),
  proposals: ProposalMode,
  outsideAgents: OutsideAgents,
  pendingProposals: z.int(),
  context: ContextSetting,
  brief: Brief,
  lastEventId: z.int().describe("Give it as Last-Event-ID to hear only what happens from now on."),
  createdAt: z.string(),
});
export type NovelSummary = z.infer<typeof NovelSummary>;

export function rehearsalNotice(missing: string | null): string {
  const filler = "This is a rehearsal: the text is filler, and nothing is spent.";
  return missing ? `${filler} No model is set; to write for real, set ${missing} and start a new novel.` : filler;
}

const REAL_AGAIN =
  "This book was real before. Rewind it to its last real chapter to take all filler out, and go on for real.";

interface Notice {
  cause: CauseIn<Notices>;
  message: string;
}

const notice = (cause: Notice["cause"], message: string): Notice => ({ cause, message });

function stallNotice(since: string): Notice {
  return notice(
    { code: "stalled", since },
    `It has made no progress since ${since}. Nothing is lost. \`longhand doctor\` says whether a part of Longhand is down, and the log has any fault. It may also be queued behind other novels' calls.`,
  );
}

function settlingNotice({ chapter, until }: NonNullable<NovelSummary["settling"]>): Notice {
  return notice(
    { code: "settling", chapter, until },
    `Chapter ${chapter} is being edited. It is read at ${until}, unless it is saved again, and the novel waits for that.`,
  );
}

function restNotice(
  { id, phase, state, restsUntil, pace, chaptersDone }: Novel,
  authorHasNext: boolean,
): Notice | null {
  const chapter = chaptersDone + 1;
  if (authorHasNext && state === "running")
    return notice(
      { code: "author-has-next" },
      `You have a draft of chapter ${chapter}, so the agents do not write it. Save it as a version, or hand it back with DELETE /novels/${id}/chapters/${chapter}/draft.`,
    );
  if (phase !== "resting" || state !== "running") return null;
  return restsUntil
    ? notice(
        { code: "rests-until", perDay: pace.perDay ?? 1, until: restsUntil.toISOString() },
        `It writes ${pace.perDay} a day, and goes on at ${restsUntil.toISOString()}.`,
      )
    : notice(
        { code: "buffer-full", buffer: pace.buffer ?? 0 },
        `Its buffer of ${pace.buffer} is full. It goes on when you release a chapter.`,
      );
}

function seriesNotice({ series }: Novel): Notice | null {
  if (!series?.unread) return null;
  return notice(
    { code: "series-unread", unread: series.unread },
    `Chapters of the earlier books that were unread when this one began: ${series.unread}. Their text is recalled, but their people, deaths and threads are not in this bible. To have them, read that book into its bible, and start its sequel again.`,
  );
}

export async function describeNovels(db: Db, { missing, fault }: Models, novels: Novel[]): Promise<NovelSummary[]> {
  const ids = novels.map(({ id }) => id);
  const open = await listOpenCheckpoints(db, ids);
  const pending = await countPending(db, ids);
  const unread = await countUnread(db, ids);
  const waiting = (await listWaitingTakes(db, ids)).filter(({ kind }) => kind !== "job");
  const edited = await listSettling(db, ids);
  const drafted = await listNovelsWithNextDraft(db, ids);
  const stalls = await findStalls(db, ids);
  const wereReal = await Promise.all(novels.map(async (novel) => (await rehearsalStart(db, novel)) > 0));
  return novels.map((novel, index) => {
    const checkpoint = open.find(({ novelId }) => novelId === novel.id) ?? null;
    const stalledSince = stalls.get(novel.id)?.toISOString() ?? null;
    const isAtWork = novel.state === "running" && !checkpoint;
    const providerWait =
      waiting.find((take) => take.novelId === novel.id && (isAtWork || isAside(novel, take)))?.providerWait ?? null;
    const edit = isAtWork || novel.isReading ? edited.find(({ novelId }) => novelId === novel.id) : undefined;
    const settling = edit ? { chapter: edit.number, until: edit.until.toISOString() } : null;
    const notices = [
      novel.rehearsal ? notice({ code: "rehearsal" }, rehearsalNotice(missing)) : null,
      wereReal[index] ? notice({ code: "was-real" }, REAL_AGAIN) : null,
      providerWait && notice({ code: "provider-wait" }, describeWait(providerWait)),
      stalledSince ? stallNotice(stalledSince) : null,
      restNotice(novel, drafted.has(novel.id)),
      seriesNotice(novel),
      settling && settlingNotice(settling),
      novel.warning ? notice({ code: "context-cut" }, novel.warning) : null,
      fault ? notice({ code: "bad-settings" }, fault) : null,
    ].filter((one) => one !== null);
    return {
      ...novel,
      settling,
      authorHasNext: drafted.has(novel.id),
      language: novel.brief.language,
      status: statusOf(novel.state, checkpoint !== null),
      notices: notices.map(({ message }) => message),
      noticeCauses: notices.map(({ cause }) => cause),
      checkpoint,
      providerWait,
      stalledSince,
      chaptersRead: novel.chaptersDone - (unread.get(novel.id) ?? 0),
      chaptersImported: novel.imported,
      pendingProposals: pending.get(novel.id) ?? 0,
      usage: usageOf(novel, novel.currency),
      restsUntil: novel.restsUntil?.toISOString() ?? null,
      checkpoints: { conception: false, ...novel.reviews },
      lastEventId: novel.lastEvent,
      createdAt: novel.createdAt.toISOString(),
    };
  });
}

export function pageNovels(
  db: Db,
  models: Models,
  { limit, after, place }: PageRequest & { place: Novel["place"] | "all" },
): Promise<Page<NovelSummary>> {
  return inSnapshot(db, async (tx) => {
    const page = await pageBySeq(limit, (most) =>
      listNovels(tx, most, after, place === "all" ? ["library", "shelf", "bin"] : [place]),
    );
    return { ...page, items: await describeNovels(tx, models, page.items) };
  });
}

import { z } from "zod";
import { rehearsalStart } from "../bible/end-rehearsal.js";
import { countUnread } from "../db/chapters.js";
import { listOpenCheckpoints } from "../db/checkpoints.js";
import type { Novel } from "../db/novels.js";
import { countPending } from "../db/proposals.js";
import { listWaitingTakes } from "../db/provider-waits.js";
import { findStalls } from "../db/stalls.js";
import { isAside } from "../db/takes.js";
import {
  Brief,
  Budget,
  ContextSetting,
  OnBlocked,
  OutsideAgents,
  Pace,
  ProposalMode,
  Reviews,
} from "../story/brief.js";
import { describeWait, ProviderWait } from "../story/journal.js";
import { Language } from "../story/language.js";
import { Checkpoint, Phase, Status, statusOf } from "../story/novel.js";
import { Usage, usageOf } from "../story/usage.js";
import { workflowId } from "../workflows/messages.js";
import type { ApiDeps } from "./deps.js";

export const NovelView = z
  .object({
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
    released: z.int().describe("How many chapters readers have seen."),
    unlocked: z.array(z.int()).describe("Released chapters that may be changed all the same."),
    pace: Pace,
    restsUntil: z.string().nullable().describe("While the phase is `resting`, unless it waits for a release."),
    place: z.enum(["library", "shelf", "bin", "errand"]),
    copyOf: z.string().nullable().describe("The novel that this was shelved or forked from."),
    rehearsal: z.boolean(),
    notices: z.array(z.string()).describe("What the author should know, such as that this is a rehearsal and why."),
    workflowId: z.string(),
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
    links: z.object({ temporal: z.string().nullable(), studio: z.string().describe("A path on this server.") }),
  })
  .meta({ id: "Novel" });
export type NovelView = z.infer<typeof NovelView>;

export function rehearsalNotice(missing: string | null): string {
  const filler = "This is a rehearsal: the text is filler, and nothing is spent.";
  return missing ? `${filler} No model is set; to write for real, set ${missing} and start a new novel.` : filler;
}

const REAL_AGAIN =
  "This book was real before. Rewind it to its last real chapter to take all filler out, and go on for real.";

function stallNotice(since: string): string {
  return `It has made no progress since ${since}. Nothing is lost. \`longhand doctor\` says whether a part of Longhand is down, and the log has any fault. It may also be queued behind other novels' calls.`;
}

function restNotice({ phase, state, restsUntil, pace }: Novel): string | null {
  if (phase !== "resting" || state !== "running") return null;
  return restsUntil
    ? `It writes ${pace.perDay} a day, and goes on at ${restsUntil.toISOString()}.`
    : `Its buffer of ${pace.buffer} is full. It goes on when you release a chapter.`;
}

export async function viewNovels({ db, workflows, models }: ApiDeps, novels: Novel[]): Promise<NovelView[]> {
  const ids = novels.map(({ id }) => id);
  const open = await listOpenCheckpoints(db, ids);
  const pending = await countPending(db, ids);
  const unread = await countUnread(db, ids);
  const waiting = (await listWaitingTakes(db, ids)).filter(({ kind }) => kind !== "job");
  const stalls = await findStalls(db, ids);
  const wereReal = await Promise.all(novels.map(async (novel) => (await rehearsalStart(db, novel)) > 0));
  const { missing, fault = null } = models();
  return novels.map((novel, index) => {
    const checkpoint = open.find(({ novelId }) => novelId === novel.id) ?? null;
    const stalledSince = stalls.get(novel.id)?.toISOString() ?? null;
    const isAtWork = novel.state === "running" && !checkpoint;
    const providerWait =
      waiting.find((take) => take.novelId === novel.id && (isAtWork || isAside(novel, take)))?.providerWait ?? null;
    return {
      ...novel,
      language: novel.brief.language,
      status: statusOf(novel.state, checkpoint !== null),
      notices: [
        novel.rehearsal ? rehearsalNotice(missing) : null,
        wereReal[index] ? REAL_AGAIN : null,
        providerWait && describeWait(providerWait),
        stalledSince && stallNotice(stalledSince),
        restNotice(novel),
        novel.warning,
        fault,
      ].filter((notice) => notice !== null),
      workflowId: workflowId(novel.id),
      checkpoint,
      providerWait,
      stalledSince,
      chaptersRead: novel.chaptersDone - (unread.get(novel.id) ?? 0),
      chaptersImported: novel.imported,
      pendingProposals: pending.get(novel.id) ?? 0,
      usage: usageOf(novel, novel.currency),
      restsUntil: novel.restsUntil?.toISOString() ?? null,
      checkpoints: novel.reviews,
      lastEventId: novel.lastEvent,
      createdAt: novel.createdAt.toISOString(),
      links: { temporal: workflows.pageOf(workflowId(novel.id)), studio: `/studio/novels/${novel.id}` },
    };
  });
}

export async function viewNovel(deps: ApiDeps, novel: Novel): Promise<NovelView> {
  return NovelView.parse((await viewNovels(deps, [novel]))[0]);
}

import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { listEventKeys } from "../../db/bible/bible.js";
import { insertProposal, listProposals, type ProposalRow, setStatus } from "../../db/bible/proposals.js";
import { findChapter } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { type Novel, withNovel } from "../../db/novels/novels.js";
import { LIFE_STATUSES } from "../../domain/bible/bible.js";
import type { Change } from "../../domain/bible/changes.js";
import { keyOf } from "../../domain/bible/ids.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { assertBounded } from "../../domain/chapters/summaries.js";
import type { AgentProposal, AgentProposalRequest } from "../../domain/proposals/agent-proposals.js";
import { badField } from "../../domain/refusal.js";
import { findQuote } from "../../domain/text/quotes.js";
import { assertInLibrary, assertUnlocked } from "../novels/locks.js";
import { applyAgentProposals } from "./apply-proposals.js";

type Offered = Change | AgentProposal;

const reason = "outside-agent";
/** A chapter has one of each, so a later offer takes the place of one that still waits. */
const WHOLES = ["chapter", "outline", "plan", "summary"];

const quoteOf = (offer: Offered): string | undefined => ("quote" in offer ? offer.quote : undefined);

/** What could never be accepted is refused now, while the agent is there to mend it. */
async function prepared(
  tx: Db,
  novel: Novel,
  chapter: number,
  offer: Offered,
  waiting: ProposalRow[],
): Promise<Offered> {
  const texts = waiting.flatMap((row) => (row.change.type === "chapter" ? { ...row.change, number: row.chapter } : []));
  const last = Math.max(novel.chaptersDone, ...texts.map(({ number }) => number));
  const most = {
    chapter: last + 1,
    summary: last + 1,
    review: last,
    passage: last,
    plan: MAX_CHAPTERS,
    outline: MAX_CHAPTERS,
  }[offer.type as string];
  if (most !== undefined && (chapter === 0 || chapter > most))
    throw badField("chapter", `a ${offer.type} cannot be for chapter ${chapter}, with ${last} written or proposed`);
  if (offer.type === "summary") assertBounded(novel.brief.language, offer.text);
  if (offer.type === "fact" && keyOf(offer.attribute) === "status" && !LIFE_STATUSES.includes(offer.value))
    throw badField("value", `a status is one of ${LIFE_STATUSES.join(", ")}`);

  const current = await findChapter(tx, novel.id, chapter);
  const text = texts.findLast(({ number }) => number === chapter)?.text ?? current?.text;
  const quote = quoteOf(offer);
  if (quote !== undefined && text !== undefined && !findQuote(text, quote))
    throw badField(
      "quote",
      `is not in chapter ${chapter}. If you have revised its text, save that first`,
      "quote-not-found",
    );
  if (offer.type !== "chapter") return offer;

  assertUnlocked(novel, [chapter]);
  // If the author edits the chapter meanwhile, accepting this must not overwrite that unseen.
  const baseVersion = current?.version ?? 0;
  const seen = offer.baseVersion ?? (current?.via === "outside" ? baseVersion : 0);
  if (seen !== baseVersion)
    throw badField(
      "baseVersion",
      `chapter ${chapter} is at version ${baseVersion}. Read it again, and name the version that you revised`,
      "stale-version",
    );
  return { ...offer, baseVersion };
}

/** Offers with one subject can undo each other, so only a repeat of the latest is no news. */
function subjectOf(chapter: number, offer: Offered): string {
  if (offer.type === "event") return `event ${keyOf(offer.key)}`;
  const { name, entity, attribute, from, to } = offer as Record<string, unknown>;
  return JSON.stringify([offer.type, chapter, name, entity, attribute, from, to]);
}

/** Returns the id of its proposal. */
async function file(tx: Db, novel: Novel, chapter: number, offer: Offered): Promise<string> {
  const waiting = await listProposals(tx, novel.id, { reason, status: "pending" });
  const change = await prepared(tx, novel, chapter, offer, waiting);
  const latest = waiting.findLast((row) => subjectOf(row.chapter, row.change) === subjectOf(chapter, change));
  if (latest && (change.type === "event" || isDeepStrictEqual(latest.change, JSON.parse(JSON.stringify(change)))))
    return latest.id;
  if (latest && WHOLES.includes(change.type)) await setStatus(tx, novel.id, [latest.id], "superseded");
  const id = randomUUID();
  await insertProposal(tx, novel.id, { id, chapter, change, reason });
  return id;
}

async function repeatsTheTimeline(tx: Db, novelId: string, changes: Offered[]): Promise<boolean> {
  const keys = changes.flatMap((change) => (change.type === "event" ? keyOf(change.key) : []));
  if (keys.length === 0) return false;
  const known = new Set((await listEventKeys(tx, { novelId, asOf: MAX_CHAPTERS })).map(keyOf));
  return keys.every((key) => known.has(key));
}

/** What quotes or sums up a chapter waits for its text, and goes in with it. */
async function acceptAtOnce(
  tx: Db,
  novel: Novel,
  { chapter, changes }: AgentProposalRequest,
  ids: string[],
): Promise<void> {
  const bringsText = changes.some(({ type }) => type === "chapter");
  const needsText = changes.some((change) => change.type === "summary" || quoteOf(change) !== undefined);
  if (needsText && !bringsText && chapter > novel.chaptersDone) return;
  await applyAgentProposals(tx, novel, await listProposals(tx, novel.id, { ids, status: "pending" }), false);
  if (bringsText)
    await applyAgentProposals(
      tx,
      novel,
      await listProposals(tx, novel.id, { reason, chapter, status: "pending" }),
      true,
    );
}

/** Files an outside agent's work. When its events are all on the timeline already, it is a repeat, and nothing is filed. */
export function submitProposals(db: Db, novelId: string, request: AgentProposalRequest): Promise<ProposalRow[]> {
  return withNovel(db, novelId, async (tx, novel) => {
    assertInLibrary(novel);
    if (await repeatsTheTimeline(tx, novelId, request.changes)) return [];
    const ids = [];
    for (const offer of request.changes) ids.push(await file(tx, novel, request.chapter, offer));
    if (novel.outsideAgents === "write") await acceptAtOnce(tx, novel, request, ids);
    return listProposals(tx, novelId, { ids });
  });
}

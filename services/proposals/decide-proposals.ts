import { z } from "zod";
import { countPending, listProposals, type ProposalRow, setStatus } from "../../db/bible/proposals.js";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR, logChanges } from "../../db/novels/change-log.js";
import { type Novel, raiseRevision, withNovel } from "../../db/novels/novels.js";
import { LIFE_STATUSES } from "../../domain/bible/bible.js";
import { isHandedIn, type ProposalStatus } from "../../domain/bible/changes.js";
import { Cause } from "../../domain/causes.js";
import { mapPage, type Page, pageBySeq, type PageRequest } from "../../domain/page.js";
import { gistOfAgentProposal, type Proposal } from "../../domain/proposals/agent-proposals.js";
import { Refusal } from "../../domain/refusal.js";
import type { Decisions } from "../../domain/runs/commands.js";
import { foldBible } from "../bible/fold.js";
import { readNovel } from "../novels/read-novel.js";
import { applyAgentProposals, type Refused } from "./apply-proposals.js";

export function viewProposal(row: ProposalRow): Proposal {
  return { ...row, gist: gistOfAgentProposal(row.change) };
}

/** Only pending ones can be decided. Naming one that is already so decided is harmless. */
async function named(tx: Db, novel: Novel, ids: string[], status: "accepted" | "rejected"): Promise<ProposalRow[]> {
  const rows = await listProposals(tx, novel.id, { ids });
  const unknown = ids.find((id) => !rows.some((row) => row.id === id));
  if (unknown) {
    const detail = `This novel has no proposal ${unknown}. One lapses when its chapter is replaced. GET /novels/${novel.id}/proposals lists them.`;
    throw new Refusal("not-found", "proposal-not-found", detail);
  }
  const other = rows.find((row) => row.status !== "pending" && row.status !== status);
  if (other) {
    const detail = `Proposal ${other.id} is already ${other.status}. Add or delete the entry in the bible instead.`;
    throw new Refusal("conflict", "proposal-decided", detail);
  }
  return rows.filter((row) => row.status === "pending");
}

const ODD_STATUS = `A status is one of ${LIFE_STATUSES.join(", ")}. Reject it, and add the fact yourself.`;
const UNKNOWN_NAME = "It names something that is not in the bible. Add that first, or accept the proposal that does.";

function cannotAccept({ id, change }: ProposalRow, why: string): Refusal {
  return new Refusal(
    "conflict",
    "cannot-accept",
    `Proposal ${id} (${gistOfAgentProposal(change)}) cannot be accepted. ${why}`,
  );
}

/** Of "all", a proposal that cannot go into the bible stays pending, and is returned. If one that is named cannot, nothing is decided. */
export async function decideProposals(
  tx: Db,
  novel: Novel,
  { accept = [], reject = [] }: Decisions,
): Promise<Refused[]> {
  const listed = [accept, reject].flatMap((ids) => (ids === "all" ? [] : [...new Set(ids)]));
  if (new Set(listed).size < listed.length)
    throw new Refusal("invalid", "invalid-request", "A proposal cannot be both accepted and rejected. Name it once.");
  const rest = (await listProposals(tx, novel.id, { status: "pending" })).filter(({ id }) => !listed.includes(id));
  const isOdd = ({ change }: ProposalRow): boolean =>
    change.type === "fact" && change.attribute === "status" && !LIFE_STATUSES.includes(change.value);
  const chosen = accept === "all" ? rest.filter((row) => !isOdd(row)) : await named(tx, novel, accept, "accepted");
  const accepted = chosen.filter((row) => !isHandedIn(row));
  const rejected = reject === "all" ? rest : await named(tx, novel, reject, "rejected");
  const odd = chosen.find(isOdd);
  if (odd) throw cannotAccept(odd, ODD_STATUS);

  const idsOf = (rows: ProposalRow[]): string[] => rows.map(({ id }) => id);
  await setStatus(tx, novel.id, idsOf(rejected), "rejected");
  await setStatus(tx, novel.id, idsOf(accepted), "accepted");
  if (accepted.length > 0) await raiseRevision(tx, novel);
  const from = accepted.reduce((least, { chapter }) => Math.min(least, chapter), Infinity);
  const unresolved = new Set(accepted.length > 0 ? await foldBible(tx, novel, from) : []);
  const stuck = accepted.filter(({ id }) => unresolved.has(id));
  await setStatus(tx, novel.id, idsOf(stuck), "pending");
  if (stuck[0] && accept !== "all") throw cannotAccept(stuck[0], UNKNOWN_NAME);
  const { taken, refused } = await applyAgentProposals(
    tx,
    novel,
    chosen.filter((row) => !accepted.includes(row)),
    accept === "all",
  );
  const decided = [...accepted.filter(({ id }) => !unresolved.has(id)), ...taken, ...rejected];
  await logChanges(
    tx,
    novel,
    decided.map((row) => ({
      ...BY_AUTHOR,
      action: rejected.includes(row) ? "rejected" : "accepted",
      kind: "proposal",
      entryId: row.id,
      chapter: row.chapter,
      gist: gistOfAgentProposal(row.change),
    })),
  );
  return [
    ...(accept === "all" ? rest.filter(isOdd) : []).map(({ id }) => ({
      id,
      reason: ODD_STATUS,
      cause: { code: "cannot-accept" },
    })),
    ...stuck.map(({ id }) => ({ id, reason: UNKNOWN_NAME, cause: { code: "unknown-name" } })),
    ...refused,
  ];
}

export const Decided = z.object({
  pending: z.int().describe("How many proposals still wait."),
  refused: z
    .array(z.object({ id: z.string(), reason: z.string(), cause: Cause }))
    .optional()
    .describe("Those of `all` that could not go in, if any."),
});
export type Decided = z.infer<typeof Decided>;

export function answerProposals(db: Db, novelId: string, decisions: Decisions): Promise<Decided> {
  return withNovel(db, novelId, async (tx, novel) => {
    const refused = await decideProposals(tx, novel, decisions);
    return { pending: (await countPending(tx, [novelId])).get(novelId) ?? 0, ...(refused.length > 0 && { refused }) };
  });
}

export function pageProposals(
  db: Db,
  novelId: string,
  query: PageRequest & { status: ProposalStatus; chapter?: number },
): Promise<Page<Proposal>> {
  return readNovel(db, novelId, async (tx) =>
    mapPage(await pageBySeq(query.limit, (limit) => listProposals(tx, novelId, { ...query, limit })), viewProposal),
  );
}

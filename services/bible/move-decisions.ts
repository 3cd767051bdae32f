import { insertStrike } from "../../db/bible/entries.js";
import { copyDecision, listProposals, type ProposalRow } from "../../db/bible/proposals.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";

/** What the author deleted, rejected or accepted stays so when a change gets new words, and with them a new id. */
export async function moveDecisions(
  tx: Db,
  novel: Novel,
  strikes: Map<string, number>,
  moves: Map<string, string>,
  reworded: (change: ProposalRow["change"]) => ProposalRow["change"],
): Promise<void> {
  for (const [id, through] of strikes) {
    const fresh = moves.get(id);
    if (fresh) await insertStrike(tx, novel, fresh, through);
  }
  for (const proposal of await listProposals(tx, novel.id, { ids: [...moves.keys()] })) {
    const id = moves.get(proposal.id);
    if (id && proposal.status !== "pending")
      await copyDecision(tx, { ...proposal, id, change: reworded(proposal.change) });
  }
}

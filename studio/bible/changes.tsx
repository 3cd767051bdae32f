import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import type { Proposal } from "../../domain/proposals/agent-proposals.js";
import { useNovel } from "../client/novel.js";
import { useAll, useGet } from "../client/queries.js";
import { Fold, Section } from "../parts/blocks.js";
import { Impact, isUnsettled } from "../parts/impacts.js";
import { Paged } from "../parts/paged.js";
import { ProposalNote, Proposals } from "../parts/proposals.js";
import { Loaded } from "../parts/states.js";
import { words } from "../words/words.js";

const t = words({
  waiting: [
    (n: number): string => `Changes that wait for your decision: ${n}.`,
    (n: number): string => `有 ${n} 条改动等你定夺。`,
  ],
  touched: ["Later chapters may be at odds with an edit of yours.", "后面的章节可能与你的修改冲突。"],
  look: ["Look at them", "去看看"],
  proposals: ["Proposed changes", "待定的改动"],
  noProposals: ["Nothing waits for your decision.", "没有需要你定夺的改动。"],
  noneSo: ["There are none.", "没有这样的提议。"],
  impacts: ["What your edits touched", "你的修改波及了什么"],
  noImpacts: [
    "When you change a chapter or a fact, the later chapters that relied on it are listed here.",
    "改动某一章或某条设定后，受影响的后续章节会列在这里。",
  ],
});
const fates = words<Record<Exclude<Proposal["status"], "pending">, string>>({
  accepted: ["Accepted", "已采纳"],
  rejected: ["Rejected", "未采纳"],
  superseded: ["Superseded by a later proposal", "已被后来的提议取代"],
});

function Settled({ status }: { status: Proposal["status"] }): ReactNode {
  return (
    <Paged route="/novels/{id}/proposals" options={{ path: useNovel().path, query: { status } }} empty={t.noneSo}>
      {(proposals) => (
        <ul className="ruled">
          {proposals.map((proposal) => (
            <ProposalNote key={proposal.id} proposal={proposal} />
          ))}
        </ul>
      )}
    </Paged>
  );
}

const RECENT_EDITS = 10;

export function ChangesNotice(): ReactNode {
  const { id, path, pendingProposals } = useNovel();
  const impacts = useGet("/novels/{id}/impacts", { path, query: { limit: RECENT_EDITS } }).data?.items ?? [];
  const said = [pendingProposals > 0 && t.waiting(pendingProposals), impacts.some(isUnsettled) && t.touched].filter(
    Boolean,
  );
  return (
    said.length > 0 && (
      <p className="notice">
        {said.join(" ")}{" "}
        <Link to="/studio/novels/$id/bible/{-$tab}" params={{ id, tab: "changes" }}>
          {t.look}
        </Link>
      </p>
    )
  );
}

export function Changes(): ReactNode {
  const { path } = useNovel();
  // An outside agent's work arrives with no event.
  const proposals = useAll("/novels/{id}/proposals", { path }, { every: 3000 });
  return (
    <div className="halves">
      <Section title={t.proposals}>
        <Loaded query={proposals} empty={t.noProposals}>
          {(all) => <Proposals proposals={all} />}
        </Loaded>
        <div className="stack tight">
          {Object.entries(fates).map(([status, title]) => (
            <Fold key={status} title={title}>
              <Settled status={status as keyof typeof fates} />
            </Fold>
          ))}
        </div>
      </Section>
      <Section title={t.impacts}>
        <Paged route="/novels/{id}/impacts" options={{ path }} empty={t.noImpacts}>
          {(impacts) => (
            <ul className="ruled">
              {impacts.map((impact) => (
                <li key={impact.id}>
                  <Impact impact={impact} />
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </Section>
    </div>
  );
}

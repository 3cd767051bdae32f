import type { ReactNode } from "react";
import type { Proposal } from "../../domain/proposals/agent-proposals.js";
import { useNovel } from "../client/novel.js";
import { useAll } from "../client/queries.js";
import { Fold, Section } from "../parts/blocks.js";
import { Impact } from "../parts/impacts.js";
import { Paged } from "../parts/paged.js";
import { ProposalNote, Proposals } from "../parts/proposals.js";
import { Loaded } from "../parts/states.js";
import { words } from "../words/words.js";

const t = words({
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

import type { ReactNode } from "react";
import type { ImpactView } from "../../api/routes/impacts.js";
import type { Page } from "../../api/schemas.js";
import type { Proposal } from "../../story/offers.js";
import { useNovel } from "../client/novel.js";
import { useAll, type Wire } from "../client/queries.js";
import { Section } from "../parts/blocks.js";
import { Impact } from "../parts/impacts.js";
import { Paged } from "../parts/paged.js";
import { Proposals } from "../parts/proposals.js";
import { Loaded } from "../parts/states.js";
import { words } from "../words/words.js";

const t = words({
  proposals: ["Proposed changes", "待定的改动"],
  noProposals: ["Nothing waits for your decision.", "没有需要你定夺的改动。"],
  impacts: ["What your edits touched", "你的修改波及了什么"],
  noImpacts: [
    "When you change a chapter or a fact, the later chapters that relied on it are listed here.",
    "改动某一章或某条设定后，受影响的后续章节会列在这里。",
  ],
});

export function Changes(): ReactNode {
  const { path } = useNovel();
  const proposals = useAll<Proposal>(`${path}/proposals`);
  return (
    <div className="halves">
      <Section title={t.proposals}>
        <Loaded query={proposals} empty={t.noProposals}>
          {(all) => <Proposals proposals={all} />}
        </Loaded>
      </Section>
      <Section title={t.impacts}>
        <Paged<Page<Wire<ImpactView>>> path={`${path}/impacts`} empty={t.noImpacts}>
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

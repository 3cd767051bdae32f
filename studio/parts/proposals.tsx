import { type ReactNode, useState } from "react";
import type { Body } from "../../client/api.js";
import type { Decided } from "../../client/views.js";
import type { Proposal } from "../../domain/proposals/agent-proposals.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { queries } from "../client/queries.js";
import { wordRefusal } from "../words/refusals.js";
import { nameIn, words } from "../words/words.js";
import { Action } from "./actions.js";
import { Fold, Some } from "./blocks.js";
import { ChapterLink } from "./links.js";
import { Prose, Quote } from "./prose.js";
import { Worded } from "./worded.js";

const t = words({
  accept: ["Accept", "采纳"],
  reject: ["Reject", "不采纳"],
  all: ["Accept all of these", "全部采纳"],
  text: ["Read it all", "查看全文"],
  refused: ["This one could not go in.", "这一条没能采纳。"],
});
const reasons = words({
  "quote-not-found": ["its quote is not in the text", "引文在正文里找不到"],
  "name-not-found": ["the name is nowhere in the book", "书里找不到这个名字"],
  "unknown-status": ["the status is unclear", "生死状态不明"],
  "unknown-name": ["the name is not in the bible", "设定集里没有这个名字"],
  "outside-agent": ["from an outside agent", "来自外部智能体"],
  conversation: ["from your conversation", "来自你们的对话"],
  "proposal-mode": ["you asked to see every change", "你要求逐条过目"],
});
/** The most that one request may decide. */
const MOST_DECISIONS = 500;

/** What a gist leaves out of an outside agent's longer offers. */
function wholeOf(change: Proposal["change"]): string | null {
  switch (change.type) {
    case "chapter":
    case "summary":
      return change.text;
    case "outline":
      return change.summary;
    case "plan":
      return [change.plan.goal, ...change.plan.scenes.map(({ action }) => action), change.plan.ending].join("\n");
    case "review":
      return [change.assessment, ...change.findings.map(({ quote, message }) => `“${quote}” ${message}`)].join("\n");
    default:
      return null;
  }
}

/** Shown by its gist, so a kind of change that the studio does not know is still readable. */
export function ProposalNote({ proposal, children }: { proposal: Proposal; children?: ReactNode }): ReactNode {
  const { gist, chapter, reason, change } = proposal;
  const quote = "quote" in change ? change.quote : undefined;
  const text = wholeOf(change);
  return (
    <li>
      {change.type === "passage" ? (
        <>
          <del>
            <Prose text={change.quote} className="small muted" />
          </del>
          <ins>
            <Prose text={change.text} className="small" />
          </ins>
        </>
      ) : (
        <>
          <p>{gist}</p>
          <Quote>{quote}</Quote>
        </>
      )}
      {text && (
        <Fold title={t.text}>
          <Prose text={text} className="small" />
        </Fold>
      )}
      <small>
        <ChapterLink n={chapter} quote={quote} writes={change.type === "passage"} /> · {nameIn(reasons, reason)}
      </small>
      {children}
    </li>
  );
}

export function Proposals({ proposals }: { proposals: Proposal[] }): ReactNode {
  const { path } = useNovel();
  const [refused, setRefused] = useState<Decided["refused"]>();
  async function decide(body: Body<"post", "/novels/{id}/proposals/decisions">): Promise<Decided> {
    try {
      return await api.post("/novels/{id}/proposals/decisions", { path, body });
    } catch (error) {
      // It may have been superseded, which the desk cannot tell from the number that wait.
      void queries.invalidateQueries({ queryKey: ["checkpoint"] });
      throw error;
    }
  }
  /** Only "all" takes what it can and gives reasons for the rest, but it must not reach one that is not on show. */
  async function acceptAll(ids: string[]): Promise<void> {
    const { items, next } = await api.get("/novels/{id}/proposals", { path, query: { limit: 200 } });
    const isAll = next === null && items.every(({ id }) => ids.includes(id));
    setRefused((await decide({ accept: isAll ? "all" : ids })).refused);
  }
  // What quotes a proposed text can be accepted only with it, so the texts are always on show.
  const isText = ({ change }: Proposal): number => Number(change.type === "chapter");
  const inOrder = proposals.toSorted((a, b) => isText(b) - isText(a));
  return (
    <Some items={inOrder.slice(0, MOST_DECISIONS)} step={20}>
      {(shown) => (
        <>
          <ul className="ruled">
            {shown.map((proposal) => {
              const why = refused?.find(({ id }) => id === proposal.id);
              return (
                <ProposalNote key={proposal.id} proposal={proposal}>
                  {why && (
                    <p className="notice" role="alert">
                      {t.refused} <Worded word={wordRefusal} cause={why.cause} message={why.reason} />
                    </p>
                  )}
                  <div className="row">
                    <Action look="link" run={() => decide({ accept: [proposal.id] })}>
                      {t.accept}
                    </Action>
                    <Action look="link" run={() => decide({ reject: [proposal.id] })}>
                      {t.reject}
                    </Action>
                  </div>
                </ProposalNote>
              );
            })}
          </ul>
          {shown.length > 1 && <Action run={() => acceptAll(shown.map(({ id }) => id))}>{t.all}</Action>}
        </>
      )}
    </Some>
  );
}

import type { ReactNode } from "react";
import type { Proposal } from "../../story/offers.js";
import { send } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { nameIn, words } from "../words/words.js";
import { Action } from "./actions.js";
import { Fold, Some } from "./blocks.js";
import { ChapterLink } from "./links.js";
import { Prose, Quote } from "./prose.js";

const t = words({
  accept: ["Accept", "采纳"],
  reject: ["Reject", "不采纳"],
  all: ["Accept all of these", "全部采纳"],
  text: ["Read it all", "查看全文"],
});
const reasons = words({
  "quote-not-found": ["its quote is not in the text", "引文在正文里找不到"],
  "unknown-status": ["the status is unclear", "生死状态不明"],
  "unknown-name": ["the name is not in the bible", "设定集里没有这个名字"],
  "outside-agent": ["from an outside agent", "来自外部智能体"],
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
    case "plan":
      return [change.plan.goal, ...change.plan.scenes.map(({ action }) => action), change.plan.ending].join("\n");
    case "review":
      return [change.assessment, ...change.findings.map(({ quote, message }) => `“${quote}” ${message}`)].join("\n");
    default:
      return null;
  }
}

/** Each is shown by its gist, so a kind of change that the studio does not know is still readable. */
export function Proposals({ proposals }: { proposals: Proposal[] }): ReactNode {
  const { path } = useNovel();
  const decide = (body: object) => (): Promise<unknown> => send("POST", `${path}/proposals/decisions`, body);
  return (
    <Some items={proposals.slice(0, MOST_DECISIONS)} step={20}>
      {(shown) => (
        <>
          <ul className="ruled">
            {shown.map(({ id, gist, chapter, reason, change }) => {
              const quote = "quote" in change ? change.quote : undefined;
              const text = wholeOf(change);
              return (
                <li key={id}>
                  <p>{gist}</p>
                  <Quote>{quote}</Quote>
                  {text && (
                    <Fold title={t.text}>
                      <Prose text={text} className="small" />
                    </Fold>
                  )}
                  <small>
                    <ChapterLink n={chapter} quote={quote} /> · {nameIn(reasons, reason)}
                  </small>
                  <div className="row">
                    <Action look="link" run={decide({ accept: [id] })}>
                      {t.accept}
                    </Action>
                    <Action look="link" run={decide({ reject: [id] })}>
                      {t.reject}
                    </Action>
                  </div>
                </li>
              );
            })}
          </ul>
          {shown.length > 1 && <Action run={decide({ accept: shown.map(({ id }) => id) })}>{t.all}</Action>}
        </>
      )}
    </Some>
  );
}

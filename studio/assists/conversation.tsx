import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import type { Item } from "../../client/api.js";
import { useEditor } from "../chapters/editor-handle.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Action, Form } from "../parts/actions.js";
import { Fold, RehearsalMark } from "../parts/blocks.js";
import { Area, Tick, type Values } from "../parts/fields.js";
import { Job } from "../parts/job.js";
import { ChapterLink } from "../parts/links.js";
import { ProposalNote, Proposals } from "../parts/proposals.js";
import { Prose, Quote } from "../parts/prose.js";
import { Loaded } from "../parts/states.js";
import { spending } from "../words/format.js";
import { words } from "../words/words.js";
import { shared } from "./words.js";

const t = words({
  title: ["Talk about the book", "聊聊这本书"],
  empty: [
    "Ask what is not working, whether something has been said before, or what someone would do. Changes that it offers wait for you to accept them.",
    "可以问哪里不对劲、某件事前面写过没有、某个人会怎么做。它提的修改，要你采纳才算数。",
  ],
  message: ["Your message", "你想说的"],
  send: ["Send", "发送"],
  fresh: ["A new topic", "换个话题"],
  earlier: ["Show earlier", "更早的对话"],
  quotes: [(n: number): string => `From the text (${n})`, (n: number): string => `原文依据（${n}）`],
  unsupported: ["It cites no passage for this.", "这段话没有引用原文。"],
  accepted: ["Accepted", "已采纳"],
  rejected: ["Rejected", "未采纳"],
});

const AT_A_TIME = 10;
const MOST_SHOWN = 200;

function Turn({ turn, arriving }: { turn: Item<"/novels/{id}/questions">; arriving: string }): ReactNode {
  const { jobId, question, answer, status, quotes, proposals, usage } = turn;
  const decided = proposals.filter((one) => one.status === "accepted" || one.status === "rejected");
  const pending = proposals.filter((one) => one.status === "pending");
  return (
    <li className={turn.followsUp ? "stack tight" : "stack tight topic"}>
      <p className="said">{question}</p>
      <RehearsalMark of={turn} />
      <Prose text={answer ?? arriving} />
      {status !== "completed" && <Job id={jobId}>{() => null}</Job>}
      {quotes.length > 0 && (
        <Fold title={t.quotes(quotes.length)}>
          {quotes.map(({ chapter, quote }, index) => (
            <div key={index}>
              <Quote>{quote}</Quote>
              <small>
                <ChapterLink n={chapter} quote={quote} writes />
              </small>
            </div>
          ))}
        </Fold>
      )}
      {pending.length > 0 && <Proposals proposals={pending} />}
      <ul className="ruled">
        {decided.map((proposal) => (
          <ProposalNote key={proposal.id} proposal={proposal}>
            <small> · {proposal.status === "accepted" ? t.accepted : t.rejected}</small>
          </ProposalNote>
        ))}
      </ul>
      {answer !== null && usage && (
        <small>
          {quotes.length === 0 && `${t.unsupported} `}
          {spending(usage)}
        </small>
      )}
    </li>
  );
}

interface ConversationProps {
  streamed: (jobId: string, step: number) => string;
  onClose: () => void;
}

export function Conversation({ streamed, onClose }: ConversationProps): ReactNode {
  const { path } = useNovel();
  const editor = useEditor();
  const [limit, setLimit] = useState(AT_A_TIME);
  const [sent, setSent] = useState(0);
  const turns = useGet("/novels/{id}/questions", { path, query: { limit } }, { keep: true });
  const titleId = useId();
  const panel = useRef<HTMLElement>(null);
  const latest = turns.data?.items[0];
  useEffect(() => {
    panel.current?.querySelector(".turns ul.stack > li:last-child")?.scrollIntoView({ block: "start" });
  }, [latest?.jobId]);
  useEffect(() => panel.current?.querySelector("textarea")?.focus(), [sent]);

  async function send(values: Values): Promise<void> {
    const text = editor.text();
    await api.post("/novels/{id}/questions", {
      path,
      body: {
        question: values.required("message"),
        followsUp: !values.flag("fresh"),
        open: text.trim() ? { chapter: editor.number, text } : undefined,
      },
    });
    panel.current?.querySelector<HTMLFormElement>(":scope > form")?.reset();
    setSent(sent + 1);
  }
  return (
    <aside ref={panel} className="conversation" aria-labelledby={titleId}>
      <div className="row spread">
        <h2 id={titleId}>{t.title}</h2>
        <button type="button" className="link" onClick={onClose}>
          {shared.close}
        </button>
      </div>
      <div className="turns" tabIndex={0} role="log" aria-labelledby={titleId}>
        <Loaded query={turns}>
          {({ items, next }) => (
            <div className="stack">
              {next !== null && limit < MOST_SHOWN && (
                <Action look="link" run={async () => setLimit(limit + AT_A_TIME)}>
                  {t.earlier}
                </Action>
              )}
              {items.length === 0 && <p className="muted">{t.empty}</p>}
              <ul className="stack">
                {items.toReversed().map((turn) => (
                  <Turn key={turn.jobId} turn={turn} arriving={streamed(turn.jobId, 1)} />
                ))}
              </ul>
            </div>
          )}
        </Loaded>
      </div>
      <Form
        keep="conversation"
        submit={t.send}
        look="primary"
        className="stack tight"
        run={send}
        aside={latest && <Tick name="fresh" label={t.fresh} />}
      >
        <Area
          label={t.message}
          name="message"
          required
          maxLength={20_000}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            event.currentTarget.form?.requestSubmit();
          }}
        />
      </Form>
    </aside>
  );
}

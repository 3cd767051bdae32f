import type { ReactNode } from "react";
import type { Body } from "../../client/api.js";
import type { Bible, Thread } from "../../domain/bible/bible.js";
import { withBase } from "../client/base.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Ask } from "../parts/actions.js";
import { Bullets, Fold, Section, Some, Terms } from "../parts/blocks.js";
import { ChapterChoice, ChapterLabel, useLabel } from "../parts/chapter-label.js";
import { Area, Choice, Field, type Values } from "../parts/fields.js";
import { Empty } from "../parts/states.js";
import { common } from "../words/terms.js";
import { nameIn, words } from "../words/words.js";
import { Evidence, Remove, SinceField } from "./entries.js";

const t = words({
  title: ["Threads, from planting to payoff", "伏笔：从埋下到回收"],
  add: ["Add a thread", "添加伏笔"],
  setup: ["Set-up", "怎么埋"],
  payoff: ["Payoff", "怎么收"],
  plantIn: ["Plant in", "埋在"],
  dueFrom: ["Due from", "最早回收"],
  dueBy: ["Due by", "最迟回收"],
  due: [(label: string): string => `due by ${label}`, (label: string): string => `最迟${label}回收`],
  overdue: ["Overdue", "已逾期"],
  record: ["Record a step", "记一步进展"],
  status: ["What happened", "进展"],
  note: ["Note", "说明"],
  none: ["No threads at this point.", "此时还没有伏笔。"],
  key: [
    "A dot is a step in the text, and the band is when the payoff is due.",
    "圆点是正文里的进展，色带是预定的回收区间。",
  ],
});
const steps = words({
  planned: ["Planned", "计划中"],
  planted: ["Planted", "已埋下"],
  advanced: ["Advanced", "有推进"],
  resolved: ["Paid off", "已回收"],
  dropped: ["Dropped", "已放弃"],
});

const isOpen = ({ status }: Thread): boolean => status === "planted" || status === "advanced";
const isOverdue = (thread: Thread, asOf: number): boolean =>
  isOpen(thread) && thread.dueBy !== null && thread.dueBy <= asOf;

function ThreadFields({ thread }: { thread?: Thread }): ReactNode {
  return (
    <>
      <Area label={t.setup} name="setup" required defaultValue={thread?.setup} />
      <Area label={t.payoff} name="payoff" defaultValue={thread?.payoff ?? ""} />
      <div className="fields">
        {(["plantIn", "dueFrom", "dueBy"] as const).map((key) => (
          <ChapterChoice key={key} label={t[key]} name={key} unchosen defaultValue={thread?.[key] || ""} />
        ))}
      </div>
    </>
  );
}

function threadOf(values: Values): Omit<Body<"post", "/novels/{id}/threads">, "name"> {
  const dates = ["plantIn", "dueFrom", "dueBy"].map((key): [string, number | null] => [
    key,
    values.number(key) ?? null,
  ]);
  return { setup: values.required("setup"), payoff: values.text("payoff") ?? null, ...Object.fromEntries(dates) };
}

function Track({ thread, asOf, end }: { thread: Thread; asOf: number; end: number }): ReactNode {
  const at = (chapter: number): number => (100 * Math.max(0, chapter - 0.5)) / end;
  const span = (from: number, to: number): object => ({
    left: `${at(from)}%`,
    width: `${Math.max(0, at(to) - at(from))}%`,
  });
  const told = thread.history.filter(({ status }) => status !== "planned");
  const first = told.find(({ since }) => since <= asOf);
  return (
    <span className="track" aria-hidden>
      {thread.dueBy !== null && (
        <i className="due" style={span((thread.dueFrom || thread.dueBy) - 0.5, thread.dueBy + 0.5)} />
      )}
      {first && <i className="life" style={span(first.since, isOpen(thread) ? asOf + 0.5 : thread.since)} />}
      {!first && thread.plantIn !== null && <i className="step planned" style={{ left: `${at(thread.plantIn)}%` }} />}
      {told.map(({ id, since, status }) => (
        <i key={id} className={`step ${since > asOf ? "planned" : status}`} style={{ left: `${at(since)}%` }} />
      ))}
      <i className="now" style={{ left: `${at(asOf + 0.5)}%` }} />
    </span>
  );
}

function ThreadRow({ thread, asOf, end }: { thread: Thread; asOf: number; end: number }): ReactNode {
  const path = { id: useNovel().id, entryId: thread.id };
  const label = useLabel();
  const isLate = isOverdue(thread, asOf);
  const title = (
    <span className="thread">
      <span>
        {thread.name}
        <small>
          {isLate ? <b className="bad">{t.overdue}</b> : nameIn(steps, thread.status)}
          {thread.dueBy !== null && thread.status !== "resolved" && ` · ${t.due(label(thread.dueBy))}`}
        </small>
      </span>
      <Track thread={thread} asOf={asOf} end={end} />
    </span>
  );
  return (
    <li className={isLate ? "overdue" : undefined}>
      <Fold title={title}>
        <Terms
          rows={[
            [t.setup, thread.setup],
            [t.payoff, thread.payoff],
          ]}
        />
        <Bullets
          items={thread.history.map((step) => (
            <div key={step.id}>
              {nameIn(steps, step.status)}
              {step.note && ` · ${step.note}`} <Evidence of={step} />{" "}
              {step.source === "author" && (
                <Remove table="thread-changes" id={step.id} what={nameIn(steps, step.status)} />
              )}
            </div>
          ))}
        />
        <div className="row">
          <Ask
            label={common.edit}
            title={thread.name}
            keep={`thread:${thread.id}`}
            run={(values) =>
              api.patch("/novels/{id}/threads/{entryId}", { path, body: withBase(threadOf(values), thread) })
            }
          >
            <ThreadFields thread={thread} />
          </Ask>
          <Ask
            label={t.record}
            keep={`thread-change:${thread.id}`}
            run={(values) =>
              api.post("/novels/{id}/threads/{entryId}/changes", {
                path,
                body: {
                  status: values.choice("status", steps),
                  note: values.text("note"),
                  since: values.requiredNumber("since"),
                },
              })
            }
          >
            <Choice label={t.status} name="status" options={steps} defaultValue="advanced" />
            <Field label={t.note} name="note" />
            <SinceField asOf={asOf} />
          </Ask>
          <Remove table="threads" id={thread.id} what={thread.name} />
        </div>
      </Fold>
    </li>
  );
}

export function Threads({ bible: { threads, asOf } }: { bible: Bible }): ReactNode {
  const { path, chaptersPlanned } = useNovel();
  const end = Math.max(chaptersPlanned, ...threads.map(({ dueBy }) => dueBy ?? 0));
  const urgency = (thread: Thread): number => Number(isOverdue(thread, asOf)) + Number(isOpen(thread));
  const adding = (
    <Ask
      label={common.add}
      title={t.add}
      run={(values) =>
        api.post("/novels/{id}/threads", { path, body: { name: values.required("name"), ...threadOf(values) } })
      }
    >
      <Field label={common.name} name="name" required />
      <ThreadFields />
    </Ask>
  );
  return (
    <Section title={t.title} tools={adding}>
      {threads.length === 0 ? (
        <Empty>{t.none}</Empty>
      ) : (
        <>
          <div className="thread axis">
            <small>{t.key}</small>
            <small className="row spread">
              <span>
                <ChapterLabel n={1} />
              </span>
              <span>
                <ChapterLabel n={end} />
              </span>
            </small>
          </div>
          <Some
            items={threads.toSorted((a, b) => urgency(b) - urgency(a))}
            step={Math.max(6, Math.min(30, threads.filter(isOpen).length))}
          >
            {(shown) => (
              <ul className="ruled threads">
                {shown.map((thread) => (
                  <ThreadRow key={thread.id} thread={thread} asOf={asOf} end={end} />
                ))}
              </ul>
            )}
          </Some>
        </>
      )}
    </Section>
  );
}

import type { ReactNode } from "react";
import type { CallView } from "../../client/views.js";
import { useNovel } from "../client/novel.js";
import { useAll } from "../client/queries.js";
import { Fold, Terms } from "../parts/blocks.js";
import { useLabel } from "../parts/chapter-label.js";
import { Paged } from "../parts/paged.js";
import { Loaded } from "../parts/states.js";
import { compact, moment, money, tokensOf } from "../words/format.js";
import { agents, common } from "../words/terms.js";
import { nameIn, words } from "../words/words.js";
import { Layers } from "./context.js";

const t = words({
  none: ["No call has been made for this.", "这里还没有任何调用。"],
  book: ["The whole book", "全书"],
  tokens: ["tokens", "token"],
  inFlight: ["In flight", "进行中"],
  unused: ["Not used", "未采用"],
  saw: ["Saw", "看到"],
  hard: ["Found hard", "难点"],
  decided: ["Decided", "决定"],
  did: ["Did", "做了"],
  checks: ["Hand-off checks", "交接检查"],
  passed: ["passed", "通过"],
  failed: ["failed", "未通过"],
  context: ["Context: layers and cuts", "上下文：分层与裁剪"],
  prompt: ["Prompt", "提示词"],
  reasoning: ["Reasoning", "推理"],
  reply: ["Reply", "回复"],
  attempt: [(n: number): string => `Attempt ${n}`, (n: number): string => `第 ${n} 次尝试`],
});
const outcomes = words({
  completed: ["Completed", "完成"],
  interrupted: ["Interrupted", "被中断"],
  adapted: ["Asked again in another way", "调整后重发"],
  overflow: ["Too long for the model", "超出模型窗口"],
  passing: ["A passing fault", "临时故障"],
  auth: ["The key was refused", "密钥被拒"],
  region: ["Not served in this region", "所在地区不受支持"],
  quota: ["Out of quota", "额度用尽"],
  moderation: ["Moderated", "被内容审核拦下"],
  address: ["Wrong address", "地址有误"],
  refused: ["Refused", "被拒绝"],
});

const outcomeOf = ({ outcome }: { outcome: string | null }): string =>
  outcome ? nameIn(outcomes, outcome) : t.inFlight;

function promptOf(request: Record<string, unknown>): string {
  if (!Array.isArray(request.messages)) return JSON.stringify(request, null, 2);
  return (request.messages as { role: string; content: string | { text: string }[] }[])
    .map(
      ({ role, content }) =>
        `[${role}]\n${typeof content === "string" ? content : content.map(({ text }) => text).join("")}`,
    )
    .join("\n\n");
}

function Handover({ call: { id, agent, chapter } }: { call: CallView }): ReactNode {
  const handoffs = useAll("/novels/{id}/handoffs", {
    path: useNovel().path,
    query: { agent, chapter: chapter ?? undefined },
  });
  return (
    <Loaded query={handoffs}>
      {(all) =>
        all
          .filter(({ callId }) => callId === id)
          .map(({ note, checks }, index) => (
            <Terms
              key={index}
              rows={[
                ...(["saw", "hard", "decided", "did"] as const).map((key): [string, ReactNode] => [
                  t[key],
                  note?.[key],
                ]),
                [
                  t.checks,
                  checks.length > 0 && (
                    <ul key="checks" className="row">
                      {checks.map(({ name, passed }) => (
                        <li key={name} className={passed ? undefined : "bad"}>
                          <span role="img" aria-label={passed ? t.passed : t.failed}>
                            {passed ? "✓" : "✗"}
                          </span>{" "}
                          {name}
                        </li>
                      ))}
                    </ul>
                  ),
                ],
              ]}
            />
          ))
      }
    </Loaded>
  );
}

function CallRow({ call }: { call: CallView }): ReactNode {
  const { usage } = useNovel();
  const label = useLabel();
  const { agent, chapter, round, step, cost, problem, context, attempts } = call;
  const title = (
    <span className="call">
      <b>{nameIn(agents, agent)}</b>
      <span>
        {[chapter === null ? t.book : label(chapter), round > 1 && common.round(round)].filter(Boolean).join(" · ")}{" "}
        <small>{step}</small>
      </span>
      <small>
        {compact(tokensOf(call))} {t.tokens}
        {cost ? ` · ${money(cost, usage.currency)}` : ""}
      </small>
      <small className={problem ? "bad" : undefined}>{problem ? t.unused : outcomeOf(call)}</small>
    </span>
  );
  return (
    <li>
      <Fold title={title}>
        {problem && <p className="notice">{problem}</p>}
        <Handover call={call} />
        {context && (
          <Fold title={t.context}>
            <Layers report={context} />
          </Fold>
        )}
        {attempts.map((attempt) => (
          <div key={attempt.number} className="stack tight">
            <small>
              {[t.attempt(attempt.number), attempt.model, moment(attempt.startedAt), outcomeOf(attempt)].join(" · ")}
            </small>
            {attempt.error && <p className="notice bad">{attempt.error}</p>}
            {Object.entries({
              [t.prompt]: promptOf(attempt.request),
              [t.reasoning]: attempt.reasoning,
              [t.reply]: attempt.reply,
            }).map(
              ([label, text]) =>
                text && (
                  <Fold key={label} title={label}>
                    <pre className="capped" tabIndex={0}>
                      {text}
                    </pre>
                  </Fold>
                ),
            )}
          </div>
        ))}
      </Fold>
    </li>
  );
}

export function Calls({ chapter }: { chapter?: number }): ReactNode {
  return (
    <Paged route="/novels/{id}/calls" options={{ path: useNovel().path, query: { chapter } }} empty={t.none}>
      {(calls) => (
        <ul className="ruled">
          {calls.map((call) => (
            <CallRow key={call.id} call={call} />
          ))}
        </ul>
      )}
    </Paged>
  );
}

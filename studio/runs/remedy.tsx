import type { ReactNode } from "react";
import type { CheckpointView } from "../../client/views.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Action, Ask, Form } from "../parts/actions.js";
import { Terms } from "../parts/blocks.js";
import { BudgetFields, budgetOf, limitsOf } from "../parts/budget-fields.js";
import { ConnectModel } from "../parts/connect-model.js";
import { Area, type Values } from "../parts/fields.js";
import { ChapterLink, TemporalLink } from "../parts/links.js";
import { Obstacle } from "../parts/obstacle.js";
import { spending } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  safe: ["Everything written so far is kept", "已写的内容都还在"],
  provider: ["The model cannot be used", "模型用不了"],
  budget: ["The budget is spent", "预算用完了"],
  error: ["Something went wrong", "出了点问题"],
  mend: [
    "Mend the cause, then try again. No finished call is paid for twice.",
    "排除原因后重试即可，已完成的调用不会重复计费。",
  ],
  refused: ["The model will not write this", "模型不肯写这一段"],
  steer: ["Steer the story around it, or write this part yourself.", "可以换个写法绕过去，也可以自己写这一段。"],
  redo: ["Redo it with a note", "写条意见重写"],
  redoAsk: ["What should be different?", "哪里要改？"],
  byHand: ["Write it myself", "我自己写"],
  spent: ["Spent", "已花费"],
  remaining: ["To finish, about", "写完还需约"],
  raise: ["Raise the budget and go on", "提高预算并继续"],
  rehearse: ["Go on as a rehearsal…", "改为排练……"],
  rehearseNow: ["Go on as a rehearsal", "改为排练"],
  untilRewound: [
    "New chapters will be filler text, and the novel will be marked as a rehearsal. Rewinding to its last real chapter takes all filler out again.",
    "新章节将是占位文字，这部小说会标记为排练。回退到最后一个正式章节，即可清除全部占位内容。",
  ],
  temporal: ["See the workflow in Temporal", "在 Temporal 中查看工作流"],
});

/** The ways past a text that a model refuses. */
function SteerAround({ checkpoint: { chapter, actions } }: { checkpoint: CheckpointView }): ReactNode {
  const redo = actions.find(({ name }) => name === "redo");
  return (
    <>
      {redo && (
        <Ask
          label={t.redo}
          submit={t.redo}
          look="primary"
          keep={`steer:${chapter}`}
          run={(values) => api.follow("post", redo.path, { ...redo.body, text: values.required("text") })}
        >
          <Area label={t.redoAsk} name="text" required />
        </Ask>
      )}
      {chapter !== null && (
        <ChapterLink n={chapter} writes>
          {t.byHand}
        </ChapterLink>
      )}
    </>
  );
}

export function Remedy({ checkpoint }: { checkpoint: CheckpointView }): ReactNode {
  const { id, kind, cause } = checkpoint;
  const isRefused = cause?.code === "moderation" || cause?.code === "declined";
  const { path, budget, usage, links, rehearsal } = useNovel();
  const missing = useGet("/models", kind === "provider" ? {} : null).data?.missingSetting;
  const estimate = useGet("/novels/{id}/estimate", kind === "budget" ? { path } : null).data;
  const approve = (): Promise<unknown> => api.post("/novels/{id}/approve", { path, body: { checkpointId: id } });
  // A new budget answers the checkpoint.
  const raise = (values: Values): Promise<unknown> =>
    api.patch("/novels/{id}/settings", {
      path,
      body: { budget: budgetOf(values, null), base: { budget: limitsOf(budget) } },
    });
  async function rehearse(): Promise<void> {
    await api.post("/novels/{id}/resume", { path, body: { rehearsal: true } });
    // A resume that removes the cause may answer the checkpoint by itself.
    if ((await api.get("/novels/{id}", { path })).checkpoint?.id === id) await approve();
  }

  return (
    <>
      <p className="eyebrow waiting">{t.safe}</p>
      <h1>{isRefused ? t.refused : kind === "provider" || kind === "budget" ? t[kind] : t.error}</h1>
      <div className="notice">
        <Obstacle checkpoint={checkpoint} />
      </div>
      {kind === "budget" ? (
        <Form run={raise} submit={t.raise} look="primary">
          <Terms
            rows={[
              [t.spent, spending(usage)],
              [t.remaining, estimate && spending(estimate.remaining)],
            ]}
          />
          <BudgetFields budget={budget} />
        </Form>
      ) : (
        <>
          {missing ? <ConnectModel missing={missing} open /> : <p>{isRefused ? t.steer : t.mend}</p>}
          <div className={isRefused ? "row" : "row spread"}>
            {/* A checkpoint of an earlier release does not say whether the model refused. */}
            {(isRefused || (!cause && kind === "provider" && !missing)) && <SteerAround checkpoint={checkpoint} />}
            <Action look={isRefused ? "link" : "primary"} run={approve}>
              {common.retry}
            </Action>
            {missing && !rehearsal && (
              <Ask label={t.rehearse} title={t.rehearseNow} submit={t.rehearseNow} look="link danger" run={rehearse}>
                <p>{t.untilRewound}</p>
              </Ask>
            )}
            {kind === "error" && <TemporalLink href={links.temporal}>{t.temporal}</TemporalLink>}
          </div>
        </>
      )}
    </>
  );
}

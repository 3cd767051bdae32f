import type { ReactNode } from "react";
import type { UsageView } from "../../client/views.js";
import type { Usage } from "../../domain/calls/usage.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Ask } from "../parts/actions.js";
import { Section, Terms } from "../parts/blocks.js";
import { BudgetFields, budgetOf } from "../parts/budget-fields.js";
import { Meter } from "../parts/meter.js";
import { Empty, Loaded } from "../parts/states.js";
import { compact, money, percent, spending, tokensOf } from "../words/format.js";
import { agents } from "../words/terms.js";
import { nameIn, words } from "../words/words.js";
import { Chart } from "./chart.js";

const t = words({
  cost: ["Cost", "花费"],
  spent: ["Spent", "已花费"],
  cached: ["Input from the cache", "输入的缓存命中率"],
  remaining: ["To finish, about", "写完还需约"],
  budget: ["Budget", "预算"],
  unlimited: ["None is set", "未设上限"],
  change: ["Change the budget", "调整预算"],
  tokens: ["Tokens", "token"],
  costByAgent: ["Cost by agent", "各智能体的费用"],
  costByChapter: ["Cost by chapter", "各章的费用"],
  tokensByAgent: ["Tokens by agent", "各智能体的 token 用量"],
  tokensByChapter: ["Tokens by chapter", "各章的 token 用量"],
  nothing: ["No call has been made.", "还没有任何调用。"],
});

function Breakdown({ usage }: { usage: UsageView }): ReactNode {
  // Without prices, tokens are the only measure.
  const isPriced = Boolean(usage.cost);
  const amount = (spent: Usage): number => (isPriced ? (spent.cost ?? 0) : tokensOf(spent));
  const say = (value: number): string => (isPriced ? money(value, usage.currency) : compact(value));
  const byAgent = usage.byAgent.toSorted((a, b) => amount(b) - amount(a));
  const points = usage.byChapter.flatMap((one) => (one.chapter === null ? [] : [{ x: one.chapter, y: amount(one) }]));
  return (
    <div className="halves even">
      <Section title={isPriced ? t.costByAgent : t.tokensByAgent}>
        {byAgent.length === 0 && <Empty>{t.nothing}</Empty>}
        <div className="meters">
          {byAgent.map((one) => (
            <Meter key={one.agent} label={nameIn(agents, one.agent)} value={amount(one)} most={amount(byAgent[0]!)}>
              {say(amount(one))}
            </Meter>
          ))}
        </div>
      </Section>
      <Chart
        title={isPriced ? t.costByChapter : t.tokensByChapter}
        shape="bars"
        points={points.sort((a, b) => a.x - b.x)}
        sayY={say}
        empty={t.nothing}
      />
    </div>
  );
}

export function Costs(): ReactNode {
  const { path, budget, usage, status, chaptersDone, chaptersPlanned } = useNovel();
  const breakdown = useGet("/novels/{id}/usage", { path });
  const estimate = useGet("/novels/{id}/estimate", chaptersDone < chaptersPlanned ? { path } : null).data;
  // The API takes a budget only with a resume, which would set a stopped novel going.
  const changing = (status === "running" || status === "waiting") && (
    <Ask
      label={t.change}
      run={(values) => api.post("/novels/{id}/resume", { path, body: { budget: budgetOf(values, null) } })}
    >
      <BudgetFields budget={budget} />
    </Ask>
  );
  return (
    <>
      <Section title={t.cost} tools={changing}>
        <Terms
          rows={[
            [t.spent, spending(usage)],
            [t.cached, usage.inputTokens > 0 && percent(usage.cachedTokens / usage.inputTokens)],
            [t.remaining, estimate && spending(estimate.remaining)],
            [t.budget, !budget.cost && !budget.tokens && t.unlimited],
          ]}
        />
        <div className="meters">
          {budget.cost && (
            <Meter label={t.budget} value={usage.cost ?? 0} most={budget.cost}>
              {money(usage.cost, usage.currency)} / {money(budget.cost, usage.currency)}
            </Meter>
          )}
          {budget.tokens && (
            <Meter label={t.budget} value={tokensOf(usage)} most={budget.tokens}>
              {compact(tokensOf(usage))} / {compact(budget.tokens)} {t.tokens}
            </Meter>
          )}
        </div>
      </Section>
      <Loaded query={breakdown}>{(data) => <Breakdown usage={data} />}</Loaded>
    </>
  );
}

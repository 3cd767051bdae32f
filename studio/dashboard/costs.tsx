import type { ReactNode } from "react";
import type { UsageView } from "../../client/views.js";
import type { Usage } from "../../domain/calls/usage.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Ask } from "../parts/actions.js";
import { Section, Terms } from "../parts/blocks.js";
import { BudgetFields, budgetOf, limitsOf } from "../parts/budget-fields.js";
import { Meter } from "../parts/meter.js";
import { Empty, Loaded } from "../parts/states.js";
import { compact, costOf, money, percent, spending, tokensOf } from "../words/format.js";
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
  wholeBook: [
    (spent: string): string => `Besides these, work on the whole book, such as its foundation and outlines: ${spent}.`,
    (spent: string): string => `此外，立设定、排大纲等全书性的工作：${spent}。`,
  ],
  noChapter: ["No call has been made for a chapter.", "还没有为哪一章调用过。"],
  unpriced: ["Calls with no price", "未设价格的调用"],
  leftOut: [(n: number): string => `${n}, which the sums leave out`, (n: number): string => `${n} 次，未计入金额`],
  nothing: ["No call has been made.", "还没有任何调用。"],
});

const knownCost = ({ cost, partlyPriced }: Usage): number => cost ?? partlyPriced?.cost ?? 0;

function Breakdown({ usage }: { usage: UsageView }): ReactNode {
  // Without prices, tokens are the only measure.
  const isPriced = knownCost(usage) > 0;
  const amount = (spent: Usage): number => (isPriced ? knownCost(spent) : tokensOf(spent));
  const sayWhole = (spent: Usage): string => (isPriced ? costOf(spent) : compact(tokensOf(spent)));
  const wholeBook = usage.byChapter.find(({ chapter }) => chapter === null);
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
              {sayWhole(one)}
            </Meter>
          ))}
        </div>
      </Section>
      <Chart
        title={isPriced ? t.costByChapter : t.tokensByChapter}
        shape="bars"
        points={points.sort((a, b) => a.x - b.x)}
        sayY={say}
        empty={wholeBook ? t.noChapter : t.nothing}
      >
        {wholeBook && <p className="muted small">{t.wholeBook(sayWhole(wholeBook))}</p>}
      </Chart>
    </div>
  );
}

export function Costs(): ReactNode {
  const { path, budget, usage, place, chaptersDone, chaptersPlanned } = useNovel();
  const breakdown = useGet("/novels/{id}/usage", { path });
  const estimate = useGet("/novels/{id}/estimate", chaptersDone < chaptersPlanned ? { path } : null).data;
  const changing = place === "library" && (
    <Ask
      label={t.change}
      run={(values) =>
        api.patch("/novels/{id}/settings", {
          path,
          body: { budget: budgetOf(values, null), base: { budget: limitsOf(budget) } },
        })
      }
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
            [t.unpriced, usage.partlyPriced && t.leftOut(usage.partlyPriced.unpricedCalls)],
            [t.cached, usage.inputTokens > 0 && percent(usage.cachedTokens / usage.inputTokens)],
            [t.remaining, estimate && spending(estimate.remaining)],
            [t.budget, !budget.cost && !budget.tokens && t.unlimited],
          ]}
        />
        <div className="meters">
          {budget.cost && (
            <Meter label={t.budget} value={knownCost(usage)} most={budget.cost}>
              {costOf(usage)} / {money(budget.cost, usage.currency)}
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

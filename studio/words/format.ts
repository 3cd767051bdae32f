import type { Usage } from "../../domain/calls/usage.js";
import type { Forecast } from "../../domain/runs/forecast.js";
import { locale, words } from "./words.js";

const t = words({
  unpriced: ["no price set", "未设价格"],
  atLeast: [(cost: string): string => `at least ${cost}`, (cost: string): string => `至少 ${cost}`],
  comma: [", ", "、"],
  spend: [
    (calls: string, tokens: string, cost: string): string =>
      `${calls} ${calls === "1" ? "call" : "calls"} · ${tokens} tokens · ${cost}`,
    (calls: string, tokens: string, cost: string): string => `${calls} 次调用 · ${tokens} token · ${cost}`,
  ],
});

const PLAIN = new Intl.NumberFormat(locale);
const COMPACT = new Intl.NumberFormat(locale, { notation: "compact", maximumFractionDigits: 1 });
const MOMENT = new Intl.DateTimeFormat(locale, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

export const count = (value: number): string => PLAIN.format(value);
export const compact = (value: number): string => COMPACT.format(value);
export const percent = (share: number): string => `${Math.round(share * 100)}%`;
export const moment = (at: string | number): string => MOMENT.format(new Date(at));
export const listed = (items: string[]): string => items.join(t.comma);

/** An unknown cost is not a cost of 0. The currency is the user's own word for it, and need not be an ISO code. */
export function money(cost: number | null, currency: string): string {
  if (cost === null) return t.unpriced;
  return `${cost > 0 && cost < 0.1 ? cost.toFixed(4) : cost.toFixed(2)} ${currency}`;
}

export function tokensOf({ inputTokens, outputTokens }: Pick<Forecast, "inputTokens" | "outputTokens">): number {
  return inputTokens + outputTokens;
}

type Spent = Pick<Usage, "cost" | "currency" | "partlyPriced">;

/** Calls that have no price do not hide the cost of the others. */
export function costOf({ cost, currency, partlyPriced }: Spent): string {
  return partlyPriced ? t.atLeast(money(partlyPriced.cost, currency)) : money(cost, currency);
}

export function spending(spent: Forecast & Spent): string {
  return t.spend(count(spent.calls), compact(tokensOf(spent)), costOf(spent));
}

export function headingOf({ label, title }: { label: string; title: string }): string {
  return [label, title].filter(Boolean).join("\u2002");
}

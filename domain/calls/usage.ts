import { z } from "zod";

export interface Tokens {
  inputTokens: number;
  /** Part of `inputTokens`. */
  cachedTokens: number;
  /** Another part of `inputTokens`. */
  cacheWriteTokens: number;
  outputTokens: number;
}

export const NO_TOKENS: Tokens = { inputTokens: 0, cachedTokens: 0, cacheWriteTokens: 0, outputTokens: 0 };

const Amount = z.number().nonnegative();

export const Price = z.preprocess(
  (price) =>
    typeof price === "object" && price !== null && "image" in price ? { input: 0, output: 0, ...price } : price,
  z
    .strictObject({
      input: Amount,
      cachedInput: Amount.optional(),
      cacheWrite: Amount.optional(),
      output: Amount,
      image: Amount.optional(),
    })
    .describe("Per million tokens, and `image` for each picture."),
);
export type Price = z.infer<typeof Price>;

/** Null for a model with no price: an unknown cost is not a cost of 0. */
export function costOf(tokens: Tokens, price: Price | null): number | null {
  if (!price) return null;
  const fresh = (tokens.inputTokens - tokens.cachedTokens - tokens.cacheWriteTokens) * price.input;
  const cached = tokens.cachedTokens * (price.cachedInput ?? price.input);
  const written = tokens.cacheWriteTokens * (price.cacheWrite ?? price.input);
  return (
    (fresh + cached + written + tokens.outputTokens * price.output) / 1e6 +
    (tokens.inputTokens > 0 ? (price.image ?? 0) : 0)
  );
}

export const Usage = z.object({
  calls: z.int().describe("Requests sent, failed ones included."),
  inputTokens: z.int(),
  cachedTokens: z.int().describe("Part of inputTokens."),
  cacheWriteTokens: z.int().describe("Another part of inputTokens: those written to the provider's cache."),
  outputTokens: z.int(),
  cost: z.number().nullable().describe("Null when a model that was used has no price."),
  partlyPriced: z
    .object({ cost: z.number(), unpricedCalls: z.int() })
    .optional()
    .describe("When only some calls have a price: what those cost, and how many have none."),
  currency: z.string(),
  estimatedCalls: z.int().describe("Requests whose tokens were counted here, because the endpoint reported none."),
});
export type Usage = z.infer<typeof Usage>;

export type Tally = Omit<Usage, "cost" | "partlyPriced" | "currency"> & {
  cost: number;
  pricedCalls: number;
  unpricedCalls: number;
};

export function usageOf(tally: Tally, currency: string): Usage {
  const { calls, inputTokens, cachedTokens, cacheWriteTokens, outputTokens, estimatedCalls } = tally;
  const { pricedCalls, unpricedCalls } = tally;
  const counts = { calls, inputTokens, cachedTokens, cacheWriteTokens, outputTokens, currency, estimatedCalls };
  const cost = pricedCalls > 0 ? Number(tally.cost.toFixed(8)) : null;
  return cost === null || unpricedCalls === 0
    ? { ...counts, cost }
    : { ...counts, cost: null, partlyPriced: { cost, unpricedCalls } };
}

const COUNTS = [
  "calls",
  "inputTokens",
  "cachedTokens",
  "cacheWriteTokens",
  "outputTokens",
  "estimatedCalls",
  "cost",
  "pricedCalls",
  "unpricedCalls",
] as const;

export const NOTHING_SPENT = Object.fromEntries(COUNTS.map((count) => [count, 0])) as Tally;

export function sumOf(rows: Tally[]): Tally {
  return Object.fromEntries(COUNTS.map((count) => [count, rows.reduce((sum, row) => sum + row[count], 0)])) as Tally;
}

export function usageBy<Row extends Tally, Key>(
  rows: Row[],
  keyOf: (row: Row) => Key,
  currency: string,
): [Key, Usage][] {
  const sums = new Map<Key, Tally>();
  for (const row of rows) sums.set(keyOf(row), sumOf([sums.get(keyOf(row)) ?? NOTHING_SPENT, row]));
  return [...sums].map(([key, tally]) => [key, usageOf(tally, currency)]);
}

/** The share of the input that came from the provider's cache, such as "72%". */
export function cacheHitRate({ inputTokens, cachedTokens }: Pick<Tokens, "inputTokens" | "cachedTokens">): string {
  return `${Math.round((100 * cachedTokens) / (inputTokens || 1))}%`;
}

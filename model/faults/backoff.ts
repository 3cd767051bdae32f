const MINUTE_MS = 60_000;

/** A longer wait is spent on the workflow's timer, where the author sees it and can end it. */
export const LONGEST_QUICK_WAIT_MS = MINUTE_MS;

export interface Backoff {
  firstDelayMs: number;
  /** Faults before this one, and how long ago the first of them was. */
  faults: number;
  outageMs: number;
  retryAfterMs?: number;
}

/** Doubles up to two minutes. After an hour's outage it grows with the outage, up to a quarter of an hour. */
export function retryDelayMs({ firstDelayMs, faults, outageMs, retryAfterMs = 0 }: Backoff): number {
  const longest = Math.min(15 * MINUTE_MS, Math.max(2 * MINUTE_MS, outageMs / 30));
  const backoff = firstDelayMs * 2 ** faults * (1 + Math.random() / 4);
  return Math.max(Math.min(backoff, longest), Math.min(retryAfterMs, 60 * MINUTE_MS));
}

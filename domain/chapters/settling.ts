/** A save that comes this long after the last one had settled begins a new burst. */
const BURST_MS = 45_000;
const LONGEST_MS = 60_000;

/**
 * How long a save is left unread, given the time since the chapter's last save and how long that one was left. A lone
 * save is read at once. Within a burst the wait outlasts the longest pause so far, so that only the last save is read.
 * It grows by adding and not by doubling, or a script that awaits each reading would be held up ever longer.
 */
export function settlingMs(gapMs: number, lastMs: number): number {
  if (gapMs < 0 || gapMs - lastMs > BURST_MS) return 0;
  const wanted = gapMs < lastMs ? Math.max(lastMs, 1.5 * gapMs) : 2 * gapMs - lastMs;
  return Math.round(Math.min(LONGEST_MS, wanted));
}

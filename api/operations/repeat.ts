import { setTimeout as sleep } from "node:timers/promises";

/** Does a chore again and again, whatever it throws. Returns the function that stops it. */
export function repeat(
  pauseMs: number,
  chore: (stopped: AbortSignal) => Promise<void>,
  onError: (error: Error) => void,
): () => Promise<void> {
  const stop = new AbortController();
  const running = (async () => {
    do await chore(stop.signal).catch(onError);
    while (await sleep(pauseMs, true, { signal: stop.signal }).catch(() => false));
  })();
  return () => {
    stop.abort();
    return running;
  };
}

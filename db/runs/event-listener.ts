import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";

export const EVENT_CHANNEL = "longhand_events";
const RECONNECT_MS = 1000;

export interface NovelEventListener {
  /** Calls `onEvent` whenever the novel may have new events. Returns the function that ends that. */
  subscribe(novelId: string, onEvent: () => void): () => void;
  stop(): Promise<void>;
}

/** One connection listens for every stream of this process. */
export function listenForEvents(url: string): NovelEventListener {
  const novels = new EventEmitter().setMaxListeners(0);
  const stopping = new AbortController();
  let client: pg.Client | undefined;

  async function listen(): Promise<void> {
    const own = (client = new pg.Client({ connectionString: url, keepAlive: true, connectionTimeoutMillis: 10_000 }));
    const lost = new Promise((resolve) => own.on("error", resolve).on("end", () => resolve(null)));
    own.on("notification", ({ payload = "" }) => novels.emit(payload));
    try {
      await own.connect();
      await own.query(`LISTEN ${EVENT_CHANNEL}`);
      // What was announced while there was no connection is lost.
      for (const novelId of novels.eventNames()) novels.emit(novelId);
      if (!stopping.signal.aborted) await lost;
    } finally {
      await own.end();
    }
  }

  async function keepListening(): Promise<void> {
    while (!stopping.signal.aborted) {
      // An outage is for /health to report.
      await listen().catch(() => {});
      await sleep(RECONNECT_MS, null, { signal: stopping.signal }).catch(() => {});
    }
  }
  void keepListening();

  return {
    subscribe(novelId, onEvent) {
      novels.on(novelId, onEvent);
      return () => void novels.off(novelId, onEvent);
    },
    async stop() {
      stopping.abort();
      // A server that does not answer must not hold up the stop.
      await Promise.race([client?.end().catch(() => {}), sleep(RECONNECT_MS, null, { ref: false })]);
    },
  };
}

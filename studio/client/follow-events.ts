import type { FollowedEvent } from "../../client/views.js";
import { createEventHub, type Following } from "./event-hub.js";
import { reportReachable } from "./http.js";
import { recall } from "./storage.js";

let port: MessagePort | undefined;

function connect(): MessagePort {
  try {
    return new SharedWorker(new URL("event-worker.ts", import.meta.url)).port;
  } catch {
    // Some phones have no shared workers, and a browser that refuses storage refuses them too.
    const { port1, port2 } = new MessageChannel();
    createEventHub()(port1);
    return port2;
  }
}

/** Gives each of a novel's events after `from` once, in order. A hidden tab catches up when it is shown again. */
export function followEvents(
  novelId: string,
  from: number,
  signal: AbortSignal,
  onEvents: (events: FollowedEvent[]) => void,
): void {
  const hub = (port ??= connect());
  let after = from;
  const tell = (): void => {
    const following: Following = signal.aborted || document.hidden ? null : { novelId, after, token: recall("token") };
    hub.postMessage(following);
  };
  const onMessage = ({ data }: MessageEvent<FollowedEvent[]>): void => {
    const events = data.filter((event) => event.novelId === novelId && event.id > after);
    after = events.at(-1)?.id ?? after;
    reportReachable();
    onEvents(events);
  };
  hub.addEventListener("message", onMessage, { signal });
  hub.start();
  // A tab that closes is hidden first.
  document.addEventListener("visibilitychange", tell, { signal });
  signal.addEventListener("abort", tell);
  tell();
}

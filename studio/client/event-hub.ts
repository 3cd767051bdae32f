import { createParser } from "eventsource-parser";
import type { FollowedEvent } from "../../client/views.js";

/** What a tab tells the hub: the novel that it shows and the last event that it has, or null for none. */
export type Following = { novelId: string; after: number; token: string | null } | null;

const RECONNECT_MS = 1000;
/** The server writes at least every 15 seconds, so a connection that is silent for longer is dead. */
const SILENCE_MS = 45_000;

/**
 * Serves every tab's events from one connection, since a browser allows only six to a host. Events are stored and
 * numbered, so a new connection goes on from where each tab is, and nothing is missed or doubled.
 * Returns the function that takes a tab's port.
 */
export function createEventHub(): (port: MessagePort) => void {
  const tabs = new Map<MessagePort, NonNullable<Following>>();
  let connection = new AbortController();

  function deliver(events: FollowedEvent[]): void {
    for (const [port, tab] of tabs) {
      const own = events.filter(({ novelId, id }) => novelId === tab.novelId && id > tab.after);
      tab.after = own.at(-1)?.id ?? tab.after;
      if (own.length > 0) port.postMessage(own);
    }
  }

  async function listen(stopped: AbortSignal): Promise<void> {
    const following = [...tabs.values()];
    const earliest = new Map(following.toSorted((a, b) => b.after - a.after).map((tab) => [tab.novelId, tab.after]));
    const { token } = following.at(-1)!;
    const silent = new AbortController();
    // EventSource cannot send the token.
    const { ok, body } = await fetch(`/events?novels=${[...earliest].map((pair) => pair.join(":")).join(",")}`, {
      headers: { "x-requested-with": "longhand-studio", ...(token && { authorization: `Bearer ${token}` }) },
      signal: AbortSignal.any([stopped, silent.signal]),
    });
    if (!ok) return;
    const events: FollowedEvent[] = [];
    const parser = createParser({ onEvent: ({ data }) => events.push(JSON.parse(data) as FollowedEvent) });
    const reader = body!.pipeThrough(new TextDecoderStream()).getReader();
    for (;;) {
      const timer = setTimeout(() => silent.abort(), SILENCE_MS);
      const { done, value } = await reader.read().finally(() => clearTimeout(timer));
      if (done || stopped.aborted) return;
      parser.feed(value);
      deliver(events.splice(0));
    }
  }

  async function keepListening(stopped: AbortSignal): Promise<void> {
    while (!stopped.aborted) {
      // Each tab's own requests tell it of a lost connection.
      await listen(stopped).catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
    }
  }

  return (port) => {
    port.addEventListener("message", ({ data }: MessageEvent<Following>) => {
      tabs.delete(port);
      if (data) tabs.set(port, data);
      connection.abort();
      connection = new AbortController();
      if (tabs.size > 0) void keepListening(connection.signal);
    });
    port.start();
  };
}

import { focusManager } from "@tanstack/react-query";
import { createParser } from "eventsource-parser";
import { createContext, useEffect, useState, useSyncExternalStore } from "react";
import type { DraftView, NovelEvent } from "../../client/views.js";
import { api } from "./http.js";
import { isOver, type OpenNovel } from "./novel.js";
import { refresh } from "./queries.js";

export type Step = Extract<NovelEvent, { type: "step" }>;
type Order = Extract<NovelEvent, { type: "order" }>;

export interface Live {
  draft: DraftView["draft"];
  /** The latest step of each agent on the work in hand, in the order in which they began. */
  steps: Step[];
  warnings: string[];
  /** The id of the latest edit to a chapter or a plan, from wherever it came. */
  edit: string | null;
}

const NOTHING: Live = { draft: null, steps: [], warnings: [], edit: null };
const RECONNECT_MS = 1000;
const REFRESH_MS = 300;

export const LiveContext = createContext(NOTHING);

function withStep(steps: Step[], step: Step): Step[] {
  const current = steps.filter(({ chapter, round }) => chapter === step.chapter && round === step.round);
  return current.some(({ agent }) => agent === step.agent)
    ? current.map((one) => (one.agent === step.agent ? step : one))
    : [...current, step];
}

/** What was at a chapter that has been deleted is left out. */
function renumber<Item extends { chapter: number | null }>(items: Item[], { from, to }: Order): Item[] {
  return items.flatMap((item) => {
    if (item.chapter === null) return item;
    if (item.chapter === from) return to === null ? [] : { ...item, chapter: to };
    const closedUp = item.chapter - Number(from !== null && item.chapter > from);
    return { ...item, chapter: closedUp + Number(to !== null && closedUp >= to) };
  });
}

export function hear(live: Live, event: NovelEvent): Live {
  const { draft } = live;
  switch (event.type) {
    case "step":
      return { ...live, steps: withStep(live.steps, event) };
    case "prose": {
      const before = draft?.chapter === event.chapter ? draft.text : "";
      return { ...live, draft: { chapter: event.chapter, text: before + event.text } };
    }
    case "reset":
    case "chapter":
      return draft?.chapter === event.chapter ? { ...live, draft: null } : live;
    case "command":
      return event.name === "edit" ? { ...live, edit: event.id } : live;
    case "order":
      return { ...live, draft: draft && (renumber([draft], event)[0] ?? null), steps: renumber(live.steps, event) };
    case "rewind":
      return NOTHING;
    case "warning":
      return { ...live, warnings: [...live.warnings.slice(-2), event.message] };
    default:
      return live;
  }
}

/** Each connection starts from a snapshot, so nothing is missed or doubled across a restart of the server. */
async function listen(id: string, signal: AbortSignal, show: (live: Live) => void): Promise<void> {
  const { draft, steps, lastEventId } = await api.get("/novels/{id}/draft", { path: { id }, signal });
  let live = steps.reduce(hear, { ...NOTHING, draft });
  let due: ReturnType<typeof setTimeout> | undefined;
  const refreshSoon = (): void => {
    due ??= setTimeout(() => {
      due = undefined;
      void refresh();
    }, REFRESH_MS);
  };
  const parser = createParser({
    onEvent({ data }) {
      const event = JSON.parse(data) as NovelEvent;
      live = hear(live, event);
      if (event.type !== "prose" && event.type !== "step") refreshSoon();
    },
  });
  show(live);
  refreshSoon();
  // EventSource cannot send the token.
  const { status, body } = await api.open("/novels/{id}/events", {
    path: { id },
    query: { after: lastEventId },
    signal,
  });
  // The novel is over. `follow` asks again until the page learns of that, since it may be resumed meanwhile.
  if (status === 204) return;
  const reader = body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    parser.feed(read.value);
    show(live);
  }
}

async function follow(id: string, signal: AbortSignal, show: (live: Live) => void): Promise<void> {
  while (!signal.aborted) {
    // The shell's banner already tells of a lost connection.
    await listen(id, signal, show).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
  }
}

const watchFocus = (watcher: () => void): (() => void) => focusManager.subscribe(watcher);

/** A hidden tab lets go of its stream, since a browser allows only six connections to a host. */
export function useLive(novel: OpenNovel): Live {
  const [live, setLive] = useState(NOTHING);
  const isSeen = useSyncExternalStore(watchFocus, () => focusManager.isFocused());
  const { id } = novel;
  // A finished novel has no stream, but the archivist still reads edits to it.
  const endedAt = isOver(novel) ? novel.lastEventId : null;

  useEffect(() => {
    if (endedAt !== null) void refresh();
    if (endedAt !== null || !isSeen) return undefined;
    const stop = new AbortController();
    void follow(id, stop.signal, setLive);
    return () => stop.abort();
  }, [id, endedAt, isSeen]);
  return endedAt === null ? live : NOTHING;
}

import { createContext, useEffect, useEffectEvent, useState } from "react";
import type { DraftView, NovelEvent } from "../../client/views.js";
import { followEvents } from "./follow-events.js";
import { api } from "./http.js";
import { isOver, type OpenNovel } from "./novel.js";
import { refresh } from "./queries.js";

export type Step = Extract<NovelEvent, { type: "step" }>;
type Order = Extract<NovelEvent, { type: "order" }>;

export interface Live {
  draft: DraftView["draft"];
  /** The latest step of each agent on the work in hand, in the order in which they began. */
  steps: Step[];
  warnings: Extract<NovelEvent, { type: "warning" }>[];
  /** The id of the latest edit to a chapter or a plan, from wherever it came. */
  edit: string | null;
}

const NOTHING: Live = { draft: null, steps: [], warnings: [], edit: null };
const RETRY_MS = 1000;
const REFRESH_MS = 300;
/** These come several times a second, and change nothing that a query reads. */
const STREAMED = new Set<NovelEvent["type"]>(["prose", "step", "job-text"]);

const listeners = new Set<(event: NovelEvent) => void>();

export const LiveContext = createContext(NOTHING);

function withStep(steps: Step[], step: Step): Step[] {
  // Only the run starts and finishes a step. Stored events also have the thinking of jobs.
  const isStarted = steps.some(({ agent, state }) => agent === step.agent && state !== "finished");
  if (step.state === "thinking" && !isStarted) return steps;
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
      return { ...live, warnings: [...live.warnings.slice(-2), event] };
    default:
      return live;
  }
}

/** Starts from a snapshot of the work in hand, and goes on with the events after it. */
async function follow(id: string, signal: AbortSignal, show: (live: Live) => void): Promise<void> {
  // The shell's banner already tells of a lost connection.
  const snapshot = await api.get("/novels/{id}/draft", { path: { id }, signal }).catch(() => null);
  if (signal.aborted) return;
  if (!snapshot) return void setTimeout(() => void follow(id, signal, show), RETRY_MS);
  let live = snapshot.steps.reduce(hear, { ...NOTHING, draft: snapshot.draft });
  let due: ReturnType<typeof setTimeout> | undefined;
  const refreshSoon = (): void => {
    due ??= setTimeout(() => {
      due = undefined;
      void refresh();
    }, REFRESH_MS);
  };
  show(live);
  refreshSoon();
  followEvents(id, snapshot.lastEventId, signal, (followed) => {
    for (const { event } of followed) {
      live = hear(live, event);
      if (!STREAMED.has(event.type)) refreshSoon();
      for (const listener of listeners) listener(event);
    }
    show(live);
  });
}

export function useLive(novel: OpenNovel): Live {
  const [live, setLive] = useState(NOTHING);
  const { id } = novel;
  useEffect(() => {
    const stop = new AbortController();
    void follow(id, stop.signal, setLive);
    return () => stop.abort();
  }, [id]);
  return isOver(novel) ? NOTHING : live;
}

/** Calls `listener` with each event of the open novel, once and in order, whatever the novel's status. */
export function useNovelEvents(listener: (event: NovelEvent) => void): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => {
    const own = (event: NovelEvent): void => onEvent(event);
    listeners.add(own);
    return () => void listeners.delete(own);
  }, []);
}

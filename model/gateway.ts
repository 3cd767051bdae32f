import PQueue from "p-queue";
import type { Db } from "../db/connect.js";
import type { Outcome } from "../domain/calls/journal.js";
import type { Tokens } from "../domain/calls/usage.js";
import { type Models, plainRoute, type Route } from "../settings/models.js";

/** What logs and metrics may know of an attempt: nothing of its prompt or its reply. */
export interface EndedAttempt extends Tokens {
  novelId: string;
  callId: string;
  agent: string;
  chapter: number | null;
  model: string;
  outcome: Outcome;
  cause: string | null;
  firstTokenMs: number | null;
  durationMs: number | null;
}

/** What every call to a model goes through. */
export interface ModelGateway {
  db: Db;
  models: () => Models;
  /** Aborted when the worker must stop what is still in flight. */
  stopping: AbortSignal;
  /** The calls that this process has in flight, or has yet to journal. */
  held: Set<string>;
  /** Told of each attempt that this process journals, after the journal has it. */
  onEnded: (attempt: EndedAttempt) => void;
  routes(agent: string, rehearsal: boolean): Route[];
  /** Calls that somebody awaits go first, and else it is first come, first served. A novel has only a few calls waiting at a time, so it cannot starve another. */
  inTurn<Result>(route: Route, isAwaited: boolean, send: () => Promise<Result>): Promise<Result>;
}

export function createGateway(
  parts: Pick<ModelGateway, "db" | "models" | "stopping" | "onEnded"> & { rehearsalUrl: string },
): ModelGateway {
  const rehearsalRoute = { ...plainRoute(parts.rehearsalUrl, "rehearsal"), concurrency: 256 };
  const queues = new Map<string, PQueue>();
  return {
    db: parts.db,
    models: parts.models,
    stopping: parts.stopping,
    onEnded: parts.onEnded,
    held: new Set(),
    routes: (agent, rehearsal) => (rehearsal ? [rehearsalRoute] : parts.models().routes(agent)),
    inTurn({ baseUrl, concurrency }, isAwaited, send) {
      const queue = queues.get(baseUrl) ?? new PQueue({ concurrency });
      queue.concurrency = concurrency;
      queues.set(baseUrl, queue);
      return queue.add(send, { priority: Number(isAwaited) });
    },
  };
}

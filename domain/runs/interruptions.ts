import type { ProviderWait } from "../calls/journal.js";
import type { CauseIn, Obstacles } from "../causes.js";
import type { ObstacleKind } from "../novels/novel.js";
import { storable } from "../text/strings.js";

/** The work cannot go on without the author. The message is the checkpoint's reason: the cause, then the remedy. */
export class Obstacle extends Error {
  override readonly cause: CauseIn<Obstacles>;

  constructor(
    readonly kind: ObstacleKind,
    cause: CauseIn<Obstacles>,
    message: string,
  ) {
    super(message);
    // A value may quote a model, which may say what Postgres cannot store.
    const values = Object.entries(cause).map(([name, value]) => [
      name,
      typeof value === "string" ? storable(value) : value,
    ]);
    this.cause = Object.fromEntries(values) as typeof cause;
  }
}

/** The quick tries at a provider are used up. The step halts, and is run again when the wait is over. */
export class ProviderOutage extends Error {
  constructor(readonly wait: ProviderWait) {
    super(wait.reason);
  }
}

/** The story has moved under the work, as by a pause or an edit. The workflow asks for its next step again. */
export class Halted extends Error {}

/** The same work is worth trying again after a wait. */
export class RetryLater extends Error {
  constructor(
    message: string,
    readonly delayMs: number,
  ) {
    super(message);
  }
}

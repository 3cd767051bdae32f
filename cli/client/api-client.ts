import { setTimeout as sleep } from "node:timers/promises";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { Api, type Sending } from "../../client/api.js";
import type { NovelEvent, Problem } from "../../client/views.js";
import { SetupError } from "../../runtime/setup-error.js";
import type { Fetch } from "../../settings/proxy.js";

export class ApiRefusal extends SetupError {
  constructor(readonly problem: Problem) {
    super(
      problem.code === "token-required"
        ? "Set LONGHAND_TOKEN to the value that Longhand was started with, or else to the file `token` in its home."
        : problem.detail,
    );
  }
}

const PATIENCE_MS = 60_000;

/** The command line's way to a novel: the public API, like any other client's. */
export class ApiClient extends Api {
  private hasAnswered = false;

  constructor(
    readonly url: string,
    private readonly token: string | undefined,
    private readonly fetch: Fetch = globalThis.fetch,
  ) {
    super();
  }

  /** Rides out a restart of the API or the database. Writes carry a key, so repeating one is safe. */
  protected async send(path: string, sending: Sending): Promise<Response> {
    const { method, signal } = sending;
    const headers = {
      ...sending.headers,
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...(method !== "GET" && { "idempotency-key": crypto.randomUUID() }),
    };
    const request = { ...sending, headers };
    for (const giveUp = Date.now() + PATIENCE_MS; Date.now() < giveUp; await sleep(500, undefined, { signal })) {
      const response = await this.fetch(this.url + path, request).catch(() => undefined);
      this.hasAnswered ||= response !== undefined;
      if (!this.hasAnswered && !signal?.aborted)
        throw new SetupError(`No Longhand answers at ${this.url}. Start it, or correct LONGHAND_URL.`);
      if (response?.ok) return response;
      if (response && response.status !== 503) throw new ApiRefusal((await response.json()) as Problem);
      const problem = (await response?.json().catch(() => undefined)) as Problem | undefined;
      if (problem?.code === "schema-too-new" || problem?.code === "disk-full") throw new ApiRefusal(problem);
    }
    throw new SetupError(
      `Longhand at ${this.url} has stopped answering. Nothing is lost: novels go on when it is started again.`,
    );
  }

  /** A novel's events after `from`, across broken connections, until the novel is over, the caller leaves or the signal aborts. */
  async *events(novelId: string, from: number, signal: AbortSignal): AsyncGenerator<{ id: number; event: NovelEvent }> {
    for (let after = from; ; await sleep(500, undefined, { signal })) {
      const { status, body } = await this.open("/novels/{id}/events", {
        path: { id: novelId },
        query: { after },
        signal,
      });
      if (status === 204) return;
      try {
        for await (const { id, data } of body
          ?.pipeThrough(new TextDecoderStream())
          .pipeThrough(new EventSourceParserStream()) ?? []) {
          after = Number(id);
          yield { id: after, event: JSON.parse(data) as NovelEvent };
        }
      } catch {
        signal.throwIfAborted();
      }
    }
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { EventSourceParserStream } from "eventsource-parser/stream";
import type { Problem } from "../../api/http/problems.js";
import type { Page } from "../../domain/page.js";
import type { NovelEvent } from "../../domain/runs/events.js";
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

type Query = Record<string, string | number | boolean | undefined>;

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]): [string, string][] =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return `${path}?${new URLSearchParams(given).toString()}`;
}

/** The command line's way to a novel: the public API, like any other client's. */
export class ApiClient {
  private hasAnswered = false;

  constructor(
    readonly url: string,
    private readonly token: string | undefined,
    private readonly fetch: Fetch = globalThis.fetch,
  ) {}

  /** Rides out a restart of the API or the database. Writes carry a key, so repeating one is safe. */
  async send(path: string, body?: object, signal?: AbortSignal, method = body ? "POST" : "GET"): Promise<Response> {
    const isFile = body instanceof Blob || body instanceof FormData;
    const headers = {
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...(method !== "GET" && { "idempotency-key": crypto.randomUUID() }),
      ...(body && !isFile && { "content-type": "application/json" }),
      ...(body instanceof Blob && { "content-type": "application/octet-stream" }),
    };
    const request = { method, headers, body: isFile ? body : JSON.stringify(body), signal };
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

  async get<Result>(path: string): Promise<Result> {
    return (await this.send(path)).json() as Promise<Result>;
  }

  async all<Item>(path: string, query: Query = {}): Promise<Item[]> {
    const items: Item[] = [];
    for (let after: string | null | undefined; after !== null;) {
      const page: Page<Item> = await this.get(withQuery(path, { ...query, limit: 200, after }));
      items.push(...page.items);
      after = page.next;
    }
    return items;
  }

  async post<Result>(path: string, body: object = {}): Promise<Result> {
    return (await this.send(path, body)).json() as Promise<Result>;
  }

  /** A novel's events after `from`, across broken connections, until the novel is over, the caller leaves or the signal aborts. */
  async *events(novelId: string, from: number, signal: AbortSignal): AsyncGenerator<{ id: number; event: NovelEvent }> {
    for (let after = from; ; await sleep(500, undefined, { signal })) {
      const { status, body } = await this.send(`/novels/${novelId}/events?after=${after}`, undefined, signal);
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

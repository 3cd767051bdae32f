import { Api, type Sending } from "../../client/api.js";
import type { Problem as Refused } from "../../client/views.js";
import type { FieldError } from "../../domain/refusal.js";
import { sendOnce } from "./send-once.js";
import { recall } from "./storage.js";

export type Connection = "open" | "lost" | "locked";

/** A refusal from the API. Status 0 means that it could not be reached. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail = "",
    readonly errors: FieldError[] = [],
    readonly values: object = {},
    /** The body of the request. */
    readonly sent?: unknown,
  ) {
    super(detail);
  }
}

let connection: Connection = "open";
const watchers = new Set<() => void>();

export const readConnection = (): Connection => connection;

export function watchConnection(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

function report(now: Connection): void {
  if (now === connection) return;
  connection = now;
  for (const watcher of watchers) watcher();
}

/** For a sign of life that is no answer to a request. */
export function reportReachable(): void {
  if (connection === "lost") report("open");
}

/** A reply that breaks off is as lost as one that never began. */
async function fetchWhole(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  await response.clone().blob();
  return response;
}

class BrowserApi extends Api {
  protected async send(url: string, init: Sending): Promise<Response> {
    const headers = new Headers(init.headers);
    const token = recall<string>("token");
    headers.set("x-requested-with", "longhand-studio");
    if (token) headers.set("authorization", `Bearer ${token}`);
    const response =
      init.method === "GET"
        ? await fetch(url, { ...init, headers }).catch(() => null)
        : await sendOnce(url, init, (key) => {
            headers.set("idempotency-key", key);
            return fetchWhole(url, { ...init, headers }).catch(() => null);
          });
    init.signal?.throwIfAborted();
    const isProblem = response?.headers.get("content-type")?.includes("problem+json");
    // A proxy answers in the server's place while that restarts.
    if (!response || (response.status >= 502 && !isProblem)) {
      report("lost");
      throw new Problem(0, "unreachable");
    }
    report(response.status === 401 ? "locked" : "open");
    if (response.ok) return response;
    if (!isProblem) throw new Problem(response.status, "unknown", `HTTP ${response.status}`);
    const { code, detail, errors, values } = (await response.json()) as Refused;
    const sent: unknown = typeof init.body === "string" ? JSON.parse(init.body) : undefined;
    throw new Problem(response.status, code, detail, errors, values, sent);
  }
}

export const api: Api = new BrowserApi();

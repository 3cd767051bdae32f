import { recall } from "./storage.js";

export type Connection = "open" | "lost" | "locked";

/** A refusal from the API. Status 0 means that it could not be reached. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail = "",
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

export type Query = Record<string, string | number | boolean | null | undefined>;

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null && value !== "");
  if (given.length === 0) return path;
  const added = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `${path}${path.includes("?") ? "&" : "?"}${added.toString()}`;
}

export async function request(path: string, init: RequestInit = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  const token = recall<string>("token");
  headers.set("x-requested-with", "longhand-studio");
  if (token) headers.set("authorization", `Bearer ${token}`);
  const response = await fetch(path, { ...init, headers }).catch(() => null);
  init.signal?.throwIfAborted();
  const isProblem = response?.headers.get("content-type")?.includes("problem+json");
  // A proxy answers in the server's place while that restarts.
  if (!response || (response.status >= 502 && !isProblem)) {
    report("lost");
    throw new Problem(0, "unreachable");
  }
  report(response.status === 401 ? "locked" : "open");
  if (response.ok) return response;
  const { code = "unknown", detail = `HTTP ${response.status}` } = (isProblem ? await response.json() : {}) as Record<
    string,
    string
  >;
  throw new Problem(response.status, code, detail);
}

export async function get<Reply>(path: string, signal?: AbortSignal): Promise<Reply> {
  return (await request(path, { signal })).json() as Promise<Reply>;
}

/** A file or a form goes as it is, and anything else as JSON. */
export async function send<Reply = unknown>(method: string, path: string, body?: unknown): Promise<Reply> {
  const type = body instanceof Blob ? "application/octet-stream" : "application/json";
  const response = await request(path, {
    method,
    headers: body === undefined || body instanceof FormData ? {} : { "content-type": type },
    body: body instanceof Blob || body instanceof FormData ? body : JSON.stringify(body),
  });
  return (response.status === 204 ? null : await response.json()) as Reply;
}

/** What went wrong with one request, in the endpoint's own terms where it gave any. */
export class WireFault extends Error {
  constructor(
    readonly source: "endpoint" | "web-page" | "network" | "deadline",
    message: string,
    /** `labels` holds the error's type, code and param; `body` all that the endpoint said. */
    readonly details: { status?: number; labels?: string; body?: string; retryAfterMs?: number } = {},
  ) {
    super(message);
  }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function scalar(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

/** Reads the shapes in use: `{error: {...}}`, `{error: "..."}`, the fields at the top level, and a list of one of these. */
export function endpointFault(body: unknown, httpStatus?: number, retryAfterMs?: number): WireFault {
  const outer: unknown = Array.isArray(body) ? body[0] : body;
  const inner = isRecord(outer) ? (outer.error ?? outer) : outer;
  const error = isRecord(inner) ? inner : { message: inner };
  const text = typeof body === "string" ? body : JSON.stringify(body);
  // An error inside a 200 may carry its HTTP status as its code.
  const code = Number(scalar(error.code));
  const status = httpStatus ?? (code >= 400 && code < 600 ? code : undefined);
  const labels = [error.type, error.code, error.status, error.param].map(scalar).filter(Boolean).join(" ");
  const message = scalar(error.message) || scalar(error.detail) || text || "(no message)";
  return new WireFault("endpoint", message, { status, labels, body: text, retryAfterMs });
}

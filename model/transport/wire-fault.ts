/** What went wrong with one request, in the endpoint's own terms where it gave any. */
export class WireFault extends Error {
  constructor(
    /** `silence` is a deadline that passed with nothing coming; `reply` is one that came and cannot be used. */
    readonly source: "endpoint" | "web-page" | "network" | "silence" | "reply" | "settings",
    message: string,
    /** `labels` holds the error's type, code and param; `body` all that the endpoint said. */
    readonly details: { status?: number; labels?: string; body?: string; retryAfterMs?: number } = {},
  ) {
    super(message);
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : { message: value };
}

function scalar(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

/** Reads the shapes in use: `{error: {...}}`, `{error: "..."}`, the fields at the top level, and a list of one of these. */
function readError(body: unknown): { message: string; labels: string[]; code: string } {
  const outer = fieldsOf(Array.isArray(body) ? body[0] : body);
  const { status_code: minimaxCode, status_msg: minimaxMessage } = fieldsOf(outer.base_resp);
  if (minimaxCode) return { message: `${scalar(minimaxMessage)} (${scalar(minimaxCode)})`, labels: [], code: "" };

  const error = fieldsOf(outer.error ?? outer);
  const code = scalar(error.code);
  const message = scalar(error.message) || scalar(error.detail);
  const labels = [error.type, code && `code:${code}`, error.status, error.param].map(scalar);
  // OpenRouter says only "Provider returned error", and keeps that provider's own error here.
  const { raw } = fieldsOf(error.metadata);
  if (!raw) return { message, labels, code };
  const cause = readError(typeof raw === "string" ? (parseJson(raw) ?? raw) : raw);
  return { message: `${message}: ${cause.message || JSON.stringify(raw)}`, labels: [...labels, ...cause.labels], code };
}

function retryAfterMs(headers: Headers | undefined, body: string): number | undefined {
  // Gemini gives it in the body.
  const given = headers?.get("retry-after") ?? /retryDelay\W+([\d.]+)s/.exec(body)?.[1];
  if (!given) return undefined;
  const wait = /^[\d.]+$/.test(given) ? Number(given) * 1000 : Date.parse(given) - Date.now();
  return wait > 0 ? wait : undefined;
}

/** An error in a body or in an event. One inside a 200 may carry its HTTP status as its code. */
export function endpointFault(body: unknown, response?: Response): WireFault {
  const { message, labels, code } = readError(body);
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const status = response && !response.ok ? response.status : /^[45]\d\d$/.test(code) ? Number(code) : undefined;
  return new WireFault("endpoint", message || text || "(no message)", {
    status,
    labels: labels.filter(Boolean).join(" "),
    body: text,
    retryAfterMs: retryAfterMs(response?.headers, text),
  });
}

/** For a body that is not what was asked for, whatever its status. */
export function faultInBody(response: Response, text: string): WireFault {
  if (text.trimStart().startsWith("<")) {
    const title = /<title>([^<]{1,120})/i.exec(text)?.[1]?.trim();
    return new WireFault("web-page", `a web page, not an API reply${title ? ` ("${title}")` : ""}`, {
      status: response.ok ? undefined : response.status,
      retryAfterMs: retryAfterMs(response.headers, ""),
    });
  }
  const json = parseJson(text);
  if (json === undefined && response.ok) return new WireFault("network", "the reply held no completion");
  return endpointFault(json ?? text, response);
}

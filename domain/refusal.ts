import type { ChangedValue } from "./stale.js";

export interface FieldError {
  path: string;
  message: string;
}

/** A request that cannot be granted. The message says why and what to do; `code` is stable. */
export class Refusal extends Error {
  readonly code: string;
  readonly values: object | undefined;

  constructor(
    readonly kind: "invalid" | "not-found" | "conflict" | "too-large" | "unreadable",
    cause: string | { code: string; changes: ChangedValue[] },
    message: string,
    readonly errors: FieldError[] = [],
  ) {
    super(message);
    const { code, ...values } = typeof cause === "string" ? { code: cause } : cause;
    this.code = code;
    this.values = typeof cause === "string" ? undefined : values;
  }
}

export function badField(path: string, message: string, code = "invalid-request"): Refusal {
  return new Refusal("invalid", code, `Correct the request and send it again: ${path}: ${message}.`, [
    { path, message },
  ]);
}

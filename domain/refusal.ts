export interface FieldError {
  path: string;
  message: string;
}

/** A request that cannot be granted. The message says why and what to do; `code` is stable. */
export class Refusal extends Error {
  constructor(
    readonly kind: "invalid" | "not-found" | "conflict" | "too-large" | "unreadable",
    readonly code: string,
    message: string,
    readonly errors: FieldError[] = [],
  ) {
    super(message);
  }
}

export function badField(path: string, message: string, code = "invalid-request"): Refusal {
  return new Refusal("invalid", code, `Correct the request and send it again: ${path}: ${message}.`, [
    { path, message },
  ]);
}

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

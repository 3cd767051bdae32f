import type { Cause, CauseIn, FieldFaults, PlainCodeIn, Refusals } from "./causes.js";

export interface FieldError {
  path: string;
  message: string;
  cause?: Cause;
}

export type RefusalCode = keyof Refusals | `${string}-not-found`;

/** A code with its values, or the code alone if it has none. */
export type RefusalCause = CauseIn<Refusals> | PlainCodeIn<Refusals> | `${string}-not-found`;

/** A request that cannot be granted. The message says why and what to do; `code` is stable. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly values: Record<string, unknown> | undefined;

  constructor(
    readonly kind: "invalid" | "not-found" | "conflict" | "too-large" | "unreadable",
    override readonly cause: RefusalCause,
    message: string,
    readonly errors: FieldError[] = [],
  ) {
    super(message);
    const { code, ...values } = typeof cause === "string" ? { code: cause } : cause;
    this.code = code;
    this.values = typeof cause === "string" ? undefined : values;
  }
}

function refuseField(cause: RefusalCause, error: FieldError): Refusal {
  const detail = `Correct the request and send it again: ${error.path}: ${error.message}.`;
  return new Refusal("invalid", cause, detail, [error]);
}

export function badField(path: string, message: string, cause: RefusalCause = "invalid-request"): Refusal {
  return refuseField(cause, { path, message });
}

/** An `invalid-request` that an author can meet in a form, with what the studio says at the field. */
export function badValue(path: string, message: string, cause: CauseIn<FieldFaults>): Refusal {
  return refuseField("invalid-request", { path, message, cause });
}

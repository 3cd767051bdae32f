import { STATUS_CODES } from "node:http";
import { finished } from "node:stream/promises";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { hasZodFastifySchemaValidationErrors } from "fastify-type-provider-zod";
import { z } from "zod";
import { isOutage } from "../../db/connect.js";
import { Cause, type CauseIn, type FieldFaults } from "../../domain/causes.js";
import { type FieldError, Refusal, type RefusalCode } from "../../domain/refusal.js";
import { SettingsError } from "../../settings/settings-error.js";

export const BODY_LIMIT = 1024 * 1024;

const LONGEST_DRAIN_MS = 30_000;

export const Problem = z
  .object({
    title: z.string(),
    status: z.int(),
    code: z.string().describe("Stable; match on this."),
    detail: z.string().describe("What happened, and what to do."),
    values: z.record(z.string(), z.unknown()).optional().describe("The particulars of `detail`, by `code`."),
    errors: z.array(z.object({ path: z.string(), message: z.string(), cause: Cause.optional() })).optional(),
  })
  .meta({ id: "Problem" });
export type Problem = z.infer<typeof Problem>;

export type Refused = Omit<Problem, "title"> & { code: RefusalCode };

export function sendProblem(reply: FastifyReply, problem: Refused): FastifyReply {
  const body = { title: STATUS_CODES[problem.status], ...problem };
  return reply.code(problem.status).type("application/problem+json").send(JSON.stringify(body));
}

type Issue = Pick<z.core.$ZodIssue, "message" | "path"> & {
  keys?: string[];
  errors?: Issue[][];
  origin?: string;
  expected?: string;
  minimum?: number;
  maximum?: number;
  inclusive?: boolean;
  /** A refinement gives its own cause here. */
  params?: CauseIn<FieldFaults>;
};

function causeOf(issue: Issue): CauseIn<FieldFaults> | undefined {
  const { origin, minimum: least, maximum: most, expected, message } = issue;
  if (issue.params) return issue.params;
  if (message.endsWith("received undefined") || (least === 1 && origin !== "number")) return { code: "required" };
  if (expected === "int") return { code: "not-whole" };
  if (issue.inclusive === false) return undefined;
  if (least !== undefined && origin === "number") return { code: "too-small", least };
  if (most === undefined) return undefined;
  return { code: origin === "string" ? "too-long" : origin === "array" ? "too-many" : "too-big", most };
}

/** Names the very field: an unknown key by its name, and within a union the branch that the value was meant for. */
function fieldErrors(issue: Issue, within: PropertyKey[], whole: string): FieldError[] {
  const path = [...within, ...issue.path];
  if (issue.keys) return issue.keys.map((key) => ({ path: [...path, key].join("."), message: "is not a known field" }));
  const meant = issue.errors?.find((branch) => branch.every((inner) => inner.path.length > 0 || inner.keys));
  if (meant) return meant.flatMap((inner) => fieldErrors(inner, path, whole));
  return [
    {
      path: path.join(".") || whole,
      message: issue.message.replace(/^Invalid input: expected \w+, received undefined$/, "is required"),
      cause: causeOf(issue),
    },
  ];
}

const REFUSALS: Record<Refusal["kind"], number> = {
  invalid: 400,
  "not-found": 404,
  conflict: 409,
  "too-large": 413,
  unreadable: 422,
};

const FRAMEWORK: Record<string, Pick<Refused, "code" | "detail">> = {
  FST_ERR_CTP_BODY_TOO_LARGE: {
    code: "body-too-large",
    detail: `The body is over the limit: ${BODY_LIMIT} bytes (1 MiB), or 4 MiB for a source and 32 MiB for a scan. Send less.`,
  },
  FST_ERR_CTP_INVALID_MEDIA_TYPE: {
    code: "unsupported-media-type",
    detail: "Send the body as JSON, with Content-Type: application/json.",
  },
};

function problemFor(error: FastifyError): Refused | undefined {
  if (error instanceof Refusal) {
    return {
      status: REFUSALS[error.kind],
      code: error.code,
      detail: error.message,
      values: error.values,
      errors: error.errors.length > 0 ? error.errors : undefined,
    };
  }
  if (error instanceof SettingsError) return { status: 409, code: "bad-settings", detail: error.message };
  if (hasZodFastifySchemaValidationErrors(error)) {
    const errors = error.validation
      .flatMap(({ instancePath, message = "", params }) =>
        fieldErrors(
          { ...params, message, path: instancePath.split("/").filter(Boolean) },
          [],
          error.validationContext ?? "body",
        ),
      )
      .slice(0, 50);
    const detail = `Correct the request and send it again: ${errors.map(({ path, message }) => `${path}: ${message}`).join("; ")}.`;
    return { status: 400, code: "invalid-request", detail, errors };
  }
  const status = error.statusCode ?? 500;
  if (status < 500) return { status, ...(FRAMEWORK[error.code] ?? { code: "bad-request", detail: error.message }) };
  if (isOutage(error))
    return {
      status: 503,
      code: "database-unavailable",
      detail: "Postgres does not answer. Try again shortly; an Idempotency-Key makes that safe.",
    };
  return undefined;
}

export function handleError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const problem = problemFor(error);
  if (!problem) request.log.error({ error }, "A request failed");
  const detail = `Longhand met a fault of its own. The API's log has it under ${request.id}.`;
  const send = (): unknown => sendProblem(reply, problem ?? { status: 500, code: "internal-error", detail });
  if (problem?.status !== 413) return void send();
  // Closing the connection on a client that is still sending would give it a broken pipe in place of this answer.
  void finished(request.raw.resume(), { signal: AbortSignal.timeout(LONGEST_DRAIN_MS) }).then(send, send);
}

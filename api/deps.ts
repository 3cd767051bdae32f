import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Registry } from "prom-client";
import type { WorkflowDeps } from "../services/operations/workflows.js";
import type { EventDeps } from "../services/runs/follow-events.js";
import type { Prompts } from "../settings/prompts.js";

export interface ApiDeps extends WorkflowDeps, EventDeps {
  prompts: Prompts;
  /** Searched before the system's own. */
  fontFolders: string[];
  /** This process's own. */
  metrics: Registry;
  /** What to say while the disk of the embedded servers is full. */
  diskFault: () => string | null;
}

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

import type { FastifyRequest } from "fastify";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { badField } from "../../domain/refusal.js";
import { assertUnchanged } from "../../services/novels/assert-unchanged.js";
import type { App } from "../deps.js";

declare module "fastify" {
  interface FastifyContextConfig {
    /** Reads what a write to a novel edits, as the API shows it. The route's body then takes a `base`. */
    stored?(tx: Db, novel: Novel, params: object, base: object): unknown;
  }
  interface FastifyRequest {
    base?: object;
  }
}

const BASE = {
  type: "object",
  additionalProperties: true,
  description: "Any of the values that this edits, as you read them. If one has changed since, that is a 409.",
};

/** Takes `base` out of the body, so that no route's schema or service has to know of it. */
export function acceptBases(app: App): void {
  app.addHook("preValidation", async (request) => {
    if (!request.routeOptions.config.stored || !Object.hasOwn(Object(request.body) as object, "base")) return;
    const { base, ...body } = request.body as { base: unknown };
    if (typeof base !== "object" || base === null || Array.isArray(base)) throw badField("base", "must be an object");
    Object.assign(request, { base, body });
  });
}

/** Adds `base` to a route's JSON schema. */
export function documentBase<Schema extends { body?: unknown }>(schema: Schema): Schema {
  const body = schema.body as { properties?: object };
  if (!body.properties) throw new Error("A route with `stored` needs a body that is a plain object, with no id.");
  return { ...schema, body: { ...body, properties: { ...body.properties, base: BASE } } };
}

export async function assertNotStale(
  tx: Db,
  { base, params, routeOptions: { config } }: FastifyRequest,
): Promise<void> {
  const named = params as { id: string };
  if (base) await assertUnchanged(tx, named.id, base, (novel) => config.stored?.(tx, novel, named, base));
}

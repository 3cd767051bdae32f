import { randomUUID } from "node:crypto";
import type { FastifyRequest } from "fastify";
import { insertCommand } from "../db/commands.js";
import type { Db } from "../db/connect.js";
import type { ApiDeps } from "./deps.js";
import { idempotent } from "./idempotent.js";
import { signalCommand } from "./sweeper.js";

/** A write that may change what the novel does next. It is recorded as a command too, so that the workflow is sure to be woken. */
export async function editAndWake<Result>(
  deps: ApiDeps,
  request: FastifyRequest<{ Params: { id: string; n?: number } }>,
  write: (tx: Db) => Promise<Result>,
): Promise<Result> {
  const { id: novelId, n: chapter } = request.params;
  const { id, result } = await idempotent(deps.db, request, async (tx) => {
    const written = { id: randomUUID(), result: await write(tx) };
    await insertCommand(tx, {
      novelId,
      id: written.id,
      name: "edit",
      body: { route: `${request.method} ${request.routeOptions.url}`, chapter },
      dropped: null,
      signalled: false,
    });
    return written;
  });
  await signalCommand(deps, { novelId, id, name: "edit" }, request.log);
  return result;
}

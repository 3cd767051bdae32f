import type { FastifyRequest } from "fastify";
import type { Db } from "../../db/connect.js";
import { signalCommand } from "../../services/operations/sweep.js";
import { recordEdit } from "../../services/steering/commands.js";
import type { ApiDeps } from "../deps.js";
import { idempotent } from "./idempotent.js";
import { assertSameChapter } from "./same-chapter.js";

/** A write that may change what the novel does next. It is recorded as a command too, so that the workflow is sure to be woken. */
export async function editAndWake<Result>(
  deps: ApiDeps,
  request: FastifyRequest<{ Params: { id: string; n?: number } }>,
  write: (tx: Db) => Promise<Result>,
): Promise<Result> {
  const { id: novelId, n: chapter } = request.params;
  const { id, result } = await idempotent(deps.db, request, async (tx) => {
    await assertSameChapter(tx, request);
    const written = await write(tx);
    return {
      id: await recordEdit(tx, novelId, { route: `${request.method} ${request.routeOptions.url}`, chapter }),
      result: written,
    };
  });
  await signalCommand(deps, { novelId, id, name: "edit" }, request.log);
  return result;
}

import { randomUUID } from "node:crypto";
import { z } from "zod";
import { Command, type CommandName } from "../../domain/runs/commands.js";
import { signalCommand } from "../../services/operations/sweep.js";
import { applyCommand, pageCommands } from "../../services/steering/commands.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../http/idempotent.js";
import { NovelParams, PageQuery, pageSchema, PROBLEMS, WriteHeaders } from "../http/schemas.js";

const SUMMARIES: Record<CommandName, string> = {
  approve: "Answer the open checkpoint, and go on",
  override: "Redo the work under review, or direct work to come",
  pause: "Stop until resumed",
  resume: "Go on with a paused, idle, cancelled or completed novel, or change its limits",
  retry: "Try the provider now, if the novel is waiting for it",
  cancel: "Stop, keeping all that is written",
};

const Accepted = z.object({ commandId: z.string() });
const Overridden = Accepted.extend({
  id: z.string(),
  effect: z.enum(["redo", "stored"]),
  forbid: z.array(z.string()).describe("With what code read in the text. The guards enforce both lists."),
  require: z.array(z.string()),
});

const CommandView = z.object({
  id: z.string(),
  seq: z.int(),
  name: z.string(),
  body: z.unknown(),
  dropped: z.string().nullable().describe("Why a raw signal had no effect."),
  receivedAt: z.date(),
});

export function commandRoutes(app: App, deps: ApiDeps): void {
  const { db, models } = deps;

  for (const { shape } of Command.options) {
    const name = shape.name.value;
    const response = { 202: name === "override" ? Overridden : Accepted, ...PROBLEMS };
    const body = name === "override" ? shape.body : shape.body.nullish();
    app.post(
      `/novels/:id/${name}`,
      { schema: { summary: SUMMARIES[name], params: NovelParams, headers: WriteHeaders, body, response } },
      async (request, reply) => {
        const novelId = request.params.id;
        const command = Command.parse({ name, body: request.body ?? {} });
        const accepted = await idempotent(db, request, async (tx) => {
          const id = randomUUID();
          return { ...(await applyCommand(tx, novelId, { id, command }, models())), commandId: id };
        });
        await signalCommand(deps, { novelId, id: accepted.commandId, name }, request.log);
        return reply.code(202).send(accepted);
      },
    );
  }

  const schema = {
    summary: "List the commands received, in the order of their effect",
    params: NovelParams,
    querystring: PageQuery,
  };
  app.get(
    "/novels/:id/commands",
    { schema: { ...schema, response: { 200: pageSchema(CommandView), ...PROBLEMS } } },
    ({ params, query }) => pageCommands(db, params.id, query),
  );
}

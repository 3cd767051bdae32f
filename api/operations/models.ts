import { z } from "zod";
import { AgentName, AnyAgent } from "../../domain/calls/agents.js";
import type { Models } from "../../settings/models.js";
import type { ApiDeps, App } from "../deps.js";

const ModelsView = z.object({
  missingSetting: z.string().nullable(),
  fault: z.string().optional().describe("What is wrong with the settings files, whose last good state is in force."),
  agents: z.array(z.object({ agent: AnyAgent, models: z.array(z.object({ model: z.string(), baseUrl: z.string() })) })),
});
export type ModelsView = z.infer<typeof ModelsView>;

/** Names and addresses only, never keys. */
export function viewModels(models: Models): ModelsView {
  const agents = [...AgentName.options, ...models.ownAgents.map(({ name }) => name)]
    .filter((name) => !models.isOff(name))
    .map((agent) => ({
      agent,
      models: models.routes(agent).map(({ model, baseUrl }) => ({ model, baseUrl })),
    }));
  return { missingSetting: models.missing, fault: models.fault, agents };
}

export function modelRoutes(app: App, { models }: ApiDeps): void {
  app.get("/models", { schema: { summary: "Each agent's model and fallbacks", response: { 200: ModelsView } } }, () =>
    viewModels(models()),
  );
}

import { isDeepStrictEqual } from "node:util";
import { viewModels } from "../../api/operations/models.js";
import type { ModelsView } from "../../client/views.js";
import { SetupError } from "../../runtime/setup-error.js";
import type { Models } from "../../settings/models.js";
import type { ApiClient } from "../client/api-client.js";

function describe({ agents }: ModelsView): string {
  const used = agents.flatMap(({ models }) => models.slice(0, 1)).map(({ model, baseUrl }) => `${model} at ${baseUrl}`);
  return [...new Set(used)].join(", ") || "no model";
}

/** Says what the running Longhand writes with. It has settings of its own, and must not spend on a model that was not meant. */
export async function checkModels(api: ApiClient, own: Models): Promise<string> {
  const running = await api.get("/models");
  if (own.missing || isDeepStrictEqual(running.agents, viewModels(own).agents)) return describe(running);
  throw new SetupError(
    `Your settings name ${describe(viewModels(own))}, but the Longhand that is running on this home uses ${describe(running)}. ` +
      "Stop it first, or give this command its own --home and ports.",
  );
}

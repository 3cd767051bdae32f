import type { Route } from "../settings/models.js";
import type { Outcome } from "../story/journal.js";

/** Says what an endpoint answered, and what the user can do about it. */
export function explain(route: Route, outcome: Outcome, error: string | null): string {
  const { baseUrl, model, setBy } = route;
  const lacksVersion = /\/v\d/.test(baseUrl) ? "" : ` Does ${setBy.baseUrl} lack its /v1?`;
  const remedies: Partial<Record<Outcome, string>> = {
    auth: `Check ${setBy.apiKey}.`,
    quota: "The account is out of money or quota. Top it up.",
    moderation:
      "Its moderation refused this part of the story, and will again. Steer around it with an override, with `redo: true` if a plan or draft must be replaced, or give the agent another model or a fallback in longhand.yaml.",
    address: `Check ${setBy.baseUrl} and the model's name.${lacksVersion}`,
    overflow:
      "The prompt does not fit even with all optional context left out. Raise the server's context size, or use a model with a larger one.",
    passing: `Check that the server is up and that ${setBy.baseUrl} is right.`,
  };
  const remedy = remedies[outcome] ?? "Check the model's name and its settings in longhand.yaml.";
  return `${model} at ${baseUrl} failed: ${error?.replace(/[.。]$/, "")}. ${remedy}`;
}

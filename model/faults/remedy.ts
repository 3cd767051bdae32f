import type { Outcome } from "../../domain/calls/journal.js";
import type { CauseIn, Obstacles } from "../../domain/causes.js";
import type { Route } from "../../settings/models.js";
import { listModels, nearestNames } from "../list-models.js";

/** What a web server says of a path that it does not have. */
const NO_SUCH_PATH = /a web page|^HTTP 40[45]: .{0,12}(not found|not allowed|invalid url|cannot post|\(no message)/i;

/** Whether the name is at fault is told by the endpoint's own list, not by the wording of its error. */
async function nameRemedy(route: Route, error: string): Promise<string | undefined> {
  if (!/model|模型/i.test(error) && !error.includes(route.model)) return undefined;
  const { names } = await listModels(route);
  if (names.length > 0 && !names.includes(route.model))
    return `It does not list ${route.model}. Set the model's name to one that it has: ${nearestNames(names, route.model)}.`;
  return /not (exist|found)|不存在/i.test(error) && names.length === 0 ? "Check the model's name." : undefined;
}

async function remedyFor(route: Route, outcome: Outcome, error: string): Promise<string | undefined> {
  const { baseUrl, setBy } = route;
  if (outcome === "address" && NO_SUCH_PATH.test(error))
    return `Check ${setBy.baseUrl}.${/\/v\d/.test(baseUrl) ? "" : ` Does ${setBy.baseUrl} lack its /v1?`}`;
  if (outcome === "address" || outcome === "refused") return nameRemedy(route, error);
  const remedies: Partial<Record<Outcome, string>> = {
    auth: `Check ${setBy.apiKey}.`,
    quota: "The account is out of money, or has no quota for this model. Top it up.",
    region: "It does not serve the region that the request came from. If you reach it by a proxy, set HTTPS_PROXY.",
    moderation:
      "Its moderation refused this part of the story, and will again. Steer around it with an override, with `redo: true` if a plan or draft must be replaced, or give the agent another model or a fallback in longhand.yaml.",
    overflow:
      "The prompt does not fit even with all optional context left out. Raise the server's context size, or use a model with a larger one.",
  };
  return remedies[outcome];
}

export interface Failure {
  outcome: Outcome;
  error: string | null;
  /** Nothing has ever answered at this address. */
  isUnheardOf: boolean;
}

export function causeOf({ model, setBy }: Route, { outcome, isUnheardOf }: Failure): CauseIn<Obstacles> {
  if (isUnheardOf) return { code: "no-answer", model, setting: setBy.baseUrl };
  if (outcome === "auth") return { code: "auth", model, setting: setBy.apiKey };
  const isTelling = outcome === "quota" || outcome === "moderation" || outcome === "region" || outcome === "overflow";
  return { code: isTelling ? outcome : "model-failed", model };
}

/** Says what an endpoint answered and, only where the cause is known, what the user can do about it. */
export async function explain(route: Route, { outcome, error, isUnheardOf }: Failure): Promise<string> {
  const remedy = isUnheardOf
    ? `Nothing has ever answered there. Check that the server is up, that ${route.setBy.baseUrl} is right, and HTTPS_PROXY if you use a proxy.`
    : await remedyFor(route, outcome, error ?? "");
  return `${route.model} at ${route.baseUrl} failed: ${error?.replace(/[.。]$/, "")}.${remedy ? ` ${remedy}` : ""}`;
}

import { SetupError } from "../../runtime/setup-error.js";
import type { ApiClient } from "./api-client.js";

export function shortId(id: string): string {
  return id.slice(0, 8);
}

/** Takes the start of an id, as long as only one novel or job has it. */
export async function fullId(api: ApiClient, given: string, among: "novels" | "jobs" = "novels"): Promise<string> {
  const start = given.toLowerCase();
  if (/^[\da-f-]{36}$/.test(start)) return start;
  const what = among.slice(0, -1);
  const all: { id: string }[] = await (among === "novels"
    ? api.all("/novels", { query: { place: "all" } })
    : api.all("/jobs", {}));
  const [found, another] = all.filter(({ id }) => start !== "" && id.startsWith(start));
  if (another) throw new SetupError(`More than one ${what} has an id that starts with ${given}. Give more of it.`);
  if (!found) throw new SetupError(`No ${what} has an id that starts with ${given}.`);
  return found.id;
}

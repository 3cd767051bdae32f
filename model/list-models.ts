import { distance } from "fastest-levenshtein";
import { z } from "zod";
import { clip, oneLine, storable } from "../domain/text/strings.js";
import type { Route } from "../settings/models.js";
import { sendWithClient } from "./transport/client.js";
import { safeWords } from "./transport/exchange.js";
import { networkFault } from "./transport/send.js";
import { faultInBody, parseJson, WireFault } from "./transport/wire-fault.js";

const PATIENCE_MS = 15_000;

const Entries = z.array(z.object({ id: z.string() }));
const Listing = z.union([Entries, z.object({ data: Entries }).transform(({ data }) => data)]);

/** The names of the endpoint's own models, or why it gave none. */
export async function listModels(route: Route): Promise<{ names: string[]; problem?: string }> {
  try {
    const headers = (route.apiKey && route.provider.listHeaders?.(route.apiKey)) || {};
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await sendWithClient(route, headers, (client) => client.models.list({ signal }));
    const text = await response.text();
    const { data: entries } = Listing.safeParse(parseJson(text));
    if (!entries) throw faultInBody(response, text);
    // Gemini lists `models/NAME`, and is asked for NAME.
    const names = entries.map(({ id }) => clip(oneLine(storable(id.replace(/^models\/(?=[^/]+$)/, ""))), 200));
    return { names: [...new Set(names)].sort() };
  } catch (error) {
    const { message, details } = error instanceof WireFault ? error : networkFault(error);
    return { names: [], problem: safeWords(route, `${details.status ? `HTTP ${details.status}: ` : ""}${message}`) };
  }
}

const MOST_NAMED = 20;

/** A gateway lists hundreds, so those most like the wanted name come first. */
export function nearestNames(names: string[], wanted: string): string {
  const apart = (name: string): number => (name.includes(wanted) ? 0 : distance(name, wanted));
  const nearest = names.toSorted((a, b) => apart(a) - apart(b)).slice(0, MOST_NAMED);
  return `${nearest.join(", ")}${names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : ""}`;
}

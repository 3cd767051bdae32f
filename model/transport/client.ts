import OpenAI, { type APIPromise } from "openai";
import type { Route } from "../../settings/models.js";
import { faultInBody, WireFault } from "./wire-fault.js";

/** The client adds headers from OPENAI_ORG_ID, OPENAI_CUSTOM_HEADERS and the like, which were not set for this endpoint. */
const CLIENT_HEADERS = /^(accept|content-type|user-agent|x-stainless-.*)$/;

/** Its timeout ends at the headers, so the route's own deadlines stand in its place. */
const NEVER_MS = 2 ** 31 - 1;

/**
 * Makes one request with the `openai` client, and returns its successful response unread: the client would report a cut
 * stream, an abort and a web page alike, as a reply without an error.
 */
export async function sendWithClient(
  route: Route,
  headers: Record<string, string>,
  request: (client: OpenAI) => APIPromise<unknown>,
): Promise<Response> {
  if (/[^ -~]/.test(route.apiKey ?? ""))
    throw new WireFault(
      "settings",
      `${route.setBy.apiKey} holds a character that no key has, perhaps an invisible one; copy it again`,
    );
  // The client's errors keep only a body's `error` field, and drop the cause of a connection that timed out.
  const failure: { response?: Response; error?: unknown } = {};
  const client = new OpenAI({
    baseURL: route.baseUrl,
    // It insists on a key, which a local server does not have.
    apiKey: route.apiKey ?? "none",
    maxRetries: 0,
    timeout: NEVER_MS,
    logLevel: "off",
    async fetch(url, init) {
      const all = new Headers([...new Headers(init?.headers)].filter(([name]) => CLIENT_HEADERS.test(name)));
      for (const [name, value] of Object.entries(headers)) all.set(name, value);
      if (route.apiKey) all.set("authorization", `Bearer ${route.apiKey}`);
      try {
        const response = await route.fetch(url, { ...init, headers: all });
        if (!response.ok) failure.response = response.clone();
        return response;
      } catch (error) {
        throw (failure.error = error);
      }
    },
  });
  try {
    return await request(client).asResponse();
  } catch (error) {
    throw failure.response ? faultInBody(failure.response, await failure.response.text()) : (failure.error ?? error);
  }
}

import type { Sending } from "../../client/api.js";
import { digestOf } from "./digest.js";
import { recall, remember } from "./storage.js";

interface Write {
  /** The method, and the novel if there is one. */
  scope: string;
  digest: string;
  key: string;
  sentAt: number;
}

const DOUBLE_CLICK_MS = 700;
const KEPT_MS = 24 * 3600_000;

/** Kept across a reload, which is what an author tries when a reply does not come. */
let unanswered = (recall<Write[]>("unanswered", "tab") ?? []).filter(({ sentAt }) => Date.now() - sentAt < KEPT_MS);
let latest: Write | undefined;

function setUnanswered(writes: Write[]): void {
  unanswered = writes.slice(-20);
  remember("unanswered", unanswered, "tab");
}

async function describe(body: Sending["body"] = ""): Promise<string> {
  if (body instanceof FormData) return (await Promise.all([...body.values()].map(describe))).join();
  if (body instanceof File) return [body.name, body.size, body.lastModified].join();
  return body instanceof Blob ? body.text() : body;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Gives a write its Idempotency-Key. The same write gets the same key until it has been answered, and on a double
 * click, so the server does it once. `send` resolves to null if no whole answer came.
 */
export async function sendOnce(
  url: string,
  { method, body }: Sending,
  send: (key: string) => Promise<Response | null>,
): Promise<Response | null> {
  const scope = `${method} ${/^\/novels\/[^/?]+|^[^?]*/.exec(url)![0]}`;
  const digest = digestOf(`${method} ${url} ${await describe(body)}`);
  const clicked = latest && Date.now() - latest.sentAt < DOUBLE_CLICK_MS ? [latest] : [];
  const earlier = [...unanswered, ...clicked].find((one) => one.digest === digest);
  const write = (latest = earlier ?? { scope, digest, key: newKey(), sentAt: Date.now() });
  const keep = (): void => setUnanswered([...unanswered.filter((one) => one !== write), write]);
  keep();
  const response = await send(write.key);
  if (!response || response.status >= 500) keep();
  // After a pause whose reply was lost, and a resume, the next pause is a new one.
  else setUnanswered(unanswered.filter((one) => one !== write && (one.scope !== scope || isPreview(url))));
  if (response?.ok === false && latest === write) latest = undefined;
  return response;
}

/** It changes nothing, so it does not outdate an unanswered write. */
function isPreview(url: string): boolean {
  return /[?&]preview=/.test(url);
}

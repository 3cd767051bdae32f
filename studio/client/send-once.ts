import type { Sending } from "../../client/api.js";
import { digestOf } from "./digest.js";
import { recall, remember } from "./storage.js";

interface Write {
  digest: string;
  /** What it sets, if a later write can set that back. */
  subject: string;
  key: string;
  sentAt: number;
  isAnswered: boolean;
}

const DOUBLE_CLICK_MS = 700;
const UNANSWERED_MS = 24 * 3600_000;
const MOST_KEPT = 100;

/** Kept across a reload, which is what an author tries when a reply does not come. */
let writes = recall<Write[]>("writes", "tab") ?? [];

const isRepeatable = ({ sentAt, isAnswered }: Write): boolean =>
  Date.now() - sentAt < (isAnswered ? DOUBLE_CLICK_MS : UNANSWERED_MS);

/** After a pause whose reply was lost, and a resume, the next pause is a new one. So it is with a value that is set. */
function subjectOf(method: string, url: string): string | undefined {
  const path = url.split("?")[0]!;
  if (method === "PUT" || method === "PATCH") return path;
  return /^(\/novels\/[^/]+)(?:\/(?:pause|resume|cancel|restore))?$/.exec(path)?.[1];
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
  const digest = digestOf(`${method} ${url} ${await describe(body)}`);
  const subject = subjectOf(method, url) ?? digest;
  const live = writes.filter(isRepeatable);
  const write = live.find((one) => one.digest === digest) ?? {
    digest,
    subject,
    key: newKey(),
    sentAt: Date.now(),
    isAnswered: false,
  };
  writes = [...live.filter((one) => one.subject !== subject), write].slice(-MOST_KEPT);
  remember("writes", writes, "tab");
  const response = await send(write.key);
  write.isAnswered = response !== null && response.status < 500;
  remember("writes", writes, "tab");
  return response;
}

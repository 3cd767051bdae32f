import { createHmac } from "node:crypto";
import type { Logger } from "pino";
import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { getNovel, type Novel } from "../../db/novels/novels.js";
import { claimNotices, deleteNotice, type Notification, putOffNotice } from "../../db/operations/notifications.js";
import { appendEvent } from "../../db/runs/events.js";
import type { Webhook } from "../../settings/models-file.js";
import type { Models } from "../../settings/models.js";
import type { Fetch } from "../../settings/proxy.js";

const TIMEOUT_SECONDS = 10;
/** With waits that double from a second up to an hour, about three days. */
const MOST_TRIES = 84;

/** Standard Webhooks' libraries decode any secret from base64. A receiver may also take one without `whsec_` as it stands. */
function keysOf(secret: string): (string | Buffer)[] {
  if (secret.startsWith("whsec_")) return [Buffer.from(secret.slice("whsec_".length), "base64")];
  return z.base64().safeParse(secret).success ? [secret, Buffer.from(secret, "base64")] : [secret];
}

/** As the Standard Webhooks specification has it, where any one of a list of signatures may match. */
function headersFor({ secret }: Webhook, id: string, body: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signatures = keysOf(secret).map(
    (key) => `v1,${createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64")}`,
  );
  return {
    "content-type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": signatures.join(" "),
  };
}

/** Returns what went wrong, if anything did. */
async function post(
  fetch: Fetch,
  webhook: Webhook,
  notice: Notification,
  novel: Novel,
  stopped: AbortSignal,
): Promise<string | undefined> {
  const { type, ...details } = notice.body;
  const data = { novelId: novel.id, title: novel.title, rehearsal: novel.rehearsal, ...details };
  const body = JSON.stringify({ type, timestamp: notice.createdAt, data });
  const late = new AbortController();
  const timer = setTimeout(
    () => late.abort(new Error(`no answer within ${TIMEOUT_SECONDS} s`)),
    TIMEOUT_SECONDS * 1000,
  );
  try {
    const signal = AbortSignal.any([stopped, late.signal]);
    const response = await fetch(webhook.url, {
      method: "POST",
      headers: headersFor(webhook, notice.id, body),
      body,
      redirect: "manual",
      signal,
    });
    await response.body?.cancel();
    return response.ok ? undefined : `HTTP ${response.status}`;
  } catch (error) {
    // The error's own message may hold the address, and the address a token.
    return late.signal.aborted
      ? (late.signal.reason as Error).message
      : (((error as Error).cause as NodeJS.ErrnoException | undefined)?.code ?? "it could not be reached");
  } finally {
    clearTimeout(timer);
  }
}

async function deliver(
  db: Db,
  { webhook, fetch }: Models,
  notice: Notification,
  log: Pick<Logger, "warn">,
  stopped: AbortSignal,
): Promise<void> {
  const { id, novelId, tries } = notice;
  const fault = webhook && (await post(fetch, webhook, notice, await getNovel(db, novelId), stopped));
  if (fault) log.warn({ novelId }, `The webhook did not take a notice: ${fault}.`);
  if (fault && tries < MOST_TRIES) return putOffNotice(db, id, Math.min(3600, 2 ** (tries - 1)));
  if (fault)
    await appendEvent(db, novelId, {
      type: "warning",
      cause: { code: "webhook-failed" },
      message: `The webhook never took the notice ${notice.body.type}: ${fault}.`,
    });
  await deleteNotice(db, id);
}

/** Sends the notices that are due, each at least once. */
export async function sendDueNotices(
  db: Db,
  models: () => Models,
  log: Pick<Logger, "warn">,
  stopped: AbortSignal,
): Promise<void> {
  const due = await claimNotices(db, 50, TIMEOUT_SECONDS * 3);
  await Promise.all(due.map((notice) => deliver(db, models(), notice, log, stopped)));
}

import type { NovelView } from "../../client/views.js";
import { type Client, type ClientFlags, withClient } from "../client/connect.js";
import { fullId } from "../client/short-ids.js";

export interface NovelClient extends Client {
  /** The path parameters of the novel's routes. */
  path: { id: string };
  load: () => Promise<NovelView>;
}

export function onNovel(
  given: string,
  flags: ClientFlags,
  work: (client: NovelClient) => Promise<void>,
  options?: { needsWorker: boolean },
): Promise<void> {
  return withClient(
    flags,
    async (client) => {
      const path = { id: await fullId(client.api, given) };
      await work({ ...client, path, load: () => client.api.get("/novels/{id}", { path }) });
    },
    options,
  );
}

export function standingOf({ status, checkpoint, phase, providerWait, stalledSince, rehearsal }: NovelView): string {
  const where = checkpoint && `${checkpoint.kind}${checkpoint.chapter ? ` ${checkpoint.chapter}` : ""}`;
  const detail =
    where ??
    (stalledSince && "stalled") ??
    (providerWait ? "waiting for the provider" : status === "running" ? phase : null);
  return `${status}${detail ? `: ${detail}` : ""}${rehearsal ? " (rehearsal)" : ""}`;
}

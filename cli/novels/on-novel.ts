import type { NovelView } from "../../api/novels/novel-view.js";
import { type Client, type ClientFlags, withClient } from "../client/connect.js";
import { fullId } from "../client/short-ids.js";

export interface NovelClient extends Client {
  path: string;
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
      const path = `/novels/${await fullId(client.api, given)}`;
      await work({ ...client, path, load: () => client.api.get<NovelView>(path) });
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

import { useQuery } from "@tanstack/react-query";
import type { Typing } from "../../domain/chapters/drafts.js";
import { api, Problem } from "../client/http.js";
import { refresh } from "../client/queries.js";
import { recall, remember, rememberedKeys } from "../client/storage.js";

/** Typing that the server may not have yet. That of an earlier release has only its words and its version. */
export type Unsent = Typing & { stamp?: string; writer?: string; day?: string };

export const NEXT = "next";
const RETRY_MS = 3000;

/** Each editor has a key of its own, so that two tabs without a connection keep each other's typing. */
export function unsentKey(novelId: string, chapterId: string, writer?: string): string {
  return ["typing", novelId, chapterId, ...(writer ? [writer] : [])].join(":");
}

/** The editors of this tab that are open, and send their own typing. */
export const openWriters = new Set<string>();

async function carry(id: string): Promise<void> {
  const keys = rememberedKeys().filter((key) => key.startsWith(unsentKey(id, "")));
  let isCarried = false;
  for (const key of keys) {
    const [, , chapterId = NEXT, writer = ""] = key.split(":");
    const unsent = recall<Unsent>(key);
    if (!unsent || openWriters.has(writer)) continue;
    try {
      await api.put("/novels/{id}/working-copies/{chapterId}", {
        path: { id, chapterId },
        body: { ...unsent, ifStale: "set-aside" },
      });
      if (JSON.stringify(recall(key)) === JSON.stringify(unsent)) remember(key, null);
      isCarried = true;
    } catch (error) {
      // What the server refuses stays here, and must not hold up the rest.
      if (!(error instanceof Problem) || error.status === 0 || error.status >= 500) throw error;
    }
  }
  if (isCarried) void refresh();
}

let carrying: Promise<unknown> = Promise.resolve();

/** Sends what a closed editor or an earlier release left in this browser. It waits out a lost connection. */
export function carryUnsent(novelId: string, after?: Promise<unknown>): Promise<unknown> {
  const persist = (): Promise<void> =>
    carry(novelId).catch(() => new Promise((resolve) => setTimeout(resolve, RETRY_MS)).then(persist));
  return (carrying = Promise.all([carrying, after]).then(persist));
}

export function useCarriedTyping(novelId: string): void {
  useQuery({ queryKey: ["unsent", novelId], queryFn: () => carryUnsent(novelId).then(() => null), gcTime: 0 });
}

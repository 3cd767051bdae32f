import { QueryClient, useMutation, type UseMutationResult, useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { Page } from "../../domain/page.js";
import { get, Problem, withQuery } from "./http.js";

/** A type of the API as JSON delivers it. */
export type Wire<Value> = Value extends Date
  ? string
  : Value extends object
    ? { [Key in keyof Value]: Wire<Value[Key]> }
    : Value;

// The server is usually on this very machine, so whether the browser is online says nothing.
export const queries = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: "always",
      staleTime: 1000,
      retry: (_failures, error) => error instanceof Problem && error.status === 0,
      retryDelay: 1500,
    },
    mutations: { networkMode: "always" },
  },
});

interface Reading {
  /** Milliseconds between reads. */
  every?: number;
  /** Shows the last path's answer until this one's arrives. */
  keep?: boolean;
}

/** A null path reads nothing. */
export function useGet<Reply>(path: string | null, { every, keep }: Reading = {}): UseQueryResult<Wire<Reply>> {
  return useQuery<Wire<Reply>>({
    queryKey: ["api", path],
    queryFn: () => get<Wire<Reply>>(path ?? ""),
    enabled: path !== null,
    refetchInterval: every,
    placeholderData: keep ? (last) => last : undefined,
  });
}

/** Every page of a list. */
export function useAll<Item>(path: string, { every }: Reading = {}): UseQueryResult<Wire<Item>[]> {
  return useQuery({
    queryKey: ["api", path, "all"],
    refetchInterval: every,
    async queryFn() {
      const items: Wire<Item>[] = [];
      for (let after: string | null = ""; after !== null;) {
        const page: Page<Wire<Item>> = await get(withQuery(path, { limit: 200, after }));
        items.push(...page.items);
        after = page.next;
      }
      return items;
    },
  });
}

/** Reads again whatever is on the screen. */
export function refresh(): Promise<void> {
  return queries.invalidateQueries({ queryKey: ["api"] });
}

/** A write. A refusal too is followed by a refresh, since it often means that the screen is behind. */
export function useWrite<Input, Reply>(
  write: (input: Input) => Promise<Reply>,
): UseMutationResult<Reply, Error, Input> {
  return useMutation({ mutationFn: write, onSettled: () => void refresh() });
}

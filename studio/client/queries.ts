import {
  QueryClient,
  skipToken,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from "@tanstack/react-query";
import type { Arguments, Item, Options, PagedRoute, Reply, Route } from "../../client/api.js";
import { api, Problem } from "./http.js";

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
  /** Shows the last request's answer until this one's arrives. */
  keep?: boolean;
}

/** With null for its options it reads nothing. */
export function useGet<R extends Route<"get">>(
  route: R,
  options: Options<"get", R> | null,
  { every, keep }: Reading = {},
): UseQueryResult<Reply<"get", R>> {
  return useQuery<Reply<"get", R>>({
    queryKey: ["api", route, options],
    queryFn: options === null ? skipToken : () => api.get<R>(route, ...([options] as Arguments<"get", R>)),
    refetchInterval: every,
    placeholderData: keep ? (last) => last : undefined,
  });
}

/** Every page of a list. */
export function useAll<R extends PagedRoute>(
  route: R,
  options: Options<"get", R>,
  { every }: Reading = {},
): UseQueryResult<Item<R>[]> {
  return useQuery({
    queryKey: ["api", route, options, "all"],
    queryFn: () => api.all(route, options),
    refetchInterval: every,
  });
}

/** Reads again whatever is on the screen. */
export function refresh(): Promise<void> {
  return queries.invalidateQueries({ queryKey: ["api"] });
}

/** A write. A refusal too is followed by a refresh, since it often means that the screen is behind. */
export function useWrite<Input, Result>(
  write: (input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  return useMutation({ mutationFn: write, onSettled: () => void refresh() });
}

import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Item, Options, PagedRoute, PageOf } from "../../client/api.js";
import type { Page } from "../../domain/page.js";
import { api } from "../client/http.js";
import { common } from "../words/terms.js";
import { Empty, Failure, Loading } from "./states.js";

const PAGE_SIZE = 25;

interface PagedProps<R extends PagedRoute> {
  route: R;
  options: Options<"get", R>;
  empty: string;
  children: (items: Item<R>[], first: PageOf<R>) => ReactNode;
}

/** A list whose items are too many or too large to read at once. */
export function Paged<R extends PagedRoute>({ route, options, empty, children }: PagedProps<R>): ReactNode {
  const query = useInfiniteQuery({
    queryKey: ["api", route, options, "paged"],
    queryFn: ({ pageParam }) => api.page(route, options, PAGE_SIZE, pageParam || undefined),
    initialPageParam: "",
    getNextPageParam: ({ next }) => next,
  });
  const pages = query.data?.pages ?? [];
  const [first] = pages;
  if (!first) return query.error ? <Failure error={query.error} retry={() => query.refetch()} /> : <Loading />;
  const items = pages.flatMap((page: Page<Item<R>>) => page.items);
  if (items.length === 0) return <Empty>{empty}</Empty>;
  return (
    <>
      {children(items, first)}
      <Failure error={query.error} />
      {query.hasNextPage && (
        <button
          type="button"
          className="plain"
          aria-busy={query.isFetchingNextPage}
          onClick={() => void query.fetchNextPage()}
        >
          {common.more}
        </button>
      )}
    </>
  );
}

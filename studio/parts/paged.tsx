import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Page } from "../../domain/page.js";
import { get, withQuery } from "../client/http.js";
import { common } from "../words/terms.js";
import { Empty, Failure, Loading } from "./states.js";

const PAGE_SIZE = 25;

interface PagedProps<Reply extends Page<unknown>> {
  path: string;
  empty: string;
  children: (items: Reply["items"], first: Reply) => ReactNode;
}

/** A list whose items are too many or too large to read at once. */
export function Paged<Reply extends Page<unknown>>({ path, empty, children }: PagedProps<Reply>): ReactNode {
  const query = useInfiniteQuery({
    queryKey: ["api", path, "paged"],
    queryFn: ({ pageParam }) => get<Reply>(withQuery(path, { limit: PAGE_SIZE, after: pageParam })),
    initialPageParam: "",
    getNextPageParam: ({ next }) => next,
  });
  const pages = query.data?.pages ?? [];
  const [first] = pages;
  if (!first) return query.error ? <Failure error={query.error} retry={() => query.refetch()} /> : <Loading />;
  if (first.items.length === 0) return <Empty>{empty}</Empty>;
  return (
    <>
      {children(
        pages.flatMap(({ items }) => items),
        first,
      )}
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

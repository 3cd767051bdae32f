import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { Refusal } from "./refusal.js";

const t = words({
  loading: ["Loading", "正在加载"],
});

export function Loading(): ReactNode {
  return (
    <div className="loading" role="status" aria-label={t.loading}>
      <i />
      <i />
      <i />
    </div>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>;
}

export function Failure({ error, retry }: { error: Error | null; retry?: () => unknown }): ReactNode {
  if (!error) return null;
  return (
    <Refusal error={error}>
      {retry && (
        <button type="button" className="link" onClick={retry}>
          {common.retry}
        </button>
      )}
    </Refusal>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** Shown in place of a list with no items. */
  empty?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** What has once been read stays on the screen, whatever becomes of a later read. */
export function Loaded<Data>({ query, empty, children }: LoadedProps<Data>): ReactNode {
  const { data, error } = query;
  if (data === undefined) return error ? <Failure error={error} retry={() => query.refetch()} /> : <Loading />;
  return empty && Array.isArray(data) && data.length === 0 ? <Empty>{empty}</Empty> : children(data);
}

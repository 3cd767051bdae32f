import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Problem } from "../client/http.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  loading: ["Loading", "正在加载"],
  unreachable: ["Longhand cannot be reached. Try again once it is back.", "连不上 Longhand，等它恢复后再试。"],
  unserved: ["This server does not offer that. It may need updating.", "这台服务器还没有这项功能，可能需要升级。"],
  failed: ["That did not work.", "没有成功。"],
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
  const code = error instanceof Problem ? error.code : "";
  const known = code === "unreachable" ? t.unreachable : code === "route-not-found" ? t.unserved : null;
  return (
    <p className="notice bad" role="alert">
      {known ?? (
        <>
          {t.failed} <span lang="en">{error.message}</span>
        </>
      )}{" "}
      {retry && (
        <button type="button" className="link" onClick={retry}>
          {common.retry}
        </button>
      )}
    </p>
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

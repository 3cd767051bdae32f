import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Problem } from "../client/http.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  loading: ["Loading", "正在加载"],
  failed: ["That did not work.", "没有成功。"],
});

/** By their codes. The server's words for these are for a program's author. */
const problems = words({
  unreachable: ["Longhand cannot be reached. Try again once it is back.", "连不上 Longhand，等它恢复后再试。"],
  "route-not-found": [
    "This server does not offer that. It may need updating.",
    "这台服务器还没有这项功能，可能需要升级。",
  ],
  "chapter-moved": [
    "The chapters have just changed their order, so nothing was changed. Look again, and try once more.",
    "章节顺序刚刚变了，因此没有做任何改动。请确认后再试一次。",
  ],
  "stale-value": [
    "This was changed elsewhere meanwhile, so nothing was saved. The page now has the change. Look, and save again.",
    "这里刚在别处被改过，所以没有保存。页面已经更新，请看一眼再保存。",
  ],
  "chapter-released": [
    "That would change or renumber a chapter that readers have. You can unlock it under Book.",
    "这会改动已发布的章节或它的序号。可以先在“成书”里解锁。",
  ],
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
  const known = Object.entries(problems).find(([one]) => one === code)?.[1];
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

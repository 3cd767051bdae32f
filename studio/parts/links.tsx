import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useNovel } from "../client/novel.js";
import { common } from "../words/terms.js";

/** Enough of a passage to find it by, while keeping the URL short. */
const QUOTED = 120;

interface ChapterLinkProps {
  n: number;
  tab?: string;
  quote?: string | null;
  className?: string;
  children?: ReactNode;
}

/** Leads to a chapter, and with a quote to that very passage. A chapter that is not written is only named. */
export function ChapterLink({ n, tab, quote, className, children }: ChapterLinkProps): ReactNode {
  const { id, chaptersDone } = useNovel();
  if (n === 0) return <span className="muted">{common.beforeStory}</span>;
  if (n > chaptersDone && tab !== "edit") return <span className="muted">{common.chapter(n)}</span>;
  return (
    <Link
      to="/studio/novels/$id/chapters/$n/{-$tab}"
      params={{ id, n: String(n), tab }}
      search={{
        quote:
          quote
            ?.slice(0, QUOTED)
            .toWellFormed()
            .replace(/\ufffd$/, "") || undefined,
      }}
      resetScroll={!quote}
      activeOptions={{ exact: true, includeSearch: false }}
      className={className}
    >
      {children ?? common.chapter(n)}
    </Link>
  );
}

export function TemporalLink({ href, children }: { href: string | null; children: ReactNode }): ReactNode {
  return (
    href && (
      <a href={href} target="_blank" rel="noreferrer">
        {children} ↗
      </a>
    )
  );
}

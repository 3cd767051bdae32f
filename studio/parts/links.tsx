import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useNovel } from "../client/novel.js";
import { common } from "../words/terms.js";
import { ChapterLabel } from "./chapter-label.js";
import { EarlierChapterLink } from "./earlier-chapter.js";

/** Enough of a passage to find it by, while keeping the URL short. */
const QUOTED = 120;

interface ChapterLinkProps {
  n: number;
  /** It leads to the chapter after the last too, for the author to write. */
  writes?: boolean;
  quote?: string | null;
  className?: string;
  children?: ReactNode;
}

/** Leads to a chapter, and with a quote to that very passage. A chapter that is not written is only named. */
export function ChapterLink({ n, writes, quote, className, children }: ChapterLinkProps): ReactNode {
  const { id, chaptersDone } = useNovel();
  if (n < 0) return <EarlierChapterLink place={n} quote={quote} />;
  if (n === 0) return <span className="muted">{common.beforeStory}</span>;
  if (n > chaptersDone + Number(Boolean(writes)))
    return (
      <span className="muted">
        <ChapterLabel n={n} />
      </span>
    );
  return (
    <Link
      to="/studio/novels/$id/chapters/$n"
      params={{ id, n: String(n) }}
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
      {children ?? <ChapterLabel n={n} />}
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

import { Link, Outlet } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useNovel } from "../client/novel.js";
import { words } from "../words/words.js";

const t = words({
  book: ["Book", "成书"],
  details: ["The book", "书稿"],
  material: ["Your material", "你的素材"],
  settings: ["Settings", "设置"],
});

/** The frame of the Book screen's three views. */
export function BookTabs(): ReactNode {
  const { id } = useNovel();
  return (
    <div className="stack wide">
      <nav className="tabs under" aria-label={t.book}>
        <Link to="/studio/novels/$id/book" params={{ id }} activeOptions={{ exact: true, includeSearch: false }}>
          {t.details}
        </Link>
        <Link to="/studio/novels/$id/book/material" params={{ id }}>
          {t.material}
        </Link>
        <Link to="/studio/novels/$id/book/settings" params={{ id }}>
          {t.settings}
        </Link>
      </nav>
      <Outlet />
    </div>
  );
}

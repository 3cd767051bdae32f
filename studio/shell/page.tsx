import { Link } from "@tanstack/react-router";
import { type ReactNode, useEffect } from "react";
import { words } from "../words/words.js";
import { Preferences } from "./preferences.js";

const t = words({
  skip: ["Skip to the content", "跳到正文"],
  views: ["Views", "栏目"],
  shelf: ["Shelf", "书架"],
  studies: ["Studies", "拆书与扫榜"],
});

interface PageProps {
  title: string;
  /** What stands beside the name: the open novel, if any. */
  heading?: ReactNode;
  links?: ReactNode;
  children: ReactNode;
}

export function Page({ title, heading, links, children }: PageProps): ReactNode {
  useEffect(() => {
    document.title = `${title} · Longhand`;
  }, [title]);
  return (
    <>
      <header className="masthead">
        <button type="button" className="skip primary" onClick={() => document.querySelector("main")?.focus()}>
          {t.skip}
        </button>
        <div className="row identity">
          <Link to="/" className="wordmark" lang="en">
            Longhand
          </Link>
          {heading}
        </div>
        <nav className="tabs" aria-label={t.views}>
          {links ?? (
            <>
              <Link to="/" activeOptions={{ exact: true, includeSearch: false }}>
                {t.shelf}
              </Link>
              <Link to="/studio/studies">{t.studies}</Link>
            </>
          )}
        </nav>
        <Preferences />
      </header>
      <main tabIndex={-1}>{children}</main>
    </>
  );
}

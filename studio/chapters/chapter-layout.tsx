import type { ReactNode } from "react";
import type { Chapter } from "../../client/views.js";
import { langOf, useNovel } from "../client/novel.js";
import { ChapterLink } from "../parts/links.js";
import { headingOf } from "../words/format.js";
import { words } from "../words/words.js";

const t = words({
  tabs: ["This chapter", "本章"],
  read: ["Read", "阅读"],
  edit: ["Edit", "编辑"],
  review: ["Review", "审稿"],
  versions: ["Versions", "版本"],
});

interface LayoutProps {
  /** Null for the next chapter, while the author writes it by hand. */
  chapter: Chapter | null;
  heading?: ReactNode;
  margin: ReactNode;
  /** The margin holds the view's controls, so on a phone it comes before the text. */
  marginLeads?: boolean;
  children: ReactNode;
}

export function ChapterLayout({ chapter, heading, margin, marginLeads, children }: LayoutProps): ReactNode {
  const novel = useNovel();
  return (
    <div className={marginLeads ? "with-margin margin-leads" : "with-margin"}>
      <article className="sheet">
        {chapter && (
          <nav className="tabs" aria-label={t.tabs}>
            {(["read", "edit", "review", "versions"] as const).map((tab) => (
              <ChapterLink key={tab} n={chapter.number} tab={tab === "read" ? undefined : tab}>
                {t[tab]}
              </ChapterLink>
            ))}
          </nav>
        )}
        {heading ?? (chapter && <h1 lang={langOf(novel)}>{headingOf(chapter)}</h1>)}
        {children}
      </article>
      <div className="margin">{margin}</div>
    </div>
  );
}

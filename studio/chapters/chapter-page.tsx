import { Link, useParams } from "@tanstack/react-router";
import { lazy, type ReactNode, Suspense } from "react";
import type { Chapter } from "../../client/views.js";
import { useNovel } from "../client/novel.js";
import { Loaded, Loading } from "../parts/states.js";
import { NotFound } from "../shell/dead-ends.js";
import { headingOf } from "../words/format.js";
import { words } from "../words/words.js";
import { useOpenChapter } from "./open-chapter.js";
import { Reader } from "./reader.js";

const Editor = lazy(async () => ({ default: (await import("./editor.js")).Editor }));
const Review = lazy(async () => ({ default: (await import("./review.js")).Review }));
const Versions = lazy(async () => ({ default: (await import("./versions.js")).Versions }));

const t = words({
  gone: [
    (heading: string): string => `“${heading}” is no longer in the book. This browser keeps any unsaved typing in it.`,
    (heading: string): string => `“${heading}”已不在书中。其中尚未保存的修改仍暂存在这个浏览器里。`,
  ],
  contents: ["Go to the contents", "去目录"],
});

export function ChapterPage(): ReactNode {
  const { id } = useNovel();
  const { n, tab } = useParams({ strict: false });
  const { query, isNext, show } = useOpenChapter(Number(n), tab);
  if (!isNext && !query.isEnabled) return <NotFound />;

  function view(chapter: Chapter): ReactNode {
    if (tab === "edit") return <Editor chapter={chapter} onSaved={show} />;
    if (tab === "review") return <Review chapter={chapter} />;
    if (tab === "versions") return <Versions chapter={chapter} />;
    return tab ? <NotFound /> : <Reader chapter={chapter} onInserted={show} />;
  }
  return (
    <Suspense key={query.data?.chapter.id} fallback={<Loading />}>
      {isNext ? (
        <Editor chapter={null} onSaved={show} />
      ) : (
        <Loaded query={query}>
          {({ chapter, isGone }) => (
            <>
              {isGone && (
                <p className="notice away" role="alert">
                  {t.gone(headingOf(chapter))}{" "}
                  <Link to="/studio/novels/$id/chapters" params={{ id }}>
                    {t.contents}
                  </Link>
                </p>
              )}
              {/* The editor stays, so that typing can be copied out of it. */}
              {(!isGone || tab === "edit") && view(chapter)}
            </>
          )}
        </Loaded>
      )}
    </Suspense>
  );
}

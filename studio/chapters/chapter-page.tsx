import { useParams } from "@tanstack/react-router";
import { lazy, type ReactNode, Suspense } from "react";
import type { Chapter } from "../../services/chapters/read-chapters.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Loaded, Loading } from "../parts/states.js";
import { NotFound } from "../shell/dead-ends.js";
import { Reader } from "./reader.js";

const Editor = lazy(async () => ({ default: (await import("./editor.js")).Editor }));
const Review = lazy(async () => ({ default: (await import("./review.js")).Review }));
const Versions = lazy(async () => ({ default: (await import("./versions.js")).Versions }));

export function ChapterPage(): ReactNode {
  const { path, chaptersDone } = useNovel();
  const { n, tab } = useParams({ strict: false });
  const number = Number(n);
  const isWritten = Number.isInteger(number) && number >= 1 && number <= chaptersDone;
  const query = useGet<Chapter>(isWritten ? `${path}/chapters/${number}` : null);
  const isNext = number === chaptersDone + 1 && tab === "edit";
  if (!isWritten && !isNext) return <NotFound />;

  function view(chapter: Chapter): ReactNode {
    if (tab === "edit") return <Editor number={number} chapter={chapter} />;
    if (tab === "review") return <Review chapter={chapter} />;
    if (tab === "versions") return <Versions chapter={chapter} />;
    return tab ? <NotFound /> : <Reader chapter={chapter} />;
  }
  return (
    <Suspense key={number} fallback={<Loading />}>
      {isNext ? <Editor number={number} chapter={null} /> : <Loaded query={query}>{view}</Loaded>}
    </Suspense>
  );
}

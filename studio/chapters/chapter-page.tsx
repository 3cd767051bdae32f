import { useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { AssistBar } from "../assists/assist-bar.js";
import { Loaded } from "../parts/states.js";
import { NotFound } from "../shell/dead-ends.js";
import { ChapterList } from "./list/chapter-list.js";
import { Margin } from "./margin/margin.js";
import { useOpenChapter } from "./open-chapter.js";
import { PageLayout } from "./page-layout.js";
import { Sheet } from "./sheet.js";

/** The one page on which a chapter is read, written and reviewed. */
export function ChapterPage(): ReactNode {
  const { n } = useParams({ strict: false });
  const { query, isNext, visit, open, adopt } = useOpenChapter(Number(n));
  if (!isNext && !query.isEnabled) return <NotFound />;

  return (
    <PageLayout side={<ChapterList openId={query.data?.chapter.id} isNext={isNext} onOpen={open} />}>
      {isNext || query.data ? (
        <Sheet
          key={visit}
          chapter={query.data?.chapter ?? null}
          isGone={query.data?.isGone ?? false}
          onSaved={adopt}
          margin={<Margin />}
          // Whatever stands here may call `useEditor`.
          overText={<AssistBar />}
        />
      ) : (
        <Loaded query={query}>{() => null}</Loaded>
      )}
    </PageLayout>
  );
}

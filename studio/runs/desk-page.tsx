import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, use, useEffect, useRef } from "react";
import { api } from "../client/http.js";
import { LiveContext } from "../client/live.js";
import { langOf, useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { ChapterLabel } from "../parts/chapter-label.js";
import { ChapterLink } from "../parts/links.js";
import { Prose } from "../parts/prose.js";
import { Loaded } from "../parts/states.js";
import { headingOf } from "../words/format.js";
import { words } from "../words/words.js";
import { CheckpointDesk } from "./checkpoint-desk.js";
import { DeskLayout } from "./desk-layout.js";

const t = words({
  draft: ["Draft, not yet checked", "草稿，尚未审校"],
  latest: ["The latest chapter", "最新一章"],
  open: ["Open this chapter", "打开这一章"],
  premise: ["The premise", "故事的起点"],
  before: [
    "First come the world, the cast and the plot. The prose will appear here as it is written.",
    "先定世界、人物和大纲。动笔之后，正文会随写随显示在这里。",
  ],
  byHand: ["Write the first chapter yourself", "自己写第一章"],
});

/** Within this many pixels of the end, the reader is taken to be following the pen. */
const FOLLOWING = 160;

function Streaming({ chapter, text }: { chapter: number; text: string }): ReactNode {
  const { status, providerWait } = useNovel();
  const end = useRef<HTMLDivElement>(null);
  const lastBottom = useRef(Infinity);
  useEffect(() => {
    const bottom = end.current!.getBoundingClientRect().bottom + scrollY;
    const below = lastBottom.current - scrollY - innerHeight;
    if (scrollY > 0 && Math.abs(below) < FOLLOWING) end.current!.scrollIntoView({ block: "nearest" });
    lastBottom.current = bottom;
  }, [text]);
  return (
    <>
      <p className="eyebrow">{t.draft}</p>
      <h1>
        <ChapterLabel n={chapter} />
      </h1>
      <Prose text={text} className={status === "running" && !providerWait ? "streaming" : ""} />
      <div ref={end} className="pen" />
    </>
  );
}

function Latest(): ReactNode {
  const novel = useNovel();
  const { path, chaptersDone, brief, status } = novel;
  const chapter = useGet(
    "/novels/{id}/chapters/{n}",
    chaptersDone > 0 ? { path: { ...path, n: chaptersDone } } : null,
    { keep: true },
  );
  if (chaptersDone === 0)
    return (
      <>
        <p className="eyebrow">{t.premise}</p>
        <h1 lang={langOf(novel)}>{novel.title}</h1>
        <Prose text={brief.premise} />
        <p className="muted">
          {status === "running" ? (
            t.before
          ) : (
            <ChapterLink n={1} writes>
              {t.byHand}
            </ChapterLink>
          )}
        </p>
      </>
    );
  return (
    <Loaded query={chapter}>
      {(one) => (
        <>
          <p className="eyebrow">
            {t.latest} · <ChapterLink n={one.number}>{t.open}</ChapterLink>
          </p>
          <h1 lang={langOf(novel)}>{headingOf(one)}</h1>
          <Prose text={one.text} />
        </>
      )}
    </Loaded>
  );
}

/** Read again only when the work in it may have changed, since any other refresh could come just after its answer. */
function Waiting({ id }: { id: string }): ReactNode {
  const { path, pendingProposals } = useNovel();
  const { edit } = use(LiveContext);
  const query = useQuery({
    queryKey: ["checkpoint", id, pendingProposals, edit],
    placeholderData: keepPreviousData,
    // An edit, such as a new budget, may have answered the checkpoint.
    queryFn: async () =>
      (await api.get("/novels/{id}", { path })).checkpoint && api.get("/novels/{id}/checkpoint", { path }),
    gcTime: 0,
  });
  if (query.data) return <CheckpointDesk key={query.data.id} checkpoint={query.data} />;
  return (
    <DeskLayout>
      <Loaded query={query}>{() => null}</Loaded>
    </DeskLayout>
  );
}

export function DeskPage(): ReactNode {
  const { checkpoint, status, place } = useNovel();
  const { draft } = use(LiveContext);
  if (checkpoint && status !== "cancelled" && place === "library")
    return <Waiting key={checkpoint.id} id={checkpoint.id} />;
  return <DeskLayout>{draft ? <Streaming {...draft} /> : <Latest />}</DeskLayout>;
}

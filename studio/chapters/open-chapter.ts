import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { useLocation } from "@tanstack/react-router";
import { useEffect, useEffectEvent, useId, useState } from "react";
import type { Chapter } from "../../client/views.js";
import { api, Problem } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useOnward } from "../client/onward.js";
import { queries } from "../client/queries.js";

declare module "@tanstack/react-router" {
  interface HistoryState {
    /** The visit whose chapter this address followed. */
    follower?: string;
  }
}

interface Followed {
  chapter: Chapter;
  /** It was deleted, joined to another or rewound, and is as it was last seen. */
  isGone: boolean;
}

interface OpenChapter {
  query: UseQueryResult<Followed>;
  /** The author is writing the chapter after the last, however many there are by now. */
  isNext: boolean;
  /** Changes when another chapter is opened, and not when this one moves or gets its id. */
  visit: number;
  /** Opens another chapter, as the server has just given it. */
  open: (chapter: Chapter) => Promise<void>;
  /** Takes the open chapter's newest version, or its first. */
  adopt: (chapter: Chapter) => Promise<void>;
}

/** Where chapters stand at this moment, for a request that takes only their numbers. */
export async function readNumbers(novelId: string): Promise<(chapterId: string) => number> {
  const { chapters } = await api.get("/novels/{id}/contents", { path: { id: novelId } });
  return (chapterId) => {
    const found = chapters.find(({ id }) => id === chapterId);
    if (!found) throw new Problem(409, "chapter-moved");
    return found.number;
  };
}

async function readAgain(novelId: string, last: Chapter): Promise<Followed> {
  const read = async (n: number): Promise<Chapter | undefined> => {
    const chapter = await api.get("/novels/{id}/chapters/{n}", { path: { id: novelId, n } }).catch((error: unknown) => {
      if (!(error instanceof Problem && error.code === "chapter-not-found")) throw error;
    });
    return chapter?.id === last.id ? chapter : undefined;
  };
  // The novel as the page has it may be from before a rewind.
  const { chaptersDone } = await api.get("/novels/{id}", { path: { id: novelId } });
  let chapter = last.number <= chaptersDone ? await read(last.number) : undefined;
  while (!chapter) {
    const { chapters } = await api.get("/novels/{id}/contents", { path: { id: novelId } });
    const line = chapters.find(({ id }) => id === last.id);
    if (!line) return { chapter: last, isGone: true };
    chapter = await read(line.number);
  }
  return { chapter, isGone: false };
}

/** The address says which chapter to open. From then on it is known by its id, and the address follows it. */
export function useOpenChapter(number: number): OpenChapter {
  const { id, chaptersDone } = useNovel();
  const goOn = useOnward();
  const opensNext = number === chaptersDone + 1;
  const [visit, setVisit] = useState({ count: 0, number, opensNext });
  // Nothing is cached under a number, since that may be another chapter's at the next visit.
  const page = useId();
  const keyOf = (count: number): unknown[] => ["api", "open-chapter", page, count];
  const queryKey = keyOf(visit.count);
  const isWritten = Number.isInteger(visit.number) && visit.number >= 1 && visit.number <= chaptersDone;
  const query = useQuery<Followed>({
    queryKey,
    gcTime: 1000,
    enabled: ({ state }) => state.data !== undefined || (isWritten && !visit.opensNext),
    async queryFn() {
      const last = queries.getQueryData<Followed>(queryKey);
      if (last) return readAgain(id, last.chapter);
      return { chapter: await api.get("/novels/{id}/chapters/{n}", { path: { id, n: visit.number } }), isGone: false };
    },
  });
  const isNext = visit.opensNext && !query.data;
  const standsAt = isNext ? chaptersDone + 1 : query.data?.chapter.number;
  // The chapter may have moved again by the time that the address has followed it.
  const follower = `${page} ${visit.count}`;
  const isFollowing = useLocation({ select: ({ state }) => state.follower === follower });
  if (number !== visit.number)
    setVisit(number === standsAt || isFollowing ? { ...visit, number } : { count: visit.count + 1, number, opensNext });

  const follow = useEffectEvent((n: number) => {
    if (n === number) return;
    const params = { id, n: String(n) };
    void goOn({
      to: "/studio/novels/$id/chapters/$n",
      params,
      search: true,
      state: { follower },
      replace: true,
      resetScroll: false,
    });
  });
  useEffect(() => {
    if (standsAt !== undefined) follow(standsAt);
  }, [standsAt, visit.number]);
  async function adopt(chapter: Chapter, count = visit.count): Promise<void> {
    await queries.cancelQueries({ queryKey: keyOf(count) });
    queries.setQueryData<Followed>(keyOf(count), { chapter, isGone: false });
  }
  async function open(chapter: Chapter): Promise<void> {
    await adopt(chapter, visit.count + 1);
    setVisit({ count: visit.count + 1, number, opensNext: false });
  }
  return { query, isNext, visit: visit.count, open, adopt };
}

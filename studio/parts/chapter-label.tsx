import type { ComponentProps, ReactNode } from "react";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { common } from "../words/terms.js";
import { Choice } from "./fields.js";

/** How many chapters past the last written one can be chosen, where the plan ends sooner. */
const AHEAD = { serial: 100, book: 10 };

/** Gives what the book calls the chapter at a position. Only in an imported book can a prologue set the two apart. */
export function useLabel(): (position: number) => string {
  const { path, chaptersImported } = useNovel();
  const labels = useGet("/novels/{id}/labels", chaptersImported > 0 ? { path } : null).data?.labels;
  return (position) => labels?.[position - 1] ?? (position === 0 ? common.beforeStory : common.chapter(position));
}

export function ChapterLabel({ n }: { n: number }): ReactNode {
  return useLabel()(n);
}

type ChapterChoiceProps = Omit<ComponentProps<typeof Choice>, "options"> & { from?: number; to?: number };

/** Asks for a chapter by its label. Its value is the position, where 0 is before the story. */
export function ChapterChoice({ from = 1, to, ...choice }: ChapterChoiceProps): ReactNode {
  const { chaptersDone, chaptersPlanned, openEnded } = useNovel();
  const label = useLabel();
  const ahead = Math.max(chaptersPlanned, Math.min(5000, chaptersDone + AHEAD[openEnded ? "serial" : "book"]));
  const last = Math.max(to ?? ahead, Number(choice.defaultValue ?? 0));
  const positions = Array.from({ length: Math.max(0, last - from + 1) }, (_, index) => from + index);
  return <Choice {...choice} options={Object.fromEntries(positions.map((n) => [n, label(n)]))} />;
}

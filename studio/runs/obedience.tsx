import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { OverrideView } from "../../client/views.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { ChapterLink } from "../parts/links.js";
import { words } from "../words/words.js";

const t = words({
  version: [(n: number): string => `, version ${n}: `, (n: number): string => `（第 ${n} 版）：`],
  others: [
    (n: number): string => `Earlier chapters in which the checker saw nothing against it: ${n}.`,
    (n: number): string => `此前另有 ${n} 章，校验没发现违背之处。`,
  ],
});
const verdicts = words({
  obeyed: ["the checker saw nothing against it.", "校验没发现违背之处。"],
  disobeyed: ["not followed.", "没有照办。"],
  doubtful: ["one of your directions was not followed, perhaps this one.", "有一条指示没照办，可能是这一条。"],
  unchecked: ["the writer was told, but nobody checked.", "执笔看到了，但没有人核对。"],
});

const MOST_SHOWN = 4;

/** Whether the chapters in the book that a direction reached have followed it. */
export function Obedience({ override }: { override: OverrideView }): ReactNode {
  const { path, chaptersDone, checkpoint, status } = useNovel();
  // This reads the whole journal, so it is asked again only when a chapter may have come.
  const { data: chapters = [] } = useQuery({
    queryKey: ["obedience", override.id, override.fromChapter, chaptersDone, checkpoint?.id, status],
    queryFn: async () =>
      (await api.get("/novels/{id}/overrides/{overrideId}", { path: { ...path, overrideId: override.id } })).chapters,
  });
  const shown = chapters.filter((one) => one.verdict !== "obeyed" || one === chapters.at(-1)).slice(-MOST_SHOWN);
  const others = chapters.filter((one) => one.verdict === "obeyed" && !shown.includes(one)).length;
  return (
    <>
      {shown.map(({ chapter, version, verdict, findings }) => (
        <small key={chapter} className={verdict === "disobeyed" ? "bad" : undefined}>
          <ChapterLink n={chapter} quote={findings[0]?.quote} />
          {t.version(version)}
          {verdicts[verdict]} {findings.map(({ message }) => message).join(" ")}
        </small>
      ))}
      {others > 0 && <small>{t.others(others)}</small>}
    </>
  );
}

import { useLocation } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useNovel } from "../client/novel.js";
import { useRemembered } from "../client/storage.js";
import { words } from "../words/words.js";
import { ReadNow } from "./read-now.js";
import { WriteOn } from "./write-on.js";

const t = words({
  imported: [
    "The book is imported, and no model has read it. You can edit it as it is, have its bible made, or have it continued.",
    "书已导入，还没有模型读过。你可以直接修改，也可以让它读入设定集，或者接着往下写。",
  ],
  reading: [
    (done: number, all: number): string => `Reading the book into the bible: ${done} of ${all}.`,
    (done: number, all: number): string => `正在读入设定集：${done} / ${all} 章。`,
  ],
  later: ["Not now", "先不用"],
});

/** Says what can be done with an import, until one of those things is done. The desk has the same buttons for good. */
export function AfterImport(): ReactNode {
  const { id, place, status, checkpoint, isReading, chaptersImported, chaptersDone, chaptersRead } = useNovel();
  const [isDismissed, setDismissed] = useRemembered<boolean>(`after-import:${id}`);
  const isAtDesk = useLocation({ select: ({ pathname }) => pathname.endsWith(id) });
  const isFresh = place === "library" && status === "idle" && !checkpoint && chaptersRead < chaptersImported;
  if (!isFresh || isDismissed || isAtDesk) return null;
  return (
    <div className="notice row spread away">
      <span role="status">{isReading ? t.reading(chaptersRead, chaptersDone) : t.imported}</span>
      {!isReading && (
        <div className="row">
          <ReadNow />
          <WriteOn />
          <button type="button" className="link" onClick={() => setDismissed(true)}>
            {t.later}
          </button>
        </div>
      )}
    </div>
  );
}

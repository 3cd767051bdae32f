import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { Bible } from "../../domain/bible/bible.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { useUrlState } from "../client/search.js";
import { useSettled } from "../client/settled.js";
import { useLabel } from "../parts/chapter-label.js";
import { Loaded } from "../parts/states.js";
import { ReadNow } from "../runs/read-now.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  asOf: ["The world as of", "查看时点"],
  after: [(label: string): string => `End of ${label}`, (label: string): string => `${label}结束时`],
  now: [(label: string): string => `Now, after ${label}`, (label: string): string => `眼下（${label}之后）`],
  unread: [
    (n: number): string => `Chapters not yet read into the bible: ${n}.`,
    (n: number): string => `还有 ${n} 章没有读入设定集。`,
  ],
});

/** The bible as of the chapter that its slider is on. At the last, that comes with what is dated to coming ones. */
export function AsOf({ children }: { children: (bible: Bible) => ReactNode }): ReactNode {
  const { path, chaptersDone, chaptersRead, status, place } = useNovel();
  const [search, setSearch] = useUrlState();
  const label = useLabel();
  // Undefined follows the novel as it grows.
  const [dragged, setDragged] = useState(search.asOf);
  const asOf = useSettled(dragged, 120);
  const keepInUrl = useEffectEvent(() => asOf !== search.asOf && setSearch({ asOf }));
  useEffect(() => void keepInUrl(), [asOf]);
  const query = asOf === undefined || asOf >= chaptersDone ? { coming: "true" } : { asOf };
  const bible = useGet("/novels/{id}/bible", { path, query }, { keep: true });
  const shown = Math.min(dragged ?? chaptersDone, chaptersDone);
  const said = shown === 0 ? common.beforeStory : (shown === chaptersDone ? t.now : t.after)(label(shown));
  return (
    <>
      {chaptersDone > 0 && (
        <div className="slider">
          <label htmlFor="as-of">{t.asOf}</label>
          <input
            id="as-of"
            type="range"
            min={0}
            max={chaptersDone}
            value={shown}
            aria-valuetext={said}
            onChange={({ target: { valueAsNumber: n } }) => setDragged(n < chaptersDone ? n : undefined)}
          />
          <b>{said}</b>
        </div>
      )}
      {chaptersRead < chaptersDone && (
        <div className="notice row spread">
          {t.unread(chaptersDone - chaptersRead)}
          {status !== "running" && place === "library" && <ReadNow />}
        </div>
      )}
      <Loaded query={bible}>{children}</Loaded>
    </>
  );
}

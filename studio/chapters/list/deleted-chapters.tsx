import type { ReactNode } from "react";
import type { Chapter } from "../../../client/views.js";
import { api } from "../../client/http.js";
import { langOf, useNovel } from "../../client/novel.js";
import { refresh, useGet } from "../../client/queries.js";
import { Ask } from "../../parts/actions.js";
import type { Values } from "../../parts/fields.js";
import { Failure } from "../../parts/states.js";
import { headingOf, moment } from "../../words/format.js";
import { common } from "../../words/terms.js";
import { words } from "../../words/words.js";
import { readNumbers } from "../open-chapter.js";
import { locate, PlaceChoice } from "./place.js";
import { openingOf } from "../split.js";

const t = words({
  deleted: [(n: number): string => `Deleted chapters (${n})`, (n: number): string => `已删除的章节（${n}）`],
  bringBack: ["Bring back", "恢复"],
  whereItWas: ["Where it was", "原来的位置"],
  twice: [
    "Its text is also in the chapter that it was joined to, and would be in the book twice. To undo the join, split that chapter.",
    "它的正文已并入另一章，恢复后会在书中出现两次。要撤销合并，请拆分那一章。",
  ],
});

export function DeletedChapters({ onOpen }: { onOpen: (chapter: Chapter) => Promise<void> }): ReactNode {
  const novel = useNovel();
  const { id, path } = novel;
  const { data, error } = useGet("/novels/{id}/deleted-chapters", { path });
  if (!data?.items.length) return <Failure error={error} />;
  async function bringBack(values: Values): Promise<void> {
    const place = values.text("place");
    const after = place === undefined ? undefined : locate(place, await readNumbers(id)).after;
    const chapter = await api.post("/novels/{id}/deleted-chapters/{entryId}/restore", {
      path: { id, entryId: values.required("chapter") },
      body: { after },
    });
    await refresh();
    await onOpen(chapter);
  }
  return (
    <Ask label={t.deleted(data.items.length)} keep={false} submit={t.bringBack} run={bringBack}>
      {data.items.map((chapter, index) => (
        <label key={chapter.id} className="tick">
          <input type="radio" name="chapter" value={chapter.id} required defaultChecked={index === 0} />
          <span>
            <span lang={langOf(novel)}>{headingOf(chapter)}</span>
            <small>
              <span lang={langOf(novel)}>{openingOf(chapter.text)}</span> · {common.words(chapter.words)} ·{" "}
              {moment(chapter.deletedAt)}
            </small>
            {chapter.joined && <small>{t.twice}</small>}
          </span>
        </label>
      ))}
      <PlaceChoice unchosen={t.whereItWas} />
    </Ask>
  );
}

import type { ReactNode } from "react";
import type { DeletedChapterView } from "../../client/views.js";
import { api } from "../client/http.js";
import { langOf, useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { recall } from "../client/storage.js";
import { Ask } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import type { Values } from "../parts/fields.js";
import { Quote } from "../parts/prose.js";
import { Failure } from "../parts/states.js";
import { headingOf, moment } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { readNumbers } from "./open-chapter.js";
import { locate, PlaceChoice } from "./place.js";
import { openingOf } from "./split.js";
import { typingKey } from "./typing.js";

const t = words({
  deleted: ["Deleted chapters", "已删除的章节"],
  bringBack: ["Bring back…", "恢复……"],
  bringing: [(heading: string): string => `Bring back “${heading}”`, (heading: string): string => `恢复“${heading}”`],
  bringNow: ["Bring back", "恢复"],
  whereItWas: ["Where it was", "原来的位置"],
  joined: ["joined to the chapter before", "已并入前一章"],
  twice: [
    "Its text is also in the chapter that it was joined to, and would be in the book twice. To undo the join, split that chapter.",
    "它的正文已并入另一章，恢复后会在书中出现两次。要撤销合并，请拆分那一章。",
  ],
  unsaved: ["has unsaved typing", "有未保存的修改"],
});

function Deleted({ chapter }: { chapter: DeletedChapterView }): ReactNode {
  const novel = useNovel();
  const { id } = novel;
  async function bringBack(values: Values): Promise<void> {
    const place = values.text("place");
    const after = place === undefined ? undefined : locate(place, await readNumbers(id)).after;
    await api.post("/novels/{id}/deleted-chapters/{entryId}/restore", {
      path: { id, entryId: chapter.id },
      body: { after },
    });
  }
  const notes = [
    common.words(chapter.words),
    moment(chapter.deletedAt),
    chapter.joined && t.joined,
    recall(typingKey(id, chapter)) !== null && t.unsaved,
  ];
  return (
    <li className="row spread">
      <div>
        <div lang={langOf(novel)}>{headingOf(chapter)}</div>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </div>
      <Ask label={t.bringBack} title={t.bringing(headingOf(chapter))} submit={t.bringNow} run={bringBack}>
        <Quote>{openingOf(chapter.text)}</Quote>
        {chapter.joined && <p className="notice">{t.twice}</p>}
        <PlaceChoice unchosen={t.whereItWas} />
      </Ask>
    </li>
  );
}

export function DeletedChapters(): ReactNode {
  const { data, error } = useGet("/novels/{id}/deleted-chapters", { path: useNovel().path });
  if (!data?.items.length) return <Failure error={error} />;
  return (
    <Section title={t.deleted}>
      <ul className="stack">
        {data.items.map((chapter) => (
          <Deleted key={chapter.id} chapter={chapter} />
        ))}
      </ul>
    </Section>
  );
}

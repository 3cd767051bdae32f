import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { atChapter } from "../../client/at-chapter.js";
import type { Chapter } from "../../client/views.js";
import { api, Problem } from "../client/http.js";
import { langOf, useNovel } from "../client/novel.js";
import { useOnward } from "../client/onward.js";
import { recall } from "../client/storage.js";
import { Ask } from "../parts/actions.js";
import { Fold } from "../parts/blocks.js";
import { Area, Field, type Values } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { headingOf } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { readNumbers } from "./open-chapter.js";
import { locate, PlaceChoice } from "./place.js";
import { Split } from "./split.js";
import { typingKey } from "./typing.js";

const t = words({
  arrange: ["Arrange chapters", "调整章节"],
  before: ["Insert a chapter before…", "在前面插入一章……"],
  after: ["Insert a chapter after…", "在后面插入一章……"],
  insertBefore: [
    (heading: string): string => `Insert a chapter before “${heading}”`,
    (heading: string): string => `在“${heading}”之前插入一章`,
  ],
  insertAfter: [
    (heading: string): string => `Insert a chapter after “${heading}”`,
    (heading: string): string => `在“${heading}”之后插入一章`,
  ],
  insertNow: ["Insert", "插入"],
  text: ["Text", "正文"],
  firstLines: ["A first line is enough. The editor opens next.", "先写一句就行，随后会打开编辑器。"],
  move: ["Move…", "移动……"],
  moving: [(heading: string): string => `Move “${heading}”`, (heading: string): string => `移动“${heading}”`],
  moveNow: ["Move", "移动"],
  join: ["Join with the next…", "与下一章合并……"],
  joinNow: ["Join", "合并"],
  joining: [
    (first: string, second: string): string =>
      `The text of “${second}” goes to the end of “${first}”, and its heading leaves the book.`,
    (first: string, second: string): string => `“${second}”的正文会接到“${first}”的末尾，它的标题不再保留。`,
  ],
  delete: ["Delete…", "删除……"],
  deleting: [(heading: string): string => `Delete “${heading}”`, (heading: string): string => `删除“${heading}”`],
  deleteNow: ["Delete", "删除"],
  leaves: [
    (size: string): string =>
      `Its text (${size}) leaves the book, with what the bible learnt from it. You can bring it back from the contents.`,
    (size: string): string => `正文（${size}）和由它产生的设定会从书中撤下。之后可以在目录里恢复。`,
  ],
  unsaved: [
    (heading: string): string => `Your unsaved typing in “${heading}” is not taken along. Save it first to keep it in.`,
    (heading: string): string => `“${heading}”里尚未保存的修改不会一并合入。如需保留，请先保存。`,
  ],
});

export interface ArrangeProps {
  chapter: Chapter;
  /** The new chapter may take this one's number, so its address alone would not open it. */
  onInserted: (added: Chapter) => Promise<void>;
}

function Insert({ chapter, onInserted, beside }: ArrangeProps & { beside: "before" | "after" }): ReactNode {
  const novel = useNovel();
  const { id } = novel;
  async function insert(values: Values): Promise<void> {
    const place = locate(`${beside} ${chapter.id}`, await readNumbers(id));
    const body = { ...place, title: values.text("title"), text: values.all("text")[0] ?? "" };
    const added = await api.post("/novels/{id}/chapters", { path: { id }, body });
    await onInserted(added);
  }
  const title = (beside === "before" ? t.insertBefore : t.insertAfter)(headingOf(chapter));
  return (
    <Ask label={t[beside]} title={title} submit={t.insertNow} keep={`insert:${beside}:${chapter.id}`} run={insert}>
      <Field label={common.title} name="title" maxLength={200} lang={langOf(novel)} />
      <Area label={t.text} hint={t.firstLines} required rows={6} lang={langOf(novel)} name="text" />
    </Ask>
  );
}

function Joining({ chapter }: { chapter: Chapter }): ReactNode {
  const { id } = useNovel();
  // Read once, so that the chapter which is agreed to cannot become another while the dialog is open.
  const contents = useQuery({
    queryKey: ["join", chapter.id],
    queryFn: () => api.get("/novels/{id}/contents", { path: { id } }),
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <Loaded query={contents}>
      {({ chapters }) => {
        const at = chapters.findIndex((line) => line.id === chapter.id);
        const [first, second] = at < 0 ? [] : chapters.slice(at, at + 2);
        if (!first || !second) return null;
        return (
          <>
            <input type="hidden" name="second" value={second.id} />
            <p>{t.joining(headingOf(first), headingOf(second))}</p>
            {recall(typingKey(id, second)) !== null && <p className="notice">{t.unsaved(headingOf(second))}</p>}
          </>
        );
      }}
    </Loaded>
  );
}

export function Arrange({ chapter, onInserted }: ArrangeProps): ReactNode {
  const { id, chaptersDone } = useNovel();
  const goOn = useOnward();
  const heading = headingOf(chapter);
  async function move(values: Values): Promise<void> {
    const numberOf = await readNumbers(id);
    const { after, side } = locate(values.required("place"), numberOf);
    const number = numberOf(chapter.id);
    await api.post("/novels/{id}/chapters/{n}/move", {
      ...atChapter(id, { ...chapter, number }),
      body: {
        to: after < number ? after + 1 : after,
        side,
      },
    });
  }
  async function join(values: Values): Promise<void> {
    const numberOf = await readNumbers(id);
    const number = numberOf(values.required("second")) - 1;
    if (number !== numberOf(chapter.id)) throw new Problem(409, "chapter-moved");
    await api.post("/novels/{id}/chapters/{n}/join", atChapter(id, { ...chapter, number }));
  }
  async function remove(): Promise<void> {
    await api.delete("/novels/{id}/chapters/{n}", atChapter(id, chapter));
    await goOn({ to: "/studio/novels/$id/chapters", params: { id } });
  }
  return (
    <Fold title={t.arrange}>
      {!chapter.locked && <Insert chapter={chapter} onInserted={onInserted} beside="before" />}
      <Insert chapter={chapter} onInserted={onInserted} beside="after" />
      {chapter.locked ? (
        <small>{common.locked}</small>
      ) : (
        <>
          {chaptersDone > 1 && (
            <Ask label={t.move} title={t.moving(heading)} submit={t.moveNow} run={move}>
              <PlaceChoice without={chapter.id} />
            </Ask>
          )}
          <Split chapter={chapter} />
          {chapter.number < chaptersDone && (
            <Ask label={t.join} title={t.joinNow} submit={t.joinNow} run={join}>
              <Joining chapter={chapter} />
            </Ask>
          )}
          <Ask label={t.delete} title={t.deleting(heading)} submit={t.deleteNow} look="link danger" run={remove}>
            <p>{t.leaves(common.words(chapter.words))}</p>
          </Ask>
        </>
      )}
    </Fold>
  );
}

import type { ReactNode } from "react";
import { atChapter } from "../../../client/at-chapter.js";
import type { Chapter, ContentsLine } from "../../../client/views.js";
import { api, Problem } from "../../client/http.js";
import { langOf, useNovel } from "../../client/novel.js";
import { useOnward } from "../../client/onward.js";
import { refresh } from "../../client/queries.js";
import { useDrafts } from "../../drafts/drafts.js";
import { FormDialog } from "../../parts/actions.js";
import { Area, Field, type Values } from "../../parts/fields.js";
import { headingOf } from "../../words/format.js";
import { common } from "../../words/terms.js";
import { words } from "../../words/words.js";
import { readNumbers } from "../open-chapter.js";
import { locate, PlaceChoice } from "./place.js";

const t = words({
  before: [
    (heading: string): string => `Insert a chapter before “${heading}”`,
    (heading: string): string => `在“${heading}”之前插入一章`,
  ],
  after: [
    (heading: string): string => `Insert a chapter after “${heading}”`,
    (heading: string): string => `在“${heading}”之后插入一章`,
  ],
  insert: ["Insert", "插入"],
  text: ["First line", "第一句"],
  opens: ["The chapter then opens, for you to go on.", "随后会打开这一章，接着写就行。"],
  moving: [(heading: string): string => `Move “${heading}”`, (heading: string): string => `移动“${heading}”`],
  move: ["Move", "移动"],
  join: ["Join", "合并"],
  putsInBook: ["Their drafts go into the book first.", "两章的草稿会先收入书中。"],
  joining: [
    (first: string, second: string): string =>
      `The text of “${second}” goes to the end of “${first}”, and its heading leaves the book.`,
    (first: string, second: string): string => `“${second}”的正文会接到“${first}”的末尾，它的标题不再保留。`,
  ],
  deleting: [(heading: string): string => `Delete “${heading}”`, (heading: string): string => `删除“${heading}”`],
  delete: ["Delete", "删除"],
  leaves: [
    (size: string): string =>
      `Its text (${size}) leaves the book, with what the bible learnt from it. You can bring it back under “Deleted chapters”.`,
    (size: string): string => `正文（${size}）和由它产生的设定会从书中撤下。之后可以在“已删除的章节”里恢复。`,
  ],
});

/** The chapters are those that the author saw as they chose it, wherever they stand by the time that it is sent. */
export interface Act {
  kind: "before" | "after" | "move" | "join" | "delete";
  line: ContentsLine;
  next: ContentsLine | undefined;
}

interface ActProps {
  act: Act;
  openId: string | undefined;
  onOpen: (chapter: Chapter) => Promise<void>;
  onClose: () => void;
}

function Insert({ act: { kind, line }, onOpen, onClose }: ActProps): ReactNode {
  const novel = useNovel();
  async function insert(values: Values): Promise<void> {
    const place = locate(`${kind} ${line.id}`, await readNumbers(novel.id));
    const body = { ...place, title: values.text("title"), text: values.required("text") };
    const added = await api.post("/novels/{id}/chapters", { path: novel.path, body });
    await refresh();
    await onOpen(added);
  }
  const title = (kind === "before" ? t.before : t.after)(headingOf(line));
  return (
    <FormDialog title={title} keep={`insert:${kind}:${line.id}`} submit={t.insert} run={insert} onClose={onClose}>
      <Field label={common.title} name="title" maxLength={200} lang={langOf(novel)} />
      <Area label={t.text} hint={t.opens} name="text" required lang={langOf(novel)} />
    </FormDialog>
  );
}

function Move({ act: { line }, onClose }: ActProps): ReactNode {
  const { id } = useNovel();
  async function move(values: Values): Promise<void> {
    const numberOf = await readNumbers(id);
    const { after, side } = locate(values.required("place"), numberOf);
    const number = numberOf(line.id);
    await api.post("/novels/{id}/chapters/{n}/move", {
      ...atChapter(id, { ...line, number }),
      body: { to: after < number ? after + 1 : after, side },
    });
  }
  return (
    <FormDialog title={t.moving(headingOf(line))} keep={false} submit={t.move} run={move} onClose={onClose}>
      <PlaceChoice without={line.id} />
    </FormDialog>
  );
}

function Join({ act: { line, next = line }, openId, onOpen, onClose }: ActProps): ReactNode {
  const { id } = useNovel();
  const ids = useDrafts().flatMap((one) =>
    !one.setAside && [line.id, next.id].includes(one.chapterId ?? "") ? one.id : [],
  );
  async function join(): Promise<void> {
    if (ids.length > 0) await api.post("/novels/{id}/drafts/commit", { path: { id }, body: { ids } });
    const numberOf = await readNumbers(id);
    const number = numberOf(line.id);
    if (numberOf(next.id) !== number + 1) throw new Problem(409, "chapter-moved");
    const joined = await api.post("/novels/{id}/chapters/{n}/join", atChapter(id, { ...line, number }));
    if (openId === next.id) await onOpen(joined);
  }
  return (
    <FormDialog title={t.join} submit={t.join} run={join} onClose={onClose}>
      <p>{t.joining(headingOf(line), headingOf(next))}</p>
      {ids.length > 0 && <small>{t.putsInBook}</small>}
    </FormDialog>
  );
}

function Delete({ act: { line }, openId, onOpen, onClose }: ActProps): ReactNode {
  const { id, chaptersDone } = useNovel();
  const goOn = useOnward();
  async function remove(): Promise<void> {
    const number = (await readNumbers(id))(line.id);
    await api.delete("/novels/{id}/chapters/{n}", atChapter(id, { ...line, number }));
    if (openId !== line.id) return;
    const n = Math.min(number, chaptersDone - 1);
    if (n > 0) return onOpen(await api.get("/novels/{id}/chapters/{n}", { path: { id, n } }));
    await refresh();
    await goOn({ to: "/studio/novels/$id/chapters", params: { id } });
  }
  return (
    <FormDialog title={t.deleting(headingOf(line))} submit={t.delete} look="danger" run={remove} onClose={onClose}>
      <p>{t.leaves(common.words(line.words))}</p>
    </FormDialog>
  );
}

const DIALOGS = { before: Insert, after: Insert, move: Move, join: Join, delete: Delete };

export function ChapterAct(props: ActProps): ReactNode {
  const Shown = DIALOGS[props.act.kind];
  return <Shown {...props} />;
}

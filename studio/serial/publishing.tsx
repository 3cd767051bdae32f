import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { atChapter } from "../../client/at-chapter.js";
import type { Chapter } from "../../client/views.js";
import { forPlatform } from "../../domain/text/for-platform.js";
import { useEditor } from "../chapters/editor-handle.js";
import { api, Problem } from "../client/http.js";
import { langOf, useNovel } from "../client/novel.js";
import { Form } from "../parts/actions.js";
import { Fold } from "../parts/blocks.js";
import { Area, type Values } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { ChapterAuthorship } from "./authorship.js";
import { CopyButtons } from "./copy.js";
import { ReleaseAction } from "./release.js";
import { EditSensitiveWords } from "./sensitive-words.js";

const t = words({
  publishing: ["For your platform", "发到平台"],
  copyText: ["Copy the text", "复制正文"],
  copyTitle: ["Copy the title", "复制标题"],
  copyNote: ["Copy the note", "复制作者的话"],
  withDraft: [
    "The copy has your latest typing. Put that in the book before you mark it as released.",
    "复制的是你最新的草稿。标为已发布之前，请先把它收入书中。",
  ],
  note: ["A note to readers", "作者的话"],
  apart: [
    "It is no part of the story: no agent reads it, and it is not counted.",
    "不算正文：智能体看不到，也不计字数。",
  ],
  saveNote: ["Save the note", "保存"],
});

function ReaderNote({ chapter }: { chapter: Chapter }): ReactNode {
  const novel = useNovel();
  const route = "/novels/{id}/chapters/{n}/note";
  const query = useQuery({
    queryKey: ["api", route, chapter.id, chapter.number],
    async queryFn() {
      const note = await api.get(route, { path: { id: novel.id, n: chapter.number } });
      if (note.chapterId !== chapter.id) throw new Problem(409, "chapter-moved");
      return note;
    },
    placeholderData: (last) => last,
  });
  const save = (values: Values): Promise<unknown> =>
    api.put(route, {
      ...atChapter(novel.id, chapter),
      body: { note: values.required("note"), baseVersion: query.data?.version },
    });
  return (
    <Loaded query={query}>
      {({ note }) => (
        <Form
          keep={`reader-note:${chapter.id}`}
          run={save}
          submit={t.saveNote}
          done={common.saved}
          aside={note && <CopyButtons choices={[[t.copyNote, () => ({ text: note })]]} />}
        >
          <Area
            label={t.note}
            hint={t.apart}
            name="note"
            className="grows"
            maxLength={5000}
            lang={langOf(novel)}
            defaultValue={note}
          />
        </Form>
      )}
    </Loaded>
  );
}

/** All that goes with posting the open chapter. */
export function Publishing({ chapter }: { chapter: Chapter }): ReactNode {
  const { language, released } = useNovel();
  const { text, hasDraft } = useEditor();
  return (
    <Fold title={t.publishing}>
      <CopyButtons
        choices={[
          [t.copyText, () => forPlatform(text(), language)],
          [t.copyTitle, () => ({ text: chapter.title || chapter.label })],
        ]}
      />
      {hasDraft && <small>{t.withDraft}</small>}
      <ReaderNote chapter={chapter} />
      <div className="row">
        {(!hasDraft || chapter.number <= released) && <ReleaseAction chapter={chapter.number} />}
        <EditSensitiveWords />
      </div>
      <ChapterAuthorship chapter={chapter} />
    </Fold>
  );
}

import { type ReactNode, useState } from "react";
import { atChapter } from "../../client/at-chapter.js";
import type { Chapter } from "../../client/views.js";
import { withoutMarks } from "../../domain/text/marks.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Ask } from "../parts/actions.js";
import { Choice, Field, type Values } from "../parts/fields.js";
import { Quote } from "../parts/prose.js";
import { headingOf } from "../words/format.js";
import { words } from "../words/words.js";

const t = words({
  atParagraph: ["Split at a paragraph…", "从某一段拆分……"],
  atCursor: ["Split at the cursor…", "从光标处拆分……"],
  splitting: [(heading: string): string => `Split “${heading}”`, (heading: string): string => `拆分“${heading}”`],
  split: ["Split", "拆分"],
  begins: ["The new chapter begins with", "新的一章从这里开始"],
  title: ["Title of the new chapter", "新一章的标题"],
  noParagraph: [
    "This chapter is one paragraph. You can split it at the cursor, under Edit.",
    "这一章只有一段。可以在“编辑”里从光标处拆分。",
  ],
  placeCursor: [
    "To split this chapter, put the cursor where the new one should begin.",
    "要拆分本章，请把光标放在新一章开始的地方。",
  ],
});

const OPENING = 40;

export function openingOf(text: string): string {
  const characters = Array.from(withoutMarks(text.trimStart().split("\n", 1)[0] ?? "").trim());
  return characters.slice(0, OPENING).join("") + (characters.length > OPENING ? "…" : "");
}

interface SplitProps {
  chapter: Chapter;
  /** An offset in the chapter's text. Without it, the author chooses a paragraph. */
  cursor?: number;
}

function SplitFields(props: SplitProps): ReactNode {
  // An offset means something only in the version that it was chosen in.
  const [{ chapter, cursor }] = useState(props);
  const paragraphs = Array.from(chapter.text.matchAll(/^.*\S.*$/gm)).slice(1);
  return (
    <>
      <input type="hidden" name="version" value={chapter.version} />
      {cursor === undefined ? (
        <Choice
          label={t.begins}
          name="at"
          required
          unchosen
          options={Object.fromEntries(paragraphs.map((found) => [found.index, openingOf(found[0])]))}
          hint={paragraphs.length === 0 ? t.noParagraph : undefined}
        />
      ) : (
        <div>
          <input type="hidden" name="at" value={cursor} />
          {t.begins}
          <Quote>{openingOf(chapter.text.slice(cursor))}</Quote>
        </div>
      )}
      <Field label={t.title} name="title" maxLength={200} />
    </>
  );
}

export function Split({ chapter, cursor }: SplitProps): ReactNode {
  const { id } = useNovel();
  const split = (values: Values): Promise<unknown> =>
    api.post("/novels/{id}/chapters/{n}/split", {
      ...atChapter(id, chapter),
      body: {
        at: values.requiredNumber("at"),
        title: values.text("title"),
        baseVersion: values.number("version"),
      },
    });
  if (cursor !== undefined && !(chapter.text.slice(0, cursor).trim() && chapter.text.slice(cursor).trim()))
    return <small>{t.placeCursor}</small>;
  return (
    <Ask
      label={cursor === undefined ? t.atParagraph : t.atCursor}
      title={t.splitting(headingOf(chapter))}
      submit={t.split}
      run={split}
    >
      <SplitFields chapter={chapter} cursor={cursor} />
    </Ask>
  );
}

import type { ReactNode } from "react";
import { api } from "../client/http.js";
import { langOf, useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Ask } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { Area, type Values } from "../parts/fields.js";
import { Failure } from "../parts/states.js";
import { count } from "../words/format.js";
import { words } from "../words/words.js";

const t = words({
  title: ["Sensitive words", "敏感词"],
  open: ["Sensitive words…", "敏感词表……"],
  edit: ["Edit the list…", "编辑词表……"],
  list: ["Your list", "你的词表"],
  how: [
    "Paste or type it: a word to a line, or with commas between.",
    "粘贴或直接输入：每行一个，或用逗号、顿号、竖线隔开。",
  ],
  what: [
    "Words on your list are marked as you write. No agent sees the list, and nothing is rewritten for it.",
    "词表里的词会在你写作时标出来。智能体看不到这份词表，也不会因此改动正文。",
  ],
  size: [(n: number): string => `${count(n)} on your list`, (n: number): string => `词表里有 ${count(n)} 个词`],
});

export function EditSensitiveWords({ isUnderHeading = false }): ReactNode {
  const novel = useNovel();
  const { path } = novel;
  const { data, error } = useGet("/novels/{id}/sensitive-words", { path });
  if (!data) return <Failure error={error} />;
  const save = (values: Values): Promise<unknown> =>
    api.put("/novels/{id}/sensitive-words", {
      path,
      body: { list: values.required("list"), baseVersion: data.version },
    });
  return (
    <Ask label={isUnderHeading ? t.edit : t.open} title={t.title} keep="sensitive-words" run={save}>
      <small>{t.what}</small>
      <Area
        label={t.list}
        hint={t.how}
        name="list"
        rows={12}
        lang={langOf(novel)}
        spellCheck={false}
        defaultValue={data.words.join("\n")}
      />
    </Ask>
  );
}

export function SensitiveWords(): ReactNode {
  const { data } = useGet("/novels/{id}/sensitive-words", { path: useNovel().path });
  return (
    <Section title={t.title} tools={data && <small>{t.size(data.words.length)}</small>}>
      <small>{t.what}</small>
      <EditSensitiveWords isUnderHeading />
    </Section>
  );
}

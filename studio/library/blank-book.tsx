import type { ReactNode } from "react";
import { api } from "../client/http.js";
import { useOnward } from "../client/onward.js";
import { Ask } from "../parts/actions.js";
import { Area, Choice, Field, type Values } from "../parts/fields.js";
import { language, words } from "../words/words.js";

const t = words({
  offer: ["Rather write it yourself? ", "想自己写？"],
  open: ["Begin with a blank page", "从空白页开始"],
  begin: ["Begin", "开始"],
  title: ["Title", "书名"],
  language: ["Language", "语言"],
  premise: ["What it is about, if you know yet", "讲什么（还没想好可以不填）"],
  free: [
    "It costs nothing. The agents write no chapter, and help only when you ask.",
    "不花钱。智能体不会替你写，只在你开口时帮忙。",
  ],
});
const languages = words({
  en: ["English", "英文"],
  zh: ["Chinese", "简体中文"],
  hant: ["Traditional Chinese", "繁体中文"],
});

export function BlankBook(): ReactNode {
  const goOn = useOnward();
  async function begin(values: Values): Promise<void> {
    const [title, script] = [values.required("title"), values.choice("language", languages)];
    const { id } = await api.post("/novels", {
      body: {
        title,
        premise: values.text("premise") ?? title,
        language: script === "en" ? "en" : "zh",
        traditional: script === "hant",
        // No chapter is taken for the last until the author says where the book ends.
        openEnded: true,
        start: false,
      },
    });
    await goOn({ to: "/studio/novels/$id/chapters/$n", params: { id, n: "1" } });
  }
  return (
    <div className="muted small other-start">
      {t.offer}
      <Ask label={t.open} submit={t.begin} keep="blank-book" run={begin}>
        <div className="fields">
          <Field label={t.title} name="title" required maxLength={200} />
          <Choice label={t.language} name="language" options={languages} suggested defaultValue={language} />
        </div>
        <Area label={t.premise} name="premise" />
        <small>{t.free}</small>
      </Ask>
    </div>
  );
}

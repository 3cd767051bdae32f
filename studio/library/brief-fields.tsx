import type { ReactNode } from "react";
import type { BriefRequest, Reviews } from "../../domain/novels/brief.js";
import { Fold } from "../parts/blocks.js";
import { BudgetFields, budgetOf } from "../parts/budget-fields.js";
import { Area, Choice, Field, Tick, type Values } from "../parts/fields.js";
import { platformRules } from "../serial/platform-rules.js";
import { words } from "../words/words.js";

const t = words({
  options: ["Options", "选项"],
  title: ["Title", "书名"],
  author: ["Pen name", "笔名"],
  genre: ["Genre", "题材"],
  language: ["Language", "语言"],
  preset: ["Form", "体例"],
  chapters: ["Chapters", "章数"],
  words: ["Words to a chapter", "每章字数"],
  usual: ["As the form has it", "随体例"],
  pauses: ["Stop for me", "何时停下等我"],
  rehearse: ["Only rehearse, on filler text and at no cost", "只排练：用占位文字，不花钱"],
  choose: ["Let me choose among several ideas first", "先给我几个构思挑一挑"],
  material: ["Your own material", "你自己的素材"],
  kept: [
    "It is kept word for word, and outranks what the agents invent.",
    "素材会原样保留，并且优先于智能体自己的构思。",
  ],
});
const languages = words({
  "": ["That of the sentence", "同这句话"],
  en: ["English", "英文"],
  zh: ["Chinese", "简体中文"],
  hant: ["Traditional Chinese", "繁体中文"],
});
const presets = words({
  standard: ["Novel", "长篇"],
  novella: ["Novella", "中篇"],
  qidian: ["Qidian serial", "起点连载"],
  fanqie: ["Fanqie serial", "番茄连载"],
  jinjiang: ["Jinjiang serial", "晋江连载"],
});
const pauses = words({
  usual: ["Every three chapters", "每三章"],
  chapter: ["Every chapter", "每一章"],
  plan: ["Every plan and chapter", "每份细纲和每一章"],
  never: ["Never", "不用停"],
});
const materials = words({
  characters: ["Characters", "人物"],
  outline: ["Outline", "大纲"],
  notes: ["Notes", "笔记"],
  sample: ["A sample of your prose", "你的文字样稿"],
  avoid: ["What to avoid", "不想要的"],
  secrets: ["Secrets, which the writer is never told", "底牌（不告诉写手）"],
});

const CHECKPOINTS: Record<string, Partial<Reviews>> = {
  chapter: { everyChapters: 1 },
  plan: { everyChapters: 1, plans: true },
  never: { foundation: false, everyChapters: 0, final: false },
};

export function briefOf(values: Values): BriefRequest {
  const language = values.text("language");
  const stops = CHECKPOINTS[values.text("pauses") ?? ""];
  return {
    premise: values.text("premise") ?? "",
    title: values.text("title"),
    author: values.text("author"),
    genre: values.text("genre"),
    study: values.text("study"),
    language: language === undefined ? undefined : language === "en" ? "en" : "zh",
    traditional: language === "hant" || undefined,
    preset: values.text("preset"),
    chapters: values.number("chapters"),
    wordsPerChapter: values.number("words"),
    checkpoints: values.flag("choose") ? { ...stops, conception: true } : stops,
    budget: budgetOf(values),
    rehearsal: values.flag("rehearsal") || undefined,
    material: Object.fromEntries(Object.keys(materials).map((name) => [name, values.text(name)])),
  };
}

export function BriefFields({ hasModel }: { hasModel: boolean }): ReactNode {
  return (
    <>
      <Tick label={t.choose} name="choose" />
      <div className="folds">
        <Fold title={t.options}>
          <div className="fields">
            <Field label={t.title} name="title" maxLength={200} />
            <Field label={t.author} name="author" maxLength={200} />
            <Field label={t.genre} name="genre" maxLength={200} />
            <Choice label={t.language} name="language" options={languages} />
            <Choice label={t.preset} name="preset" options={presets} />
            <Choice label={t.pauses} name="pauses" options={pauses} />
            <Field label={t.chapters} name="chapters" type="number" min={1} max={5000} placeholder={t.usual} />
            <Field label={t.words} name="words" type="number" min={200} max={20_000} placeholder={t.usual} />
          </div>
          <small className="platform-rules">{platformRules}</small>
          <BudgetFields budget={{}} />
          {hasModel && <Tick label={t.rehearse} name="rehearsal" />}
        </Fold>
        <Fold title={t.material}>
          <small>{t.kept}</small>
          {Object.entries(materials).map(([name, label]) => (
            <Area key={name} label={label} name={name} rows={2} />
          ))}
        </Fold>
      </div>
    </>
  );
}

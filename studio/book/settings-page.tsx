import type { ReactNode } from "react";
import { withBase } from "../client/base.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Form } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { BudgetFields, budgetOf, limitsOf } from "../parts/budget-fields.js";
import { Field, Tick, type Values } from "../parts/fields.js";
import { EndingChoice, isOpenEnded, StopsChoice } from "../parts/run-fields.js";
import { spending } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  title: ["Settings", "设置"],
  length: ["Length and ending", "篇幅与结局"],
  words: ["Words to a chapter", "每章字数"],
  chapters: ["Chapters in all", "总章数"],
  replots: [
    "A new total or ending has the coming chapters plotted again. Written chapters stay as they are.",
    "改了总章数或结局，后面的情节会重排。已写的章节不受影响。",
  ],
  stops: ["Checkpoints", "停下等我"],
  foundation: ["When the foundation is laid", "设定立好时"],
  plans: ["At each chapter's plan, before it is written", "每章细纲排好、动笔之前"],
  blocked: ["At a chapter that fails its checks", "某一章没通过审校时"],
  final: ["When the book is finished", "全书写完时"],
  pace: ["Pace", "节奏"],
  perDay: ["Most chapters in a day", "每天最多写几章"],
  buffer: ["Most chapters in reserve", "最多存几章稿"],
  paceHint: [
    "The agents rest at either limit. A chapter is in reserve until you release it.",
    "到了任一上限，智能体就歇着。还没发布的章节都算存稿。",
  ],
  none: ["No limit", "不限"],
  budget: ["Budget", "预算"],
  spent: ["Spent so far: ", "已用："],
  startsNothing: ["Saving starts nothing.", "保存不会让小说开始写。"],
});

export function SettingsPage(): ReactNode {
  const novel = useNovel();
  const { path, brief, chaptersDone, chaptersPlanned, openEnded, checkpoints, onBlocked, pace, budget, usage } = novel;
  const { wordsPerChapter } = brief;
  const stored = {
    wordsPerChapter,
    chapters: chaptersPlanned,
    openEnded,
    checkpoints,
    onBlocked,
    pace: { perDay: null, buffer: null, ...pace },
    budget: limitsOf(budget),
  };
  function save(values: Values): Promise<unknown> {
    const edit = {
      wordsPerChapter: values.requiredNumber("wordsPerChapter"),
      chapters: values.requiredNumber("chapters"),
      openEnded: isOpenEnded(values),
      checkpoints: {
        everyChapters: values.requiredNumber("everyChapters"),
        foundation: values.flag("foundation"),
        plans: values.flag("plans"),
        final: values.flag("final"),
      },
      onBlocked: values.flag("onBlocked") ? ("wait" as const) : ("continue" as const),
      pace: { perDay: values.number("perDay") ?? null, buffer: values.number("buffer") ?? null },
      budget: budgetOf(values, null),
    };
    // A budget that is sent answers a budget checkpoint, so one that was left alone is not.
    const isSameBudget = edit.budget.cost === (budget.cost ?? null) && edit.budget.tokens === (budget.tokens ?? null);
    const body = withBase({ ...edit, budget: isSameBudget ? undefined : edit.budget }, stored);
    return api.patch("/novels/{id}/settings", { path, body });
  }
  const limit = { type: "number", min: 1, placeholder: t.none };
  return (
    <fieldset className="bare settings" disabled={novel.place !== "library"}>
      <h1 className="unseen">{t.title}</h1>
      <Form
        keep="settings"
        run={save}
        done={common.saved}
        look="primary"
        aside={novel.status === "idle" && <small>{t.startsNothing}</small>}
      >
        <Section title={t.length}>
          <div className="fields">
            <Field
              label={t.words}
              name="wordsPerChapter"
              type="number"
              required
              min={200}
              max={20_000}
              defaultValue={wordsPerChapter}
            />
            <Field
              label={t.chapters}
              name="chapters"
              type="number"
              required
              min={Math.max(1, chaptersDone)}
              max={5000}
              defaultValue={chaptersPlanned}
            />
          </div>
          <EndingChoice openEnded={openEnded} />
          <small>{t.replots}</small>
        </Section>
        <Section title={t.stops}>
          <StopsChoice everyChapters={checkpoints.everyChapters} />
          <Tick label={t.foundation} name="foundation" defaultChecked={checkpoints.foundation} />
          <Tick label={t.plans} name="plans" defaultChecked={checkpoints.plans} />
          <Tick label={t.blocked} name="onBlocked" defaultChecked={onBlocked === "wait"} />
          <Tick label={t.final} name="final" defaultChecked={checkpoints.final} />
        </Section>
        <Section title={t.pace}>
          <div className="fields">
            <Field label={t.perDay} name="perDay" {...limit} max={1000} defaultValue={pace.perDay ?? ""} />
            <Field label={t.buffer} name="buffer" {...limit} max={5000} defaultValue={pace.buffer ?? ""} />
          </div>
          <small>{t.paceHint}</small>
        </Section>
        <Section title={t.budget}>
          <BudgetFields budget={budget} />
          {usage.calls > 0 && <small>{t.spent + spending(usage)}</small>}
        </Section>
      </Form>
    </fieldset>
  );
}

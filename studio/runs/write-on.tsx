import type { ReactNode } from "react";
import { withBase } from "../client/base.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useOnward } from "../client/onward.js";
import { useGet } from "../client/queries.js";
import { Ask } from "../parts/actions.js";
import { BudgetFields, budgetOf, limitsOf } from "../parts/budget-fields.js";
import { Field, type Values } from "../parts/fields.js";
import { EndingChoice, isOpenEnded, StopsChoice } from "../parts/run-fields.js";
import { words } from "../words/words.js";

const t = words({
  goOn: ["Write on…", "续写……"],
  goOnTitle: ["Write on", "续写"],
  begin: ["Have it written…", "交给智能体写……"],
  beginTitle: ["Have it written", "交给智能体写"],
  total: ["Chapters in all", "总章数"],
  unread: [
    (n: number): string => `First, the chapters not yet in the bible are read (${n}), at two calls each.`,
    (n: number): string => `会先通读尚未入设定集的 ${n} 章，每章两次调用。`,
  ],
});

/** Hands a novel that is idle or completed to the agents, and asks how far they are to take it. */
export function WriteOn({ look = "plain" }: { look?: "plain" | "primary" }): ReactNode {
  const { path, budget, checkpoints, openEnded, chaptersDone, chaptersPlanned, chaptersRead } = useNovel();
  const goOn = useOnward();
  async function run(values: Values): Promise<void> {
    const edit = {
      chapters: values.number("chapters"),
      openEnded: isOpenEnded(values),
      checkpoints: { everyChapters: values.requiredNumber("everyChapters") },
      budget: budgetOf(values, null),
    };
    const stored = { chapters: chaptersPlanned, openEnded, checkpoints, budget: limitsOf(budget) };
    await api.patch("/novels/{id}/settings", { path, body: withBase(edit, stored) });
    await api.post("/novels/{id}/resume", { path });
    await goOn({ to: "/studio/novels/$id", params: path });
  }
  const [label, title] = chaptersDone === 0 ? [t.begin, t.beginTitle] : [t.goOn, t.goOnTitle];
  const { plot } = useGet("/novels/{id}/foundation", openEnded ? { path } : null).data ?? {};
  return (
    <Ask label={label} title={title} submit={title} look={look} keep="write-on" run={run}>
      <Field
        label={t.total}
        name="chapters"
        type="number"
        required
        min={chaptersDone + 1}
        max={5000}
        suggested
        defaultValue={chaptersPlanned > chaptersDone ? chaptersPlanned : Math.min(5000, chaptersDone + 3)}
      />
      {/* An import is open-ended only because nobody has said yet. */}
      <EndingChoice openEnded={openEnded && !plot ? undefined : openEnded} />
      <StopsChoice everyChapters={checkpoints.everyChapters} />
      <BudgetFields budget={budget} />
      {chaptersRead < chaptersDone && <p className="muted">{t.unread(chaptersDone - chaptersRead)}</p>}
    </Ask>
  );
}

import type { ReactNode } from "react";
import type { Plan } from "../../domain/planning/plan.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Ask } from "../parts/actions.js";
import { Terms } from "../parts/blocks.js";
import { Area, Field, type Values } from "../parts/fields.js";
import { listed } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  goal: ["Goal", "目标"],
  conflict: ["Conflict", "冲突"],
  cast: ["Cast", "出场"],
  scene: [(n: number): string => `Scene ${n}`, (n: number): string => `场景 ${n}`],
  climax: ["Climax", "高潮"],
  twist: ["Twist", "转折"],
  plant: ["Plants", "埋下"],
  resolve: ["Pays off", "回收"],
  ending: ["Ends on", "收尾"],
  edit: ["Edit the plan", "修改细纲"],
});

export function PlanSheet({ plan, chapter }: { plan: Plan; chapter: number }): ReactNode {
  const { path } = useNovel();
  const save = (values: Values): Promise<unknown> =>
    api.put("/novels/{id}/plans/{n}", {
      path: { ...path, n: chapter },
      body: {
        plan: {
          ...plan,
          title: values.required("title"),
          goal: values.required("goal"),
          ending: values.text("ending") ?? "",
          scenes: plan.scenes.map((scene, index) => ({ ...scene, action: values.all("scene")[index] ?? "" })),
        },
      },
    });
  return (
    <>
      <Terms
        rows={[
          [t.goal, plan.goal],
          [t.conflict, plan.conflict],
          [t.cast, listed(plan.cast.map(({ name }) => name))],
          ...plan.scenes.map(({ setting, action }, index): [string, string] => [
            t.scene(index + 1),
            `${setting}\n${action}`.trim(),
          ]),
          [t.climax, plan.climax],
          [t.twist, plan.twist],
          [t.plant, listed(plan.plant)],
          [t.resolve, listed(plan.resolve)],
          [t.ending, plan.ending],
        ]}
      />
      <Ask label={t.edit} run={save}>
        <Field label={common.title} name="title" required defaultValue={plan.title} />
        <Area label={t.goal} name="goal" required defaultValue={plan.goal} />
        {plan.scenes.map(({ action }, index) => (
          <Area key={index} label={t.scene(index + 1)} name="scene" required defaultValue={action} />
        ))}
        <Area label={t.ending} name="ending" defaultValue={plan.ending} />
      </Ask>
    </>
  );
}

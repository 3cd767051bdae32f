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
  unlike: ["Unlike the last chapters", "与前几章的不同"],
  conflict: ["Conflict", "冲突"],
  cast: ["Cast", "出场"],
  scene: [(n: number): string => `Scene ${n}`, (n: number): string => `场景 ${n}`],
  climax: ["Climax", "高潮"],
  twist: ["Twist", "转折"],
  insight: [(who: string): string => `${who} comes to see`, (who: string): string => `${who}明白了`],
  learns: ["The reader learns", "读者得知"],
  withheld: ["Held back", "先不说破"],
  seed: ["Left for later", "留待后文"],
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
          learns: values.text("learns"),
          withheld: values.text("withheld"),
          ending: values.text("ending") ?? "",
          scenes: plan.scenes.map((scene, index) => ({ ...scene, action: values.all("scene")[index] ?? "" })),
        },
        base: { plan },
      },
    });
  const plants = plan.plant.map((name) =>
    [name, plan.meanings?.find((one) => one.name === name)?.means].filter(Boolean).join(" → "),
  );
  return (
    <>
      <Terms
        rows={[
          [t.goal, plan.goal],
          [t.unlike, plan.unlike],
          [t.conflict, plan.conflict],
          [t.cast, listed(plan.cast.map(({ name }) => name))],
          ...plan.scenes.map(({ setting, action, details }, index): [string, string] => [
            t.scene(index + 1),
            `${setting}\n${action}\n${listed(details)}`.trim(),
          ]),
          [t.climax, plan.climax],
          [t.twist, plan.twist],
          [t.insight(plan.insight.who), plan.insight.learns],
          [t.learns, plan.learns],
          [t.withheld, plan.withheld],
          [t.plant, plants.join("\n")],
          [t.resolve, listed(plan.resolve)],
          [t.seed, plan.seed],
          [t.ending, plan.ending],
        ]}
      />
      <Ask label={t.edit} keep={`plan:${chapter}`} run={save}>
        <Field label={common.title} name="title" required defaultValue={plan.title} />
        <Area label={t.goal} name="goal" required defaultValue={plan.goal} />
        {plan.scenes.map(({ action }, index) => (
          <Area key={index} label={t.scene(index + 1)} name="scene" required defaultValue={action} />
        ))}
        <Area label={t.learns} name="learns" defaultValue={plan.learns} />
        <Area label={t.withheld} name="withheld" defaultValue={plan.withheld} />
        <Area label={t.ending} name="ending" defaultValue={plan.ending} />
      </Ask>
    </>
  );
}

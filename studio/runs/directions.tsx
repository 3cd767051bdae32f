import type { ReactNode } from "react";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useAll } from "../client/queries.js";
import { Ask } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { Area, Field, type Values } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { CorrectUnderstanding, isSpent, Understanding } from "./understanding.js";

const t = words({
  title: ["Your overrides", "你的指示"],
  add: ["Add an override", "添加指示"],
  text: ["What should the agents do?", "想让智能体怎么写？"],
  chapter: ["Only in chapter", "仅限第几章"],
  asWorded: ["As your words say", "看你话里怎么说"],
  character: ["Only about this character", "仅限某个人物"],
  forbid: ["Words that must not appear", "不许出现的词"],
  none: ["None in force.", "目前没有生效的指示。"],
  withdraw: ["Withdraw", "撤回"],
});

export function Directions(): ReactNode {
  const { path, chaptersDone, checkpoint } = useNovel();
  // What was said of the chapter under review holds for another redo of it.
  const next = (checkpoint?.kind === "chapter" && checkpoint.chapter) || chaptersDone + 1;
  const overrides = useAll("/novels/{id}/overrides", { path });
  const add = (values: Values): Promise<unknown> =>
    api.post("/novels/{id}/override", {
      path,
      body: {
        text: values.required("text"),
        chapter: values.number("chapter"),
        character: values.text("character"),
        forbid: values.lines("forbid"),
        redo: false,
      },
    });
  const adding = (
    <Ask label={common.add} title={t.add} run={add}>
      <Area label={t.text} name="text" required />
      <div className="fields">
        <Field label={t.chapter} name="chapter" type="number" min={chaptersDone + 1} placeholder={t.asWorded} />
        <Field label={t.character} name="character" />
      </div>
      <Area label={t.forbid} hint={common.linePerItem} name="forbid" rows={2} />
    </Ask>
  );
  return (
    <Section title={t.title} tools={adding}>
      <Loaded query={overrides}>
        {(all) => {
          const inForce = all.filter(
            ({ withdrawnAt, parts }) => !withdrawnAt && parts.some((part) => !isSpent(part, next)),
          );
          if (inForce.length === 0) return <p className="muted">{t.none}</p>;
          return (
            <ul className="ruled">
              {inForce.map((override) => {
                const { id, text } = override;
                return (
                  <li key={id}>
                    <Understanding override={override} next={next} />
                    <div className="row">
                      <Ask
                        label={common.edit}
                        keep={`override:${id}`}
                        run={(values) =>
                          api.patch("/novels/{id}/overrides/{overrideId}", {
                            path: { ...path, overrideId: id },
                            body: { text: values.required("text"), base: { text } },
                          })
                        }
                      >
                        <Area label={t.text} name="text" required defaultValue={text} />
                      </Ask>
                      <CorrectUnderstanding override={override} />
                      <Ask
                        label={t.withdraw}
                        submit={t.withdraw}
                        run={() =>
                          api.delete("/novels/{id}/overrides/{overrideId}", { path: { ...path, overrideId: id } })
                        }
                      >
                        <p>{text}</p>
                      </Ask>
                    </div>
                  </li>
                );
              })}
            </ul>
          );
        }}
      </Loaded>
    </Section>
  );
}

import type { ReactNode } from "react";
import type { Bible, Relationship } from "../../domain/bible/bible.js";
import { entryBase } from "../client/base.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Ask } from "../parts/actions.js";
import { Section, Some } from "../parts/blocks.js";
import { Area, type Values } from "../parts/fields.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { Evidence, NameChoice, Remove, SinceField } from "./entries.js";

const t = words({
  all: ["Relationships", "人物关系"],
  add: ["Say how two people stand", "设定两人的关系"],
  from: ["Who", "谁"],
  to: ["Towards whom", "对谁"],
  nature: ["Relationship", "关系"],
  none: ["No relationships are known at this point.", "此时还没有已知的人物关系。"],
});

/** Everyone's, or those `of` one person. */
export function Relationships({ bible, of }: { bible: Bible; of?: string }): ReactNode {
  const { path } = useNovel();
  const ties = bible.relationships.filter(({ from, to }) => !of || from === of || to === of);
  const save = (values: Values, pair?: Relationship): Promise<unknown> =>
    api.post("/novels/{id}/relationships", {
      path,
      body: {
        from: pair?.from ?? values.required("from"),
        to: pair?.to ?? values.required("to"),
        nature: values.required("nature"),
        since: values.requiredNumber("since"),
        base: entryBase(bible.asOf, pair, "nature"),
      },
    });
  // A change makes another entry, under which an open dialog must stay open.
  const keyOf = ({ from, to, since }: Relationship): string => `tie:${from}:${to}:${since > bible.asOf ? since : ""}`;
  const adding = (
    <Ask label={common.add} title={t.add} run={save}>
      <div className="fields">
        <NameChoice bible={bible} label={t.from} name="from" defaultValue={of} />
        <NameChoice bible={bible} label={t.to} name="to" />
      </div>
      <Area label={t.nature} name="nature" className="grows" required />
      <SinceField asOf={bible.asOf} />
    </Ask>
  );
  return (
    <Section title={t.all} tools={adding}>
      {ties.length === 0 && <p className="muted">{t.none}</p>}
      <Some items={ties} step={20}>
        {(shown) => (
          <ul className="ruled">
            {shown.map((tie) => (
              <li key={keyOf(tie)}>
                <div className="row spread">
                  <b>
                    {tie.from} → {tie.to}
                  </b>
                  <div className="row tools">
                    <Ask
                      label={common.edit}
                      title={`${tie.from} → ${tie.to}`}
                      keep={keyOf(tie)}
                      run={(values) => save(values, tie)}
                    >
                      <Area label={t.nature} name="nature" className="grows" required defaultValue={tie.nature} />
                      <SinceField asOf={bible.asOf} />
                    </Ask>
                    <Remove table="facts" id={tie.id} what={tie.nature} />
                  </div>
                </div>
                <p>
                  {tie.nature} <Evidence of={tie} />
                </p>
              </li>
            ))}
          </ul>
        )}
      </Some>
    </Section>
  );
}

import { type ReactNode, useState } from "react";
import type { Bible, Entity } from "../../domain/bible/bible.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { useUrlState } from "../client/search.js";
import { Ask } from "../parts/actions.js";
import { Bullets, Fold } from "../parts/blocks.js";
import { Area, Choice, Field, type Values } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { cardFields, common, roles } from "../words/terms.js";
import { nameIn, words } from "../words/words.js";
import { Evidence, NameChoice, Remove, SinceField } from "./entries.js";
import { attributeName, attributes, lives } from "./kinds.js";
import { Rename } from "./rename.js";

const t = words({
  ended: ["no longer", "不再成立"],
  blankEnds: ["Leave it blank to say that it no longer holds.", "留空表示这一项不再成立。"],
  description: ["Description", "描述"],
  steps: ["Ranks, lowest first", "各级名称（从低到高）"],
  role: ["Role", "角色"],
  traits: ["Traits", "性格"],
  lines: ["Sample lines", "台词示例"],
  fact: ["Add or correct a fact", "添加或更正事实"],
  attribute: ["About", "方面"],
  other: ["Something else", "其他"],
  which: ["Which", "具体是"],
  value: ["What is true", "内容"],
  history: ["Every fact and alias", "全部事实与别名"],
  alias: ["Add an alias", "添加别名"],
  merge: ["Turns out to be…", "其实是……"],
  is: ["Is really", "真实身份"],
});

export function EditEntity({ entity: { id, name, description, steps, card, merges } }: { entity: Entity }): ReactNode {
  const { path } = useNovel();
  const save = (values: Values): Promise<unknown> =>
    api.patch("/novels/{id}/entities/{entryId}", {
      path: { ...path, entryId: id },
      body: {
        description: values.text("description") ?? null,
        steps: steps ? values.lines("steps") : undefined,
        card: card
          ? {
              ...Object.fromEntries(Object.keys(cardFields).map((key) => [key, values.text(key) ?? ""])),
              role: values.choice("role", roles),
              traits: values.lines("traits"),
              sampleLines: values.lines("lines"),
            }
          : undefined,
        // What is shown of merged entities is put together from several, and is no stored value.
        base: merges.length > 0 ? undefined : { description, steps, card },
      },
    });
  return (
    <Ask label={common.edit} title={name} keep={`entity:${id}`} run={save}>
      <Area label={t.description} name="description" defaultValue={description ?? ""} />
      {steps && <Area label={t.steps} hint={common.linePerItem} name="steps" defaultValue={steps.join("\n")} />}
      {card && (
        <>
          <Choice label={t.role} name="role" options={roles} defaultValue={card.role} />
          <Area label={t.traits} hint={common.linePerItem} name="traits" defaultValue={card.traits.join("\n")} />
          {Object.entries(cardFields).map(([key, label]) => (
            <Field key={key} label={label} name={key} defaultValue={card[key as keyof typeof cardFields]} />
          ))}
          <Area label={t.lines} hint={common.linePerItem} name="lines" defaultValue={card.sampleLines.join("\n")} />
        </>
      )}
    </Ask>
  );
}

function FactFields(): ReactNode {
  const [attribute, setAttribute] = useState("goal");
  return (
    <>
      <Choice
        label={t.attribute}
        name="attribute"
        options={{ ...attributes, "": t.other }}
        defaultValue="goal"
        onChange={({ target }) => setAttribute(target.value)}
      />
      {attribute === "" && <Field label={t.which} name="own" required />}
      {attribute === "status" ? (
        <Choice label={t.value} name="value" options={lives} />
      ) : (
        <Field label={t.value} hint={t.blankEnds} name="value" />
      )}
    </>
  );
}

export function AddFact({ entity, asOf }: { entity: Entity; asOf: number }): ReactNode {
  const { path } = useNovel();
  const add = (values: Values): Promise<unknown> =>
    api.post("/novels/{id}/entities/{entryId}/facts", {
      path: { ...path, entryId: entity.id },
      body: {
        attribute: values.text("attribute") ?? values.required("own"),
        value: values.required("value"),
        since: values.requiredNumber("since"),
      },
    });
  return (
    <Ask label={t.fact} keep={`fact:${entity.id}`} run={add}>
      <FactFields />
      <SinceField asOf={asOf} />
    </Ask>
  );
}

function History({ entity }: { entity: Entity }): ReactNode {
  const [{ asOf }] = useUrlState();
  const whole = useGet("/novels/{id}/entities/{entryId}", {
    path: { ...useNovel().path, entryId: entity.id },
    query: { asOf },
  });
  return (
    <Loaded query={whole}>
      {({ history }) => (
        <Bullets
          items={[
            ...history.map((fact) => ({
              ...fact,
              table: "facts" as const,
              what: `${attributeName(fact.attribute)} · ${fact.value ? nameIn(lives, fact.value) : t.ended}`,
            })),
            ...entity.datedAliases.map((alias) => ({ ...alias, table: "aliases" as const, what: alias.name })),
            ...entity.merges.map((merge) => ({ ...merge, table: "merges" as const, what: `= ${merge.name}` })),
          ].map((entry) => (
            <div key={entry.id}>
              {entry.what} <Evidence of={entry} /> <Remove table={entry.table} id={entry.id} what={entry.what} />
            </div>
          ))}
        />
      )}
    </Loaded>
  );
}

export function MoreEdits({ entity, bible }: { entity: Entity; bible: Bible }): ReactNode {
  const { path } = useNovel();
  const { id, name } = entity;
  return (
    <>
      <Fold title={t.history}>
        <History entity={entity} />
      </Fold>
      <div className="row">
        <Ask
          label={t.alias}
          keep={`alias:${id}`}
          run={(values) =>
            api.post("/novels/{id}/entities/{entryId}/aliases", {
              path: { ...path, entryId: id },
              body: { name: values.required("name"), since: values.requiredNumber("since") },
            })
          }
        >
          <Field label={common.name} name="name" required />
          <SinceField asOf={bible.asOf} />
        </Ask>
        {entity.kind === "character" && (
          <Ask
            label={t.merge}
            title={name}
            run={(values) =>
              api.post("/novels/{id}/merges", {
                path,
                body: { name, is: values.required("is"), since: values.requiredNumber("since") },
              })
            }
          >
            <NameChoice bible={bible} label={t.is} name="is" />
            <SinceField asOf={bible.asOf} />
          </Ask>
        )}
        <Rename from={name} />
        <Remove table="entities" id={id} what={name} />
      </div>
    </>
  );
}

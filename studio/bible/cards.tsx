import { type ReactNode, useState } from "react";
import type { Bible, Entity } from "../../domain/bible/bible.js";
import { api } from "../client/http.js";
import { langOf, useNovel } from "../client/novel.js";
import { Ask } from "../parts/actions.js";
import { Fold, Section, Some, Terms } from "../parts/blocks.js";
import { Area, Choice, Field, type Values } from "../parts/fields.js";
import { Quote } from "../parts/prose.js";
import { Empty } from "../parts/states.js";
import { listed } from "../words/format.js";
import { cardFields, common, roles } from "../words/terms.js";
import { nameIn, words } from "../words/words.js";
import { AddFact, EditEntity, MoreEdits } from "./entity-edits.js";
import { Evidence, SinceField } from "./entries.js";
import { attributeName, kinds, lives } from "./kinds.js";

const t = words({
  find: ["Find a name", "查找名字"],
  add: ["Add an entity", "添加条目"],
  kind: ["Kind", "类别"],
  description: ["Description", "描述"],
  steps: ["Ranks, for a ladder", "各级名称（仅等级体系）"],
  lowest: ["One to a line, lowest first.", "每行一级，从低到高。"],
  none: ["Nothing by that name is in the bible at this point.", "此时的设定集里没有这样的条目。"],
  empty: [
    "The bible is empty at this point. It fills as chapters are written or read.",
    "此时设定集还是空的，写作或通读之后会逐渐充实。",
  ],
  more: ["More", "更多"],
  traits: ["Traits", "性格"],
});

function EntityCard({ entity, bible }: { entity: Entity; bible: Bible }): ReactNode {
  const { name, aliases, description, facts, steps, card } = entity;
  return (
    <li className="card stack tight">
      <div className="row spread">
        <h3>
          <span lang={langOf(useNovel())}>{name}</span> <small>{card && roles[card.role]}</small>
        </h3>
        <EditEntity entity={entity} />
      </div>
      {aliases.length > 0 && <small>{listed(aliases)}</small>}
      {description && <p>{description}</p>}
      {steps && <p>{steps.join(" → ")}</p>}
      {facts.length > 0 && (
        <Terms
          rows={facts.map((fact) => [
            attributeName(fact.attribute),
            <span key={fact.id}>
              {fact.attribute === "status" ? nameIn(lives, fact.value) : fact.value} <Evidence of={fact} />
            </span>,
          ])}
        />
      )}
      <Fold title={t.more}>
        {card && (
          <Terms
            rows={[
              [t.traits, listed(card.traits)],
              ...Object.entries(cardFields).map(([key, label]): [string, string] => [
                label,
                card[key as keyof typeof cardFields],
              ]),
            ]}
          />
        )}
        {card?.sampleLines.map((line) => (
          <Quote key={line}>{line}</Quote>
        ))}
        <AddFact entity={entity} asOf={bible.asOf} />
        <MoreEdits entity={entity} bible={bible} />
      </Fold>
    </li>
  );
}

export function Cards({ bible }: { bible: Bible }): ReactNode {
  const { path } = useNovel();
  const [sought, setSought] = useState("");
  const found = bible.entities.filter(({ name, aliases }) =>
    [name, ...aliases].join("\n").toLowerCase().includes(sought.trim().toLowerCase()),
  );
  const add = (values: Values): Promise<unknown> =>
    api.post("/novels/{id}/entities", {
      path,
      body: {
        kind: values.choice("kind", kinds),
        name: values.required("name"),
        description: values.text("description"),
        since: values.number("since"),
        steps: values.text("kind") === "ladder" ? values.lines("steps") : undefined,
      },
    });
  return (
    <>
      <div className="row spread">
        <input
          type="search"
          className="short"
          aria-label={t.find}
          placeholder={t.find}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
        <Ask label={t.add} look="plain" run={add}>
          <div className="fields">
            <Field label={common.name} name="name" required />
            <Choice label={t.kind} name="kind" options={kinds} />
          </div>
          <Area label={t.description} name="description" />
          <Area label={t.steps} hint={t.lowest} name="steps" rows={2} />
          <SinceField asOf={bible.asOf} />
        </Ask>
      </div>
      {found.length === 0 && <Empty>{sought ? t.none : t.empty}</Empty>}
      {[...new Set([...Object.keys(kinds), ...found.map(({ kind }) => kind)])].map((kind) => {
        const entities = found.filter((entity) => entity.kind === kind);
        return (
          entities.length > 0 && (
            <Section key={kind} title={nameIn(kinds, kind)}>
              <Some items={entities} step={24}>
                {(shown) => (
                  <ul className="cards">
                    {shown.map((entity) => (
                      <EntityCard key={entity.id} entity={entity} bible={bible} />
                    ))}
                  </ul>
                )}
              </Some>
            </Section>
          )
        );
      })}
    </>
  );
}

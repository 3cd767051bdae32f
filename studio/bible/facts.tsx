import { type ReactNode, useState } from "react";
import type { Entity, Fact } from "../../domain/bible/bible.js";
import { entryBase } from "../client/base.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { useUrlState } from "../client/search.js";
import { Ask } from "../parts/actions.js";
import { Fold, Section } from "../parts/blocks.js";
import { Area, Choice, Field, type Values } from "../parts/fields.js";
import { Loaded } from "../parts/states.js";
import { nameIn, words } from "../words/words.js";
import { Evidence, Remove, SinceField } from "./entries.js";
import { attributeName, attributes, lives } from "./kinds.js";

const t = words({
  facts: ["Facts", "事实"],
  none: ["Nothing is on record yet.", "还没有记录。"],
  add: ["Add a fact", "添加事实"],
  correct: ["Correct", "更正"],
  ended: ["no longer", "不再成立"],
  lapsed: ["has passed, so the agents are no longer told", "已成过去，不再告诉智能体"],
  blankEnds: ["Leave it blank to say that it no longer holds.", "留空表示这一项不再成立。"],
  attribute: ["About", "方面"],
  other: ["Something else", "其他"],
  which: ["Which", "具体是"],
  value: ["What is true", "内容"],
  history: ["Every fact, with those that were replaced", "全部事实，包括已被取代的"],
});

const KNOWN = Object.keys(attributes);

/** What the agents always see comes first, and the book's own words last. */
function placeOf({ attribute, lapsed }: Fact): number {
  if (lapsed) return KNOWN.length + 0.5;
  return KNOWN.includes(attribute)
    ? KNOWN.indexOf(attribute)
    : KNOWN.length + Number(attribute.startsWith("verbatim: "));
}

function ValueField({ attribute, value }: { attribute: string; value?: string }): ReactNode {
  return attribute === "status" ? (
    <Choice label={t.value} name="value" options={lives} defaultValue={value} />
  ) : (
    <Area label={t.value} hint={t.blankEnds} name="value" rows={2} className="grows" defaultValue={value} />
  );
}

function NewFactFields(): ReactNode {
  const [attribute, setAttribute] = useState("");
  return (
    <>
      <div className="fields">
        <Choice
          label={t.attribute}
          name="attribute"
          options={{ ...attributes, "": t.other }}
          defaultValue=""
          onChange={({ target }) => setAttribute(target.value)}
        />
        {attribute === "" && <Field label={t.which} name="own" required maxLength={100} />}
      </div>
      <ValueField attribute={attribute} />
    </>
  );
}

/** A correction is another entry in the same slot, so an open dialog is known by this and not by the id. */
const slotOf = ({ attribute, since }: Fact): string => `${attribute}:${since}`;

function SetFact({ entity, asOf, fact }: { entity: Entity; asOf: number; fact?: Fact }): ReactNode {
  const { path } = useNovel();
  const save = (values: Values): Promise<unknown> =>
    api.post("/novels/{id}/entities/{entryId}/facts", {
      path: { ...path, entryId: entity.id },
      body: {
        attribute: fact?.attribute ?? values.text("attribute") ?? values.required("own"),
        value: values.required("value"),
        since: values.requiredNumber("since"),
        base: entryBase(asOf, fact, "value"),
      },
    });
  const title = `${entity.name} · ${fact ? attributeName(fact.attribute) : t.add}`;
  return (
    <Ask
      label={fact ? t.correct : t.add}
      title={title}
      keep={`fact:${entity.id}:${fact ? slotOf(fact) : ""}`}
      run={save}
    >
      {fact ? <ValueField {...fact} /> : <NewFactFields />}
      <SinceField asOf={fact?.since ?? Math.max(asOf, entity.since)} />
    </Ask>
  );
}

function FactList({ facts, tools }: { facts: Fact[]; tools?: (fact: Fact) => ReactNode }): ReactNode {
  if (facts.length === 0) return <p className="muted">{t.none}</p>;
  const isAlone = (fact: Fact): boolean => facts.every((one) => one === fact || slotOf(one) !== slotOf(fact));
  return (
    <ul className="ruled">
      {facts.map((fact) => {
        const { id, attribute, value, lapsed } = fact;
        const said = attribute === "status" ? nameIn(lives, value) : value || t.ended;
        return (
          <li key={tools && isAlone(fact) ? slotOf(fact) : id}>
            <div className="row spread nowrap">
              <small className="attribute">
                {attributeName(attribute)}
                {lapsed && ` · ${t.lapsed}`}
              </small>
              <div className="row nowrap tools">
                {tools?.(fact)}
                <Remove table="facts" id={id} what={said} />
              </div>
            </div>
            <p className={lapsed ? "muted" : undefined}>
              {said} <Evidence of={fact} />
            </p>
          </li>
        );
      })}
    </ul>
  );
}

function History({ entity }: { entity: Entity }): ReactNode {
  const { path, chaptersDone } = useNovel();
  const [{ asOf = Math.max(chaptersDone, entity.since) }] = useUrlState();
  const whole = useGet("/novels/{id}/entities/{entryId}", { path: { ...path, entryId: entity.id }, query: { asOf } });
  return <Loaded query={whole}>{({ history }) => <FactList facts={history} />}</Loaded>;
}

export function Facts({ entity, asOf }: { entity: Entity; asOf: number }): ReactNode {
  const facts = entity.facts.toSorted((a, b) => placeOf(a) - placeOf(b));
  return (
    <Section title={t.facts} tools={<SetFact entity={entity} asOf={asOf} />}>
      <FactList facts={facts} tools={(fact) => <SetFact entity={entity} asOf={asOf} fact={fact} />} />
      <Fold title={t.history}>
        <History entity={entity} />
      </Fold>
    </Section>
  );
}

import { type ReactNode, useState } from "react";
import type { Card, Entity } from "../../domain/bible/bible.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { queries, refresh } from "../client/queries.js";
import { useUrlState } from "../client/search.js";
import { Ask } from "../parts/actions.js";
import { Fold } from "../parts/blocks.js";
import { Area, Choice, Field, type Values } from "../parts/fields.js";
import { cardFields, common, roles } from "../words/terms.js";
import { words } from "../words/words.js";
import { SinceField } from "./entries.js";
import { kindNames } from "./kinds.js";

const t = words({
  add: ["Add a card", "添加卡片"],
  kind: ["Kind", "类别"],
  description: ["Description", "描述"],
  steps: ["Ranks, lowest first", "各级名称（从低到高）"],
  role: ["Role", "角色"],
  minor: ["Minor", "次要人物"],
  main: [
    "With a role they are a main character, who has traits and a voice.",
    "有了角色就是主要人物，可以写性格和口气。",
  ],
  loses: [
    "As a minor character they lose their traits and voice. Their description and facts stay.",
    "改为次要人物后，性格和口气会清除，描述和事实保留。",
  ],
  traits: ["Traits", "性格"],
  lines: ["Voice: things they would say", "口气：他（她）会说的话"],
  more: ["Wants, fears and more", "想要、害怕及其他"],
});

const ROLES = { ...roles, minor: t.minor };

function CardFields({ card, role: first }: { card: Card | null; role: string }): ReactNode {
  const [role, setRole] = useState(first);
  return (
    <>
      <Choice
        label={t.role}
        hint={role === "minor" && card ? t.loses : t.main}
        name="role"
        options={ROLES}
        defaultValue={first}
        onChange={({ target }) => setRole(target.value)}
      />
      <div className="stack" hidden={role === "minor"}>
        <Area
          label={t.traits}
          hint={common.linePerItem}
          name="traits"
          className="grows"
          defaultValue={card?.traits.join("\n")}
        />
        <Area
          label={t.lines}
          hint={common.linePerItem}
          name="sampleLines"
          className="grows"
          defaultValue={card?.sampleLines.join("\n")}
        />
        <Fold title={t.more} open={card !== null}>
          {Object.entries(cardFields).map(([key, label]) => (
            <Area
              key={key}
              label={label}
              name={key}
              className="grows"
              defaultValue={card?.[key as keyof typeof cardFields]}
            />
          ))}
        </Fold>
      </div>
    </>
  );
}

function EntityFields({ kind: first, entity }: { kind: string; entity?: Entity }): ReactNode {
  const [kind, setKind] = useState(first);
  return (
    <>
      <div className="fields">
        {!entity && <Field label={common.name} name="name" required maxLength={200} />}
        <Choice
          label={t.kind}
          name="kind"
          options={kindNames}
          defaultValue={first}
          onChange={({ target }) => setKind(target.value)}
        />
      </div>
      <Area label={t.description} name="description" className="grows" defaultValue={entity?.description ?? ""} />
      {kind === "ladder" && (
        <Area
          label={t.steps}
          hint={common.linePerItem}
          name="steps"
          required
          defaultValue={entity?.steps?.join("\n")}
        />
      )}
      {kind === "character" && (
        <CardFields card={entity?.card ?? null} role={entity ? (entity.card?.role ?? "minor") : "supporting"} />
      )}
    </>
  );
}

function contentOf(values: Values): { kind: Entity["kind"]; steps?: string[]; card?: Partial<Card> } {
  const kind = values.choice("kind", kindNames);
  if (kind === "ladder") return { kind, steps: values.lines("steps") };
  if (kind !== "character" || values.text("role") === "minor") return { kind };
  const card = {
    ...Object.fromEntries(Object.keys(cardFields).map((key) => [key, values.text(key) ?? ""])),
    role: values.choice("role", roles),
    traits: values.lines("traits"),
    sampleLines: values.lines("sampleLines"),
  };
  return { kind, card };
}

export function AddEntity({ kind, asOf }: { kind: string; asOf: number }): ReactNode {
  const { path } = useNovel();
  const [, setSearch] = useUrlState();
  async function add(values: Values): Promise<void> {
    const { name } = await api.post("/novels/{id}/entities", {
      path,
      body: {
        ...contentOf(values),
        name: values.required("name"),
        description: values.text("description"),
        since: values.number("since"),
      },
    });
    await refresh();
    setSearch({ card: name });
  }
  return (
    <Ask label={common.add} title={t.add} run={add}>
      <EntityFields kind={kind} />
      <SinceField asOf={asOf} />
    </Ask>
  );
}

export function EditEntity({ entity }: { entity: Entity }): ReactNode {
  const { path } = useNovel();
  async function save(values: Values): Promise<void> {
    const { kind, description, steps, card, merges } = entity;
    // What is shown of merged entities is put together from several, and is no stored value.
    const base = merges.length > 0 ? undefined : { kind, description, steps, card };
    const body = { card: null, ...contentOf(values), description: values.text("description") ?? null, base };
    await api.patch("/novels/{id}/entities/{entryId}", { path: { ...path, entryId: entity.id }, body });
    // The foundation's checkpoint shows cards too, and is not read again with the rest.
    await queries.invalidateQueries({ queryKey: ["checkpoint"] });
  }
  return (
    <Ask label={common.edit} title={entity.name} keep={`entity:${entity.id}`} run={save}>
      <EntityFields kind={entity.kind} entity={entity} />
    </Ask>
  );
}

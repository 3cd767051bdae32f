import type { ReactNode } from "react";
import type { Bible, Entity } from "../../domain/bible/bible.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Action, Ask } from "../parts/actions.js";
import { Section } from "../parts/blocks.js";
import { ChapterChoice } from "../parts/chapter-label.js";
import { Choice, Field, type Values } from "../parts/fields.js";
import { common } from "../words/terms.js";
import { nameIn, words } from "../words/words.js";
import { Evidence, Remove, SinceField } from "./entries.js";
import { kindNames } from "./kinds.js";

const t = words({
  names: ["Other names", "别名"],
  alias: ["Add another name", "添加别名"],
  merge: ["Merge with another card", "与另一张卡合并"],
  mergeNow: ["Merge", "合并"],
  into: ["The same as", "与哪张卡是同一个"],
  merging: [
    (name: string): string =>
      `That card keeps its name, and gains what is known of “${name}”. No chapter changes, and you can part them again.`,
    (name: string): string => `那张卡的名字不变，“${name}”的记录会并入其中。正文不会改动，以后也可以再分开。`,
  ],
  reveal: ["If the story reveals it, in which chapter", "如果是书里揭晓的，在哪一章"],
  duplicate: ["Leave it blank if one thing was recorded twice.", "如果只是重复记了两次，就留空。"],
  merged: ["merged", "已合并"],
  part: ["Part them again", "重新分开"],
});

export function Merge({ entity, bible }: { entity: Entity; bible: Bible }): ReactNode {
  const { path } = useNovel();
  const { name, kind, since } = entity;
  const others = bible.entities
    .filter((one) => one !== entity)
    .sort((a, b) => Number(b.kind === kind) - Number(a.kind === kind) || a.name.localeCompare(b.name));
  const options = others.map((one) => [
    one.name,
    one.kind === kind ? one.name : `${one.name} · ${nameIn(kindNames, one.kind)}`,
  ]);
  const merge = (values: Values): Promise<unknown> =>
    api.post("/novels/{id}/merges", { path, body: { name, is: values.required("is"), since: values.number("since") } });
  return (
    others.length > 0 && (
      <Ask label={t.merge} title={name} submit={t.mergeNow} run={merge}>
        <Choice
          label={t.into}
          hint={t.merging(name)}
          name="is"
          required
          unchosen
          options={Object.fromEntries(options)}
        />
        <ChapterChoice label={t.reveal} hint={t.duplicate} name="since" from={since || 1} unchosen />
      </Ask>
    )
  );
}

export function OtherNames({ entity, asOf }: { entity: Entity; asOf: number }): ReactNode {
  const { path } = useNovel();
  const { id, name, datedAliases, merges } = entity;
  const add = (values: Values): Promise<unknown> =>
    api.post("/novels/{id}/entities/{entryId}/aliases", {
      path: { ...path, entryId: id },
      body: { name: values.required("name"), since: values.requiredNumber("since") },
    });
  const adding = (
    <Ask label={t.alias} title={name} run={add}>
      <Field label={common.name} name="name" required />
      <SinceField asOf={asOf} />
    </Ask>
  );
  return (
    <Section title={t.names} tools={adding}>
      <ul className="ruled">
        {datedAliases
          .filter((alias) => !merges.some((merge) => merge.name === alias.name))
          .map((alias) => (
            <li key={alias.id}>
              <div className="row spread">
                <span>
                  {alias.name} <Evidence of={alias} />
                </span>
                <div className="tools">
                  <Remove table="aliases" id={alias.id} what={alias.name} />
                </div>
              </div>
            </li>
          ))}
        {merges.map((merge) => (
          <li key={merge.id}>
            <div className="row spread">
              <span>
                {merge.name} <small>{t.merged}</small> <Evidence of={merge} />
              </span>
              <Action
                look="link"
                run={() => api.delete("/novels/{id}/merges/{entryId}", { path: { ...path, entryId: merge.id } })}
              >
                {t.part}
              </Action>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

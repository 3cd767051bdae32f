import type { ReactNode } from "react";
import type { Bible, Secret } from "../../domain/bible/bible.js";
import { entryBase } from "../client/base.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { Ask } from "../parts/actions.js";
import { Section, Some } from "../parts/blocks.js";
import { useLabel } from "../parts/chapter-label.js";
import { Area, Field, Tick, type Values } from "../parts/fields.js";
import { Empty } from "../parts/states.js";
import { listed } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { Evidence, Remove, SinceField } from "./entries.js";

const t = words({
  secrets: ["Secrets", "秘密"],
  add: ["Add a secret", "添加秘密"],
  truth: ["The truth", "真相"],
  learn: ["Who learns it", "谁得知了"],
  known: ["Known to: ", "知情者："],
  keep: ["From whom it is kept", "瞒着谁"],
  kept: ["Kept from: ", "瞒着："],
  isPublic: ["It is out in the open", "已经公开"],
  from: [
    (what: string, label: string): string => `${what} (from ${label})`,
    (what: string, label: string): string => `${what}（${label}起）`,
  ],
  none: ["Nobody has a secret yet.", "还没有秘密。"],
});

function People({ label, name, among }: { label: string; name: string; among: string[] }): ReactNode {
  return (
    among.length > 0 && (
      <fieldset className="ticks">
        <legend>{label}</legend>
        {among.map((person) => (
          <Tick key={person} label={person} name={name} value={person} />
        ))}
      </fieldset>
    )
  );
}

function SetSecret({ bible: { asOf, entities }, secret }: { bible: Bible; secret?: Secret }): ReactNode {
  const { path } = useNovel();
  const besides = (people: { name: string }[] = []): string[] =>
    entities.flatMap(({ kind, name }) =>
      kind === "character" && !people.some((one) => one.name === name) ? name : [],
    );
  const save = (values: Values): Promise<unknown> =>
    api.post("/novels/{id}/secrets", {
      path,
      body: {
        name: secret?.name ?? values.required("name"),
        isNew: !secret,
        truth: values.text("truth"),
        knownBy: values.all("knownBy"),
        keptFrom: values.all("keptFrom"),
        // Left as it was, it keeps the chapter in which it came out.
        isPublic: values.flag("isPublic") === Boolean(secret?.madePublic) ? undefined : values.flag("isPublic"),
        since: values.requiredNumber("since"),
        base: entryBase(asOf, secret, "truth"),
      },
    });
  return (
    <Ask
      label={secret ? common.edit : common.add}
      title={secret?.name ?? t.add}
      keep={`secret:${secret?.id ?? ""}`}
      run={save}
    >
      {!secret && <Field label={common.name} name="name" required />}
      <Area label={t.truth} name="truth" className="grows" required defaultValue={secret?.truth} />
      <People label={t.learn} name="knownBy" among={besides(secret?.knownBy)} />
      <People label={t.keep} name="keptFrom" among={besides(secret?.keptFrom)} />
      <Tick label={t.isPublic} name="isPublic" defaultChecked={Boolean(secret?.madePublic)} />
      <SinceField asOf={Math.max(asOf, secret?.since ?? 0)} />
    </Ask>
  );
}

function WhoKnows({ secret: { knownBy, keptFrom, madePublic }, asOf }: { secret: Secret; asOf: number }): ReactNode {
  const label = useLabel();
  const dated = (what: string, since: number): string => (since > asOf ? t.from(what, label(since)) : what);
  const people = (title: string, all: Secret["knownBy"]): string =>
    all.length > 0 ? title + listed(all.map(({ name, since }) => dated(name, since))) : "";
  const said = [people(t.known, knownBy), people(t.kept, keptFrom), madePublic && dated(t.isPublic, madePublic.since)];
  return <small>{said.filter(Boolean).join(" · ")}</small>;
}

export function Secrets({ bible }: { bible: Bible }): ReactNode {
  const { secrets, asOf } = bible;
  // What is still hidden matters most to the next chapter, and the newest of that.
  const inOrder = secrets.toReversed().sort((a, b) => Number(a.madePublic !== null) - Number(b.madePublic !== null));
  return (
    <Section title={t.secrets} tools={<SetSecret bible={bible} />}>
      {secrets.length === 0 && <Empty>{t.none}</Empty>}
      <Some items={inOrder} step={10}>
        {(shown) => (
          <ul className="ruled">
            {shown.map((secret) => (
              <li key={secret.id}>
                <div className="row spread nowrap">
                  <b>{secret.name}</b>
                  <div className="row nowrap tools">
                    <SetSecret bible={bible} secret={secret} />
                    <Remove table="secrets" id={secret.id} what={secret.name} />
                  </div>
                </div>
                <p>
                  {secret.truth} <Evidence of={secret} />
                </p>
                <WhoKnows secret={secret} asOf={asOf} />
              </li>
            ))}
          </ul>
        )}
      </Some>
    </Section>
  );
}

import type { ReactNode } from "react";
import type { CheckpointView, FoundationView } from "../../client/views.js";
import type { Entity } from "../../domain/bible/bible.js";
import type { Approve } from "../../domain/runs/commands.js";
import { EditEntity } from "../bible/entity-edits.js";
import { Rename } from "../bible/rename.js";
import { Bullets, Fold, Section, Terms } from "../parts/blocks.js";
import { useLabel } from "../parts/chapter-label.js";
import { Tick } from "../parts/fields.js";
import { Prose } from "../parts/prose.js";
import { listed } from "../words/format.js";
import { cardFields, roles } from "../words/terms.js";
import { words } from "../words/words.js";
import { Charter } from "./charter.js";

const t = words({
  conflict: ["Conflict", "核心冲突"],
  rename: ["Rename", "改名"],
  voice: ["Choose the voice", "选一种笔调"],
  titles: ["Choose the title", "选一个书名"],
  cast: ["Cast", "人物"],
  world: ["World", "世界"],
  power: ["How it works", "运行法则"],
  history: ["History", "历史"],
  rules: ["Rules", "规则"],
  outline: ["Outline", "大纲"],
  threads: ["Threads", "伏笔"],
  ending: ["Ending", "结局"],
  style: ["Rules of style", "文风要求"],
});

interface FoundationProps {
  foundation: FoundationView;
  founded: NonNullable<CheckpointView["founded"]>;
  choices: Approve;
  onChoose: (choices: Approve) => void;
}

function Entry({ entity }: { entity: Entity }): ReactNode {
  const { name, description, steps, card } = entity;
  return (
    <div className="stack tight">
      <div className="row spread">
        <h3>
          {name} <small>{card && roles[card.role]}</small>
        </h3>
        <div className="row">
          <EditEntity entity={entity} />
          <Rename from={name} label={t.rename} />
        </div>
      </div>
      <p>{steps?.join(" → ") ?? description}</p>
      {card && <Terms rows={(["desire", "fear", "arc"] as const).map((key) => [cardFields[key], card[key]])} />}
    </div>
  );
}

export function Foundation({
  foundation,
  founded: { entities, threads },
  choices,
  onChoose,
}: FoundationProps): ReactNode {
  const { world, style, plot, listing, outline } = foundation;
  const label = useLabel();
  const rules = entities.flatMap(({ kind, name, description }) => (kind === "rule" ? (description ?? name) : []));
  return (
    <>
      <Charter foundation={foundation} />
      {listing && (
        <Section title={t.titles}>
          {listing.titles.map((title, index) => (
            <Tick
              key={index}
              type="radio"
              name="title"
              label={title}
              checked={choices.title === index + 1}
              onChange={() => onChoose({ ...choices, title: index + 1 })}
            />
          ))}
          <p className="muted">{listing.blurb}</p>
          <small>{listed(listing.tags)}</small>
        </Section>
      )}
      {style && (
        <Section title={t.voice}>
          {style.openings.map(({ manner, text }, index) => (
            <div key={index} className="card stack choice">
              <Tick
                type="radio"
                name="opening"
                label={manner}
                checked={choices.opening === index + 1}
                onChange={() => onChoose({ ...choices, opening: index + 1 })}
              />
              <Prose text={text} className="small" />
            </div>
          ))}
          <Fold title={t.style}>
            <Bullets items={style.rules} />
          </Fold>
        </Section>
      )}
      <Section title={t.cast}>
        {entities
          .filter(({ kind }) => kind === "character")
          .map((one) => (
            <Entry key={one.id} entity={one} />
          ))}
      </Section>
      <Section title={t.world}>
        <Terms
          rows={[
            [t.power, world?.powerSystem],
            [t.history, world?.history],
            [t.conflict, world?.conflict],
            [t.rules, rules.length > 0 && <Bullets key="rules" items={rules} />],
          ]}
        />
        {entities
          .filter(({ kind }) => kind !== "character" && kind !== "rule")
          .map((one) => (
            <Entry key={one.id} entity={one} />
          ))}
      </Section>
      <Section title={t.outline}>
        <Terms
          rows={[
            ...outline.map(({ chapter, title, summary }): [string, string] => [
              label(chapter),
              `${title} · ${summary}`,
            ]),
            [t.ending, plot?.ending],
          ]}
        />
      </Section>
      {threads.length > 0 && (
        <Section title={t.threads}>
          <Terms rows={threads.map(({ name, setup, payoff }) => [name, payoff ? `${setup} → ${payoff}` : setup])} />
        </Section>
      )}
    </>
  );
}

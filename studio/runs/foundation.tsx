import type { ReactNode } from "react";
import type { CheckpointView } from "../../client/views.js";
import type { Approve } from "../../domain/runs/commands.js";
import { Bullets, Fold, Section, Terms } from "../parts/blocks.js";
import { Tick } from "../parts/fields.js";
import { Prose } from "../parts/prose.js";
import { listed } from "../words/format.js";
import { cardFields, common, roles } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  theme: ["Theme", "主题"],
  conflict: ["Conflict", "核心冲突"],
  view: ["Point of view", "视角"],
  tone: ["Tone", "基调"],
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

export type FoundationView = NonNullable<CheckpointView["foundation"]>;

interface FoundationProps {
  foundation: FoundationView;
  choices: Approve;
  onChoose: (choices: Approve) => void;
}

export function Foundation({ foundation, choices, onChoose }: FoundationProps): ReactNode {
  const { charter, world, cast, style, plot, listing, outline } = foundation;
  return (
    <>
      {charter && <Prose text={charter.logline} />}
      {charter && (
        <Terms
          rows={[
            [t.theme, charter.theme],
            [t.conflict, charter.coreConflict],
            [t.view, charter.pointOfView],
            [t.tone, charter.tone],
          ]}
        />
      )}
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
      {cast && (
        <Section title={t.cast}>
          {cast.characters.map((one) => (
            <div key={one.name} className="stack tight">
              <h3>
                {one.name} <small>{roles[one.role]}</small>
              </h3>
              <p>{one.description}</p>
              <Terms rows={(["desire", "fear", "arc"] as const).map((key) => [cardFields[key], one[key]])} />
            </div>
          ))}
        </Section>
      )}
      {world && (
        <Section title={t.world}>
          <Terms
            rows={[
              [t.power, world.powerSystem],
              [t.history, world.history],
              [t.conflict, world.conflict],
              ...[...world.geography, ...world.factions].map(({ name, description }): [string, string] => [
                name,
                description,
              ]),
              ...world.ladders.map(({ name, steps }): [string, string] => [name, steps.join(" → ")]),
              [t.rules, world.rules.length > 0 && <Bullets key="rules" items={world.rules} />],
            ]}
          />
        </Section>
      )}
      <Section title={t.outline}>
        <Terms
          rows={[
            ...outline.map(({ chapter, title, summary }): [string, string] => [
              common.chapter(chapter),
              `${title} · ${summary}`,
            ]),
            [t.ending, plot?.ending],
          ]}
        />
      </Section>
      {plot && plot.threads.length > 0 && (
        <Section title={t.threads}>
          <Terms rows={plot.threads.map(({ name, setup, payoff }) => [name, `${setup} → ${payoff}`])} />
        </Section>
      )}
    </>
  );
}

import type { ReactNode } from "react";
import type { FoundationView } from "../../client/views.js";
import type { Approve } from "../../domain/runs/commands.js";
import { Rename } from "../bible/rename.js";
import { Bullets, Fold, Section, Terms } from "../parts/blocks.js";
import { Tick } from "../parts/fields.js";
import { Prose } from "../parts/prose.js";
import { listed } from "../words/format.js";
import { cardFields, common, roles } from "../words/terms.js";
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
  choices: Approve;
  onChoose: (choices: Approve) => void;
}

export function Foundation({ foundation, choices, onChoose }: FoundationProps): ReactNode {
  const { world, cast, style, plot, listing, outline } = foundation;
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
      {cast && (
        <Section title={t.cast}>
          {cast.characters.map((one) => (
            <div key={one.name} className="stack tight">
              <div className="row spread">
                <h3>
                  {one.name} <small>{roles[one.role]}</small>
                </h3>
                <Rename from={one.name} label={t.rename} />
              </div>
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
              ...[...world.geography, ...world.factions].map(({ name, description }): [string, ReactNode] => [
                name,
                <div key={name}>
                  {description} <Rename from={name} label={t.rename} />
                </div>,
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

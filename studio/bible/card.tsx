import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import type { Bible, Entity } from "../../domain/bible/bible.js";
import { alwaysShown } from "../../domain/bible/main-cards.js";
import { langOf, useNovel } from "../client/novel.js";
import { useUrlState } from "../client/search.js";
import { Bullets, Section, Terms } from "../parts/blocks.js";
import { useLabel } from "../parts/chapter-label.js";
import { Quote } from "../parts/prose.js";
import { AddDirection } from "../runs/directions.js";
import { cardFields, roles } from "../words/terms.js";
import { nameIn, words } from "../words/words.js";
import { EditEntity } from "./entity-edits.js";
import { Remove } from "./entries.js";
import { Facts } from "./facts.js";
import { isNameless, kindNames } from "./kinds.js";
import { Merge, OtherNames } from "./names.js";
import { Relationships } from "./relationships.js";
import { Rename } from "./rename.js";

const t = words({
  back: ["← All cards", "← 全部卡片"],
  character: ["Character", "性格与口气"],
  traits: ["Traits", "性格"],
  knows: ["Secrets known", "知道的秘密"],
  always: [
    "The writer is shown this card for every chapter. Who appears in one is up to its plan.",
    "每写一章，执笔都会看到这张卡。一章里有谁出场，由细纲决定。",
  ],
  named: [
    "The writer is shown this card only for a chapter whose plan names them.",
    "只有细纲里提到此人的那一章，执笔才会看到这张卡。",
  ],
  promote: [" Give them a role, under Edit, to make them a main character.", "在“编辑”里给一个角色，就成为主要人物。"],
  later: [
    (label: string): string => `No agent is shown this card until ${label} is written.`,
    (label: string): string => `${label}写完之前，智能体都看不到这张卡。`,
  ],
  bringIn: ["Bring into the next chapter", "安排在下一章出场"],
});

/** An agent reads it, so it is in the novel's language. */
const APPEARS = {
  en: (name: string): string => `${name} appears in this chapter.`,
  zh: (name: string): string => `让${name}在这一章出场。`,
};

function WritersSight({ entity, bible }: { entity: Entity; bible: Bible }): ReactNode {
  const { chaptersDone, language } = useNovel();
  const label = useLabel();
  const { name, card, since } = entity;
  if (since > chaptersDone) return <p className="notice">{t.later(label(since))}</p>;
  const present = bible.entities.filter((one) => one.since <= chaptersDone);
  const isAlways = alwaysShown(present, chaptersDone + 1).includes(entity);
  return (
    <div className="notice row spread">
      {isAlways ? t.always : t.named + (card ? "" : t.promote)}
      <AddDirection label={t.bringIn} text={APPEARS[language](name)} chapter={chaptersDone + 1} character={name} />
    </div>
  );
}

function Character({ card }: { card: NonNullable<Entity["card"]> }): ReactNode {
  const fields = Object.entries(cardFields).map(([key, label]): [string, string] => [
    label,
    card[key as keyof typeof cardFields],
  ]);
  return (
    <Section title={t.character}>
      <Terms stacked rows={[[t.traits, card.traits.length > 0 && <Bullets key="" items={card.traits} />], ...fields]} />
      {card.sampleLines.map((line) => (
        <Quote key={line}>{line}</Quote>
      ))}
    </Section>
  );
}

/** All that the bible has of one person, place or thing. */
export function Card({ entity, bible }: { entity: Entity; bible: Bible }): ReactNode {
  const novel = useNovel();
  const [{ asOf }, setSearch] = useUrlState();
  const { id, kind, name, description, steps, card } = entity;
  const known = bible.secrets.filter(({ knownBy }) =>
    knownBy.some((one) => one.name === name && one.since <= bible.asOf),
  );
  return (
    <>
      <div className="stack">
        <Link to="." search={{ asOf }} className="small" activeOptions={{ exact: true }}>
          {t.back}
        </Link>
        <div className="row spread baseline">
          <h2 className="card-name">
            {isNameless(entity) ? (
              kindNames.rule
            ) : (
              <>
                <span lang={langOf(novel)}>{name}</span>{" "}
                <small>{card ? roles[card.role] : nameIn(kindNames, kind)}</small>
              </>
            )}
          </h2>
          <div className="row">
            <EditEntity entity={entity} />
            {!isNameless(entity) && <Rename from={name} onRenamed={(to) => setSearch({ card: to })} />}
            <Merge entity={entity} bible={bible} />
            <Remove table="entities" id={id} what={name} onRemoved={() => setSearch({ card: undefined })} />
          </div>
        </div>
        {description && (
          <p className="card-description lines" lang={langOf(novel)}>
            {description}
          </p>
        )}
        {steps && <p>{steps.join(" → ")}</p>}
        {kind === "character" && asOf === undefined && <WritersSight entity={entity} bible={bible} />}
      </div>
      <div className="halves">
        <Facts entity={entity} asOf={bible.asOf} />
        <div className="stack wide">
          {card && <Character card={card} />}
          {(kind === "character" || kind === "faction") && <Relationships bible={bible} of={name} />}
          {known.length > 0 && (
            <Section title={t.knows}>
              <Bullets items={known.map((secret) => secret.name)} />
            </Section>
          )}
          <OtherNames entity={entity} asOf={bible.asOf} />
        </div>
      </div>
    </>
  );
}

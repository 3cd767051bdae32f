import { Link } from "@tanstack/react-router";
import { lazy, type ReactNode, Suspense } from "react";
import type { Bible, Entity } from "../../domain/bible/bible.js";
import { langOf, useNovel } from "../client/novel.js";
import { useUrlState } from "../client/search.js";
import { Fold, Section, Some } from "../parts/blocks.js";
import { Empty, Loading } from "../parts/states.js";
import { roles } from "../words/terms.js";
import { nameIn, words } from "../words/words.js";
import { Card } from "./card.js";
import { AddEntity } from "./entity-edits.js";
import { isNameless, kinds, lives } from "./kinds.js";
import { Relationships } from "./relationships.js";

const Graph = lazy(async () => ({ default: (await import("./graph.js")).Graph }));

const t = words({
  empty: [
    "The bible is empty at this point. It fills as chapters are written or read.",
    "此时设定集还是空的，写作或通读之后会逐渐充实。",
  ],
  absent: [
    (name: string): string => `“${name}” is not in the bible at this point.`,
    (name: string): string => `此时的设定集里没有“${name}”。`,
  ],
  ties: [(n: number): string => `Relationships (${n})`, (n: number): string => `人物关系（${n}）`],
  coming: ["Still to come", "尚未登场"],
  changes: ["Past changes, and what they touched", "改动记录及其影响"],
});

function Tile({ entity }: { entity: Entity }): ReactNode {
  const { name, description, card, facts, since } = entity;
  const novel = useNovel();
  const [{ asOf }] = useUrlState();
  const status = facts.find((fact) => fact.attribute === "status" && fact.since <= novel.chaptersDone)?.value;
  const marks = [card && roles[card.role], status && status !== "alive" && nameIn(lives, status)];
  return (
    <li>
      <Link
        to="/studio/novels/$id/bible/{-$tab}"
        params={{ id: novel.id, tab: undefined }}
        search={{ asOf, card: name }}
        className="card tile"
      >
        {!isNameless(entity) && (
          <h3>
            <span lang={langOf(novel)}>{name}</span>{" "}
            <small>{[...marks, since > novel.chaptersDone && t.coming].filter(Boolean).join(" · ")}</small>
          </h3>
        )}
        <p lang={langOf(novel)}>{description}</p>
      </Link>
    </li>
  );
}

export function Tiles({ entities, step = 24 }: { entities: Entity[]; step?: number }): ReactNode {
  return (
    <Some items={entities} step={step}>
      {(shown) => (
        <ul className="tiles">
          {shown.map((entity) => (
            <Tile key={entity.id} entity={entity} />
          ))}
        </ul>
      )}
    </Some>
  );
}

export function Cards({ bible }: { bible: Bible }): ReactNode {
  const { id } = useNovel();
  const [{ card }] = useUrlState();
  const { entities, relationships } = bible;
  const open =
    card && (entities.find(({ name }) => name === card) ?? entities.find((one) => one.aliases.includes(card)));
  if (open) return <Card key={open.id} entity={open} bible={bible} />;

  const shown = [...new Set([...Object.keys(kinds), ...entities.map(({ kind }) => kind)])].filter(
    (kind) => kind === "character" || entities.some((entity) => entity.kind === kind),
  );
  return (
    <>
      {card && <p className="notice">{t.absent(card)}</p>}
      {shown.map((kind) => (
        <Section key={kind} title={nameIn(kinds, kind)} tools={<AddEntity kind={kind} asOf={bible.asOf} />}>
          {entities.length === 0 && <Empty>{t.empty}</Empty>}
          <Tiles
            entities={entities.filter((one) => one.kind === kind).sort((a, b) => Number(!a.card) - Number(!b.card))}
          />
          {kind === "character" && entities.length > 1 && (
            <Fold title={t.ties(relationships.length)}>
              <div className="halves">
                {relationships.length > 0 && (
                  <Suspense fallback={<Loading />}>
                    <Graph ties={relationships} />
                  </Suspense>
                )}
                <Relationships bible={bible} />
              </div>
            </Fold>
          )}
        </Section>
      ))}
      <Link to="/studio/novels/$id/bible/{-$tab}" params={{ id, tab: "changes" }} className="small">
        {t.changes}
      </Link>
    </>
  );
}

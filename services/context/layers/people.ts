import {
  Card,
  type Entity,
  type Fact,
  findNamed,
  LOOK,
  type Relationship,
  VITAL_ATTRIBUTES,
  VOICE,
} from "../../../domain/bible/bible.js";
import { findMentions } from "../../../domain/bible/mentions.js";
import { datedValue, stateOf } from "../../../domain/bible/state.js";
import { isVerbatim } from "../../../domain/bible/verbatim.js";
import { covers } from "../../../domain/runs/overrides.js";
import { overlap, termsOf } from "../../../domain/text/terms.js";
import type { Story } from "../story.js";

const MOST_OTHER_FACTS = 5;
const MOST_MORE_FACTS = 40;

/** An entity as a prompt shows it. */
export interface PromptEntity extends Pick<
  Entity,
  "kind" | "name" | "aliases" | "description" | "card" | "steps" | "facts"
> {
  /** The chapter that brought it in, if it is in the bible yet. */
  since?: number;
  /** What else holds of it, the closest to the chapter first. */
  moreFacts: Fact[];
  verbatim: Fact[];
  score: number;
  /** The plan casts it, or it is a protagonist. */
  isCast: boolean;
  isNamed: boolean;
  /** The text under review names it. */
  isInText: boolean;
}

const SCORES = { planned: 1000, protagonist: 500, name: 100, alias: 80, again: 5, recency: 10, card: 15 };

const termsByStory = new WeakMap<Story, Set<string>>();

/** Those of the chapter's plan and its text. */
export function termsIn(story: Story): Set<string> {
  const terms = termsByStory.get(story) ?? new Set(termsOf(`${story.focus}\n${story.text}`));
  termsByStory.set(story, terms);
  return terms;
}

const ALWAYS_SHOWN = [...VITAL_ATTRIBUTES, LOOK, VOICE];

/** Of the facts that hold, with their dates: the vital ones, and the few others that are closest to the chapter or newest. */
function factsOf(
  entity: Pick<Entity, "kind" | "facts">,
  { calendar, brief, numbering }: Story,
  terms: Set<string>,
): Pick<PromptEntity, "facts" | "moreFacts"> {
  const state = stateOf(entity, calendar);
  const dated = (fact: Fact): Fact => ({ ...fact, value: datedValue(fact, calendar, brief.language, numbering.label) });
  const more = state
    .filter(({ attribute }) => !ALWAYS_SHOWN.includes(attribute))
    .map((fact) => ({
      fact,
      fit: overlap(`${fact.attribute} ${fact.value}`, terms) + (fact.source === "author" ? 0.5 : 0),
    }))
    .sort((a, b) => b.fit - a.fit || b.fact.since - a.fact.since)
    .slice(MOST_OTHER_FACTS)
    .map(({ fact }) => fact);
  const cut = new Set(more);
  return {
    facts: state.filter((fact) => !cut.has(fact)).map(dated),
    moreFacts: more.slice(0, MOST_MORE_FACTS).map(dated),
  };
}

/** While the foundation is being laid, its cast is not in the bible yet. */
function everything({ bible, work }: Story): (Omit<
  PromptEntity,
  "moreFacts" | "verbatim" | "score" | "isCast" | "isNamed" | "isInText"
> & {
  id?: string;
})[] {
  const designed = (work.cast?.characters ?? []).map((character) => ({
    ...findNamed(bible.entities, character.name),
    ...character,
    kind: "character" as const,
    card: Card.parse(character),
    steps: null,
    facts: findNamed(bible.entities, character.name)?.facts ?? [],
  }));
  return [...designed, ...bible.entities.filter(({ name }) => !findNamed(designed, name))];
}

function rank(story: Story): PromptEntity[] {
  const { work, focus, text, lastSeen, bible, overrides, take } = story;
  const all = everything(story);
  const planned = (work.plan?.cast ?? []).map(({ name }) => findNamed(all, name));
  const forbidden = overrides
    .flatMap((override) => (covers(override, { from: take.chapter, to: take.chapter }) ? override.forbid : []))
    .map((word) => findNamed(all, word));
  const inText = findMentions(text, all);
  const mentions = [...findMentions(focus, all).filter(({ entity }) => !forbidden.includes(entity)), ...inText];
  const terms = termsIn(story);
  return all
    .map((entity) => {
      const own = mentions.filter((mention) => mention.entity === entity);
      const isProtagonist = entity.card?.role === "protagonist" && !forbidden.includes(entity);
      const seen = lastSeen.get(entity.id ?? "");
      const score =
        (planned.includes(entity) ? SCORES.planned : 0) +
        (isProtagonist ? SCORES.protagonist : 0) +
        (own.length === 0 ? 0 : own.some(({ isAlias }) => !isAlias) ? SCORES.name : SCORES.alias) +
        Math.min(own.length, 10) * SCORES.again +
        (seen === undefined ? 0 : Math.max(1, SCORES.recency - 3 * (bible.asOf - seen))) +
        (entity.card ? SCORES.card : 0);
      return {
        ...entity,
        ...factsOf(entity, story, terms),
        verbatim: entity.facts.filter(isVerbatim),
        score,
        isCast: isProtagonist || planned.includes(entity),
        isNamed: own.length > 0,
        isInText: inText.some((mention) => mention.entity === entity),
      };
    })
    .sort((a, b) => b.score - a.score);
}

const ranked = new WeakMap<Story, PromptEntity[]>();

/** Everything in the story's slice of the bible, the most relevant to the chapter first. */
export function byScore(story: Story): PromptEntity[] {
  const all = ranked.get(story) ?? rank(story);
  ranked.set(story, all);
  return all;
}

export function characters(story: Story): PromptEntity[] {
  return byScore(story).filter(({ kind }) => kind === "character");
}

const MOST_NAMED = 10;

/** The protagonists, the plan's cast, and whoever else the chapter names most. */
export function onstage(story: Story): PromptEntity[] {
  const all = characters(story);
  return [
    ...all.filter(({ isCast }) => isCast),
    ...all.filter(({ isCast, isNamed }) => !isCast && isNamed).slice(0, MOST_NAMED),
  ];
}

const MOST_TIES = 16;

export function relationshipsAmong(
  people: PromptEntity[],
  { bible, work }: Story,
  isWanted = (_tie: Relationship): boolean => true,
): Pick<Relationship, "from" | "to" | "nature">[] {
  const names = new Set(people.map(({ name }) => name));
  return [...(work.cast?.relationships ?? []), ...bible.relationships.filter(isWanted)]
    .filter(({ from, to }) => names.has(from) && names.has(to))
    .slice(-MOST_TIES);
}

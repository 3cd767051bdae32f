import { type Entity, type Fact, findNamed, type Relationship } from "../story/bible.js";
import type { Card } from "../story/foundation.js";
import { mentions } from "../story/names.js";
import { type Story, textUnderReview } from "./story.js";

const FACTS_EACH = 8;
const ALWAYS_SHOWN = ["status", "rank"];

/** A character as a prompt shows them. */
export interface Person {
  name: string;
  aliases: string[];
  description: string | null;
  card: Card | null;
  facts: Fact[];
  /** The last chapter that changed anything about them. */
  lastSeen: number;
}

function personOf({ name, aliases, description, card, facts, since }: Entity): Person {
  const shown = facts.filter(
    (fact, index) => ALWAYS_SHOWN.includes(fact.attribute) || index >= facts.length - FACTS_EACH,
  );
  return {
    name,
    aliases,
    description: description ?? card?.description ?? null,
    card,
    facts: shown,
    lastSeen: facts.at(-1)?.since ?? since,
  };
}

/** Everyone the story knows of. While the foundation is being laid, its cast is not in the bible yet. */
export function everyone({ bible, foundation }: Story): Person[] {
  const known = bible.entities.filter((entity) => entity.kind === "character").map(personOf);
  const designed = (foundation.cast?.characters ?? []).filter((card) => !findNamed(known, card.name));
  return [...designed.map((card) => ({ ...card, card, facts: [], lastSeen: 0 })), ...known];
}

/** Whether a text names someone or something. A one-character name would be found in any text. */
export function isNamedIn(text: string, { name, aliases }: Pick<Person, "name" | "aliases">, story: Story): boolean {
  return [name, ...aliases].some((form) => form.length > 1 && mentions(text, form, story.brief.language));
}

/** What the chapter is known to be about, as far as it has got. */
export function focusOf(story: Story): string {
  const outline = story.outlines.find(({ chapter }) => chapter === story.take.chapter);
  const { plan } = story.work;
  const planned = plan
    ? [plan.goal, plan.conflict, ...plan.scenes.flatMap((scene) => [scene.setting, scene.action])]
    : [outline?.summary];
  return [...planned, textUnderReview(story)].join("\n");
}

/** The protagonists, the plan's cast, and whoever else the chapter names. */
export function onstage(story: Story): Person[] {
  const people = everyone(story);
  const planned = (story.work.plan?.cast ?? []).map(({ name }) => findNamed(people, name));
  const focus = focusOf(story);
  return people.filter(
    (person) => person.card?.role === "protagonist" || planned.includes(person) || isNamedIn(focus, person, story),
  );
}

export function relationshipsAmong(people: Person[], { bible, work }: Story): Omit<Relationship, "since">[] {
  const all = [...(work.cast?.relationships ?? []), ...bible.relationships];
  return all.filter(({ from, to }) => findNamed(people, from) && findNamed(people, to));
}

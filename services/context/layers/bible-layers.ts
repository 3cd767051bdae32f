import { findNamed, type Thread } from "../../../domain/bible/bible.js";
import { isOpen, mostUrgentFirst, urgencyOf } from "../../../domain/bible/threads.js";
import { MOST_PAYOFFS } from "../../../domain/planning/plan.js";
import { overlap, termsOf } from "../../../domain/text/terms.js";
import type { Story } from "../story.js";
import { type Layer, ranked } from "./layer.js";
import { byScore, characters, onstage, relationshipsAmong, type PromptEntity } from "./people.js";

// The bible as the chapter begins.

const MOST = { roster: 24, things: 16, secrets: 12 };
/** The least score of something that was in play in the last three chapters. */
const JUST_SEEN = 4;

const byName = ({ name }: { name: string }): string => name;

function peopleLayer(story: Story, people: PromptEntity[], required: number): ReturnType<Layer["gather"]> {
  return ranked(people, byName, (kept) => ({ people: kept, relationships: relationshipsAmong(kept, story) }), required);
}

/**
 * Whole cards for the plan's cast, and the state of whoever else is named. With no plan, being named is being cast.
 * The protagonists are in every chapter, so their cards stand first and in one order, where a prefix cache has them.
 */
export const cast: Layer = {
  gather(story) {
    const people = onstage(story).map((person) =>
      person.isCast || !story.work.plan ? person : { ...person, card: null },
    );
    const leads = people
      .filter(({ card }) => card?.role === "protagonist")
      .sort((a, b) => a.name.localeCompare(b.name));
    return peopleLayer(story, [...new Set([...leads, ...people])], Infinity);
  },
};

/** The main characters' cards, for those who plan. In a fixed order and without their state, they seldom change. */
export const mains: Layer = {
  gather(story) {
    const people = characters(story)
      .filter(({ card }) => card)
      .sort((a, b) => a.name.localeCompare(b.name));
    return ranked(people, byName, (kept) => ({ people: kept }), Infinity);
  },
};

/** The names that a rewrite must keep. */
export const names: Layer = {
  gather: (story) =>
    ranked(
      byScore(story).filter(({ isInText }) => isInText),
      byName,
      (kept) => ({ names: kept.map(byName) }),
      Infinity,
    ),
};

/** Who there is to choose from, and how they stand. */
export const roster: Layer = {
  share: 0.2,
  priority: 80,
  floor: 8,
  gather: (story) =>
    peopleLayer(
      story,
      characters(story).slice(0, MOST.roster),
      characters(story).filter(({ isCast }) => isCast).length,
    ),
};

/** The people whom the archivist must account for. */
export function peopleInText(story: Story): PromptEntity[] {
  return characters(story)
    .filter(({ isInText }) => isInText)
    .slice(0, MOST.roster);
}

/** What is on record of the people in the chapter, without the cards, which say what is meant and not what is so. */
export const known: Layer = {
  gather(story) {
    const people = [...new Set([...peopleInText(story), ...onstage(story)])].map((person, place) =>
      place < 4
        ? person
        : { ...person, facts: person.facts.filter(({ attribute }) => attribute === "status" || attribute === "rank") },
    );
    return peopleLayer(story, people, Infinity);
  },
};

export const things: Layer = {
  share: 0.08,
  priority: 57,
  floor: 2,
  gather(story) {
    const all = byScore(story).filter(({ kind }) => kind !== "character" && kind !== "rule");
    const entities = new Set([
      ...all.filter(({ isNamed }) => isNamed),
      ...all.filter(({ kind }) => kind === "ladder"),
      // Prose and plans seldom call an object by its name in the bible, so what was just in play is shown as well.
      ...all.filter(({ score }) => score >= JUST_SEEN),
    ]);
    return ranked([...entities].slice(0, MOST.things), byName, (kept) => ({ entities: kept }));
  },
};

function closestFirst<Item>(items: Item[], { focus, text }: Story, words: (item: Item) => string): Item[] {
  const terms = new Set(termsOf(`${focus}\n${text}`));
  return items
    .map((item) => ({ item, fit: overlap(words(item), terms) }))
    .sort((a, b) => b.fit - a.fit)
    .map(({ item }) => item);
}

/** Who of those onstage knows what, and who does not. */
export const secrets: Layer = {
  share: 0.07,
  priority: 70,
  floor: 2,
  gather(story) {
    const present = onstage(story).map(byName);
    const held = story.bible.secrets.toReversed().flatMap(({ name, truth, knownBy }) => {
      const knowers = knownBy.filter((knower) => present.includes(knower.name));
      return knowers.length > 0
        ? [{ name, truth, knowers, others: present.filter((one) => !findNamed(knowers, one)) }]
        : [];
    });
    const items = closestFirst(held, story, ({ name, truth }) => `${name} ${truth}`).slice(0, MOST.secrets);
    return ranked(items, byName, (kept) => ({ secrets: kept }));
  },
};

function isOutlined(thread: Thread, { outlines, take }: Story): boolean {
  const outlined = outlines.find(({ chapter }) => chapter === take.chapter)?.resolve ?? [];
  return outlined.some((name) => findNamed([thread], name));
}

/** The open threads whose own date has come, or that the outline pays off here. */
function datedThreads(story: Story): Thread[] {
  const isDated = (thread: Thread): boolean =>
    (thread.dueBy ?? Infinity) <= story.take.through || isOutlined(thread, story);
  return mostUrgentFirst(story.bible.threads.filter(isOpen).filter(isDated));
}

/** The threads that a take should pay off. At the book's end that is all of them, as far as a plan has room. They are never cut. */
export function dueThreads(story: Story): Thread[] {
  const { bible, take, end } = story;
  const dated = datedThreads(story);
  const rest = take.through === end ? bible.threads.filter((thread) => isOpen(thread) && !dated.includes(thread)) : [];
  return [...dated, ...mostUrgentFirst(rest).slice(0, Math.max(0, MOST_PAYOFFS - dated.length))];
}

/** For those who plan. */
export const threads: Layer = {
  share: 0.2,
  priority: 85,
  floor: 4,
  gather(story) {
    const { bible, work, take, end } = story;
    const due = dueThreads(story);
    const fresh = (work.plot?.threads ?? []).filter((thread) => !findNamed(bible.threads, thread.name));
    const planned = [...bible.threads.filter(({ status }) => status === "planned"), ...fresh].filter(
      ({ plantIn }) => (plantIn ?? 0) <= take.through,
    );
    const open = mostUrgentFirst(bible.threads.filter((thread) => isOpen(thread) && !due.includes(thread)));
    const items = [
      ...due.map((thread) => ({
        ...thread,
        state: urgencyOf(thread, take.chapter, end) === "overdue" ? "overdue" : "due",
      })),
      ...planned.map((thread) => ({ ...thread, state: "planned" })),
      ...open.map((thread) => ({ ...thread, state: urgencyOf(thread, take.through, end) })),
    ];
    return ranked(items, byName, (kept) => ({ threads: kept }), due.length);
  },
};

const MOST_UNPAID_PASSAGES = 3;

/** For the writer, who learns a thread's payoff only in the chapter that pays it, and then sees how it was planted. */
export const due: Layer = {
  growsByCount: true,
  gather({ bible, work, take, plantings }) {
    const paid = (work.plan?.resolve ?? []).flatMap((name) => findNamed(bible.threads, name) ?? []);
    const unpaid = bible.threads
      .filter((thread) => isOpen(thread) && !paid.includes(thread) && (thread.dueBy ?? Infinity) <= take.chapter)
      .sort((a, b) => (b.dueBy ?? 0) - (a.dueBy ?? 0));
    const items = [...paid, ...unpaid].map((thread, index) => ({
      name: thread.name,
      setup: thread.setup,
      isPaid: paid.includes(thread),
      payoff: paid.includes(thread) ? thread.payoff : null,
      planting: (index < paid.length + MOST_UNPAID_PASSAGES && plantings.get(thread.id)) || null,
    }));
    return ranked(items, byName, (kept) => ({ threads: kept, isPlanned: Boolean(work.plan) }), Infinity);
  },
};

/** The threads that the plan meant to plant or pay off. */
export function plannedThreads({ work }: Story): string[] {
  return [...(work.plan?.plant ?? []), ...(work.plan?.resolve ?? [])];
}

/** For the archivist: the names to record threads under, with those that the plan meant to touch first. */
export const watch: Layer = {
  share: 0.1,
  priority: 85,
  floor: 4,
  gather(story) {
    const { bible, work, take } = story;
    const meant = plannedThreads(story).map((name) => {
      const { setup = null, payoff = null } = findNamed(bible.threads, name) ?? {};
      return work.plan?.plant.includes(name)
        ? { name, setup, payoff: null, state: "plant" }
        : { name, setup, payoff, state: "resolve" };
    });
    const others = bible.threads
      .filter((thread) => !findNamed(meant, thread.name))
      .filter((thread) => isOpen(thread) || (thread.status === "planned" && (thread.plantIn ?? 0) <= take.chapter))
      .map(({ name, setup, status }) => ({
        name,
        setup,
        payoff: null,
        state: status === "planned" ? "planned" : "open",
      }));
    const items = [...meant, ...closestFirst(others, story, ({ name, setup }) => `${name} ${setup}`)];
    return ranked(items, byName, (kept) => ({ threads: kept }), meant.length + 4);
  },
};

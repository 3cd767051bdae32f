import {
  type Fact,
  findNamed,
  LOOK,
  type Thread,
  valueOf,
  VITAL_ATTRIBUTES,
  VOICE,
} from "../../../domain/bible/bible.js";
import { alwaysShown } from "../../../domain/bible/main-cards.js";
import { findMentions } from "../../../domain/bible/mentions.js";
import { isOpen, mostUrgentFirst, urgencyOf } from "../../../domain/bible/threads.js";
import { wordingsFor } from "../../../domain/bible/verbatim.js";
import { MOST_PAYOFFS } from "../../../domain/planning/plan.js";
import { overlap } from "../../../domain/text/terms.js";
import type { Story } from "../story.js";
import { type GatheredFor, type Layer, ranked, whole } from "./layer.js";
import { byScore, characters, onstage, type PromptEntity, relationshipsAmong, termsIn } from "./people.js";

// The bible as the chapter begins.

const MOST = { roster: 24, things: 16, secrets: 12, appointments: 6, moreValues: 10, moreAttributes: 30 };
/** The least score of something that was in play in the last three chapters. */
const JUST_SEEN = 4;

const byName = ({ name }: { name: string }): string => name;

const isOfCard = ({ attribute }: Fact): boolean => attribute === LOOK || attribute === VOICE;

/** No chapter that the prompt shows whole tells it. */
const isUntoldFrom =
  (wholeFrom: number) =>
  ({ since, source }: Pick<Fact, "since" | "source">): boolean =>
    since < wholeFrom || source !== "chapter";

/** Their cards seldom change, so they are among the book's constants. */
export const mainCards: Layer = {
  gather: (story, { wholeFrom }) =>
    ranked(alwaysShown(story.bible.entities, wholeFrom), byName, (kept) => ({ people: kept }), Infinity),
};

function hasSharedCard({ name }: PromptEntity, story: Story, { shown, wholeFrom }: GatheredFor): boolean {
  return shown.includes("main-cards") && alwaysShown(story.bible.entities, wholeFrom).some((one) => one.name === name);
}

/** Whole cards for the plan's cast, and the state of whoever else is named. With no plan, being named is being cast. */
export const cast: Layer = {
  gather(story, by) {
    const { reader, wholeFrom } = by;
    const isChecker = reader.name === "checker";
    // The writer has just read the rest, and the plan says in what mood people come in.
    const isNeeded = (fact: Fact): boolean =>
      isChecker ||
      isUntoldFrom(wholeFrom)(fact) ||
      (VITAL_ATTRIBUTES.includes(fact.attribute) && fact.attribute !== "mood");
    const people = onstage(story).map((person) => {
      const isCast = person.isCast || !story.work.plan;
      return {
        ...person,
        card: isCast ? person.card : null,
        ...(hasSharedCard(person, story, by) && { card: null, description: null }),
        look: valueOf(person, LOOK) ?? null,
        // Those who joined after the foundation have only what the chapters showed of them.
        voice: (isCast && !person.card?.sampleLines.length && valueOf(person, VOICE)) || null,
        facts: person.facts.filter((fact) => !isOfCard(fact) && isNeeded(fact)),
      };
    });
    const variables = (kept: PromptEntity[]): object => ({
      people: kept,
      relationships: relationshipsAmong(kept, story),
      isWhole: !isChecker,
    });
    return ranked(people, byName, variables, Infinity);
  },
};

/** The main characters' cards, for those who plan. In a fixed order and without their state, they seldom change. */
export const mains: Layer = {
  gather(story, by) {
    const people = characters(story)
      .filter(({ card }) => card)
      .map((person) => ({ ...person, isAbove: hasSharedCard(person, story, by) }))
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

/** Who there is to choose from, and how they stand, less what the chapters that are shown whole tell anyway. */
export const roster: Layer = {
  share: 0.2,
  priority: 80,
  floor: 8,
  gather(story, { wholeFrom }) {
    const isUntold = isUntoldFrom(wholeFrom);
    const isNeeded = (fact: Fact): boolean =>
      ["status", "rank"].includes(fact.attribute) || (isUntold(fact) && !isOfCard(fact));
    const people = characters(story)
      .slice(0, MOST.roster)
      .map((person) => ({ ...person, facts: person.facts.filter(isNeeded) }));
    const variables = (kept: PromptEntity[]): object => ({
      people: kept,
      relationships: relationshipsAmong(kept, story, isUntold),
    });
    return ranked(people, byName, variables, people.filter(({ isCast }) => isCast).length);
  },
};

/** The people whom the archivist must account for. */
export function peopleInText(story: Story): PromptEntity[] {
  return characters(story)
    .filter(({ isInText }) => isInText)
    .slice(0, MOST.roster);
}

/** With all that a chapter may replace or end. The facts that are farthest from it are only named. */
function withWholeRecord(entity: PromptEntity): PromptEntity {
  const { facts, moreFacts, verbatim } = entity;
  const named = [...moreFacts.slice(MOST.moreValues), ...verbatim.toReversed()].slice(0, MOST.moreAttributes);
  const shown = [...facts, ...moreFacts.slice(0, MOST.moreValues)];
  return { ...entity, facts: [...shown, ...named.map((fact) => ({ ...fact, value: "…" }))] };
}

/** What is on record of the people in the chapter, without the cards, which say what is meant and not what is so. */
export const known: Layer = {
  gather(story) {
    const present = [...new Set([...peopleInText(story), ...onstage(story)])];
    // A name such as 妈 is never matched in a text, and one who is not shown would be recorded a second time.
    const unmatched = characters(story).filter(
      (person) =>
        !present.includes(person) &&
        story.text.includes(person.name) &&
        findMentions(person.name, [person]).length === 0,
    );
    const people = [...present, ...unmatched].map(withWholeRecord);
    const variables = (kept: PromptEntity[]): object => ({
      people: kept,
      relationships: relationshipsAmong(kept, story),
    });
    return ranked(people, byName, variables, Infinity);
  },
};

export const things: Layer = {
  share: 0.08,
  priority: 57,
  floor: 2,
  gather(story, { reader, wholeFrom }) {
    const all = byScore(story).filter(({ kind }) => kind !== "character" && kind !== "rule");
    const entities = [
      ...new Set([
        ...all.filter(({ isNamed }) => isNamed),
        ...all.filter(({ kind }) => kind === "ladder"),
        // Prose and plans seldom call an object by its name in the bible, so what was just in play is shown as well.
        ...all.filter(({ score, facts, since = 0 }) => score >= JUST_SEEN && (facts.length > 0 || since < wholeFrom)),
      ]),
    ].slice(0, MOST.things);
    if (reader.name !== "archivist") return ranked(entities, byName, (kept) => ({ entities: kept }));
    const replaceable = entities.filter(({ facts, verbatim }) => facts.length + verbatim.length > 0);
    const items = [...new Set([...replaceable, ...entities])].map(withWholeRecord);
    return ranked(items, byName, (kept) => ({ entities: kept }), replaceable.length);
  },
};

/** The book's own words for what the chapter may come back to. */
export const verbatim: Layer = {
  share: 0.08,
  priority: 72,
  floor: 2,
  gather: (story, { wholeFrom }) =>
    ranked(wordingsFor(byScore(story), termsIn(story), wholeFrom), byName, (kept) => ({ wordings: kept })),
};

/** The archivist is shown every appointment, since it may end any. */
export const calendar: Layer = {
  gather({ calendar: { times, today, appointments } }, { reader }) {
    const shown = appointments
      .slice(0, MOST.appointments * (reader.name === "archivist" ? 3 : 1))
      .sort((a, b) => a.day - b.day);
    return whole(times.length + shown.length > 0 && { times, today, appointments: shown });
  },
};

function closestFirst<Item>(items: Item[], story: Story, words: (item: Item) => string): Item[] {
  const terms = termsIn(story);
  return items
    .map((item) => ({ item, fit: overlap(words(item), terms) }))
    .sort((a, b) => b.fit - a.fit)
    .map(({ item }) => item);
}

/** For so many chapters a secret that is out is still listed, so that nobody goes on keeping it. */
const JUST_OUT = 10;

/** What is on record of who onstage knows a secret, and who does not. Of anyone else, nothing is said. */
export const secrets: Layer = {
  share: 0.07,
  priority: 70,
  floor: 2,
  gather(story, { reader }) {
    const isArchivist = reader.name === "archivist";
    const present = [...onstage(story), ...(isArchivist ? peopleInText(story) : [])].map(byName);
    const here = <One extends { name: string }>(all: One[]): One[] => all.filter(({ name }) => present.includes(name));
    const held = story.bible.secrets.toReversed().flatMap(({ name, truth, knownBy, keptFrom, madePublic }) => {
      const [knowers, unaware] = [madePublic ? [] : here(knownBy), here(keptFrom)];
      const isNews = madePublic !== null && story.bible.asOf - madePublic.since < JUST_OUT;
      return isNews || knowers.length + unaware.length > 0
        ? [{ name, truth, knowers, unaware, others: unaware.map(byName), madePublic }]
        : [];
    });
    const items = closestFirst(held, story, ({ name, truth }) => `${name} ${truth}`).slice(0, MOST.secrets);
    return ranked(items, byName, (kept) => ({ secrets: kept }), isArchivist ? Infinity : 0);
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
    const isNear = ({ status, plantIn }: Thread): boolean => status === "planned" && (plantIn ?? 0) <= take.through;
    const planned = [...bible.threads.filter(isNear), ...fresh];
    const open = mostUrgentFirst(bible.threads.filter((thread) => isOpen(thread) && !due.includes(thread)));
    const items = [
      ...due.map((thread) => ({
        ...thread,
        state: urgencyOf(thread, take.chapter, end) === "overdue" ? "overdue" : "due",
      })),
      ...planned.map((thread) => ({ ...thread, state: "planned" })),
      ...open.map((thread) => ({ ...thread, state: urgencyOf(thread, take.through, end) })),
    ];
    return ranked(items, byName, (kept) => ({ threads: kept }), due.length + fresh.length);
  },
};

const MOST_UNPAID_PASSAGES = 3;

/** For the writer, who sees how a thread was planted in the chapter that pays it. */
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

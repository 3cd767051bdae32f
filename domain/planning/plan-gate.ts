import { type Entity, findNamed, valueOf } from "../bible/bible.js";
import type { Objection } from "../calls/objection.js";
import type { Language } from "../text/language.js";
import { matchKey } from "../text/strings.js";
import { overlap, termsOf } from "../text/terms.js";
import { MOST_PAYOFFS, type Plan } from "./plan.js";

interface Wording {
  forbidden: (name: string) => string;
  dead: (name: string) => string;
  noCause: string;
  standsStill: string;
  breathers: string;
  noSeed: string;
  noHook: string;
  sameEnding: (kind: string) => string;
  unpaid: (name: string) => string;
  nameUsed: (name: string) => string;
}

const WORDING: Record<Language, Wording> = {
  zh: {
    forbidden: (name) => `作者不许${name}在本章出现，请从 cast 和各场里拿掉。`,
    dead: (name) => `${name}已经死了。请拿掉；若是回忆、鬼魂或死而复生，就在 appears 里写明。`,
    noCause: "causes 里没有一件是真发生过的事。请从“已经发生的事”里照抄方括号中的编号。",
    standsStill:
      "这一章既没进入新阶段，也没有谁想明白新的事。请在 insight 里写出场的哪个人明白了什么，不能和前几章重复。",
    breathers: "前两章里已经有一章是缓冲章，这一章必须推进主线。",
    noSeed: "缓冲章必须在 seed 里留下一件往后会发作的事。",
    noHook: "书还没完，endingKind 不能是 closure，章末要留下让读者等着的东西。",
    sameEnding: (kind) => `前两章都收在 ${kind} 上，这一章换一种收法。`,
    nameUsed: (name) => `早先已有一条伏笔叫“${name}”，新伏笔请另取名字。`,
    unpaid: (name) => `伏笔“${name}”到期了。请在本章收掉，并列进 resolve。`,
  },
  en: {
    forbidden: (name) => `The author has forbidden ${name} in this chapter. Take them out of the cast and the scenes.`,
    dead: (name) => `${name} is dead. Take them out, or say in "appears" that this is a memory, a ghost or a return.`,
    noCause: "None of the causes is an event that happened. Copy keys from the brackets under What has happened.",
    standsStill:
      "The chapter enters no new stage, and nobody understands anything new. In insight, say what one of the cast learns that the last chapters did not show.",
    breathers: "One of the last two chapters was a breather, so this one must move the story.",
    noSeed: "A breather must leave a seed: in seed, say what a later chapter will grow from.",
    noHook: "The book goes on, so the ending cannot be a closure. Leave the reader something to wait for.",
    sameEnding: (kind) => `The last two chapters both ended on a ${kind}. End this one another way.`,
    nameUsed: (name) => `An earlier thread was called "${name}". Give the new one another name.`,
    unpaid: (name) => `The thread "${name}" is due. Pay it off in this chapter, and list it in resolve.`,
  },
};

/** Above this share of terms in common, an insight only restates an earlier one. */
const RESTATES = 0.9;

export interface PlanContext {
  language: Language;
  /** The plans of the two chapters before, as far as they had any, oldest first. */
  before: (Plan & { chapter: number })[];
  entersStage: boolean;
  isLast: boolean;
  needsHook: boolean;
  /** Whether the bible has any event that could be cited. */
  hasPast: boolean;
  /** The entities that the plan's cast names. */
  people: Pick<Entity, "name" | "aliases" | "facts">[];
  forbidden: string[];
  due: string[];
  /** The names that the plan plants, and that earlier threads have had. */
  closed: string[];
}

function castFaults({ cast }: Plan, { people, forbidden, language }: PlanContext): string[] {
  return cast.flatMap(({ name, appears }) => {
    const person = findNamed(people, name);
    const forms = [name, person?.name ?? [], person?.aliases ?? []].flat().map(matchKey);
    if (forbidden.some((word) => forms.includes(matchKey(word)))) return WORDING[language].forbidden(name);
    const isDead = person && valueOf(person, "status") === "dead";
    return isDead && appears === "present" ? WORDING[language].dead(name) : [];
  });
}

function bringsInsight({ insight, cast }: Plan, { before, people }: PlanContext): boolean {
  const called = (name: string): string => matchKey(findNamed(people, name)?.name ?? name);
  const restates = ({ insight: earlier }: Plan): boolean =>
    called(earlier.who) === called(insight.who) && overlap(insight.learns, new Set(termsOf(earlier.learns))) > RESTATES;
  const isOnstage = cast.some(({ name }) => called(name) === called(insight.who));
  return insight.learns !== "" && isOnstage && !before.some(restates);
}

export const PLAN_CHECKS = ["cast", "real-cause", "moves-the-story", "breather", "required-hook"] as const;

/** The gate before any prose is paid for. The plan's causes have been cut down to those that are real. */
export function objectionsToPlan(plan: Plan, standing: PlanContext): Objection[] {
  const { before, isLast } = standing;
  const wording = WORDING[standing.language];
  const resolved = plan.resolve.map(matchKey);
  const lacksHook = !isLast && plan.endingKind === "closure";
  const faults: [(typeof PLAN_CHECKS)[number], string | false][] = [
    ...castFaults(plan, standing).map((message): ["cast", string] => ["cast", message]),
    ["real-cause", standing.hasPast && plan.causes.length === 0 && wording.noCause],
    [
      "moves-the-story",
      !plan.breather && !standing.entersStage && !bringsInsight(plan, standing) && wording.standsStill,
    ],
    ["breather", plan.breather && before.some(({ breather }) => breather) && wording.breathers],
    ["breather", plan.breather && !isLast && !plan.seed && wording.noSeed],
    ["required-hook", lacksHook && standing.needsHook && wording.noHook],
  ];
  const doubts = [
    ...standing.closed.map(wording.nameUsed),
    lacksHook && !standing.needsHook && wording.noHook,
    !isLast &&
      before.filter(({ endingKind }) => endingKind === plan.endingKind).length === 2 &&
      wording.sameEnding(plan.endingKind),
    // A chapter can hold only so many payoffs, so one that pays any is not pressed for more.
    ...(isLast || resolved.length === 0 ? standing.due : [])
      .filter((name) => !resolved.includes(matchKey(name)))
      .slice(0, Math.max(0, MOST_PAYOFFS - resolved.length))
      .map(wording.unpaid),
  ];
  return [
    ...faults.flatMap(([fails, message]) => (message ? { message, fails } : [])),
    ...doubts.flatMap((message) => (message ? { message } : [])),
  ];
}

import { type Entity, findNamed, valueOf } from "../bible/bible.js";
import type { Objection } from "../calls/objection.js";
import type { Language } from "../text/language.js";
import { matchKey } from "../text/strings.js";
import { MOST_PAYOFFS, type Plan } from "./plan.js";

interface Wording {
  forbidden: (name: string) => string;
  dead: (name: string) => string;
  noCause: string;
  noHook: string;
  unpaid: (name: string) => string;
  nameUsed: (name: string) => string;
}

const WORDING: Record<Language, Wording> = {
  zh: {
    forbidden: (name) => `作者不许${name}在本章出现，请从 cast 和各场里拿掉。`,
    dead: (name) => `${name}已经死了。请拿掉；若是回忆、鬼魂或死而复生，就在 appears 里写明。`,
    noCause: "causes 里没有一件是真发生过的事。请从“已经发生的事”里照抄方括号中的编号。",
    noHook: "书还没完，endingKind 不能是 closure，章末要留下让读者等着的东西。",
    nameUsed: (name) => `早先已有一条伏笔叫“${name}”，新伏笔请另取名字。`,
    unpaid: (name) => `伏笔“${name}”到期了。请在本章收掉，并列进 resolve。`,
  },
  en: {
    forbidden: (name) => `The author has forbidden ${name} in this chapter. Take them out of the cast and the scenes.`,
    dead: (name) => `${name} is dead. Take them out, or say in "appears" that this is a memory, a ghost or a return.`,
    noCause: "None of the causes is an event that happened. Copy keys from the brackets under What has happened.",
    noHook: "The book goes on, so the ending cannot be a closure. Leave the reader something to wait for.",
    nameUsed: (name) => `An earlier thread was called "${name}". Give the new one another name.`,
    unpaid: (name) => `The thread "${name}" is due. Pay it off in this chapter, and list it in resolve.`,
  },
};

export interface PlanContext {
  language: Language;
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

export const PLAN_CHECKS = ["cast", "real-cause", "required-hook"] as const;

/** The gate before any prose is paid for. The plan's causes have been cut down to those that are real. */
export function objectionsToPlan(plan: Plan, standing: PlanContext): Objection[] {
  const { isLast } = standing;
  const wording = WORDING[standing.language];
  const resolved = plan.resolve.map(matchKey);
  const lacksHook = !isLast && plan.endingKind === "closure";
  const faults: [(typeof PLAN_CHECKS)[number], string | false][] = [
    ...castFaults(plan, standing).map((message): ["cast", string] => ["cast", message]),
    ["real-cause", standing.hasPast && plan.causes.length === 0 && wording.noCause],
    ["required-hook", lacksHook && standing.needsHook && wording.noHook],
  ];
  const doubts = [
    ...standing.closed.map(wording.nameUsed),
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

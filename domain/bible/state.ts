import type { Language } from "../text/language.js";
import { type Entity, type Fact, LOOK, valueOf, VIEWPOINT, VOICE } from "./bible.js";
import type { DayAt } from "./calendar.js";
import { isVerbatim } from "./verbatim.js";

/**
 * For how long a person's passing facts hold when nothing renews them. An injury is not among them, because only its
 * reader can tell a bruise from a lost finger.
 */
const LIFETIMES = new Map([
  ["mood", { days: 1, chapters: 2 }],
  ["location", { days: 7, chapters: 10 }],
  ["goal", { days: 30, chapters: 20 }],
]);

export interface Moment {
  asOf: number;
  dayAt: DayAt;
  /** The first chapter that the calendar has. */
  start: number | null;
}

export function hasLapsed(fact: Fact, entity: Pick<Entity, "kind" | "facts">, { asOf, dayAt }: Moment): boolean {
  const { attribute, since, source, days } = fact;
  const daysAgo = dayAt(asOf) - dayAt(since);
  if (days !== null && daysAgo > days) return true;
  const lifetime = LIFETIMES.get(attribute);
  if (!lifetime || (source !== "chapter" && source !== "earlier-book") || entity.kind !== "character") return false;
  // The dead stay where they are, and want nothing.
  if (valueOf(entity, "status") === "dead") return attribute !== "location";
  return days === null && (daysAgo > lifetime.days || asOf - since > lifetime.chapters);
}

/** The facts that say how an entity stands, less those that have lapsed. */
export function stateOf(entity: Pick<Entity, "kind" | "facts">, moment: Moment): Fact[] {
  return entity.facts.filter(
    (fact) => fact.attribute !== VIEWPOINT && !isVerbatim(fact) && !hasLapsed(fact, entity, moment),
  );
}

const DATES: Record<Language, (chapter: string, daysAgo: number) => string> = {
  zh: (chapter, daysAgo) => `（${chapter}${daysAgo > 0 ? `，${daysAgo}天前` : ""}）`,
  en: (chapter, daysAgo) => ` (${chapter}${daysAgo > 0 ? `, ${daysAgo} day${daysAgo > 1 ? "s" : ""} ago` : ""})`,
};

const EARLIER_BOOK: Record<Language, string> = { zh: "前作", en: "earlier book" };

/**
 * A fact's value with its date, so that no template can show it without. Any fact may be a passing one: "to be
 * cremated tomorrow" has no attribute that says so. `label` names a chapter.
 */
export function datedValue(
  { attribute, value, since, days, source }: Fact,
  { asOf, dayAt, start }: Moment,
  language: Language,
  label: (chapter: number) => string,
): string {
  if (["rank", "scar", LOOK, VOICE].includes(attribute)) return value;
  if (since === 0) return source === "earlier-book" ? value + DATES[language](EARLIER_BOOK[language], 0) : value;
  const isPassing = days !== null || LIFETIMES.has(attribute) || attribute === "injury";
  const daysAgo = isPassing && since >= (start ?? Infinity) ? dayAt(asOf) - dayAt(since) : 0;
  return value + DATES[language](label(since), daysAgo);
}

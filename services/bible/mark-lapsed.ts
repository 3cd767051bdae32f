import type { Db } from "../../db/connect.js";
import type { Bible } from "../../domain/bible/bible.js";
import { hasLapsed } from "../../domain/bible/state.js";
import { readCalendar } from "./read-calendar.js";

/** Marks the moods, places, goals and injuries that have passed by the bible's chapter. */
export async function markLapsed(db: Db, novelId: string, bible: Bible): Promise<Bible> {
  const { asOf } = bible;
  const calendar = await readCalendar(db, { novelId, asOf }, asOf);
  const entities = bible.entities.map((entity) => {
    const present = { ...entity, facts: entity.facts.filter(({ since }) => since <= asOf) };
    const facts = entity.facts.map((fact) =>
      fact.since <= asOf && hasLapsed(fact, present, calendar) ? { ...fact, lapsed: true } : fact,
    );
    return { ...entity, facts };
  });
  return { ...bible, entities };
}

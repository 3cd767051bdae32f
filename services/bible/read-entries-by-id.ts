import type { Db } from "../../db/connect.js";
import { Since } from "../../domain/bible/bible.js";
import { badField } from "../../domain/refusal.js";
import { readCalendar } from "./read-calendar.js";
import { readWithComing } from "./read-coming.js";

/** What a `base` of `{asOf, entries}` is compared with. An entry that another has replaced is no longer among them. */
export async function readEntriesById(db: Db, novelId: string, base: { asOf?: unknown }): Promise<object> {
  const asOf = Since.safeParse(base.asOf).data;
  if (asOf === undefined) throw badField("base.asOf", "must be the chapter as of which the bible was read");
  const { entities, relationships, secrets } = await readWithComing(db, novelId, asOf);
  const { times, appointments } = await readCalendar(db, { novelId, asOf });
  const all = [...entities.flatMap(({ facts }) => facts), ...relationships, ...secrets, ...times, ...appointments];
  return { asOf, entries: Object.fromEntries(all.map((entry) => [entry.id, entry])) };
}

import { parse, stringify, v5 } from "uuid";
import { clip, matchKey } from "../text/strings.js";

/** How a name is stored for look-ups. An index takes only so much, and a model's ceilings are not enforced. */
export function keyOf(name: string): string {
  return clip(matchKey(name), 200);
}

/** Leaves the version and variant bits of `id` as they are, so that the result is a valid UUID. */
function mixed(id: Uint8Array, bits: Uint8Array): Uint8Array {
  return id.map((byte, at) => byte ^ ((bits[at] ?? 0) & (at === 6 ? 0x0f : at === 8 ? 0x3f : 0xff)));
}

const NAMESPACE = parse(v5.URL);
const UTF8 = new TextEncoder();

/** Ids are mixed with their parent's by exclusive or. A copy of a novel therefore gets all of its ids from `movedId`, with no table. */
export function idWithin(parentId: string, part: string): string {
  // A fold makes tens of thousands, and the library takes several times as long over texts as over bytes.
  return stringify(mixed(parse(parentId), v5(UTF8.encode(part), NAMESPACE, new Uint8Array(16))));
}

/** An entry's id follows from its name, so it is the same whenever and wherever the chapters bring it in. */
export function idOfNamed(
  novelId: string,
  kind: "entity" | "name" | "secret" | "event" | "thread",
  name: string,
): string {
  return idWithin(novelId, `${kind} ${keyOf(name)}`);
}

/** What an id of one novel becomes in its copy. */
export function movedId(id: string, from: string, to: string): string {
  return stringify(mixed(mixed(parse(id), parse(from)), parse(to)));
}

/** The chapters' times, and the appointments, are stored as facts of these two ids, which no entity has. */
export function calendarIds(novelId: string): { times: string; appointments: string } {
  return { times: idWithin(novelId, "times"), appointments: idWithin(novelId, "appointments") };
}

export function idOfChapter(novelId: string, serial: number): string {
  return idWithin(novelId, `chapter ${serial}`);
}

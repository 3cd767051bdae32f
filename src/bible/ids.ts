import { v5 } from "uuid";
import { clip, matchKey } from "../story/text.js";

/** How a name is stored for look-ups. An index takes only so much, and a model's ceilings are not enforced. */
export function keyOf(name: string): string {
  return clip(matchKey(name), 200);
}

/** An entry's id follows from its name, so it is the same whenever and wherever the chapters bring it in. */
export function idOfNamed(
  novelId: string,
  kind: "entity" | "name" | "secret" | "event" | "thread",
  name: string,
): string {
  return v5(`${kind} ${keyOf(name)}`, novelId);
}

export function idWithin(parentId: string, part: string | number): string {
  return v5(String(part), parentId);
}

import { type Callable, fullName } from "../mentions.js";
import { matchKey } from "../text.js";

/** The entities that go by any of these names, be it an alias or a first or last name. */
export function entitiesCalled<Named extends Callable>(names: string[], entities: Named[]): Set<Named> {
  if (names.length === 0) return new Set();
  const keys = new Set(names.map((name) => matchKey(fullName(name, entities))));
  return new Set(entities.filter(({ name, aliases }) => [name, ...aliases].some((form) => keys.has(matchKey(form)))));
}

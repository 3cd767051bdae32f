import type { Db } from "../../db/connect.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { type AuthorSecret, type AuthorSecrets, listSecrets } from "../../domain/planning/author-secrets.js";
import type { Cast } from "../../domain/planning/foundation.js";
import { filterAt, type SecretFilter } from "../../domain/planning/secret-filter.js";
import { readEntities } from "../bible/read-bible.js";
import { findEntityIds } from "./slice.js";

export interface StorySecrets {
  authorSecrets: AuthorSecret[];
  /** For those that are still hidden at the chapter in hand. Null if there are none. */
  secretFilter: SecretFilter | null;
}

/** The names come from the whole bible and not from an agent's slice, so that all agents' prefixes lose the same words. */
export async function readSecrets(
  db: Db,
  novelId: string,
  secrets: AuthorSecrets | undefined,
  chapter: number,
  designed: Cast | undefined,
): Promise<StorySecrets> {
  const authorSecrets = listSecrets(secrets);
  if (authorSecrets.length === 0) return { authorSecrets, secretFilter: null };
  const ever = { novelId, asOf: MAX_CHAPTERS };
  const told = authorSecrets.map(({ text }) => text).join("\n");
  const { entities } = await readEntities(db, ever, await findEntityIds(db, ever, told, []));
  const people = (designed?.characters ?? []).map(({ name, aliases }) => ({ name, aliases, kind: "character" }));
  return { authorSecrets, secretFilter: filterAt(authorSecrets, chapter, [...people, ...entities]) };
}

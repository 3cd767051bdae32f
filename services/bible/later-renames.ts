import type { Db } from "../../db/connect.js";
import { listDocumentVersions } from "../../db/novels/documents.js";
import { renamerFor } from "../../domain/bible/renaming.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { readEntities } from "./read-bible.js";

/** What was written at an earlier revision, with the names that have changed since. */
export async function withLaterRenames<Body>(
  db: Db,
  novelId: string,
  then: { body: Body; added: number },
): Promise<Body> {
  const renames = await listDocumentVersions(db, novelId, { kind: "rename", chapter: 0 }, 2 ** 30);
  const later = renames.filter(({ added }) => added > then.added);
  if (later.length === 0) return then.body;
  const { entities } = await readEntities(db, { novelId, asOf: MAX_CHAPTERS });
  return later.reduce((body, one) => renamerFor(one.body.forms, entities).deep(body), then.body);
}

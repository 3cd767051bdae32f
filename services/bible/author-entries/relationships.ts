import { listFacts } from "../../../db/bible/bible.js";
import { listRows } from "../../../db/bible/entries.js";
import type { Relationship, Secret } from "../../../domain/bible/bible.js";
import { gistOf } from "../../../domain/bible/changes.js";
import type { SecretRequest } from "../../../domain/bible/entry-requests.js";
import { idOfNamed } from "../../../domain/bible/ids.js";
import { MAX_CHAPTERS } from "../../../domain/chapter-number.js";
import { badField, Refusal } from "../../../domain/refusal.js";
import { readEntities } from "../read-bible.js";
import { addEntries, type BibleEdit, getRow, idsNamed, notFound, replaceEntry, strikeEntry } from "./edit-entries.js";

type RelationshipRequest = Pick<Relationship, "from" | "to" | "nature" | "since"> & { quote?: string };

export async function addRelationship(editing: BibleEdit, tie: RelationshipRequest): Promise<Relationship> {
  await idsNamed(editing, "from", [tie.from]);
  await idsNamed(editing, "to", [tie.to]);
  const [entry] = await addEntries(editing, [{ type: "relationship", ...tie }]);
  if (!entry) throw badField("to", "must be someone other than `from`");
  return { ...tie, ...entry.row };
}

/** Records a secret, or that people learn a known one. It replaces what the bible had of when they learned it. */
export async function addSecret(editing: BibleEdit, { isNew, ...request }: SecretRequest): Promise<Secret> {
  const { tx, novel } = editing;
  const { name, since, knownBy } = request;
  const ever = { novelId: novel.id, asOf: MAX_CHAPTERS };
  const id = idOfNamed(novel.id, "secret", name);
  const [known] = await listRows(tx, novel.id, "entities", [id]);
  if (known && isNew)
    throw new Refusal(
      "conflict",
      "name-taken",
      `A secret is called "${known.name}" already. Edit it, or choose another name.`,
    );
  const truth = request.truth ?? known?.description;
  if (!truth) throw badField("truth", "is required for a new secret");

  if (known && (truth !== known.description || since < known.since)) {
    const gist = gistOf({ type: "secret", name, truth, knownBy });
    await replaceEntry(editing, "entities", known, { description: truth, gist, since: Math.min(since, known.since) });
  }
  for (const row of await listFacts(tx, ever, await idsNamed(editing, "knownBy", knownBy))) {
    if (row.objectId === id) await strikeEntry(editing, { table: "facts", row });
  }
  await addEntries(editing, [{ type: "secret", ...request, truth }]);
  const secret = (await readEntities(tx, ever)).secrets.find((one) => one.id === id);
  if (!secret) throw notFound("secret", id);
  return secret;
}

export async function deleteSecret(editing: BibleEdit, id: string): Promise<void> {
  const row = await getRow(editing, "entities", id, "secret");
  if (row.kind !== "secret") throw notFound("secret", id);
  await strikeEntry(editing, { table: "entities", row });
}

import { listFactHistory, listMerges } from "../../../db/bible/bible.js";
import { listRows } from "../../../db/bible/entries.js";
import { KNOWS, type Relationship, type Secret } from "../../../domain/bible/bible.js";
import { gistOf } from "../../../domain/bible/changes.js";
import type { SecretRequest } from "../../../domain/bible/entry-requests.js";
import { idOfNamed } from "../../../domain/bible/ids.js";
import { MAX_CHAPTERS } from "../../../domain/chapter-number.js";
import { badValue, Refusal } from "../../../domain/refusal.js";
import { readEntities, survivorsOf } from "../read-bible.js";
import { addEntries, type BibleEdit, getRow, idsNamed, notFound, replaceEntry, strikeEntry } from "./edit-entries.js";

type RelationshipRequest = Pick<Relationship, "from" | "to" | "nature" | "since"> & { quote?: string };

export async function addRelationship(editing: BibleEdit, tie: RelationshipRequest): Promise<Relationship> {
  await idsNamed(editing, "from", [tie.from]);
  await idsNamed(editing, "to", [tie.to]);
  const [entry] = await addEntries(editing, [{ type: "relationship", ...tie }]);
  if (!entry) throw badValue("to", "must be someone other than `from`", { code: "same-person" });
  return { ...tie, ...entry.row };
}

/** Records a secret, or who learns it, who is kept from it, or that it is out. This replaces what the bible had of that. */
export async function addSecret(editing: BibleEdit, { isNew, ...request }: SecretRequest): Promise<Secret> {
  const { tx, novel } = editing;
  const { name, since, knownBy, keptFrom, isPublic } = request;
  const ever = { novelId: novel.id, asOf: MAX_CHAPTERS };
  const id = idOfNamed(novel.id, "secret", name);
  const [known] = await listRows(tx, novel.id, "entities", [id]);
  if (known && isNew)
    throw new Refusal(
      "conflict",
      { code: "name-taken", name: known.name },
      `A secret is called "${known.name}" already. Edit it, or choose another name.`,
    );
  const truth = request.truth ?? known?.description;
  if (!truth) throw badValue("truth", "is required for a new secret", { code: "required" });

  if (known && (truth !== known.description || since < known.since)) {
    const gist = gistOf({ type: "secret", name, truth, knownBy });
    await replaceEntry(editing, "entities", known, { description: truth, gist, since: Math.min(since, known.since) });
  }
  const merges = await listMerges(tx, { novelId: novel.id, asOf: since });
  const survivor = survivorsOf(merges);
  const knowers = (await idsNamed(editing, "knownBy", knownBy)).map(survivor);
  const unaware = (await idsNamed(editing, "keptFrom", keptFrom)).map(survivor);
  if (unaware.some((one) => knowers.includes(one)))
    throw badValue("keptFrom", "names someone who is in knownBy too", { code: "contradicts" });
  const people = [...knowers, ...unaware];
  const disguises = merges.map(({ entityId }) => entityId).filter((one) => people.includes(survivor(one)));
  for (const row of await listFactHistory(tx, ever, [...people, ...disguises, id])) {
    const isReplaced =
      row.entityId === id
        ? isPublic !== undefined
        : row.attribute === KNOWS && (knowers.includes(survivor(row.entityId)) || row.since <= since);
    if (row.objectId === id && isReplaced) await strikeEntry(editing, { table: "facts", row });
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

import { listFactHistory, type AsOfChapter } from "../../../db/bible/bible.js";
import { listRows, type Row } from "../../../db/bible/entries.js";
import type { Db } from "../../../db/connect.js";
import { type Card, type Entity, type Fact, VIEWPOINT } from "../../../domain/bible/bible.js";
import { gistOf } from "../../../domain/bible/changes.js";
import type { EntityEdit, EntityRequest, FactRequest } from "../../../domain/bible/entry-requests.js";
import { idOfNamed, keyOf } from "../../../domain/bible/ids.js";
import { MAX_CHAPTERS } from "../../../domain/chapter-number.js";
import { badField, badValue, Refusal } from "../../../domain/refusal.js";
import { factOf, readEntities } from "../read-bible.js";
import {
  addEntries,
  type BibleEdit,
  findName,
  getRow,
  idsNamed,
  notFound,
  replaceEntry,
  strikeEntry,
} from "./edit-entries.js";

export async function readEntity(db: Db, moment: AsOfChapter, id: string): Promise<Entity & { history: Fact[] }> {
  const [entity] = (await readEntities(db, moment, [id])).entities;
  if (!entity) throw notFound("entity", id);
  const facts = await listFactHistory(db, moment, [entity.id, ...entity.merges.map(({ entityId }) => entityId)]);
  return {
    ...entity,
    history: facts.filter(({ objectId, attribute }) => !objectId && attribute !== VIEWPOINT).map(factOf),
  };
}

function latest({ tx, novel }: BibleEdit, id: string): Promise<Entity> {
  return readEntity(tx, { novelId: novel.id, asOf: MAX_CHAPTERS }, id);
}

export async function getEntity(editing: BibleEdit, id: string): Promise<Row<"entities">> {
  const row = await getRow(editing, "entities", id, "entity");
  if (row.kind === "secret") throw notFound("entity", id);
  return row;
}

async function assertFree(editing: BibleEdit, name: string, except?: string): Promise<void> {
  const taken = await findName(editing, name);
  if (!taken || taken.entityId === except) return;
  const holder = await getEntity(editing, taken.entityId);
  throw new Refusal(
    "conflict",
    { code: "name-taken", name, holder: holder.name },
    `"${name}" already stands for ${holder.name}. Choose another name, or merge the two.`,
  );
}

const BLANK_CARD: Card = {
  role: "supporting",
  traits: [],
  desire: "",
  fear: "",
  sampleLines: [],
  formsOfAddress: "",
  underPressure: "",
  atEase: "",
  never: "",
  arc: "",
};

export async function addEntity(
  editing: BibleEdit,
  { facts = [], since = 0, card, ...entity }: EntityRequest,
): Promise<Entity> {
  for (const name of [entity.name, ...(entity.aliases ?? [])]) await assertFree(editing, name);
  await addEntries(editing, [
    { type: "entity", ...entity, card: card && { ...BLANK_CARD, ...card }, since },
    ...facts.map((fact) => ({ type: "fact" as const, entity: entity.name, ...fact })),
  ]);
  return latest(editing, idOfNamed(editing.novel.id, "entity", entity.name));
}

export async function editEntity(editing: BibleEdit, id: string, edit: EntityEdit): Promise<Entity> {
  const row = await getEntity(editing, id);
  const { kind = row.kind, name = row.name, description = row.description } = edit;
  const steps = kind === "ladder" ? (edit.steps ?? row.steps) : (edit.steps ?? null);
  if ((kind === "ladder") !== (steps !== null))
    throw badField("steps", "a ladder needs steps, and only a ladder has them");
  if (edit.card && kind !== "character") throw badField("card", "only a character has one");
  const card = edit.card === undefined ? row.card : edit.card && { ...BLANK_CARD, ...row.card, ...edit.card };

  await assertFree(editing, name, id);
  const gist = gistOf({ type: "entity", kind: "term", name, description: description ?? "" });
  await replaceEntry(editing, "entities", row, {
    kind,
    name,
    description,
    steps,
    card: kind === "character" ? card : null,
    gist,
  });
  const ownName = await findName(editing, row.name);
  if (ownName && ownName.source !== "author") await replaceEntry(editing, "names", ownName, {});
  await addEntries(editing, [{ type: "identity", name: row.name, is: name, since: row.since }]);
  return latest(editing, id);
}

export async function addAlias(
  editing: BibleEdit,
  id: string,
  alias: { name: string; since: number; quote?: string },
): Promise<Entity> {
  const { name } = await getEntity(editing, id);
  await assertFree(editing, alias.name);
  await addEntries(editing, [{ ...alias, type: "identity", name, is: alias.name }]);
  return latest(editing, id);
}

export async function addFact(editing: BibleEdit, id: string, fact: FactRequest): Promise<Fact> {
  const { name } = await getEntity(editing, id);
  const [entry] = await addEntries(editing, [{ type: "fact", entity: name, ...fact }]);
  return factOf(await getRow(editing, "facts", entry?.row.id ?? id, "fact"));
}

export async function mergeEntities(
  editing: BibleEdit,
  merge: { name: string; is: string; since?: number; quote?: string },
): Promise<Entity> {
  const ids = [...(await idsNamed(editing, "name", [merge.name])), ...(await idsNamed(editing, "is", [merge.is]))];
  const first = Math.max(...(await listRows(editing.tx, editing.novel.id, "entities", ids)).map(({ since }) => since));
  const { since = first } = merge;
  if (since < first)
    throw badValue("since", `must be at least ${first}, when both are in the story`, { code: "too-early" });
  if ((await addEntries(editing, [{ type: "identity", ...merge, since }])).length === 0)
    throw new Refusal("conflict", "already-merged", `${merge.name} and ${merge.is} are one entity already.`);
  return latest(editing, ids[0] ?? "");
}

export async function deleteEntity(editing: BibleEdit, id: string): Promise<void> {
  await strikeEntry(editing, { table: "entities", row: await getEntity(editing, id) });
}

export async function deleteAlias(editing: BibleEdit, id: string): Promise<void> {
  const row = await getRow(editing, "names", id, "alias");
  const entity = await getEntity(editing, row.entityId);
  if (row.key === keyOf(entity.name) || idOfNamed(editing.novel.id, "entity", row.name) === entity.id) {
    const detail = `"${row.name}" is a name under which that entity is recorded, so it must stay. To part two merged entities, delete their merge.`;
    throw new Refusal("conflict", "name-in-use", detail);
  }
  await strikeEntry(editing, { table: "names", row });
}

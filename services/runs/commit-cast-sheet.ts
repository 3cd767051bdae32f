import { isDeepStrictEqual } from "node:util";
import { listMerges } from "../../db/bible/bible.js";
import { listDependents, listRows, reviseBible, type Row } from "../../db/bible/entries.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import { findDocument } from "../../db/novels/documents.js";
import { workAt } from "../../db/runs/takes.js";
import { gistOf } from "../../domain/bible/changes.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { materialText } from "../../domain/novels/brief.js";
import {
  type CastSheet,
  isOnSheet,
  linesOf,
  type Profile,
  profileOf,
  type SheetPerson,
} from "../../domain/planning/cast-sheet.js";
import { addEntries, findName, replaceEntry } from "../bible/author-entries/edit-entries.js";
import { foldBible } from "../bible/fold.js";
import { survivorsOf } from "../bible/read-bible.js";
import { CAST_SHEET } from "../novels/material.js";
import { requireWork } from "../takes/take-work.js";
import { type Commit, putWorkDocument } from "./commit-parts.js";

type Entered = CastSheet["people"][number];

async function findPerson(commit: Commit, name: string): Promise<Row<"entities"> | undefined> {
  const { tx, novel } = commit;
  const named = await findName(commit, name);
  const survivor = survivorsOf(await listMerges(tx, { novelId: novel.id, asOf: MAX_CHAPTERS }));
  return named && (await listRows(tx, novel.id, "entities", [survivor(named.entityId)]))[0];
}

/** The author has not changed the entry by hand since the sheet set it. */
function isAsEntered({ description, card }: Row<"entities">, entered: Entered | undefined): entered is Entered {
  return isDeepStrictEqual({ description, card }, entered?.after);
}

function setProfile(commit: Commit, row: Row<"entities">, profile: Profile): Promise<void> {
  const gist = gistOf({ type: "entity", kind: "character", name: row.name, description: profile.description ?? "" });
  return replaceEntry(commit, "entities", row, { ...profile, gist });
}

async function enter(commit: Commit, person: SheetPerson, earlier: Entered[]): Promise<Entered | undefined> {
  const names = [person.name, ...person.aliases];
  // A nickname may be shared, so only the sheet's own name for someone says who they are.
  const row = await findPerson(commit, person.knownAs ?? person.name);
  if (row && row.kind !== "character") return undefined;
  const name = row?.name ?? person.name;
  const last = earlier.find((one) => one.name === name);
  const before = !row ? null : isAsEntered(row, last) ? last.before : { description: row.description, card: row.card };
  const after = profileOf(person, before);
  if (row) {
    await setProfile(commit, row, after);
    // The name must outlast a new foundation, as the entry now does.
    const own = await findName(commit, name);
    if (own && own.source !== "author") await replaceEntry(commit, "names", own, {});
  }
  const profile = { description: after.description ?? undefined, card: after.card ?? undefined };
  await addEntries(commit, [
    { type: "entity", kind: "character", name, aliases: names, ...profile, since: row?.since ?? 0 },
  ]);
  return { name, listedAs: person.name, before, after };
}

/** Someone who is struck off the sheet is as they were before it, unless the book or the author has since taken them up. */
async function withdraw(commit: Commit, entered: Entered): Promise<void> {
  const { tx, novel } = commit;
  const row = await findPerson(commit, entered.name);
  if (!row || !isAsEntered(row, entered)) return;
  if (entered.before) return setProfile(commit, row, entered.before);
  const dependents = await listDependents(tx, novel.id, row.id);
  if (dependents.some((entry) => entry.row.source === "chapter"))
    return setProfile(commit, row, { description: null, card: null });
  const retract = [{ table: "entities", row } as const, ...dependents];
  await reviseBible(tx, novel, { retract, attribution: () => BY_AUTHOR });
  // A chapter may have brought them in as well.
  await foldBible(tx, novel, 1);
}

/** The entries are the author's, since they hold only what the author wrote. */
export async function commitCastSheet(commit: Commit): Promise<void> {
  const { tx, novel, rows } = commit;
  const { people, relationships, lines } = requireWork(workAt(rows), "sheet-reading")["sheet-reading"];
  const earlier = (await findDocument(tx, novel.id, CAST_SHEET))?.body.people ?? [];
  const sheet = linesOf(materialText(novel.brief, "characters"));
  const staying = earlier.filter(({ listedAs }) => isOnSheet(listedAs, sheet));
  for (const gone of earlier.filter((one) => !staying.includes(one))) await withdraw(commit, gone);

  const entered = new Map(staying.map((one) => [one.name, one]));
  for (const person of people) {
    const one = await enter(commit, person, [...entered.values()]);
    if (one) entered.set(one.name, one);
  }
  await addEntries(
    commit,
    relationships.map((tie) => ({ type: "relationship", ...tie, since: 0 })),
  );
  await putWorkDocument(commit, "cast-sheet", 0, { lines, people: [...entered.values()] }, "sheet-reading");
}

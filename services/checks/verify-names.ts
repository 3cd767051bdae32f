import { listNamesBy } from "../../db/bible/bible.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import type { Take } from "../../db/runs/takes.js";
import type { Reading } from "../../domain/bible/changes.js";
import { keyOf } from "../../domain/bible/ids.js";
import { nameFinder, namesIn, renamed, withFoundNames } from "../../domain/bible/recorded-names.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { inScript } from "../../domain/text/script.js";
import { searchBook } from "../context/search.js";
import { loadSlice } from "../context/slice.js";

const PASSAGES = 50;

/** What an earlier version of this chapter said is no evidence for the new one. */
async function isInOtherChapter(db: Db, novel: Novel, chapter: number, name: string): Promise<boolean> {
  const { passages } = await searchBook(db, novel, name, PASSAGES);
  return passages.some((passage) => passage.chapter !== chapter && nameFinder(passage.text)(name));
}

/** Looks for each name of a reading in its chapter, then in the bible, then in the rest of the book. */
export async function verifyNames(
  db: Db,
  novel: Novel,
  take: Take,
  text: string,
  changes: Reading["changes"],
): Promise<Reading["changes"]> {
  const holds = nameFinder(text);
  const absent = namesIn(changes).filter((name) => !holds(name));
  if (absent.length === 0) return changes;
  const rows = await listNamesBy(db, { novelId: novel.id, asOf: MAX_CHAPTERS }, "key", absent.map(keyOf));
  const inBible = rows.filter(({ source, since }) => source !== "chapter" || since < take.chapter);
  const strange = absent.filter((name) => !inBible.some(({ key }) => key === keyOf(name)));
  if (strange.length === 0) return changes;

  const { bible } = await loadSlice(db, novel, {
    asOf: take.chapter - 1,
    take,
    end: null,
    work: {},
    world: undefined,
    outline: undefined,
    overrides: [],
    focus: "",
    text,
    reads: ["roster"],
  });
  // The archivist's own descriptions do not count, or a name that it made up there would vouch for itself.
  const described = bible.entities.filter(({ source }) => source !== "chapter").map(({ description }) => description);
  const isDescribed = nameFinder(described.join("\n"));
  const respelt = new Map<string, string>();
  const unfound: string[] = [];
  for (const name of strange) {
    const inBookScript = await inScript(name, novel.brief);
    if (holds(inBookScript)) respelt.set(name, inBookScript);
    else if (!isDescribed(name) && !(await isInOtherChapter(db, novel, take.chapter, name))) unfound.push(name);
  }
  return withFoundNames(
    renamed(changes, (name) => respelt.get(name) ?? name),
    { text, unfound, known: bible.entities },
  );
}

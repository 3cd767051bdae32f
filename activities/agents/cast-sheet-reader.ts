import { findDocument } from "../../db/novels/documents.js";
import { getNovel } from "../../db/novels/novels.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { materialText } from "../../domain/novels/brief.js";
import { isOnSheet, linesOf, nameInBible, nextSheetBatch, SheetReply } from "../../domain/planning/cast-sheet.js";
import { readEntities } from "../../services/bible/read-bible.js";
import { brief } from "../../services/context/build-prompt.js";
import { findEntityIds } from "../../services/context/slice.js";
import { CAST_SHEET } from "../../services/novels/material.js";
import type { AgentDeps, Role } from "../agent.js";
import { askAgent, doWork } from "../run-agent.js";

/** The character designer's second part: copying the author's people into the bible, and inventing nothing. */
const role: Role<"sheet-reading"> = {
  name: "character-designer",
  instructions: "tasks/cast-sheet-craft",
  makes: "sheet-reading",
  reads: [],
};

export function runCastSheetReader(deps: AgentDeps, takeRef: TakeRef): Promise<void> {
  return doWork(deps, role, takeRef, async ({ story }, slot) => {
    const { db } = deps.gateway;
    const read = (await findDocument(db, story.novelId, CAST_SHEET))?.body ?? { lines: [], people: [] };
    // The story's copy of the sheet may have lost a sentence that repeats a secret, and would never count as read.
    const novel = await getNovel(db, story.novelId);
    const sheet = linesOf(materialText(novel.brief, "characters"));
    const { shown, lines } = nextSheetBatch(read.lines, sheet);
    // Where only whole people were struck out, code takes them off.
    const gone = read.people.filter(({ listedAs }) => !isOnSheet(listedAs, sheet));
    const isSettled = ({ change, text }: (typeof shown)[number]): boolean =>
      change === "kept" || (change === "removed" && gone.some(({ listedAs }) => isOnSheet(listedAs, [text])));
    if (sheet.length === 0 || shown.every(isSettled)) return { people: [], relationships: [], lines };

    // Overrides are about the story, and have no say in what the sheet holds.
    const promptBuilder = brief(deps.prompts, role, { ...story, overrides: [] });
    const { people, relationships } = await askAgent(
      deps,
      {
        name: role.name,
        temperature: 0.1,
        room: 8000,
        task: { name: "cast-sheet", variables: () => ({ lines: shown }) },
        output: () => SheetReply,
      },
      promptBuilder,
      { ...slot, overrideIds: [] },
    );
    const ever = { novelId: novel.id, asOf: MAX_CHAPTERS };
    const names = people.flatMap(({ name, aliases }) => [name, ...aliases]);
    const { entities } = await readEntities(db, ever, await findEntityIds(db, ever, names.join("\n"), names));
    const known = entities.filter(({ kind }) => kind === "character");
    const listed = people
      .filter(({ name }) => isOnSheet(name, sheet))
      .map((person) => ({
        ...person,
        knownAs: nameInBible(person, known),
        aliases: person.aliases.filter((alias) => isOnSheet(alias, sheet)),
      }));
    return { people: listed, relationships, lines };
  });
}

import { findDocument } from "../../db/novels/documents.js";
import { getNovel } from "../../db/novels/novels.js";
import { fullName } from "../../domain/bible/mentions.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import { materialText } from "../../domain/novels/brief.js";
import { isOnSheet, linesOf, nextSheetBatch, SheetReply } from "../../domain/planning/cast-sheet.js";
import { brief } from "../../services/context/build-prompt.js";
import { loadStory } from "../../services/context/story.js";
import { CAST_SHEET } from "../../services/novels/material.js";
import type { AgentDeps, Role } from "../agent.js";
import { askAgent, doWork } from "../run-agent.js";

/** The character designer's second part: copying the author's people into the bible, and inventing nothing. */
const role: Role<"sheet-reading"> = {
  name: "character-designer",
  instructions: "tasks/cast-sheet-craft",
  makes: "sheet-reading",
  reads: ["names"],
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

    const text = shown.map((one) => one.text).join("\n");
    const position = { take: story.take, round: story.round, work: { draft: { text } } };
    // Overrides are about the story, and have no say in what the sheet holds.
    const named = { ...(await loadStory(db, novel, position, role.reads)), overrides: [] };
    const promptBuilder = brief(deps.prompts, role, named);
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
      { ...slot, context: promptBuilder.report, overrideIds: [] },
    );
    const known = named.bible.entities.filter(({ kind }) => kind === "character");
    const listed = people
      .filter(({ name }) => isOnSheet(name, sheet))
      .map((person) => ({
        ...person,
        knownAs: fullName(person.name, known),
        aliases: person.aliases.filter((alias) => isOnSheet(alias, sheet)),
      }));
    return { people: listed, relationships, lines };
  });
}

import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import { putDocument } from "../../db/novels/documents.js";
import { type Novel, raiseRevision, withNovel } from "../../db/novels/novels.js";
import { insertTake, putWork } from "../../db/runs/takes.js";
import type { Change } from "../../domain/bible/changes.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import type { EvalStory } from "../../domain/checks/eval/set.js";
import { clip } from "../../domain/text/strings.js";
import type { Models } from "../../settings/models.js";
import type { Prompts } from "../../settings/prompts.js";
import { addChanges, sourced } from "../bible/fold.js";
import { addChapter } from "../chapters/add-chapter.js";
import { createNovel } from "../novels/create-novel.js";
import { checkText } from "./check-text.js";
import { fromGuard } from "./screen-draft.js";

// Nothing here is given a passage's id, kind or label, so none of them can reach a prompt.

export type Setting = Omit<EvalStory, "passages" | "provenance">;

function changesOf({ rules, cast, things }: Setting): Change[] {
  const people = cast.map(({ card, ...person }) => ({
    ...person,
    kind: "character" as const,
    card: card && { ...card, arc: "" },
  }));
  return [
    ...rules.map((rule): Change => ({ type: "entity", kind: "rule", name: clip(rule, 200), description: rule })),
    ...[...people, ...things].flatMap(({ facts, ...entity }): Change[] => [
      { type: "entity", ...entity },
      ...Object.entries(facts).map(([attribute, value]): Change => ({
        type: "fact",
        entity: entity.name,
        attribute,
        value,
      })),
    ]),
  ];
}

/** Makes a novel that stands where the story's summaries end. */
export async function stageStory(db: Db, setting: Setting, models: Models, prompts: Prompts): Promise<Novel> {
  const { language, title, logline, theme, coreConflict, pointOfView, tense, tone, summaries } = setting;
  const last = summaries.length;
  const request = { premise: logline, title, language, openEnded: true, chapters: last + 1, rehearsal: false };
  const { id } = await createNovel(db, request, models, prompts);

  return withNovel(db, id, async (tx, novel) => {
    await raiseRevision(tx, novel);
    const charter = { title, logline, theme, coreConflict, pointOfView, tense, tone, givens: [], bannedWords: [] };
    await putDocument(tx, novel, { kind: "charter", chapter: 0 }, charter, BY_AUTHOR);
    await addChanges(tx, novel, [
      ...sourced(changesOf(setting), "author", 0, BY_AUTHOR),
      ...setting.secrets.flatMap(({ since, ...secret }) =>
        sourced([{ type: "secret", ...secret }], "author", since, BY_AUTHOR),
      ),
    ]);
    for (const [index, text] of summaries.entries()) {
      const chapter = index + 1;
      await putDocument(tx, novel, { kind: "chapter-summary", chapter }, { from: chapter, text }, BY_AUTHOR);
    }
    const rolling = { from: 1, text: setting.storySoFar };
    await putDocument(tx, novel, { kind: "rolling-summary", chapter: last }, rolling, BY_AUTHOR);
    await addChapter(tx, novel, {
      number: last,
      title: "",
      text: setting.previousScene,
      author: "author",
      via: "import",
      takeId: null,
      findings: [],
      extraction: {
        changes: [],
        callId: null,
        summaries: { chapter: { from: last, text: summaries.at(-1) ?? "" }, rolling },
      },
    });
    return novel;
  });
}

/** Makes a text a draft of the novel's next chapter, screened by the guards and ready for the checker. */
export async function stageDraft(db: Db, novel: Novel, text: string): Promise<TakeRef> {
  const chapter = novel.chaptersDone + 1;
  const take = await insertTake(db, novel, { kind: "chapter", chapter, through: chapter });
  const key = { takeId: take.id, round: 1, revision: 0 };
  const findings = (await checkText(db, novel, chapter, text, { plan: undefined, isAuthors: false })).map(fromGuard);
  await putWork(db, { ...key, kind: "draft" }, { text });
  await putWork(
    db,
    { ...key, kind: "screening" },
    { findings, isFinal: true, reviewers: ["checker"], investigates: false },
  );
  return { novelId: novel.id, takeId: take.id, round: key.round };
}

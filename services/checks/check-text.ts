import { listLatestNames, listStandingIds } from "../../db/bible/bible.js";
import { readTexts } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { readFoundation } from "../../db/novels/documents.js";
import { findNovel, getNovel, type Novel } from "../../db/novels/novels.js";
import { listOverrides } from "../../db/runs/overrides.js";
import { type Entity, findNamed, valueOf } from "../../domain/bible/bible.js";
import { findMentions } from "../../domain/bible/mentions.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import type { Draft, GuardFinding } from "../../domain/checks/guards/guard.js";
import { personOf } from "../../domain/checks/guards/person.js";
import { runGuards } from "../../domain/checks/guards/run-guards.js";
import type { Plan } from "../../domain/planning/plan.js";
import { sentencesOf } from "../../domain/text/paragraphs.js";
import { overlap, termsOf } from "../../domain/text/terms.js";
import { readEntities } from "../bible/read-bible.js";
import { recall } from "../context/recall.js";
import { findEntityIds } from "../context/slice.js";
import { readNumbering } from "../novels/imported-book.js";
import { findPlan } from "../planning/read-document.js";
import { namesOffLimits } from "../research/borrowed-names.js";

const MOST = { standing: 100, names: 500, sentences: 40, recentChapters: 7, olderChapters: 4 };
/** The share of a sentence's terms that a text must have for the two to be compared. */
const ECHOES = 0.85;

export interface DeclaredPlan {
  plan: Plan | undefined;
  /** The author wrote the plan, so whoever it casts belongs there. */
  isAuthors: boolean;
}

/** `later` holds the same entities once the chapter has ended, with whatever the author has dated to it. */
function declarations({ plan, isAuthors }: DeclaredPlan, later: Entity[], chapter: number): Draft["declared"] {
  const cast = plan?.cast ?? [];
  const byAuthor = (attribute: string): string[] =>
    later
      .filter(({ facts }) =>
        facts.some((fact) => fact.attribute === attribute && fact.source === "author" && fact.since === chapter),
      )
      .map(({ name }) => name);
  const haunting = later
    .filter((entity) => (valueOf(entity, "appears") ?? "present") !== "present")
    .map(({ name }) => name);
  const revived = byAuthor("status").filter(
    (name) => valueOf(findNamed(later, name) ?? { facts: [] }, "status") !== "dead",
  );
  return {
    dead: [
      ...cast.filter(({ appears }) => isAuthors || appears !== "present").map(({ name }) => name),
      ...haunting,
      ...revived,
    ],
    ranks: [
      ...(plan?.leaps ?? []),
      ...cast.filter(({ appears }) => appears === "memory").map(({ name }) => name),
      ...byAuthor("rank"),
    ],
    names: [...cast.map(({ name }) => name), ...later.flatMap(({ name, aliases }) => [name, ...aliases])],
  };
}

/** The chapters of a book, up to `asOf`, that hold a sentence of the text. */
async function echoedChapters(db: Db, novel: Novel, asOf: number, text: string): Promise<number[]> {
  const sentences = sentencesOf(text);
  const step = Math.ceil(sentences.length / MOST.sentences);
  const sample = sentences
    .filter((_, index) => index % step === 0)
    .map((sentence) => sentence.slice(0, 200).toWellFormed())
    .join("\n");
  const terms = new Set(termsOf(text));
  const echoed = (await recall(db, novel, sample, asOf)).filter(
    (memory) => memory.kind === "passage" && overlap(memory.text, terms) >= ECHOES,
  );
  return [...new Set(echoed.map((memory) => memory.chapter))].slice(0, MOST.olderChapters);
}

async function textsOf(db: Db, novel: Novel, chapters: number[]): Promise<Draft["earlier"]> {
  const [texts, { label }] = await Promise.all([readTexts(db, novel.id, chapters), readNumbering(db, novel)]);
  return Array.from(texts, ([chapter, text]) => ({ chapter, label: label(chapter), text }));
}

/** The last chapters, which the writer may have seen whole, and any older one that holds a sentence of the text. */
async function earlierChapters(db: Db, novel: Novel, chapter: number, text: string): Promise<Draft["earlier"]> {
  const recent = Array.from({ length: MOST.recentChapters }, (_, back) => chapter - back - 1);
  return textsOf(db, novel, [...recent, ...(await echoedChapters(db, novel, chapter - MOST.recentChapters - 1, text))]);
}

/** Its opening, which is what a model knows best, and wherever else it holds a sentence of the text. It may have been deleted. */
async function referenceChapters(db: Db, id: string, text: string): Promise<Draft["earlier"]> {
  const novel = await findNovel(db, id);
  return novel ? textsOf(db, novel, [1, 2, 3, ...(await echoedChapters(db, novel, MAX_CHAPTERS, text))]) : [];
}

/** Runs the guards on a text as chapter `chapter` of a novel. One that `isWritten` may be from before a change of viewpoint. */
export async function checkText(
  db: Db,
  novel: Novel,
  chapter: number,
  text: string,
  declaring: DeclaredPlan,
  isWritten = chapter <= novel.chaptersDone,
): Promise<GuardFinding[]> {
  const before = { novelId: novel.id, asOf: chapter - 1 };
  const overrides = (await listOverrides(db, novel.id, { from: chapter, to: chapter })).filter(
    ({ agent }) => !agent || agent === "writer",
  );
  const constrained = overrides.flatMap(({ forbid, require, character }) => [forbid, require, character ?? []].flat());
  const [named, standing, others, { charter, study, edits }, earlier] = await Promise.all([
    findEntityIds(db, { ...before, asOf: MAX_CHAPTERS }, text, constrained),
    listStandingIds(db, before, MOST.standing),
    listLatestNames(db, before, MOST.names),
    readFoundation(db, novel.id),
    earlierChapters(db, novel, chapter, text),
  ]);
  const [{ entities }, { entities: later }] = await Promise.all([
    readEntities(db, before, [...named, ...standing]),
    readEntities(db, { ...before, asOf: chapter }, named),
  ]);

  const loaded = new Set(entities.flatMap(({ name, aliases }) => [name, ...aliases]));
  const isThere = (name: string): boolean =>
    findMentions(text, [findNamed(entities, name) ?? { kind: "character", name, aliases: [] }]).length > 0;
  const binding = overrides.filter(
    ({ character, fromChapter, toChapter }) => !character || fromChapter === toChapter || isThere(character),
  );
  return runGuards({
    language: novel.brief.language,
    text,
    words: novel.brief.wordsPerChapter,
    entities: [
      ...entities,
      ...others
        .filter(({ name }) => !loaded.has(name))
        .map((other) => ({ ...other, aliases: [], steps: null, facts: [] })),
    ],
    declared: declarations(declaring, later, chapter),
    forbid: binding.flatMap(({ forbid }) => forbid),
    require: binding.flatMap(({ require }) => require),
    person: isWritten && edits?.isRetold ? null : personOf(charter?.pointOfView ?? ""),
    earlier,
    reference: study && {
      names: namesOffLimits(study, novel.brief, overrides, entities),
      chapters: await referenceChapters(db, study.reference, text),
    },
  });
}

/** Runs the guards on any text as this chapter of the novel, under that chapter's plan. */
export async function checkAsChapter(db: Db, novelId: string, chapter: number, text: string): Promise<GuardFinding[]> {
  const [novel, plan] = await Promise.all([getNovel(db, novelId), findPlan(db, novelId, chapter)]);
  return checkText(db, novel, chapter, text, { plan: plan?.body, isAuthors: plan?.maker === "author" });
}

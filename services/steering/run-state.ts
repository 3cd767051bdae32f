import { endSettling } from "../../db/chapters/settling.js";
import type { Db } from "../../db/connect.js";
import { findFirstFillerChapter } from "../../db/novels/filler.js";
import { type Novel, updateNovel } from "../../db/novels/novels.js";
import { findOpenCheckpoint } from "../../db/runs/checkpoints.js";
import { isOver } from "../../domain/novels/novel.js";
import { Refusal } from "../../domain/refusal.js";
import type { Resume } from "../../domain/runs/commands.js";
import { missingUnit } from "../../domain/runs/schedule.js";
import type { Models } from "../../settings/models.js";
import { tryProviderNow } from "../jobs/provider-wait.js";
import { assertPriced } from "../novels/create-novel.js";
import { assertInLibrary } from "../novels/locks.js";
import { endRehearsal, rehearsalStart } from "../runs/end-rehearsal.js";
import { readBookFacts } from "../runs/next-step.js";
import { applySettings, voidCheckpoint } from "./settings.js";

function alreadyOver(novel: Novel): Refusal {
  return new Refusal(
    "conflict",
    "novel-is-over",
    `The novel is ${novel.state}, so nothing is running. Resume it to go on.`,
  );
}

export async function pause(tx: Db, novel: Novel): Promise<void> {
  if (isOver(novel.state)) throw alreadyOver(novel);
  await updateNovel(tx, novel, { state: novel.state === "running" ? "paused" : novel.state, isReading: false });
}

export async function cancel(tx: Db, novel: Novel): Promise<void> {
  if (novel.state === "completed") throw alreadyOver(novel);
  const open = await findOpenCheckpoint(tx, novel.id);
  if (open) await voidCheckpoint(tx, open);
  await updateNovel(tx, novel, { state: "cancelled", isReading: false });
}

async function assertWorkIsLeft(tx: Db, novel: Novel, total: number, models: Models): Promise<void> {
  const isPublished = (): Promise<boolean> =>
    readBookFacts(tx, { ...novel, chaptersPlanned: total }, models).then((book) => !missingUnit(book));
  if (total >= novel.chaptersDone && !(novel.state === "completed" && (await isPublished()))) return;
  const message = `must be more than the ${novel.chaptersDone} already written`;
  const detail = `Nothing is left to write. To go on, resume it with a new total of chapters, which ${message}.`;
  throw new Refusal("conflict", "nothing-left-to-write", detail, [{ path: "chapters", message }]);
}

async function leaveRehearsal(tx: Db, novel: Novel): Promise<void> {
  const from = await rehearsalStart(tx, novel);
  if (from === 0) {
    const detail = "This novel has been a rehearsal from its start, and stays one. Start a new novel from its brief.";
    throw new Refusal("conflict", { code: "rehearsal-for-good", chapter: null }, detail);
  }
  const filler = await findFirstFillerChapter(tx, novel.id, from);
  if (filler) {
    const detail = `Chapter ${filler} is filler. Rewind to chapter ${filler - 1}, which makes the book real again. If it has an earlier, real version, restore that instead and ask again.`;
    throw new Refusal("conflict", { code: "rehearsal-for-good", chapter: filler }, detail);
  }
  await endRehearsal(tx, novel);
}

function rehearsalAfter(novel: Novel, body: Resume, models: Models): boolean {
  // An idle novel with no text is a brief being launched. One with text is somebody's book, and never falls back.
  const isLaunch = novel.state === "idle" && novel.chaptersDone === 0;
  return novel.rehearsal || (body.rehearsal ?? (isLaunch && models.missing !== null));
}

export async function resume(tx: Db, novel: Novel, body: Resume, models: Models): Promise<void> {
  assertInLibrary(novel);
  if (novel.rehearsal && body.rehearsal === false) await leaveRehearsal(tx, novel);
  const total = body.chapters ?? novel.chaptersPlanned;
  await assertWorkIsLeft(tx, novel, total, models);
  if (body.openEnded && !novel.openEnded) {
    const message = "can be switched on only in the brief or the settings, since the story is built for it";
    throw new Refusal("conflict", "not-a-serial", `\`openEnded\` ${message}.`, [{ path: "openEnded", message }]);
  }
  const rehearsal = rehearsalAfter(novel, body, models);
  const budget = { ...novel.budget, ...body.budget };
  if (body.budget || rehearsal !== novel.rehearsal) assertPriced(budget, rehearsal, models);

  await tryProviderNow(tx, novel.id);
  await endSettling(tx, novel.id);
  await updateNovel(tx, novel, {
    state: "running",
    rehearsal,
    rehearsedFrom: rehearsal && !novel.rehearsal ? novel.revision : novel.rehearsedFrom,
  });
  await applySettings(tx, novel, body);
  const open = await findOpenCheckpoint(tx, novel.id);
  if (open?.kind === "provider" && body.rehearsal) await voidCheckpoint(tx, open);
}

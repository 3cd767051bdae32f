import { createHash, randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { createWorkflows } from "../../api/temporal/client.js";
import { deleteNovel, updateNovel, withNovel } from "../../db/novels/novels.js";
import { readNovelRow, readRows } from "../../db/novels/whole-novel.js";
import { BriefRequest, DEFAULT_REVIEWS, resolveReviews } from "../../domain/novels/brief.js";
import { writeCopy } from "../../services/library/copy-novel.js";
import { NOTHING_SPENT } from "../../services/library/fork.js";
import { JOURNAL } from "../../services/library/shelve-novel.js";
import { resolveRequest } from "../../services/novels/craft.js";
import { awaitIndex } from "../../services/novels/indexing.js";
import { createPrompts } from "../../settings/prompts.js";
import { shortBrief } from "./client.js";

// Many tests need a novel only to act on. The product writes it once in a run, and each of them gets a copy.

/** What the test has scripted and set must not shape a novel that others get too, and its model must not hear of it. */
async function withUsualSettings(longhand, work) {
  const { script, founding, calls } = longhand.model;
  const settings = readFileSync(join(longhand.home, "longhand.yaml"), "utf8");
  Object.assign(longhand.model, { script: () => undefined, calls: [] });
  longhand.configure();
  try {
    return await work();
  } finally {
    Object.assign(longhand.model, { script, founding, calls });
    longhand.writeFile("longhand.yaml", settings);
  }
}

/** The rows of the novel that `make` gives. They are kept in a file, which the run's processes share. */
async function rowsOf(longhand, key, make) {
  const file = join(inject("servers").folder, `novel-${createHash("sha1").update(JSON.stringify(key)).digest("hex")}`);
  if (!existsSync(file)) {
    const made = await withUsualSettings(longhand, make);
    const rows = await withNovel(longhand.db, made.id, async (tx, novel) => {
      const [row, batches] = [await readNovelRow(tx, novel.id), []];
      for await (const batch of readRows(tx, novel.id)) batches.push(batch);
      await deleteNovel(tx, novel);
      return { row, batches };
    });
    const unfinished = `${file}-${randomUUID()}`;
    writeFileSync(unfinished, JSON.stringify(rows));
    renameSync(unfinished, file);
  }
  return JSON.parse(readFileSync(file, "utf8"));
}

function copy({ db }, { row, batches }, settings) {
  return db.transaction().execute(async (tx) => {
    const { id } = await writeCopy(tx, row, batches, { created_at: new Date() });
    const novel = await awaitIndex(tx, id);
    if (settings) await updateNovel(tx, novel, settings);
    return id;
  });
}

/** A copy of the finished novel that `make` gives. `key` holds all that this depends on. */
export async function readyMade(longhand, key, make) {
  return longhand.novelOf(await copy(longhand, await rowsOf(longhand, key, make)));
}

/** Novels whose briefs differ only in these share a foundation. */
const FOR_CHAPTERS = ["checkpoints", "onBlocked", "proposals", "pace", "context", "start", "craft", "wordsPerChapter"];

/**
 * As `start`, for a test that is not about the foundation: the novel has one already, and nothing in its journal.
 * It is filler, or what `model.founding` says. No other novel may be at work meanwhile.
 */
export async function startFounded(longhand, brief = {}) {
  const request = BriefRequest.parse(shortBrief(brief));
  const { checkpoints, onBlocked, proposals, pace, context, start = true } = request;
  const shaping = Object.fromEntries(
    Object.entries(shortBrief(brief)).filter(([name]) => !FOR_CHAPTERS.includes(name)),
  );
  const { founding } = longhand.model;
  const { row, batches } = await rowsOf(longhand, [shaping, founding?.name], async () => {
    if (founding) longhand.model.script = founding;
    const novel = await longhand.start({ ...shaping, checkpoints: {} });
    const { kind, reason } = await novel.checkpoint();
    if (kind !== "foundation") throw new Error(reason);
    return novel;
  });
  const { brief: resolved, craft } = resolveRequest(request, createPrompts(longhand.home));
  const story = batches.filter(({ table }) => ![...JOURNAL, "checkpoints"].includes(table));
  const id = await copy(
    longhand,
    { row: { ...row, ...NOTHING_SPENT }, batches: story },
    {
      brief: resolved,
      craft,
      reviews: resolveReviews(checkpoints, DEFAULT_REVIEWS),
      state: start ? "running" : "idle",
      onBlocked,
      proposals,
      pace,
      context,
    },
  );
  await createWorkflows(longhand.temporal, { taskQueue: longhand.taskQueue, uiUrl: null }).start(id);
  return longhand.novelOf(id);
}

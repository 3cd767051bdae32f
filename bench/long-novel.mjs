import { sql } from "kysely";
import { Filler } from "../dist/rehearsal/filler.js";
import { mean, show, showGrowth, timeRequests, times } from "./measure.mjs";
import { chapterCosts } from "./prompt-cost.mjs";
import { measureReordering } from "./reordering.mjs";
import { showSpeed } from "./speed.mjs";
import { withLonghand } from "./stack.mjs";
import { withTimedModel } from "./timed-model.mjs";

const [EARLY_PROMPTS, EARLY_TIMES] = [50, 100];

async function timeReads(longhand, path, chapter, seed) {
  const filler = new Filler(seed, "zh", []);
  const { people, things, places } = filler.phrases;
  const word = () => filler.pick([filler.stranger(), filler.pick(people), filler.pick(things), filler.pick(places)]);
  return {
    context: await timeRequests(
      times(130, () => () => longhand.get(`${path}/context`, { chapter, focus: filler.text(500) })),
    ),
    search: await timeRequests(times(230, () => () => longhand.get(`${path}/search`, { q: word() }))),
  };
}

async function databaseBytes({ db }) {
  const { rows } = await sql`SELECT pg_database_size(current_database()) AS bytes`.execute(db);
  return rows[0].bytes;
}

function textLength(value) {
  return typeof value === "string"
    ? value.length
    : Object.values(value ?? {}).reduce((sum, inner) => sum + textLength(inner), 0);
}

async function measure(longhand, total, seed) {
  const [started, empty] = [Date.now(), await databaseBytes(longhand)];
  const checkpoints = { foundation: true, everyChapters: EARLY_TIMES, final: false };
  const brief = {
    premise: `一个县城修表匠的最后一单（${seed}）`,
    chapters: total,
    wordsPerChapter: 3000,
    checkpoints,
    craft: { quotas: { mainCharacters: 3, supportingCharacters: 4 } },
  };
  const path = `/novels/${(await longhand.send("POST", "/novels", brief)).id}`;
  const reach = async (status, kind) => {
    const progress = ({ chaptersDone }) => process.stderr.isTTY && process.stderr.write(`chapter ${chaptersDone}\r`);
    const novel = await longhand.settled(path, progress);
    if (novel.status !== status || novel.checkpoint?.kind !== kind)
      throw new Error(`The novel stopped: ${JSON.stringify(novel.checkpoint)}`);
    return novel;
  };

  await reach("waiting", "foundation");
  const cards = (await longhand.all(`${path}/cards`)).map(({ claim }) => claim);
  const foundation = textLength([await longhand.get(`${path}/foundation`), cards]);
  const { usage: founding } = await longhand.get(path);
  await longhand.send("POST", `${path}/approve`);
  await reach("waiting", "chapter");
  const early = await timeReads(longhand, path, EARLY_TIMES, seed);
  await longhand.send("POST", `${path}/resume`, { checkpoints: false });
  const novel = await reach("completed", undefined);
  const minutes = (Date.now() - started) / 60_000;
  const bytes = (await databaseBytes(longhand)) - empty;
  const late = await timeReads(longhand, path, total, seed);

  const { entities, threads } = await longhand.get(`${path}/bible`);
  const events = await longhand.all(`${path}/timeline`);
  show("Chapters written", `${novel.chaptersDone} in ${minutes.toFixed(1)} min, ${novel.usage.calls} calls`);
  show("Foundation", `${foundation} characters, ${founding.calls} calls`);
  const open = threads.filter(({ status }) => status === "planted" || status === "advanced");
  show(
    "Bible at the end",
    `${entities.length} entities, ${threads.length} threads (${open.length} open), ${events.length} events`,
  );

  show("The database, for each chapter", `${Math.round(bytes / total / 1000)} KB`);
  const costs = await chapterCosts(longhand, path, total);
  const clean = costs.filter(({ isClean, chapter }) => isClean && chapter > 3);
  const meanOf = (key, last = total, count = total) =>
    mean(clean.filter(({ chapter }) => chapter > last - count && chapter <= last).map((one) => one[key]));
  show("Clean chapters, after the third", `${clean.length} of ${total - 3}`);
  show(
    "  weighted characters: mean, most",
    `${meanOf("weighted").toFixed(0)}, ${Math.max(...clean.map((one) => one.weighted))}`,
  );
  show(
    "  characters in all, and the share that is cacheable",
    `${meanOf("all").toFixed(0)}, ${(meanOf("cached") / meanOf("all")).toFixed(3)}`,
  );
  show("  the least share in any", Math.min(...clean.map(({ cached, all }) => cached / all)).toFixed(3));
  show("  the fewest whole chapters that a writer had", Math.min(...clean.map((one) => one.wholeChapters)));
  showGrowth(
    `Weighted, chapter ${EARLY_PROMPTS} -> ${total}`,
    costs[EARLY_PROMPTS - 1].weighted,
    costs[total - 1].weighted,
  );
  showGrowth(
    "  mean of the ten chapters up to each",
    meanOf("weighted", EARLY_PROMPTS, 10),
    meanOf("weighted", total, 10),
  );
  for (const chapter of [EARLY_PROMPTS, total])
    show(`By agent at ${chapter}`, JSON.stringify(costs[chapter - 1].byAgent));
  showGrowth(`Context, median ms, chapter ${EARLY_TIMES} -> ${total}`, early.context, late.context, 1);
  showGrowth(`Search, median ms, chapter ${EARLY_TIMES} -> ${total}`, early.search, late.search, 1);
  return path;
}

/** The model answers at once, but for six chapters near each end of the book. */
export function run({ chapters: total, seed }) {
  const [early, late] = [EARLY_PROMPTS + 2, total - 6].map((first) => times(6, (index) => first + index));
  return withTimedModel([...early, ...late], async (model) => {
    await withLonghand(async (longhand) => {
      const path = await measure(longhand, total, seed);
      for (const chapters of [early, late])
        showSpeed(`A clean chapter, ${chapters[0]} to ${chapters.at(-1)}`, model.calls, chapters);
      await measureReordering(longhand, path);
    }, model.url);
  });
}

import { Filler } from "../dist/rehearsal/filler.js";
import { mean, show, showGrowth, timeRequests, times } from "./measure.mjs";
import { measureReordering } from "./reordering.mjs";
import { showSpeed } from "./speed.mjs";
import { withLonghand } from "./stack.mjs";
import { withTimedModel } from "./timed-model.mjs";

const [EARLY_PROMPTS, EARLY_TIMES] = [50, 100];

function sharedPrefix(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** For each chapter: the characters of all its prompts, and those outside the prefix shared with each agent's prompt before. */
async function promptSizes(longhand, path, total) {
  const previous = new Map();
  const chapters = [];
  for (let chapter = 1; chapter <= total; chapter++) {
    const calls = await longhand.all(`${path}/calls`, { chapter });
    const sizes = {
      chapter,
      all: 0,
      fresh: 0,
      byAgent: {},
      isClean: new Set(calls.map(({ agent }) => agent)).size === calls.length,
    };
    for (const { agent, attempts } of calls) {
      const prompt = attempts
        .at(-1)
        .request.messages.map(({ content }) => content)
        .join("\n");
      const fresh = prompt.length - sharedPrefix(prompt, previous.get(agent) ?? "");
      previous.set(agent, prompt);
      sizes.all += prompt.length;
      sizes.fresh += fresh;
      sizes.byAgent[agent] = `${prompt.length}/${fresh}`;
    }
    chapters.push(sizes);
  }
  return chapters;
}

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

function textLength(value) {
  return typeof value === "string"
    ? value.length
    : Object.values(value ?? {}).reduce((sum, inner) => sum + textLength(inner), 0);
}

async function measure(longhand, total, seed) {
  const started = Date.now();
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

  const sizes = await promptSizes(longhand, path, total);
  const clean = sizes.filter(({ isClean }) => isClean);
  show("Clean chapters", `${clean.length} of ${total}`);
  for (const [key, name] of [
    ["all", "Prompt characters"],
    ["fresh", "Outside the shared prefix"],
  ]) {
    const tenTo = (last) =>
      mean(clean.filter(({ chapter }) => chapter > last - 10 && chapter <= last).map((one) => one[key]));
    showGrowth(`${name}, chapter ${EARLY_PROMPTS} -> ${total}`, sizes[EARLY_PROMPTS - 1][key], sizes[total - 1][key]);
    showGrowth("  mean of the ten chapters up to each", tenTo(EARLY_PROMPTS), tenTo(total));
    show("  most in any clean chapter", Math.max(...clean.map((one) => one[key])));
  }
  for (const chapter of [EARLY_PROMPTS, total])
    show(`By agent at ${chapter} (all/outside)`, JSON.stringify(sizes[chapter - 1].byAgent));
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

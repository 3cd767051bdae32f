import { putDocument } from "../dist/db/novels/documents.js";
import { withNovel } from "../dist/db/novels/novels.js";
import { Filler } from "../dist/rehearsal/filler.js";
import { countWords, LENGTHS } from "../dist/domain/text/lengths.js";
import { estimateTokens } from "../dist/domain/text/tokens.js";
import { show, showGrowth, timeRequests, times } from "./measure.mjs";
import { makePlants } from "./plants.mjs";
import { withLonghand } from "./stack.mjs";
import { CHAPTER_WORDS, contentWords, cutIntoChapters, readText } from "./texts.mjs";

const EARLY = 100;

/** A plan of the usual size, made of the chapter's own sentences. Each of them competes with the cue for the same room. */
function planAround(cue, sentences, cast, filler) {
  const { language } = filler;
  const usable = sentences
    .map((one) => one.trim())
    .filter((one) => countWords(one, language) >= 8 && countWords(one, language) <= 45);
  const line = () => filler.pick(usable) || filler.sentence();
  const actions = times(3, () => [line(), line()]);
  actions[filler.between(0, 2)].splice(filler.between(0, 2), 0, cue);
  return {
    title: filler.title(),
    goal: line(),
    conflict: line(),
    cast: cast.map((name) => ({ name, mood: filler.sentence() })),
    scenes: actions.map((action) => ({
      setting: line(),
      action: action.join(" "),
      details: [filler.title(), filler.title()],
    })),
    climax: line(),
    ending: line(),
  };
}

/** The book's own sentences, each asked for by three of its words. */
function naturalProbes(chapters, filler, looseCue) {
  const probes = [];
  for (let tries = 0; probes.length < 100 && tries < 10_000; tries++) {
    const chapter = filler.between(1, chapters.length - 1);
    const answer = filler.pick(chapters[chapter - 1]).trim();
    const words = [...new Set(contentWords(answer, filler.language))];
    if (words.length >= 5 && answer.length < 300)
      probes.push({ kind: "own sentences", chapter, answer, cue: looseCue(filler.some(words, 3)) });
  }
  return probes;
}

function lastChapters(texts, chapter, budget) {
  let window = "";
  for (let number = chapter - 1; number >= 1 && estimateTokens(window) < budget; number--)
    window = texts[number - 1] + window;
  return window.slice(-Math.round((window.length * budget) / estimateTokens(window)));
}

async function measureBook(longhand, language, text, { chapters: total, seed }) {
  const filler = new Filler(seed, language, []);
  const chapters = cutIntoChapters(text, language).slice(0, total);
  if (chapters.length < 20) return show(`The ${language} text is too short`, "it needs 20 chapters");
  const { people, plants, looseCue } = makePlants(filler);
  const planted = chapters.map((sentences) => [...sentences]);
  for (const plant of plants) {
    plant.chapter = filler.between(1, chapters.length - 1);
    const sentences = planted[plant.chapter - 1];
    sentences.splice(filler.between(0, sentences.length), 0, plant.sentence);
  }
  const texts = planted.map((sentences) => sentences.join(""));

  // The rehearsal lays a foundation and then waits, so that cards, world and style take their usual share of the budget.
  const brief = { premise: filler.sentence(), language, chapters: total + 1, wordsPerChapter: CHAPTER_WORDS[language] };
  const { id } = await longhand.send("POST", "/novels", brief);
  const path = `/novels/${id}`;
  await longhand.settled(path);
  // Or the archivist would read the chapters, and enter what is planted in them.
  await longhand.send("POST", `${path}/pause`);
  const cast = (await longhand.get(`${path}/foundation`)).cast.characters.slice(0, 3).map(({ name }) => name);

  let written = 0;
  const writeTo = async (last) => {
    for (; written < last; written++) {
      const chapter = written + 1;
      await longhand.send("PUT", `${path}/chapters/${chapter}`, {
        text: texts[written % texts.length],
        baseVersion: 0,
      });
      const size = LENGTHS[language].storySoFar;
      await withNovel(longhand.db, id, async (tx, novel) => {
        const put = (kind, words) =>
          putDocument(
            tx,
            novel,
            { kind, chapter },
            { from: 1, text: filler.prose(words) },
            { maker: "summarizer", callId: null },
          );
        await put("rolling-summary", size);
        await put("chapter-summary", size / 4);
      });
    }
  };
  const plan = (chapter, cue) =>
    longhand.send("PUT", `${path}/plans/${chapter}`, {
      plan: planAround(cue, chapters[(chapter - 1) % chapters.length], cast, filler),
    });
  const timeReads = async () => {
    const sentence = () =>
      filler
        .pick(chapters[filler.between(0, Math.min(EARLY, chapters.length) - 1)])
        .trim()
        .slice(0, 200);
    const word = () => filler.pick(contentWords(sentence(), language)) || word();
    const focuses = times(130, () => times(14, sentence).join("\n"));
    return {
      context: await timeRequests(focuses.map((focus) => () => longhand.get(`${path}/context`, { focus }))),
      search: await timeRequests(times(230, word).map((q) => () => longhand.get(`${path}/search`, { q }))),
    };
  };

  const measureRecall = async () => {
    for (const name of people) {
      const own = plants.filter(({ who }) => who === name);
      const facts = own.map(({ topic, answer, chapter, sentence }) => ({
        attribute: topic,
        value: answer,
        since: chapter,
        quote: sentence,
      }));
      await longhand.send("POST", `${path}/entities`, { kind: "character", name, facts });
    }
    const tally = {};
    for (const probe of [...plants.filter(({ cue }) => cue), ...naturalProbes(chapters, filler, looseCue)]) {
      const chapter = filler.between(probe.chapter + 1, chapters.length);
      await plan(chapter, probe.cue);
      const { text: context, budget } = await longhand.get(`${path}/context`, { chapter });
      const counts = (tally[probe.kind] ??= { asked: 0, found: 0, inWindow: 0 });
      counts.asked++;
      counts.found += Number(context.includes(probe.answer));
      counts.inWindow += Number(lastChapters(texts, chapter, budget).includes(probe.answer));
    }
    for (const [kind, { asked, found, inWindow }] of Object.entries(tally))
      show(`  ${kind} in the context`, `${found} of ${asked}; in a last-chapters window ${inWindow}`);
  };

  show(`${language}: real prose`, `${chapters.length} chapters, repeated to ${total} for the times`);
  const timed = [];
  const stops = [
    [EARLY, async () => timed.push(await timeReads())],
    [chapters.length, measureRecall],
    [total, async () => timed.push(await timeReads())],
  ];
  for (const [chapter, measure] of stops.sort(([a], [b]) => a - b)) {
    await writeTo(chapter);
    await measure();
  }
  for (const read of ["context", "search"])
    showGrowth(`  ${read}, median ms, chapter ${EARLY} -> ${total}`, timed[0][read], timed[1][read], 1);
}

export async function run(options) {
  const files = options.texts.map(readText);
  if (files.length === 0)
    return console.log("Skipped: it needs real prose. Give it one or more books with --text FILE.");
  for (const language of new Set(files.map((file) => file.language))) {
    const text = files
      .filter((file) => file.language === language)
      .map((file) => file.text)
      .join("\n\n");
    await withLonghand((longhand) => measureBook(longhand, language, text, options));
  }
}

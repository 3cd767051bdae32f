import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Converter } from "opencc-js";
import { checker } from "../dist/activities/agents/checker.js";
import { withNote } from "../dist/activities/run-agent.js";
import { connect } from "../dist/db/connect.js";
import { migrate } from "../dist/db/migrate.js";
import { raiseRevision, withNovel } from "../dist/db/novels/novels.js";
import { FULL_SIZE } from "../dist/domain/calls/journal.js";
import { windowStart } from "../dist/domain/context/window.js";
import { countWords } from "../dist/domain/text/lengths.js";
import { withoutMarks } from "../dist/domain/text/marks.js";
import { oneLine } from "../dist/domain/text/strings.js";
import { estimateTokens } from "../dist/domain/text/tokens.js";
import { shortSchema } from "../dist/model/replies/parse-reply.js";
import { Filler } from "../dist/rehearsal/filler.js";
import { addChapter } from "../dist/services/chapters/add-chapter.js";
import { brief } from "../dist/services/context/build-prompt.js";
import { findEvidence } from "../dist/services/context/evidence.js";
import { loadStory } from "../dist/services/context/story.js";
import { createNovel } from "../dist/services/novels/create-novel.js";
import { watchModels } from "../dist/settings/models.js";
import { createPrompts } from "../dist/settings/prompts.js";
import { mean, show, showGrowth, timeRequests } from "./measure.mjs";
import { plantSlips } from "./slips.mjs";
import { withServers } from "./stack.mjs";
import { CHAPTER_WORDS, cutIntoChapters, readText } from "./texts.mjs";

const HELD_OUT = fileURLToPath(new URL("slips/held-out.yaml", import.meta.url));
const MOST_DRAFTED_CHAPTERS = 12;
const SAMPLE = { slipped: 12, clean: 6 };

const plain = (text) => oneLine(withoutMarks(text));

/** Slips must be in the book's own script, or their characters alone would give them away. */
function scriptOf(text) {
  const count = (pattern) => text.match(pattern)?.length ?? 0;
  return count(/[這個們來]/g) > count(/[这个们来]/g) ? Converter({ from: "cn", to: "tw" }) : (same) => same;
}

/** The checker's prompt for a draft of the novel's next chapter, as the run makes it. The draft has no plan. */
async function promptFor(db, prompts, novel, text) {
  const chapter = novel.chaptersDone + 1;
  const place = { chapter, through: chapter, total: novel.chaptersPlanned };
  const take = { kind: "chapter", ...place, approach: "plan", redoOf: null, redoAt: null };
  const story = await loadStory(db, novel, { take, round: 1, work: { draft: { text } } }, checker.reads);
  const form = ["tasks/form", { schema: shortSchema(withNote(checker.output(story, prompts))) }];
  const { messages } = brief(prompts, checker, story).prompt(FULL_SIZE, [], form);
  const whole = messages.map(({ role, content }) => `# ${role}\n\n${content}`).join("\n\n");
  return { whole, evidence: /<passage>\n([^]*?)<\/passage>/.exec(whole)?.[1] ?? "" };
}

/** The key is kept beside the folder, so that whoever answers the prompts need not see it. */
function writeSample(folder, language, sample, filler) {
  mkdirSync(folder, { recursive: true });
  const key = filler.some(sample, sample.length).map(({ whole, slips }, index) => {
    const file = `${language}-${String(index + 1).padStart(2, "0")}.md`;
    writeFileSync(join(folder, file), whole);
    return { file, slips };
  });
  writeFileSync(`${folder.replace(/[\\/]+$/, "")}-key-${language}.json`, JSON.stringify(key, null, 2));
}

function report(results, drafts, language) {
  const share = (some) => {
    const found = some.filter(({ isShown }) => isShown).length;
    return `${found} of ${some.length} (${((100 * found) / (some.length || 1)).toFixed(1)}%)`;
  };
  const beyond = results.filter(({ isInWindow }) => !isInWindow);
  show("  proof in the prompt, from beyond the window", share(beyond));
  show("    written as pairs", share(beyond.filter(({ planted }) => planted)));
  show("    the book's own sentences, altered", share(beyond.filter(({ planted }) => !planted)));
  for (const kind of [...new Set(beyond.map((slip) => slip.kind))].sort((a, b) => a.localeCompare(b)))
    show(`      ${kind}`, share(beyond.filter((slip) => slip.kind === kind)));
  show("    over 100 chapters back", share(beyond.filter(({ distance }) => distance > 100)));
  const named = beyond.filter(({ isShown, subject }) => isShown && subject);
  show(
    "    of the pairs found, with the subject's name",
    `${named.filter(({ isNamed }) => isNamed).length} of ${named.length}`,
  );
  show("  proof in the prompt, from within the window", share(results.filter(({ isInWindow }) => isInWindow)));
  const size = (measure) => Math.round(mean(drafts.map(({ evidence }) => measure(evidence))));
  show("  evidence, on average", `${size((text) => countWords(text, language))} words, ${size(estimateTokens)} tokens`);
}

async function measureBook(db, home, language, text, { chapters: most, seed, slips = HELD_OUT, prompts: folder }) {
  const filler = new Filler(seed, language, []);
  const chapters = cutIntoChapters(text, language).slice(0, most);
  if (chapters.length < 20) return show(`The ${language} text is too short`, "it needs 20 chapters");
  const drafted = Math.min(MOST_DRAFTED_CHAPTERS, Math.floor(chapters.length / 5));
  const { texts, trials } = plantSlips(chapters, drafted, slips, filler, scriptOf(text));
  show(`${language}: real prose`, `${chapters.length} chapters; ${trials.length} drafts of the last ${drafted}`);

  const prompts = createPrompts(home);
  const models = watchModels({ paths: [], env: () => ({}), warn: console.error })();
  const request = { premise: filler.sentence(), language, wordsPerChapter: CHAPTER_WORDS[language], start: false };
  let novel = await createNovel(db, { ...request, chapters: chapters.length + 1 }, models, prompts);
  const [results, drafts, slipped, clean, times] = [[], [], [], [], []];
  const append = (own) =>
    withNovel(db, novel.id, async (tx, locked) => {
      await raiseRevision(tx, locked);
      const made = { author: "author", via: "import", takeId: null, findings: [], extraction: null };
      await addChapter(tx, locked, { ...made, number: locked.chaptersDone + 1, title: "", text: own });
      novel = locked;
    });
  const timeSearch = () => {
    const bible = { asOf: novel.chaptersDone, entities: [] };
    return timeRequests(trials.slice(0, 45).map((trial) => () => findEvidence(db, novel, trial.text, bible)));
  };
  for (const [index, own] of texts.entries()) {
    const number = index + 1;
    for (const trial of trials.filter(({ chapter }) => chapter === number)) {
      const { whole, evidence } = await promptFor(db, prompts, novel, trial.text);
      const rest = plain(whole.replace(trial.text, ""));
      const found = trial.slips.map((slip) => {
        const piece = evidence
          .split("\n")
          .find((line) => line.includes(plain(slip.proof)) && line.match(/\d+/)[0] === String(slip.chapter));
        const isInWindow = slip.chapter >= windowStart(number - 1);
        const isShown = isInWindow ? rest.includes(plain(slip.proof)) : piece !== undefined;
        return {
          ...slip,
          isInWindow,
          isShown,
          isNamed: piece?.includes(slip.subject),
          distance: number - slip.chapter,
        };
      });
      results.push(...found);
      drafts.push({ evidence });
      // An altered sentence is too garbled to try a reader with.
      if (found.every(({ planted }) => planted)) slipped.push({ whole, slips: found });
    }
    if (folder && number > texts.length - SAMPLE.clean)
      clean.push({ whole: (await promptFor(db, prompts, novel, own)).whole, slips: [] });
    if (number === trials[0].chapter) times.push(await timeSearch());
    await append(own);
  }
  report(results, drafts, language);
  while (novel.chaptersDone < most) await append(texts[novel.chaptersDone % texts.length]);
  times.push(await timeSearch());
  showGrowth(`  finding it, median ms, chapter ${trials[0].chapter} -> ${novel.chaptersDone}`, ...times);
  if (folder) writeSample(folder, language, [...filler.some(slipped, SAMPLE.slipped), ...clean], filler);
}

export async function run(options) {
  const files = options.texts.map(readText);
  if (files.length === 0)
    return console.log("Skipped: it needs real prose. Give it one or more books with --text FILE.");
  await withServers(async ({ home, postgres }) => {
    await migrate(postgres.url);
    const db = connect(postgres.url);
    for (const language of new Set(files.map((file) => file.language))) {
      const own = files.filter((file) => file.language === language);
      await measureBook(db, home, language, own.map((file) => file.text).join("\n\n"), options);
    }
    await db.destroy();
  });
}

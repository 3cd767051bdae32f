import { readFileSync } from "node:fs";
import { detectLanguage } from "../dist/domain/text/language.js";
import { countWords } from "../dist/domain/text/lengths.js";
import { sentencesOf } from "../dist/domain/text/paragraphs.js";
import { times } from "./measure.mjs";

/** Joins the lines of a hard-wrapped text, which a blank line then divides into paragraphs. */
function unwrap(text, language) {
  const lines = text.split("\n").filter((line) => line.trim());
  const isWrapped = lines.filter((line) => line.length > 100).length < lines.length / 100;
  const paragraphs = isWrapped
    ? text.split(/\n\s*\n/).map((block) => block.replace(/\s*\n\s*/g, language === "zh" ? "" : " "))
    : lines;
  return paragraphs
    .map((paragraph) => paragraph.trim())
    .filter(Boolean)
    .join("\n\n");
}

/** A UTF-8 text file, or JSON Lines with a `text` in each line. */
export function readText(path) {
  const raw = readFileSync(path, "utf8")
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n");
  const stories = path.endsWith(".jsonl")
    ? raw
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line).text)
    : [raw];
  const language = detectLanguage(raw.slice(0, 200_000).replace(/"\w+":/g, ""));
  const parts = stories.map((story) => (stories.length > 1 ? story : unwrap(story, language)));
  return { path, language, parts, text: parts.join("\n\n") };
}

export const CHAPTER_WORDS = { zh: 3000, en: 2000 };

/** Each chapter is a list of sentences, which join to give its text. */
export function cutIntoChapters(text, language) {
  const chapters = [[]];
  let words = 0;
  for (const sentence of sentencesOf(text)) {
    chapters.at(-1).push(sentence);
    words += countWords(sentence, language);
    if (words < CHAPTER_WORDS[language]) continue;
    chapters.push([]);
    words = 0;
  }
  return chapters.slice(0, -1);
}

/** The words of a sentence that are long enough to be about something. */
export function contentWords(sentence, language) {
  const words = [...new Intl.Segmenter(language, { granularity: "word" }).segment(sentence)];
  return words
    .filter(({ segment, isWordLike }) => isWordLike && segment.length >= (language === "zh" ? 2 : 5))
    .map(({ segment }) => segment);
}

const CHAPTER_CHARACTERS = 3000;
const CHARACTERS =
  "山河风雪船灯人家夜雨江城老少来去看听说走开关远近高低前后门窗桥岸水火云月石草木花鸟鱼马车衣酒茶书信钱路";

/** About as long as a web serial's chapters, from a generator that gives the same book each time. */
export function generateBook(chapters) {
  let state = 1;
  const pick = () => CHARACTERS[(state = (state * 48_271) % 2_147_483_647) % CHARACTERS.length];
  const run = (length) => times(length, pick).join("");
  const paragraph = () => times(3, () => `${run(8)}，${run(10)}。`).join("");
  return times(chapters, (index) =>
    [`第${index + 1}章 ${run(4)}`, ...times(CHAPTER_CHARACTERS / 60, paragraph)].join("\n"),
  ).join("\n\n");
}

import { readFileSync } from "node:fs";
import { withoutThinking } from "../dist/model/replies/thinking.js";
import { runGuards } from "../dist/domain/checks/guards/run-guards.js";
import { detectLanguage } from "../dist/domain/text/language.js";
import { countWords } from "../dist/domain/text/lengths.js";
import { isSceneBreak } from "../dist/domain/text/marks.js";
import { withoutStrayBreaks } from "../dist/domain/text/paragraphs.js";
import { readWholeReply } from "../dist/domain/checks/replies/read-reply.js";
import { clip } from "../dist/domain/text/strings.js";
import { show } from "./measure.mjs";
import { CHAPTER_WORDS, readText } from "./texts.mjs";

/** REPLY_DETAILS=1 lists every line that was removed, doubted or blocked, and every kept line that is not plain prose. */
const { REPLY_DETAILS } = process.env;
const EARLIER_CHAPTERS = 3;

/** Each line of JSON Lines is a reply, and those with the same `model` and `story` are one book. A book is cut at the ends of paragraphs. */
function repliesIn(path) {
  if (path.endsWith(".jsonl")) {
    const rows = readFileSync(path, "utf8").split("\n").filter(Boolean);
    return rows.map(JSON.parse).map(({ text, model, story }, at) => ({
      text,
      book: story === undefined ? at : `${model} ${story}`,
    }));
  }
  const { text, language } = readText(path);
  const chapters = [""];
  for (const paragraph of text.split("\n\n")) {
    if (
      countWords(chapters.at(-1), language) >= CHAPTER_WORDS[language] &&
      /[.!?。！？]["”」]?\n\n$/.test(chapters.at(-1))
    )
      chapters.push("");
    chapters.push(`${chapters.pop()}${paragraph}\n\n`);
  }
  return chapters.map((chapter) => ({ text: chapter, book: path }));
}

function linesOf(text) {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !isSceneBreak(line));
}

/** Knows nothing of the cleaning, so that it shows a reader what the cleaning may have missed. */
function isUnusual(line) {
  return /^(?:[#([（【<{`|]|\*\*)|\bchapter\b|本章/i.test(line) || !/[.!?。！？…—:：,”’"'」*]$/.test(line);
}

function play({ text, book }, played) {
  const language = detectLanguage(text);
  const reply = readWholeReply(withoutThinking(text), { titles: [] }, language);
  const story = withoutStrayBreaks(reply.story);
  const earlier = played
    .filter((one) => one.book === book)
    .map((one, at) => ({ chapter: at + 1, text: one.story }))
    .slice(-EARLIER_CHAPTERS);
  const findings = runGuards({
    language,
    text: story,
    words: null,
    entities: [],
    declared: { dead: [], ranks: [], names: [] },
    forbid: [],
    require: [],
    person: null,
    earlier,
  });
  const kept = new Set(linesOf(story));
  const blockers = findings.filter(({ severity }) => severity === "blocker");
  const quoted = ({ rule, quote }) => `${rule}, ${quote.length} characters: ${quote}`;
  return {
    book,
    story,
    "lines removed": linesOf(text).filter((line) => !kept.has(line)),
    "unusual lines kept": [...kept].filter(isUnusual),
    "continued or asked again": reply.fault ? [`${reply.fault}: ${text.trim().slice(-60)}`] : [],
    "doubts of litter": findings.filter(({ rule }) => rule === "litter").map(quoted),
    "blocked as a copy": blockers.filter(({ message }) => /copied|照搬/.test(message)).map(quoted),
    "blocked otherwise": blockers.filter(({ message }) => !/copied|照搬/.test(message)).map(quoted),
  };
}

export function run({ texts }) {
  if (texts.length === 0) return console.log("Skipped: it needs a model's replies. Give them with --text FILE.");
  for (const path of texts) {
    const played = [];
    for (const reply of repliesIn(path)) played.push(play(reply, played));
    show(path.split(/[\\/]/).at(-1), `${played.length} replies`);
    for (const row of Object.keys(played[0] ?? {}).filter((key) => key !== "book" && key !== "story")) {
      const found = played.flatMap((one, at) => one[row].map((line) => ({ number: at + 1, line })));
      show(`  ${row}`, `${found.length}, in ${new Set(found.map(({ number }) => number)).size} replies`);
      if (REPLY_DETAILS)
        for (const { number, line } of found) console.log(`    ${number}: ${clip(line.replace(/\n+/g, " / "), 130)}`);
    }
  }
}

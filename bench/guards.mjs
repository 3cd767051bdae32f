import { readFileSync } from "node:fs";
import { Filler } from "../dist/rehearsal/filler.js";
import { dialogueSpans } from "../dist/domain/text/dialogue.js";
import { runGuards } from "../dist/domain/checks/guards/run-guards.js";
import { countWords } from "../dist/domain/text/lengths.js";
import { findMentions } from "../dist/domain/bible/mentions.js";
import { sentencesOf } from "../dist/domain/text/paragraphs.js";
import { median, show, times } from "./measure.mjs";
import { CHAPTER_WORDS, readText } from "./texts.mjs";

/** GUARD_FAULTS names other wording, such as `my/faults-{language}.json`. GUARD_DETAILS=1 lists each miss and alarm. */
const { GUARD_FAULTS, GUARD_DETAILS } = process.env;
const EARLIER_CHAPTERS = 5;
const MECHANICAL_FAULTS = 20;
/** Each sentence of the wording is planted this often, with another name and in another place. */
const ROUNDS = 2;

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const bundled = (name) => new URL(`./faults/${name}.json`, import.meta.url);
const inkOf = (text) => text.replace(/\s/g, "").length;
const character = (name, aliases = [], facts = {}) => ({
  kind: "character",
  name,
  aliases,
  steps: null,
  facts: Object.entries(facts).map(([attribute, value]) => ({ attribute, value })),
});

/** Cut between paragraphs, so that no chapter begins in the middle of a speech. */
function chaptersOf({ parts, language }) {
  const chapters = [];
  let ink = 0;
  for (const part of parts) {
    let words = Infinity;
    for (const paragraph of part.split(/\n+/).filter((line) => line.trim())) {
      if (words >= CHAPTER_WORDS[language]) {
        chapters.push({ ink, paragraphs: [] });
        words = 0;
      }
      chapters.at(-1).paragraphs.push(paragraph);
      words += countWords(paragraph, language);
      ink += inkOf(paragraph);
    }
  }
  return chapters;
}

/** Each chapter as a draft, with the bible as it stands then. Everyone has a rank, which the real text never gives them. */
function draftsOf(file, { ladders }, filler) {
  const raw = readFileSync(file.path, "utf8");
  const known = readJson(bundled("casts")).books.find(({ recognisedBy }) => file.text.includes(recognisedBy));
  const cast = known?.cast ?? filler.phrases.people.map((name) => ({ name, aliases: [] }));
  const deaths = cast.map(({ deadAfter }) => (deadAfter ? inkOf(raw.slice(0, raw.length * deadAfter)) : Infinity));
  const chapters = chaptersOf(file).map(({ ink, paragraphs }) => ({ ink, text: paragraphs.join("\n\n") }));
  return chapters.map(({ ink, text }, index) => ({
    language: file.language,
    text,
    words: null,
    entities: [
      ...cast.map(({ name, aliases }, at) =>
        character(name, aliases, {
          status: ink >= deaths[at] ? "dead" : "alive",
          rank: ladders[at % ladders.length].steps[1],
        }),
      ),
      ...ladders.map(({ name, steps }) => ({ kind: "ladder", name, aliases: [], steps, facts: [] })),
    ],
    declared: { dead: [], ranks: [], names: [] },
    forbid: [],
    require: [],
    person: known?.person ?? null,
    earlier: chapters
      .slice(Math.max(0, index - EARLIER_CHAPTERS), index)
      .map((earlier, at) => ({ chapter: at + 1, text: earlier.text })),
  }));
}

/** Puts words between two sentences of narration, or between two paragraphs. */
function plant(draft, words, filler, { asParagraph = false, cast = [], ...changes } = {}) {
  const speeches = dialogueSpans(draft.text);
  const places = [0];
  let at = 0;
  for (const sentence of sentencesOf(draft.text).slice(0, -1)) {
    at += sentence.length;
    const isBetween = sentence.endsWith("\n") || (!asParagraph && /(?:。|[a-z]{4}\. )$/.test(sentence));
    if (isBetween && !speeches.some(({ start, end }) => start < at && at < end)) places.push(at);
  }
  const start = filler.pick(places) || 0;
  const text =
    draft.text.slice(0, start) + words + (asParagraph ? "\n\n" : filler.phrases.space) + draft.text.slice(start);
  const others = draft.entities.filter((one) => findMentions(one.name, cast).length === 0);
  return { words, start, draft: { ...draft, text, entities: [...cast, ...others], ...changes } };
}

/** Rows of the report: a label, the rule that should answer, what counts as an answer, and the planted drafts. */
function trialsFor(language, drafts, wording, filler) {
  const anywhere = (words, changes, among = drafts) => plant(filler.pick(among), words, filler, changes);
  const rounds = (items, make) => times(ROUNDS, () => items.map(make)).flat();
  const someone = () => filler.pick(filler.phrases.people);
  const called = (name) => (filler.between(0, 1) ? name : name.split(" ")[0]);
  const dead = (sentence) => {
    const name = someone();
    return anywhere(sentence.replaceAll("{name}", called(name)), { cast: [character(name, [], { status: "dead" })] });
  };
  const ranked = ({ ladder, sentence }) => {
    const [name, { steps }] = [someone(), wording.ladders[ladder]];
    const low = filler.between(0, steps.length - 3);
    const pair = [steps[low], steps[filler.between(low + 2, steps.length - 1)]];
    const [rank, given] = filler.between(0, 3) ? pair : pair.reverse();
    const words = sentence.replaceAll("{name}", called(name)).replaceAll("{rank}", given);
    return anywhere(words, { cast: [character(name, [], { rank })] });
  };
  const drifted = ({ name, wrong, sentence }) =>
    anywhere(sentence.replaceAll("{wrong}", wrong), { cast: [character(name)] });
  const banned = ({ name, aliases, sentence }) =>
    anywhere(sentence, { cast: [character(name, aliases)], forbid: [name] });
  const inThird = drafts.filter(({ person }) => person === "third");
  const retold = (paragraph) =>
    inThird.length > 0
      ? anywhere(paragraph, { asParagraph: true }, inThird)
      : plant({ ...drafts[0], text: filler.prose(1000) }, paragraph, filler, { asParagraph: true, person: "third" });

  const mechanical = (make) => times(MECHANICAL_FAULTS, () => anywhere(make(), { asParagraph: true }));
  const sentences = drafts
    .slice(0, 40)
    .flatMap(({ text }) => sentencesOf(text).map((one) => one.trim()))
    .filter((one) => !/[“”"「」『』‘]/.test(one) && countWords(one, language) >= 12 && one.length < 200);
  const looped = () => times(filler.between(4, 9), String).fill(filler.pick(sentences)).join(filler.phrases.space);
  const decayed = () =>
    (
      filler
        .some(sentences, 2)
        .join(" ")
        .match(/\p{sc=Han}|\p{sc=Latin}+/gu) ?? []
    )
      .map((piece) => piece + filler.pick(["……", "...", "---", "——"]))
      .join("");
  const foreign = () =>
    new Filler(filler.sentence(), language === "zh" ? "en" : "zh", []).text(filler.between(90, 300));
  const sequels = drafts.filter(({ earlier }) => earlier.length > 0);
  const copied = () => {
    const draft = filler.pick(sequels);
    const paragraphs = filler.pick(draft.earlier).text.split("\n\n");
    const from = filler.between(0, Math.max(0, paragraphs.length - 3));
    return plant(draft, paragraphs.slice(from, from + 3).join("\n\n"), filler, { asParagraph: true });
  };

  return [
    ["dead-acts, as blockers", "dead-acts", "blocker", rounds(wording.deadActs, dead)],
    ["name-drift", "name-drift", "any", rounds(wording.nameDrift, drifted)],
    ["rank-jump", "rank-jump", "any", rounds(wording.rankJump, ranked)],
    ["forbidden, as blockers", "forbidden", "blocker", rounds(wording.forbidden, banned)],
    ["point-of-view", "point-of-view", "any", rounds(wording.pointOfView, retold)],
    ["copied paragraphs, as blockers", "repetition", "blocker", times(sequels.length && MECHANICAL_FAULTS, copied)],
    ["loops, as blockers", "repetition", "blocker", mechanical(looped)],
    ["decayed punctuation, as blockers", "punctuation", "blocker", mechanical(decayed)],
    ["the other language, as blockers", "language", "blocker", mechanical(foreign)],
    ["innocent mentions of the dead", "dead-acts", "none", rounds(wording.deadInnocent, dead)],
    ["innocent mentions of a rank", "rank-jump", "none", rounds(wording.rankInnocent, ranked)],
  ].map(([label, rule, wanted, trials]) => ({ label: String(label), rule, wanted, trials }));
}

function measurePlanted(language, drafts, wording, filler) {
  let planted = 0;
  for (const { label, rule, wanted, trials } of trialsFor(language, drafts, wording, filler)) {
    const tally = { blocker: 0, warning: 0, none: 0 };
    for (const { draft, start, words } of trials) {
      const found = runGuards(draft).filter(
        (one) => one.rule === rule && one.start < start + words.length && one.end > start,
      );
      const outcome = found.some(({ severity }) => severity === "blocker") ? "blocker" : (found[0]?.severity ?? "none");
      tally[outcome]++;
      if (GUARD_DETAILS && (wanted === "any" ? outcome === "none" : outcome !== wanted))
        console.log(`    ${outcome}: ${words.slice(0, 200)}`);
    }
    const counts = `${tally.blocker} blockers and ${tally.warning} warnings in ${trials.length}`;
    const caught = tally.blocker + (wanted === "any" ? tally.warning : 0);
    if (wanted === "none") show(`  false alarms: ${label}`, counts);
    else if (trials.length > 0)
      show(`  recall: ${label}`, `${((100 * caught) / trials.length).toFixed(1)}% (${counts})`);
    if (wanted !== "none") planted += trials.length;
  }
  show("  faults planted", planted);
}

function measureUntouched(label, drafts) {
  const words = drafts.reduce((sum, { text, language }) => sum + countWords(text, language), 0);
  const durations = [];
  const findings = drafts.flatMap((draft) => {
    const started = performance.now();
    const found = runGuards(draft);
    durations.push(performance.now() - started);
    if (GUARD_DETAILS)
      for (const { rule, severity, start, end, message } of found) {
        const around = `${draft.text.slice(Math.max(0, start - 30), start)}[${draft.text.slice(start, end).slice(0, 60)}]`;
        console.log(
          `    ${rule} ${severity}: ${around}${draft.text.slice(end, end + 30)} | ${message.slice(0, 28)}`.replaceAll(
            "\n",
            "/",
          ),
        );
      }
    return found;
  });
  show(`  untouched: ${label}`, `${words} words, median ${median(durations).toFixed(1)} ms a chapter`);
  for (const severity of ["blocker", "warning"]) {
    const rules = findings.filter((one) => one.severity === severity).map(({ rule }) => rule);
    const byRule = [...new Set(rules)].map((rule) => `${rule} ${rules.filter((one) => one === rule).length}`);
    show(
      `    false ${severity}s per 100,000 words`,
      `${((rules.length * 100_000) / words).toFixed(1)} (${byRule.join(", ") || "none"})`,
    );
  }
}

export async function run({ texts, seed }) {
  const files = texts.map(readText);
  if (files.length === 0)
    return console.log("Skipped: it needs real prose. Give it one or more books with --text FILE.");
  for (const language of new Set(files.map((file) => file.language))) {
    const filler = new Filler(String(seed), language, []);
    const wording = readJson(GUARD_FAULTS?.replace("{language}", language) ?? bundled(language));
    const books = files
      .filter((file) => file.language === language)
      .map((file) => ({ name: file.path.split(/[\\/]/).at(-1), drafts: draftsOf(file, wording, filler) }));
    const drafts = books.flatMap((book) => book.drafts);
    show(`${language}: real prose`, `${drafts.length} chapters`);
    measurePlanted(language, drafts, wording, filler);
    for (const book of books) measureUntouched(book.name, book.drafts);
  }
}

import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { countWords } from "../dist/domain/text/lengths.js";

// Contradictions to plant in a real book. Nothing here is shared with the ranking that they measure.

const USES_OF_A_PAIR = 2;
const ALTERED_OF_EACH_KIND = 36;

const WORDING = {
  en: {
    space: " ",
    name: /(?<=[a-z,] (?:Mrs?\. )?)(?!Mrs?\b|Miss|Lady|Sir|God)[A-Z][a-z]{2,}(?= (?:had|was|said|could|did|[a-z]+ed)\b)/g,
    speech: /[“"]([^“”"]{30,})/,
    numbers: "two three four five six seven eight nine ten twelve twenty fifty".split(" "),
    retold: ["%.", "%.", "It came back to her how %.", "As he remembered it, %."],
    quoted: ["“%,” had been the words.", "She could still hear it: “%.”"],
    words: [8, 16],
  },
  zh: {
    space: "",
    name: /(?<=[。！？”」\s])(?![他她我你那这這又便众眾])\p{sc=Han}{2}(?<![笑问問答叫大])(?=[曰道说說][：，])/gu,
    speech: /[“「]([^“”「」]{12,})/,
    numbers: Array.from("三四五六七八九"),
    retold: ["%。", "%。", "想那时，%。", "他还记得，%。"],
    quoted: ["原话是：“%。”", "“%。”这话还在耳边。"],
    words: [14, 28],
  },
};

function countsOf(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The book's own people, the most often named first. */
function namesIn(text, language) {
  const counts = [...countsOf(text.match(WORDING[language].name) ?? [])];
  return counts.sort((a, b) => b[1] - a[1]).map(([name]) => name);
}

/** Each pair is used of a lead and of a lesser person, so that the one's proof is a decoy for the other's. */
function pairsFrom(path, names, filler, inScript) {
  const { space } = WORDING[filler.language];
  const kinds = Object.entries(parse(readFileSync(path, "utf8"))[filler.language] ?? {});
  return kinds.flatMap(([kind, pairs]) =>
    pairs.flatMap((pair) =>
      [names.slice(0, 5), names.slice(5, 25)].slice(0, pair[0].includes("{A}") ? USES_OF_A_PAIR : 1).map((some) => {
        const subject = filler.pick(some);
        const other = filler.pick(names.slice(0, 12).filter((name) => name !== subject));
        const [proof, slip] = pair.map((text) =>
          inScript(text).replaceAll("{A}", subject).replaceAll("{B}", other).split("|"),
        );
        return {
          kind,
          subject: pair[0].includes("{A}") ? subject : "",
          planted: proof.join(space) + space,
          proof: proof.at(-1),
          slip: slip.join(space) + space,
        };
      }),
    ),
  );
}

/** A part of one of the book's sentences, told again with its telling word changed and a quarter of the others lost. */
function altered(chapters, names, filler, inScript) {
  const { language } = filler;
  const { space, speech, numbers, retold, quoted, words: size } = WORDING[language];
  const segmenter = new Intl.Segmenter(language, { granularity: "word" });
  const wordsOf = (text) => [...segmenter.segment(text)].filter((one) => one.isWordLike).map((one) => one.segment);
  const book = chapters.flat().join("");
  const counts = countsOf(chapters.flatMap((sentences) => sentences.flatMap(wordsOf)));
  const rare = [...counts].filter(([word, count]) => count > 2 && count < 20 && word.length > 1).map(([word]) => word);
  const rarest = (words) => words.toSorted((a, b) => counts.get(a) - counts.get(b))[0];
  const numberIn = (word) => numbers.find((number) => (space ? word === number : word.includes(number)));
  const another = (some, old) => filler.pick(some.filter((one) => one !== old));
  const cast = names.slice(0, 25);
  const kinds = {
    "own: number": [
      (words) => words.find(numberIn),
      (word) => word.replace(numberIn(word), another(numbers, numberIn(word))),
    ],
    "own: person": [(words) => words.find((word) => cast.includes(word)), (word) => another(cast, word)],
    "own: detail": [rarest, (word) => another(rare, word)],
    "own: speech": [rarest, (word) => another(rare, word)],
  };

  return Object.entries(kinds).flatMap(([kind, [find, change]]) => {
    const made = new Map();
    for (let tries = 0; made.size < ALTERED_OF_EACH_KIND && tries < 50_000; tries++) {
      const chapter = filler.between(1, chapters.length);
      const proof = filler.pick(chapters[chapter - 1]).trim();
      const source = kind === "own: speech" ? (speech.exec(proof)?.[1] ?? "") : proof;
      const length = countWords(source, language);
      if (length < size[0] || countWords(proof, language) > size[1] * 3 || proof.includes("\n")) continue;
      const words = wordsOf(source);
      const at = words.indexOf(find(words));
      if (at < 0 || book.indexOf(proof) !== book.lastIndexOf(proof)) continue;
      const most = Math.round((words.length * size[1]) / length);
      const start = Math.max(0, Math.min(at - Math.floor(most / 2), words.length - most));
      const told = words
        .map((word, index) => (index === at ? change(word) : filler.between(1, 4) === 1 ? "" : word))
        .slice(start, start + most)
        .filter(Boolean);
      const frame = inScript(filler.pick(kind === "own: speech" ? quoted : retold));
      made.set(proof, { kind, subject: "", chapter, proof, slip: frame.replace("%", () => told.join(space)) + space });
    }
    return [...made.values()];
  });
}

/**
 * Plants proofs in all but the last `drafts` chapters, which are lists of sentences. Returns the chapters' texts, and for
 * each of the last ones some drafts of it, with one or two slips each.
 */
export function plantSlips(chapters, drafts, pairsPath, filler, inScript) {
  const past = chapters.slice(0, -drafts);
  const names = namesIn(chapters.flat().join(""), filler.language);
  if (names.length < 8) throw new Error("The text names too few people for slips to be planted in it.");
  const slips = [...pairsFrom(pairsPath, names, filler, inScript), ...altered(past, names, filler, inScript)];
  // What is put in stays in one piece with the sentence before it, so that nothing later comes between its sentences.
  const insert = (sentences, text) => (sentences[filler.between(0, sentences.length - 2)] += text);

  const book = chapters.map((sentences) => [...sentences]);
  for (const slip of slips.filter(({ planted }) => planted)) {
    slip.chapter = filler.between(1, past.length);
    insert(book[slip.chapter - 1], slip.planted);
  }
  const waiting = filler.some(slips, slips.length);
  const trials = [];
  while (waiting.length > 0) {
    const chapter = past.length + 1 + (trials.length % drafts);
    const own = waiting.splice(0, trials.length % 3 === 0 ? 1 : 2);
    const sentences = [...chapters[chapter - 1]];
    for (const { slip } of own) insert(sentences, slip);
    trials.push({ chapter, text: sentences.join("").trim(), slips: own });
  }
  return { texts: book.map((sentences) => sentences.join("").trim()), trials };
}

import { restorePunctuation } from "../dist/domain/checks/guards/restore-punctuation.js";
import { runGuards } from "../dist/domain/checks/guards/run-guards.js";
import { detectLanguage } from "../dist/domain/text/language.js";
import { PIECES } from "../test/domain/checks/guards/worst-pieces.mjs";
import { median, show } from "./measure.mjs";

/** The longest chapter that the API takes. */
const CHARACTERS = 300_000;

const FACTS = [
  { attribute: "status", value: "dead" },
  { attribute: "rank", value: "炼气" },
];
const ENTITIES = [
  { kind: "ladder", name: "ranks", aliases: [], steps: ["炼气", "筑基", "元婴", "apprentice", "warden"], facts: [] },
  ...["沈砚", "Ivo"].map((name) => ({ kind: "character", name, aliases: [], steps: null, facts: FACTS })),
];

function timeGuards(text) {
  const started = performance.now();
  runGuards({
    language: detectLanguage(text),
    text,
    words: null,
    entities: ENTITIES,
    declared: { dead: [], ranks: [], names: [] },
    forbid: ["沈砚", "a b"],
    require: [],
    person: "third",
    earlier: [{ chapter: 1, text }],
  });
  restorePunctuation(`他${text}`, "zh");
  return performance.now() - started;
}

export function run() {
  const times = PIECES.map((piece) => timeGuards(piece.repeat(CHARACTERS / piece.length)));
  const worst = Math.max(...times);
  show(`300,000 characters of one piece, median of ${PIECES.length}`, `${median(times).toFixed(0)} ms`);
  show(`The slowest, ${JSON.stringify(PIECES[times.indexOf(worst)])}`, `${worst.toFixed(0)} ms`);
}

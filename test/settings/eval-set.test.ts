import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FaultKind } from "../../domain/checks/eval/set.js";
import { countWords } from "../../domain/text/lengths.js";
import { readEvalSet } from "../../settings/eval-set.js";

const stories = readEvalSet();

test("the built-in set has two stories in each language, each with a planted and a clean passage of every kind", () => {
  expect(stories.map(({ language }) => language).sort()).toEqual(["en", "en", "zh", "zh"]);
  const wanted = FaultKind.options.flatMap((kind) => [`${kind} clean`, `${kind} planted`]).sort();
  for (const { passages } of stories)
    expect(passages.map(({ kind, planted }) => `${kind} ${planted ? "planted" : "clean"}`).sort()).toEqual(wanted);
  expect(new Set(stories.flatMap(({ passages }) => passages.map(({ text }) => text))).size).toBe(72);
});

test("every built-in story says that it is model-written and model-labelled", () => {
  for (const { provenance } of stories) expect(provenance).toMatch(/model-written and model-labelled/i);
});

test("the passages are short, and no plant is so long that any quote would hit it", () => {
  const bounds = { en: [100, 170], zh: [180, 300] };
  for (const { language, passages } of stories)
    for (const { id, text, planted } of passages) {
      const [least, most] = bounds[language];
      expect(countWords(text, language), id).toBeGreaterThanOrEqual(least);
      expect(countWords(text, language), id).toBeLessThanOrEqual(most);
      expect(planted?.quote.length ?? 0, id).toBeLessThan(text.length / 3);
    }
});

test.each([
  ["a quote that is in the text twice", "quote: Odile Garrett, reeve of this town", "quote: the", /more than once/],
  ["an id used twice", "id: stair-time-2", "id: stair-time-1", /line \d+: the id stair-time-1 is already used/],
  ["a passage with no label", /^ +clean:.*/m, "", /line \d+: passages\.1: needs either `planted`/],
  ["a secret known to a stranger", "knownBy: [Tamsin Orrock]", "knownBy: [Nobody]", /Nobody is not in the cast/],
  ["broken YAML", "[Minnow]", "[Minnow", /line \d+: this is not valid YAML/],
])("a set with %s is refused", (_fault, sound, broken, message) => {
  const folder = mkdtempSync(join(tmpdir(), "longhand-set-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "mine.yaml");
  const text = readFileSync(new URL("../../prompts/en/eval/eel-stair.yaml", import.meta.url), "utf8");
  writeFileSync(path, text.replace(sound, broken));
  expect(() => readEvalSet([path])).toThrow(message);
});

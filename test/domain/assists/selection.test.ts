import fc from "fast-check";
import { expect, test } from "vitest";
import { addedBy, partsOf, replacementFor, selectionOf, withEdgesOf } from "../../../domain/assists/selection.js";
import { countWords, LENGTHS } from "../../../domain/text/lengths.js";
import { findQuote } from "../../../domain/text/quotes.js";

/** The text once a reply is taken at the bar. */
function continued(marked, reply, language) {
  const at = marked.indexOf("|");
  const text = marked.replace("|", "");
  const selection = { text, start: at, end: at };
  return text.slice(0, at) + replacementFor(addedBy(reply, selection, language), selection, language) + text.slice(at);
}

test.each([
  ["|", "Rain.\n\nMore rain.", "Rain.\n\nMore rain."],
  ["She left.|", "He stayed.", "She left.\n\nHe stayed."],
  ["She left.\n\n|", "He stayed.", "She left.\n\nHe stayed."],
  ["She opened the|", "She opened the gate.", "She opened the gate."],
  ["She opened the |", "She opened the gate.", "She opened the gate."],
  ["She opened the|", "gate.", "She opened the gate."],
  ["She hesit|", "She hesitated.", "She hesitated."],
  ["“Go. Go now.|", "Go now. Run,” he said.", "“Go. Go now. Run,” he said."],
  ["One.| Three.", "Two.", "One. Two. Three."],
  ["One.\n\n|Three.", "Two.", "One.\n\nTwo.\n\nThree."],
  ["One.\nTwo.|", "Three.\n\nFour.", "One.\nTwo.\nThree.\nFour."],
  ["One.|", "* * *\n\nLater.", "One.\n\n* * *\n\nLater."],
])("%j goes on with %j as the author would have typed it", (marked, reply, expected) => {
  expect(continued(marked, reply, "en")).toBe(expected);
});

test.each([
  ["　　她走了。\n　　他没走。|", "天黑了。\n\n灯亮了。", "　　她走了。\n　　他没走。\n　　天黑了。\n　　灯亮了。"],
  ["　　她走了。\n　　|", "天黑了。", "　　她走了。\n　　天黑了。"],
  ["　　她走了。\n|", "天黑了。", "　　她走了。\n　　天黑了。"],
  ["她推开|", "她推开门。", "她推开门。"],
  ["她推开|", "门。", "她推开门。"],
])("%j goes on with %j, with the author's indents", (marked, reply, expected) => {
  expect(continued(marked, reply, "zh")).toBe(expected);
});

test("the spaces and breaks at the edges of a selection are left alone", () => {
  const text = "One.\n\n　　Two.\n\nThree.";
  expect(selectionOf({ kind: "rewrite", text, start: 4, end: 14 })).toMatchObject({ start: 8, end: 12 });
});

test("a selection of any length is rewritten in parts that hold every word of it once, and none too long", () => {
  const paragraph = fc.oneof(
    fc.constant("* * *"),
    fc.integer({ min: 1, max: 900 }).map((count) => "The tide came in. ".repeat(count).trim()),
  );
  fc.assert(
    fc.property(fc.array(paragraph, { maxLength: 8 }), (paragraphs) => {
      const text = ["It began.", ...paragraphs].join("\n\n");
      const parts = partsOf({ text, start: 0, end: text.length }, "en");
      const sizes = parts.map(({ start, end }) => countWords(text.slice(start, end), "en"));
      expect(sizes.reduce((sum, size) => sum + size)).toBe(countWords(text, "en"));
      expect(Math.max(...sizes)).toBeLessThanOrEqual(2 * LENGTHS.en.scene);
    }),
    { seed: 20, numRuns: 30 },
  );
});

test.each([
  ["Rain. “Go,” she said. He went.", '"Go," she said.', "“Go,” she said."],
  ["It was Mara’s ring. He knew.", "Mara's ring.", "Mara’s ring."],
  ["It was Mara’s ring. He knew.", "Mara's ring", "Mara’s ring"],
  ["“Go.” He went.", "Go.", "Go."],
  ["他说：“走吧。”她没动。", '"走吧。"', "“走吧。”"],
])("in %j, a change proposed to %j replaces %j", (text, quote, expected) => {
  const { start, end } = withEdgesOf(quote, { ...findQuote(text, quote), text });
  expect(text.slice(start, end)).toBe(expected);
});

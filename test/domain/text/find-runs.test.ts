import { expect, test } from "vitest";
import { findRuns, runsOf } from "../../../domain/text/terms.js";

test.each([
  ["running", "They run, and she runs. A rung broke.", ["run", "runs"]],
  ["cafe", "At the *Café*, a cafeteria.", ["Café"]],
  ["Mara's rope", "Mara had the ropes.", ["Mara", "ropes"]],
  ["青禾", "沈青禾看着青山。青*禾*笑了。", ["青禾", "青禾"]],
  ["船 船家", "船家上了船", ["船家", "船"]],
])("a search for %s marks its words", (sought, text, marked) => {
  const found = findRuns(text, runsOf(sought)).map(({ start, end }) => text.slice(start, end).replaceAll("*", ""));
  expect(found).toEqual(marked);
});

import { expect, test } from "vitest";
import { authorshipOf } from "../../../domain/chapters/authorship.js";

const model = (text) => ({ text, author: "model", via: "run" });
const person = (text) => ({ text, author: "author", via: "edit" });

test.each([
  [
    "a changed word",
    "en",
    [model("The bell rang twice. She left."), person("The bell rang once. She left.")],
    { model: 5, person: 1 },
  ],
  [
    "moved sentences",
    "en",
    [model("The bell rang. She left."), person("She left.\n\nThe bell rang.")],
    { model: 5, person: 0 },
  ],
  [
    "a rewrite that shares small words",
    "en",
    [model("The bell in the tower rang."), person("The cat slept on in her basket.")],
    { model: 0, person: 7 },
  ],
  [
    "text that is cut and typed again",
    "en",
    [model("The bell rang."), person("No."), person("The bell rang. Yes.")],
    { model: 3, person: 1 },
  ],
  [
    "Chinese, by the character",
    "zh",
    [model("他把钥匙放在桌上。"), person("他把铜钥匙扔在桌上。")],
    { model: 8, person: 2 },
  ],
  [
    "an import",
    "en",
    [{ ...person("She left early."), via: "import" }, model("She left early and alone.")],
    { imported: 3, model: 2 },
  ],
])("authorship follows %s", (_, language, versions, expected) => {
  expect(authorshipOf(versions, language)).toMatchObject(expected);
});

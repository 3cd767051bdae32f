import { expect, test } from "vitest";
import { withoutSecretsTold } from "../../../domain/checks/secret-findings.js";
import { listSecrets } from "../../../domain/planning/author-secrets.js";
import { filterAt } from "../../../domain/planning/secret-filter.js";

const people = (...names) => names.map((name) => ({ name, aliases: [], kind: "character" }));
const english = filterAt(
  listSecrets([
    "Hester Quill poisoned the harbourmaster, because he had found her forged ledgers.",
    "Dr. Rudd is Ivo's father.",
  ]),
  1,
  people("Hester Quill", "Moira Rudd", "Ivo"),
);
const chinese = filterAt(
  listSecrets(["邵有余是葛桂芬的儿子。", "账本是周师傅烧掉的，他怕亏空被查出来。"]),
  1,
  people("邵有余", "葛桂芬", "周师傅"),
);

test.each([
  [english, "Hester Quill poisoned the harbourmaster, because he had found her forged ledgers."],
  [english, "The harbourmaster was poisoned by Quill."],
  [english, "Hester hides the forged ledgers that he found."],
  [english, "Ivo does not know that his father is Dr. Rudd."],
  [chinese, "葛桂芬没说，有余就是她儿子。"],
  [chinese, "烧账本的其实是周师傅。"],
  [chinese, "周师傅一直怕人查出亏空。"],
])("a secret is found in other words: %#", (filter, text) => {
  expect(filter.remove(text)).toBe("");
});

test.each([
  [english, "Hester Quill visits the harbourmaster."],
  [english, "Somebody has poisoned the harbourmaster."],
  [english, "Dr. Rudd sets Ivo's arm."],
  [english, "Ivo misses his father."],
  [chinese, "邵有余去葛桂芬家吃饭。"],
  [chinese, "周师傅在铺子里对账。"],
  [chinese, "账本不知被谁烧掉了。"],
])("what only shares its people or its matter stays: %#", (filter, text) => {
  expect(filter.remove(text)).toBe(text);
});

test("only the telling sentence goes, also where a pronoun or a card's owner is its subject", () => {
  expect(english.remove("Hester pours the tea. She poisoned the harbourmaster. It rains.")).toBe(
    "Hester pours the tea. It rains.",
  );
  expect(
    english.remove({ name: "Hester Quill", card: { fear: "That they learn she poisoned the harbourmaster" } }),
  ).toEqual({
    name: "Hester Quill",
    card: { fear: "" },
  });
});

test("subtext about someone in a secret goes whole, whatever its words, and other subtext stays", () => {
  const text = "Hester did away with him. She must not seem to have.";
  const plan = { action: text, withheld: text, meanings: [{ means: text }, { means: "The bell is cracked." }] };
  expect(english.remove(plan)).toEqual({ ...plan, withheld: "", meanings: [{ means: "" }, plan.meanings[1]] });
});

test("a secret is hidden until the chapter that the author names", () => {
  const secrets = listSecrets([{ text: "The well is dry.", revealIn: 3 }]);
  expect([2, 3].map((chapter) => filterAt(secrets, chapter, [])?.tells("The well is dry."))).toEqual([true, undefined]);
});

test("a finding that may speak of a secret keeps its quote and loses the checker's words", () => {
  const found = { rule: "detail", quote: "She wept", start: 0, fix: "" };
  const findings = [
    { ...found, rule: "reveal", message: "She would not weep over what she did herself." },
    { ...found, message: "Hester killed the harbourmaster." },
    { ...found, message: "Her coat was red." },
  ];
  expect(
    withoutSecretsTold(findings, english, "en").map(({ quote, message }) => `${quote}: ${message.slice(0, 15)}`),
  ).toEqual(["She wept: This gives away", "She wept: This gives away", "She wept: Her coat was re"]);
  expect(withoutSecretsTold(findings, null, "en")).toBe(findings);
});

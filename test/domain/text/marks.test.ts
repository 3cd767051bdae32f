import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findMentions } from "../../../domain/bible/mentions.js";
import { renamerFor } from "../../../domain/bible/renaming.js";
import { authorshipOf } from "../../../domain/chapters/authorship.js";
import { createScanner } from "../../../domain/checks/red-lines/scan.js";
import { RedLineFile } from "../../../domain/checks/red-lines/rules.js";
import { locateFindings } from "../../../domain/checks/review.js";
import { findCopied, relocated } from "../../../domain/revising/revising.js";
import { countWords } from "../../../domain/text/lengths.js";
import { parseMarks, textOf, withMarks, withoutMarks } from "../../../domain/text/marks.js";
import { closeOf, sentencesOf } from "../../../domain/text/paragraphs.js";
import { findQuote, spliced } from "../../../domain/text/quotes.js";
import { passagesOf, termsOf } from "../../../domain/text/terms.js";
import { check, person, quotes, verdicts } from "../checks/guards/draft.js";

/** Italics as ‹…›, and bold as «…». */
function shown(stored: string): string {
  return parseMarks(stored)
    .map(({ text, italic, bold }) => `${bold ? "«" : ""}${italic ? `‹${text}›` : text}${bold ? "»" : ""}`)
    .join("");
}

describe("reading marks", () => {
  test.each([
    ["I *never* said **that**.", "I ‹never› said «that»."],
    ["***both***", "«‹both›»"],
    ["*a **b** c*", "‹a ›«‹b›»‹ c›"],
    ["**a *b***", "«a »«‹b›»"],
    ["*a***b**", "‹a›«b»"],
    ["un*believ*able, two *Titanic*s", "un‹believ›able, two ‹Titanic›s"],
    ['"*Go*," she said—*now*.', '"‹Go›," she said—‹now›.'],
    ["他*真的*来了", "他‹真的›来了"],
    ["他想*“快走。”*就走了，**【叮】**一声", "他想‹“快走。”›就走了，«【叮】»一声"],
    ["*What the f*ck*", "‹What the f*ck›"],
    ["*f*** it*", "‹f*** it›"],
    ["他*的，*快走*。", "他*的，‹快走›。"],
    [String.raw`\*sigh\* *5 \* 3*`, "*sigh* ‹5 ›‹* 3›"],
  ])("%s", (stored, expected) => expect(shown(stored)).toBe(expected));

  test.each([
    "他*的",
    "你**，他**。",
    '"f***," he said. "f***!"',
    "sh*t and f*ck",
    "5 * 3 * 2 and 5*3*2",
    "* * *",
    "*-*-*",
    "a note.* Another.*",
    "*one\n\ntwo*",
    "****what****",
  ])("the asterisks of %j stay", (text) => expect(shown(text)).toBe(text));

  test.each(["*a ", "a* ", "*a*", "a*", "*", "\\*", "**a *b ", "* "])(
    "200,000 characters of %j are read and written",
    (piece) => {
      const runs = parseMarks(`x ${piece.repeat(200_000 / piece.length)}`);
      expect(withoutMarks(withMarks(runs)) === textOf(runs)).toBe(true);
    },
  );
});

describe("writing marks", () => {
  test("spaces stay outside, and asterisks are escaped only if they would pair", () => {
    expect(withMarks([{ text: "I" }, { text: " never \nsaid", italic: true }, { text: " 5 * 3" }])).toBe(
      "I *never* \n*said* 5 * 3",
    );
    expect(withMarks([{ text: "*sigh*" }])).toBe(String.raw`\*sigh\*`);
  });

  test("no mix of styles and signs changes the words", () => {
    const text = fc.string({ unit: fc.constantFrom(...Array.from("ab1他。“”,- *\\\n😀")), maxLength: 5 });
    const runs = fc.array(fc.record({ text, italic: fc.boolean(), bold: fc.boolean() }));
    fc.assert(
      fc.property(runs, (some) => withoutMarks(withMarks(some)) === textOf(some)),
      { seed: 1, numRuns: 3000 },
    );
  });
});

describe("text with marks", () => {
  const cited = (text: string, quote: string): string | null => {
    const span = findQuote(text, quote);
    return span && text.slice(span.start, span.end);
  };

  test("is counted and indexed by its words", () => {
    expect(countWords("他*真的*来了，他*的", "zh")).toBe(9);
    expect(termsOf("沈**青禾** un*believ*able")).toEqual(termsOf("沈青禾 unbelievable"));
  });

  test("gives up a quote with or without them", () => {
    expect(cited("I *never* said so.", "never said so.")).toBe("*never* said so.");
    expect(cited("I never said so.", "I *never* said so.")).toBe("I never said so.");
    expect(cited("他*真的*来了。", "他真的, 来了")).toBe("他*真的*来了");
  });

  test("takes a note on words that were copied without them, and keeps a finding whose words get them", () => {
    const text = "I never said. I *never* said.";
    expect(findCopied(text, "I never said.", 14)).toEqual({ start: 14, end: 29 });
    expect(findCopied(text, "ver* said", 0)).toEqual({ start: 19, end: 28 });
    const found = locateFindings("editor", [{ rule: "voice", quote: "I never", message: "", fix: "" }], text);
    expect(found.map((one) => relocated(one, "I *never* said."))).toMatchObject([{ end: 9, quote: "I *never*" }]);
  });

  test("is cut into sentences, excerpts and passages with its pairs whole", () => {
    expect(sentencesOf("*Too late.* He ran. *Why?*")).toEqual(["*Too late.* ", "He ran. ", "*Why?*"]);
    expect(sentencesOf("*晚了。*他跑了。*为什么？*")).toEqual(["*晚了。*", "他跑了。", "*为什么？*"]);
    expect(closeOf("*It is late. I must go.* He ran.", 5, "en")).toBe("*I must go.* He ran.");
    const letter = `*${"I must go now. ".repeat(25).trim()}*`;
    expect(passagesOf(`${letter} He ran.`, "en")[0]).toEqual({ start: 0, end: letter.length + 1 });
  });

  test.each([
    ["*Edie Garrick* came.", "*Maud Hay* came."],
    ["*Edie* Garrick came.", "Maud Hay came."],
    ["*Dear Edie* Garrick, *no*.", "*Dear* Maud Hay, *no*."],
    ["Edie **Garrick came**, and *Edie Garrick* left.\n\n\\*", "Maud Hay **came**, and *Maud Hay* left.\n\n\\*"],
  ])("is renamed: %j", (before, after) => {
    expect(renamerFor([{ from: "Edie Garrick", to: "Maud Hay" }], []).text(before)).toBe(after);
  });

  test("names someone across a mark", () => {
    expect(findMentions("是沈*青禾*。", [person("沈青禾")])).toMatchObject([{ start: 1, end: 6 }]);
  });

  test("keeps its pairs when a part is rewritten", () => {
    expect(spliced("*It is late. Go.*", [{ start: 0, end: 13, text: "Night fell. " }])).toBe("Night fell. *Go.*");
    expect(spliced("*It is late.*", [{ start: 7, end: 11, text: "*so* late" }])).toBe("*It is so late.*");
    expect(spliced("*Late.*\n\nGo.", [{ start: 0, end: 7, text: "Night." }])).toBe("Night.\n\nGo.");
  });

  test("does not become the author's by being put in italics", () => {
    const versions = [
      { text: "他真的来了。", author: "model", via: "run" },
      { text: "他*真的*来了。", author: "author", via: "edit" },
    ] as const;
    expect(authorshipOf([...versions], "zh")).toEqual({ model: 6, person: 0, imported: 0 });
  });

  test("hides nothing from the guards or the red lines", () => {
    expect(quotes("*Well.* A *silver* key lay there.", { forbid: ["silver key"] })).toEqual(["*silver* key"]);
    expect(check("她拿着*银*钥匙。", { require: ["银钥匙"] })).toEqual([]);
    expect(verdicts("*I must go. I am late.* He ran.", { person: "third" })).toEqual([]);
    const file = RedLineFile.parse({
      contract: [],
      rules: [{ name: "breath", phrases: ["a deep breath"], advice: "Cut it." }],
    });
    expect(createScanner(file, "en")("*No.* He took a *deep* breath.").hits).toEqual([
      { rule: "breath", start: 14, end: 29, quote: "a *deep* breath" },
    ]);
  });
});

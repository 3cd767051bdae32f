import { readFileSync } from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { parse } from "yaml";
import { RedLine, RedLineFile, RedLineSettings } from "../../../domain/checks/red-lines/rules.js";
import { createScanner, type Scanner } from "../../../domain/checks/red-lines/scan.js";
import type { Language } from "../../../domain/text/language.js";

function defaults(language: Language): RedLineFile {
  const yaml = readFileSync(new URL(`../../../prompts/${language}/red-lines.yaml`, import.meta.url), "utf8");
  return RedLineFile.parse(parse(yaml));
}

const FILES = { en: defaults("en"), zh: defaults("zh") };
const NO_CHANGES = { add: [], remove: [], exempt: [], skipDialogue: false, contract: [] };

const builtIn = (language: Language, settings: Partial<RedLineSettings> = {}): Scanner =>
  createScanner(FILES[language], language, { isBuiltIn: true, settings });
const own = (...rules: RedLine[]): Scanner => createScanner({ contract: [], rules }, "en");
const quotes = (scan: Scanner, ...input: Parameters<Scanner>): string[] =>
  scan(...input).hits.map(({ quote }) => quote);

afterEach(() => void vi.restoreAllMocks());

describe("the default rules", () => {
  const stock = {
    en: "Her breath hitched. It wasn’t a door; it was a testament to him.\n\nShe couldn't help but stay. It was only the beginning.",
    zh: "他心中一凛，眼中闪过一丝寒意。这不是试探，而是杀招。\n\n她嘴角勾起一抹笑，指节泛白。一切才刚刚开始。",
  };

  test("have, for each Chinese pattern, an example that it finds", () => {
    const missed = FILES.zh.rules
      .filter(({ pattern }) => pattern)
      .filter((rule) => createScanner({ contract: [], rules: [rule] }, "zh")(rule.example ?? "").hits.length === 0);
    expect(missed.map(({ name }) => name)).toEqual([]);
  });

  test("catch stock phrases, constructions and closing lines", () => {
    expect(quotes(builtIn("en"), stock.en)).toEqual([
      "breath hitched",
      "It wasn’t a door; it was",
      "a testament to",
      "couldn't help but",
      "only the beginning",
    ]);
    expect(builtIn("zh")(stock.zh).hits.map(({ rule }) => rule)).toEqual([
      "heart-jolt",
      "eye-flash",
      "not-this-but-that",
      "mouth-curve",
      "white-knuckles",
      "closing-beginning",
    ]);
  });

  test("leave plain modern prose alone", () => {
    expect(quotes(builtIn("en"), "She didn't check her phone. The bus was late, so she got a coffee.")).toEqual([]);
    expect(quotes(builtIn("zh"), "她看了看手机，地铁还有三分钟，就去便利店买了瓶水。")).toEqual([]);
  });

  test.each(["en", "zh"] as const)("in %s give the same hits when a user copies the file", (language) => {
    expect(createScanner(FILES[language], language)(stock[language])).toEqual(builtIn(language)(stock[language]));
  });

  test.each(["en", "zh"] as const)("in %s each advise the polisher, and none repeats without bound", (language) => {
    expect(FILES[language].rules.length).toBeGreaterThanOrEqual(28);
    for (const { name, advice, pattern = "" } of FILES[language].rules) {
      expect(name).toMatch(/^[a-z]+(-[a-z]+)*$/);
      expect(advice, name).toBeDefined();
      expect(pattern, name).not.toMatch(/[*+]|,\}/);
    }
  });
});

describe("a scan", () => {
  test("gives UTF-16 offsets and the density", () => {
    expect(builtIn("zh")("𠮷田心中一凛，走了。")).toEqual({
      hits: [{ rule: "heart-jolt", start: 3, end: 7, quote: "心中一凛" }],
      perThousand: 100,
    });
    expect(builtIn("en")("")).toEqual({ hits: [], perThousand: 0 });
  });

  test("counts overlapping hits once", () => {
    const scan = own({ name: "first", phrases: ["cold grey"] }, { name: "second", pattern: "grey (dawn|dusk)" });
    expect(scan("A cold grey dawn.").hits).toEqual([{ rule: "first", start: 2, end: 16, quote: "cold grey dawn" }]);
  });

  test("takes a phrase literally, as whole words in any case", () => {
    const scan = own({ name: "words", phrases: ["ash", "caf", "(sic)"] });
    expect(quotes(scan, "Ash, cash, ashes, a café, sic (sic).")).toEqual(["Ash", "(sic)"]);
  });

  test("passes over a hit inside an exempt word", () => {
    const rule = { name: "tremble", phrases: ["颤"] };
    const text = "颤音一起，她的手在颤。";
    expect(own({ ...rule, exempt: ["颤音"] })(text).hits).toMatchObject([{ start: 9 }]);
    expect(builtIn("zh", { add: [rule], exempt: ["颤音"] })(text).hits).toMatchObject([{ start: 9 }]);
  });

  test("can skip dialogue", () => {
    const text = "“My mind raced,” he said. Her breath hitched.";
    const scan = builtIn("en", { skipDialogue: true });
    expect(quotes(scan, text)).toEqual(["breath hitched"]);
    expect(quotes(scan, text, { skipDialogue: false })).toHaveLength(2);
  });

  test("finds a closing line only at the close", () => {
    const [scan, line] = [builtIn("en"), "It was far from over."];
    expect(quotes(scan, `He left.\n\n${line}\n\nShe shut the door.\n\n* * *\n`)).toHaveLength(1);
    expect(quotes(scan, `${line}\n\nHe left.\n\nShe shut the door.`)).toEqual([]);
    expect(quotes(scan, line, { hasEnding: false })).toEqual([]);
  });

  test("follows one novel's removals and replacements without touching another's", () => {
    const text = "Her breath hitched. His mind raced. He pondered.";
    const settings = { remove: ["caught-breath"], add: [{ name: "racing-mind", phrases: ["pondered"] }] };
    expect(quotes(builtIn("en", settings), text)).toEqual(["pondered"]);
    expect(quotes(builtIn("en"), text)).toEqual(["breath hitched", "mind raced"]);
  });

  test("misses nothing and invents nothing in a very long paragraph", () => {
    const scan = own(
      { name: "dawn", pattern: String.raw`\bgrey dawn\b|^rey|dawn$` },
      { name: "ash", phrases: ["ash"] },
    );
    for (let shift = 0; shift < 22; shift++)
      expect(quotes(scan, " ".repeat(shift) + "grey dawn, cash ashes ".repeat(400))).toEqual(
        Array(400).fill("grey dawn"),
      );
  });
});

describe("a user's pattern", () => {
  test.each([
    ["(open", "not valid in RE2"],
    ["a(?=b)", "no lookaround"],
    ["a*", "empty string"],
    [String.raw`\b`, "empty string"],
    ["a{900}b{900}", "instructions"],
    ["[一-龥]".repeat(20), "wide character ranges"],
    ["a\0", "NUL"],
  ])("%j is refused with the reason", (pattern, reason) => {
    expect(RedLine.safeParse({ name: "mine", pattern }).error?.issues[0]?.message).toContain(reason);
    const settings = RedLineSettings.safeParse({ ...NO_CHANGES, add: [{ name: "mine", pattern }] });
    expect(settings.error?.issues[0]?.path).toEqual(["add", 0, "pattern"]);
  });

  test("is refused among too many or too large others", () => {
    const fault = (count: number, pattern: string): string | undefined => {
      const add = Array.from({ length: count }, (_, index) => ({ name: `rule-${index}`, pattern }));
      return RedLineSettings.safeParse({ ...NO_CHANGES, add }).error?.issues[0]?.message;
    };
    expect(fault(20, "ab")).toBeUndefined();
    expect(fault(21, "ab")).toContain("at most 20 patterns");
    expect(fault(4, "a{900}")).toContain("instructions in all");
  });

  test("or some phrases must be given", () => {
    expect(RedLine.safeParse({ name: "mine", phrases: [] }).error?.issues[0]?.message).toContain("needs phrases");
  });

  test("that would backtrack for ever is answered", () => {
    expect(quotes(builtIn("en", { add: [{ name: "nested", pattern: "(a+)+$" }] }), `${"a".repeat(200)}!`)).toEqual([]);
  });

  test("that takes too long is stopped and named, while built-in rules are never stopped", () => {
    let now = 0;
    vi.spyOn(Date, "now").mockImplementation(() => (now += 500));
    const text = "Her breath hitched.\n".repeat(20);
    expect(() => builtIn("en", { add: [{ name: "slow", pattern: "e.*z|e" }] })(text)).toThrow("at the rule slow");
    expect(quotes(builtIn("en"), text)).toHaveLength(20);
  });
});

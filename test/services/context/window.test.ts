import { brotliDecompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { addEntries, editBible } from "../../../services/bible/author-entries/edit-entries.js";
import { archived, handwritten } from "../../support/archive.js";
import { useLonghand } from "../../support/longhand.js";
import { tale } from "../../support/tale.js";

const longhand = useLonghand();
const context = (novel, query) => novel.get(`/context?${new URLSearchParams(query).toString()}`);
const daysIn = (text) => Array.from(text.matchAll(/<chapter>\nDay (\d+)/g), ([, day]) => Number(day));
const days = (count) => Array.from({ length: count }, (_, index) => `Day ${index + 1} dawned.`);
const prefixOf = ({ system, user }) => system + user.split("# Your part")[0];

test("planner, writer, checker and editor read the last chapters whole, from one prefix that only grows", async () => {
  tale(longhand.model, undefined, (call) => {
    if (call.agent === "summarizer")
      return { ...call.fillerJson(), storySoFar: `${call.fillerJson().storySoFar} Up to day ${call.chapter}.` };
    const rule = { kind: "rule", name: `Rule ${call.chapter}`, description: `RULE ${call.chapter}`, quote: "dawned" };
    return call.agent === "archivist" ? archived(call, { entities: [rule] }) : undefined;
  });
  const novel = await longhand.start({ chapters: 9 });
  await novel.completed();
  const prompts = (chapter) =>
    ["planner", "writer", "checker", "editor"].map((agent) => longhand.model.to(agent, chapter)[0]);

  const [planner, writer, checker, editor] = prompts(7);
  expect([prefixOf(writer), prefixOf(editor)]).toEqual([prefixOf(planner), prefixOf(checker)]);
  expect(prefixOf(checker).startsWith(prefixOf(writer))).toBe(true);
  expect(prefixOf(prompts(8)[0])).toBe(prefixOf(checker));
  expect(daysIn(prompts(8)[1].user)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(writer.user).not.toContain("Where the book is going");
  expect(JSON.stringify(checker.body).match(/point-of-view\\?"/g), "its schema is sent once").toHaveLength(1);
  const craft = JSON.stringify(editor.user.split("# Your part")[1].split("\n\n")[1]).slice(1, -1);
  const rows = await longhand.db.selectFrom("attempts").select("packedMessages").execute();
  const journaled = rows.map(({ packedMessages }) => brotliDecompressSync(packedMessages)).join();
  expect(journaled, "an agent's craft is not journaled with each call").not.toContain(craft);
  expect(journaled, "nor is a draft, for any of its readers").not.toContain("<chapter>");

  const moved = prefixOf(prompts(9)[1]);
  expect([daysIn(moved), moved.match(/Up to day \d+/g), moved.match(/RULE \d/g).length]).toEqual([
    [6, 7, 8],
    ["Up to day 5"],
    5,
  ]);

  await longhand.send("PUT", `${novel.path}/summaries/rolling/7`, { text: "What the author wants remembered." });
  expect((await context(novel, { chapter: 8 })).text).toContain("What the author wants remembered.");
});

test("on an endpoint that caches nothing, the writer has three chapters and the others one", async () => {
  tale(longhand.model);
  longhand.configure({ models: { [longhand.env.LONGHAND_MODEL]: { cache: false } } });
  await (await longhand.startFounded({ chapters: 5 })).completed();
  const shown = (agent) => daysIn(longhand.model.to(agent, 5)[0].user);
  expect(["planner", "writer", "checker"].map(shown)).toEqual([[4], [2, 3, 4], [4, 5]]);
  expect(longhand.model.to("writer", 5)[0].user).toContain("The story so far");
});

test("a lean budget or a number bounds the whole context, and a large one has room for whole chapters", async () => {
  const texts = days(6).map((day) => `${day} ${"The tide came in again. ".repeat(300)}`);
  for (const [setting, budget, shown] of [
    ["lean", 2703, []],
    [7000, 7000, [6]],
    [30_000, 30_000, [1, 2, 3, 4, 5, 6]],
  ]) {
    const novel = await handwritten(longhand, texts, { context: setting });
    const { text, tokens, ...report } = await context(novel, {});
    expect([report.budget, daysIn(text), text.includes("How the chapter before ended")]).toEqual([
      budget,
      shown,
      shown.length === 0,
    ]);
    expect(tokens).toBeLessThanOrEqual(budget);
  }
});

test("someone who returns comes with how they looked and what was last said, and a narrator with their own voice", async () => {
  const texts = days(9);
  texts[0] = "A man stood at the rail.\n\nHis beard was plaited with blue wool.";
  texts[1] = "I never trusted boats, and boats knew it.\n\nSo I walked.\n\n* * *\n\nElsewhere it snowed.";
  texts[2] = '"You owe me nine crowns," Ivo said.\n\n"Eight," said Ada, "and you may whistle for them."';
  texts[3] = "Ada thought of Ivo.";
  texts[7] = "Ada counted the lamps along the quay.";
  const novel = await handwritten(longhand, texts, { chapters: 12 });
  const add = (name, ...facts) => novel.post("entities", { kind: "character", name, facts });
  await add(
    "Ivo",
    { attribute: "look", value: "Bearded.", since: 1, quote: "plaited with blue wool" },
    { attribute: "viewpoint", value: "first", since: 2, quote: "I never trusted boats" },
  );
  await add("Ada", { attribute: "viewpoint", value: "third", since: 8, quote: "Ada counted the lamps" });
  const scenes = ["Ivo", "Ada"].map((viewpoint) => ({ viewpoint, action: "They meet." }));
  await longhand.send("PUT", `${novel.path}/plans/10`, {
    plan: { title: "Back", goal: "A meeting.", cast: [{ name: "Ivo" }], scenes },
  });

  const { text } = await context(novel, { chapter: 10 });
  expect(text).toContain(`Ivo, as the reader saw (Chapter 1):\n<passage>${texts[0]}</passage>`);
  expect(text).toContain(`Ivo, last time (Chapter 3):\n<passage>${texts[2]}</passage>`);
  expect(text).toMatch(
    /through Ivo has this voice \(Chapter 2\):\n<passage>I never trusted[^<*]*So I walked.<\/passage>/,
  );
  expect(text).toContain("through Ada has this voice, in the scene above that begins so (Chapter 8)");
});

test("however many rules a world has, the prefix is the same whatever the chapter is about", async () => {
  const novel = await handwritten(longhand, days(2));
  const rules = Array.from({ length: 45 }, (_, at) => ({
    type: "entity",
    kind: "rule",
    name: `Law${at}`,
    description: `Law${at} holds.`,
    since: 0,
  }));
  await editBible(longhand.db, novel.id, (editing) => addEntries(editing, rules));
  const worldFor = async (focus) => (await context(novel, { focus })).text.match(/^Rule: .*/gm);
  expect(await worldFor("What of Law0?")).toEqual(await worldFor("Rain."));
  expect(await worldFor("Rain.")).toHaveLength(40);
});

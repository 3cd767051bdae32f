import { expect, test } from "vitest";
import { handwritten } from "../../support/archive.js";
import { useLonghand } from "../../support/longhand.js";
import { blocker, gate } from "../../support/model.js";
import { factsOf, tale } from "../../support/tale.js";

const longhand = useLonghand();

test("a review's findings are chosen, revised paragraph by paragraph, and merged in part", async () => {
  const novel = await handwritten(longhand, [
    "The bell rang twice.\n\nThe gulls kept their own counsel.\n\nThe tide was green.\n\nShe left.",
    "At the gate she stopped.",
  ]);
  longhand.model.script = (call) => {
    if (call.agent === "checker") return { findings: [blocker("rang twice"), blocker("was green")] };
    if (call.agent === "editor")
      return {
        ...call.fillerJson(),
        strengths: [
          { quote: "kept their own counsel", why: "Dry." },
          { quote: "Not there", why: "-" },
        ],
      };
    return call.user.includes("Slow this down") ? "She left, and took her time." : "The bell rang once.";
  };
  const review = await longhand.job(await novel.post("chapters/1/review"));
  expect(review.result).toMatchObject({ verdict: "revise", strengths: [{ quote: "kept their own counsel" }] });
  expect((await novel.post("chapters/1/revise")).body.code).toBe("nothing-to-revise");

  const [bell, tide] = await novel.all("/findings");
  await longhand.send("PATCH", `${novel.path}/findings/${bell.id}`, { status: "confirmed" });
  await longhand.send("PATCH", `${novel.path}/findings/${tide.id}`, { status: "dismissed" });
  await novel.post("chapters/1/notes", { quote: "She left.", message: "Slow this down." });
  const revision = await longhand.job(await novel.post("chapters/1/revise"));
  expect(revision.result.rewrites).toMatchObject([
    { before: "The bell rang twice.", after: "The bell rang once." },
    { before: "She left." },
  ]);
  expect(longhand.model.to("writer")[1].user).toMatch(/At the gate she stopped[^]*rang once[^]*keep it.*own counsel/);
  expect((await novel.get("/chapters/1")).version).toBe(1);

  const { text } = await novel.get("/chapters/1");
  await novel.put(1, { text: text.replace("twice", "thrice"), baseVersion: 1 });
  expect((await novel.post("chapters/1/merge", { jobId: revision.id })).body.code).toBe("stale-rewrite");
  const { body } = await novel.post("chapters/1/merge", { jobId: revision.id, rewrites: [2] });
  expect(body).toMatchObject({
    via: "revision",
    text: text.replace("twice", "thrice").replace("She left.", "She left, and took her time."),
  });
  expect((await novel.all("/authorship"))[0]).toMatchObject({ model: 4, person: 16 });

  const again = await longhand.job(await novel.post("chapters/1/review"));
  expect(again.result.findings.map(({ quote }) => quote)).not.toContain("was green");
});

test("a rename goes through text, bible and plans without a call, and spares longer names and plain words", async () => {
  const texts = [
    "Will rows. Will wears red. Willa rows. They will see Will Point. Will you come?",
    "WILL, they shouted. Will wears blue.",
  ];
  tale(longhand.model, (call) => texts[call.chapter - 1] ?? "Nobody came.");
  const novel = await longhand.start({ chapters: 2, premise: "The ferryman, Will, grows old" });
  await novel.completed();
  await novel.post("entities", { kind: "place", name: "Will Point" });
  const { id, facts } = (await novel.get("/bible")).entities.find(({ name }) => name === "Will");
  await novel.post(`entities/${id}/facts`, { attribute: "age", value: "sixty", since: 2 });
  await longhand.send("DELETE", `${novel.path}/facts/${facts[0].id}`);
  const { body: stray } = await novel.post("entities", { kind: "character", name: "Tobit" });
  await longhand.send("DELETE", `${novel.path}/entities/${stray.id}`);
  await novel.post("chapters/1/notes", { quote: "Will wears red.", message: "Too bright." });
  await novel.post("override", { text: "Keep Will, the ferryman, quiet.", character: "Will" });
  const { length } = longhand.model.calls;

  const request = { from: "Will", to: "Tobit" };
  expect((await novel.post("rename", { ...request, preview: true })).body.chapters).toMatchObject([
    { chapter: 1 },
    { chapter: 2 },
  ]);
  expect((await novel.post("rename", { from: "Will", to: "Willa" })).body.code).toBe("name-taken");
  await longhand.send("PUT", `${novel.path}/release`, { through: 1 });
  expect((await novel.post("rename", request)).body.code).toBe("chapter-released");
  await longhand.send("PUT", `${novel.path}/release`, { through: 0 });
  expect((await novel.post("rename", request)).status).toBe(200);

  expect((await novel.get("/chapters/1")).text).toBe(
    "Tobit rows. Tobit wears red. Willa rows. They will see Will Point. Will you come?",
  );
  expect((await novel.get("/chapters/2")).text).toBe("TOBIT, they shouted. Tobit wears blue.");
  expect([await factsOf(novel, "Tobit"), await factsOf(novel, "Will")]).toEqual([
    { coat: "red", age: "sixty" },
    undefined,
  ]);
  expect(await novel.all("/findings")).toMatchObject([{ quote: "Tobit wears red.", outdated: false }]);
  expect((await novel.get("/search?q=Tobit")).items).toHaveLength(2);
  expect(longhand.model.calls).toHaveLength(length);

  await novel.post("resume", { chapters: 3 });
  await novel.completed();
  expect(longhand.model.to("planner", 3)[0].user.replace(/Will (Point|you)/g, "")).not.toMatch(/\bWill\b/);
});

test("a main character's rename carries their card, and their given name alone", async () => {
  const novel = await longhand.startFounded();
  await novel.completed();
  const before = await novel.get("/bible");
  const { name, card } = before.entities.find((entity) => entity.card?.role === "protagonist");
  await novel.put(1, { text: `${name} came. Then ${name.split(" ")[0]} went.`, baseVersion: 1 });
  await novel.post("pause");
  await novel.post("rename", { from: name, to: "Zillah Voss" });
  expect((await novel.get("/chapters/1")).text).toBe("Zillah Voss came. Then Zillah went.");
  const after = await novel.get("/bible");
  expect(after.entities.find((entity) => entity.name === "Zillah Voss").card.role).toBe(card.role);
  expect(JSON.stringify([after, await novel.get("/foundation")])).not.toContain(name);
  expect(after.relationships.filter(({ from }) => from === "Zillah Voss").length).toBeGreaterThan(0);
});

test("a rename counts the old forms that it leaves", async () => {
  const novel = await handwritten(longhand, [
    "Edie Garrick met Tom Garrick. Miss Garrick, said Edie. 沈青禾来了，青禾笑了。",
  ]);
  for (const name of ["Edie Garrick", "Tom Garrick", "沈青禾"])
    await novel.post("entities", { kind: "character", name });
  const leftBy = async (request) => (await novel.post("rename", { ...request, preview: true })).body.left;
  expect(await leftBy({ from: "Edie Garrick", to: "Maud" })).toEqual([{ name: "Garrick", count: 1 }]);
  expect(await leftBy({ from: "Edie Garrick", to: "Maud Garrick" })).toEqual([]);
  expect(await leftBy({ from: "沈青禾", to: "周野" })).toEqual([{ name: "青禾", count: 1 }]);
  expect(await leftBy({ from: "沈青禾", to: "周野", also: [{ from: "青禾", to: "阿野" }] })).toEqual([]);
});

test("a name that was changed at the foundation is not shown to its redo", async () => {
  const novel = await longhand.start({ checkpoints: {} });
  await novel.checkpoint();
  const { name } = (await novel.get("/bible")).entities.find((entity) => entity.card?.role === "protagonist");
  await novel.post("rename", { from: name, to: "Zillah Voss" });
  await novel.post("override", { text: "Change nothing else." });
  await expect.poll(() => longhand.model.to("character-designer")).toHaveLength(2);
  const [earlier] = /<earlier>[^]*<\/earlier>/.exec(longhand.model.to("character-designer")[1].user);
  expect(earlier).toContain("Zillah Voss");
  expect(earlier).not.toContain(name);
});

test("a note finds words that were copied across indented paragraphs", async () => {
  const novel = await handwritten(longhand, [
    "\u3000\u3000船到了。\n\u3000\u3000他没动。\n\u3000\u3000船到了。\n\u3000\u3000他没动。",
  ]);
  const { text } = await novel.get("/chapters/1");
  const start = text.lastIndexOf("船");
  const { body } = await novel.post("chapters/1/notes", { quote: "船到了。\n\n他没动。", start, message: "太平。" });
  expect(body).toMatchObject({ start, end: text.length, quote: text.slice(start) });
});

test("a new secret is refused the name of another", async () => {
  const novel = await longhand.start({ start: false });
  const add = (truth) => novel.post("secrets", { name: "The will", truth, since: 0, isNew: true });
  await add("It is forged.");
  expect((await add("It is lost.")).body.code).toBe("name-taken");
  expect((await novel.get("/bible")).secrets).toMatchObject([{ truth: "It is forged." }]);
});

test("a rename reaches the rules and belongings that bear the name", async () => {
  const text = "Tom Rudd rows. Tom's watch has stopped. 林舟的剑在林舟山。";
  const novel = await longhand.start({ start: false });
  await novel.put(1, { text, baseVersion: 0 });
  for (const [kind, names] of Object.entries({
    character: ["Tom Rudd", "林舟"],
    rule: ["Tom Rudd rows"],
    item: ["Tom's watch", "林舟的剑"],
    place: ["林舟山"],
  }))
    for (const name of names) await novel.post("entities", { kind, name });
  await longhand.send("PATCH", `${novel.path}/matter`, { printed: { back: "Tom Rudd will return." } });
  await novel.post("rename", { from: "Tom Rudd", to: "Bill Hay" });
  expect((await novel.get("/matter")).printed.back).toBe("Bill Hay will return.");
  await novel.post("rename", { from: "林舟", to: "周野" });

  expect((await novel.get("/chapters/1")).text).toBe("Bill Hay rows. Bill's watch has stopped. 周野的剑在林舟山。");
  expect((await novel.get("/bible")).entities.map(({ name }) => name).sort()).toEqual(
    ["Bill Hay", "Bill Hay rows", "Bill's watch", "周野", "周野的剑", "林舟山"].sort(),
  );
});

test("an override can be changed, and shows the calls that it reached and whether it was obeyed", async () => {
  tale(longhand.model, (call) => (call.chapter === 2 ? "A gull cried." : "It was quiet."));
  const novel = await longhand.start({ chapters: 2, start: false, onBlocked: "continue" });
  const {
    body: { id },
  } = await novel.post("override", { text: 'Do not use the word "crow".', forbid: ["raven"] });
  const path = `/overrides/${id}`;
  const { body } = await longhand.send("PATCH", novel.path + path, { text: 'Do not use the word "gull".' });
  expect(body).toMatchObject({ forbid: ["raven", "gull"], earlier: [{ forbid: ["raven", "crow"] }] });
  await novel.post("resume");
  await novel.completed();

  const { calls, chapters } = await novel.get(path);
  expect(calls).toHaveLength(longhand.model.calls.filter(({ user }) => user.includes('the word "gull"')).length);
  expect(chapters).toMatchObject([
    { chapter: 1, verdict: "obeyed" },
    { chapter: 2, verdict: "disobeyed", findings: [{ quote: "gull" }] },
  ]);
});

test("what the author accepted or rejected of someone stays so after a rename", async () => {
  tale(longhand.model, () => "Ivo wears red. Ivo dies.");
  const novel = await longhand.startFounded({ proposals: "all" });
  await novel.completed();
  const death = (await novel.all("/proposals")).find(({ gist }) => gist.includes("dead"));
  await novel.post("proposals/decisions", { accept: "all", reject: [death.id] });

  expect((await novel.post("rename", { from: "Ivo", to: "Lev" })).status).toBe(200);
  expect([await factsOf(novel, "Lev"), await novel.all("/proposals")]).toEqual([{ coat: "red" }, []]);
});

test("of two merged entries, one cannot be renamed to the other until it is a plain alias", async () => {
  const novel = await handwritten(longhand, ["Quist rows."]);
  const { body: quist } = await novel.post("entities", { kind: "character", name: "Quist" });
  const { body: marlow } = await novel.post("entities", { kind: "character", name: "Marlow" });
  await novel.post("merges", { name: "Quist", is: "Marlow", since: 1 });
  const rename = () => novel.post("rename", { from: "Quist", to: "Marlow" });
  expect((await rename()).body).toMatchObject({ code: "name-taken", detail: expect.stringContaining("alias") });

  await longhand.send("DELETE", `${novel.path}/entities/${quist.id}`);
  await novel.post(`entities/${marlow.id}/aliases`, { name: "Quist", since: 0 });
  await rename();
  expect((await novel.get("/chapters/1")).text).toBe("Marlow rows.");
});

test("a word that is forbidden for one character is free in a chapter without them", async () => {
  const novel = await longhand.start({ start: false });
  await novel.post("override", { text: "Ivo keeps calm.", character: "Ivo", forbid: ["damn"] });
  const isBlocked = async (text) =>
    (await novel.post("check", { chapter: 1, text })).body.findings.some(({ rule }) => rule === "forbidden");
  expect([await isBlocked("Ivo said damn."), await isBlocked("Mara said damn.")]).toEqual([true, false]);
});

test("the author's blurb and chapter title outlast the audit and the publisher, and a title can be cleared", async () => {
  const held = gate();
  longhand.model.script = (call) => {
    if (call.agent !== "writer") return undefined;
    if (longhand.model.to("writer", call.chapter).length > 1)
      return `“Speak up,” she said, in chapter ${call.chapter}.`;
    const text = `Nobody spoke in chapter ${call.chapter}.`;
    return call.chapter === 2 ? held.passed.then(() => text) : text;
  };
  const novel = await longhand.startFounded({
    chapters: 2,
    craft: { audit: { length: null, dialogue: { least: 0.1, most: 0.9 } } },
  });
  await expect.poll(() => longhand.model.to("writer", 2).length).toBe(1);
  await novel.put(1, { text: "Nobody spoke in chapter 1.", title: "Mine", baseVersion: 1 });
  await longhand.send("PATCH", novel.path, { blurb: "My own blurb." });
  held.open();
  expect((await novel.completed()).blurb).toBe("My own blurb.");
  const { title, text, version: baseVersion } = await novel.get("/chapters/1");
  expect([title, text]).toEqual(["Mine", "“Speak up,” she said, in chapter 1."]);
  expect((await novel.put(1, { text, title: "", baseVersion })).body.title).toBe("");
});

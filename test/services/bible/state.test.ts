import { expect, test } from "vitest";
import { fenced } from "../../../rehearsal/asked.js";
import { archived, person, tell } from "../../support/archive.js";
import { useLonghand } from "../../support/longhand.js";
import { useReadBook } from "../../support/read-book.js";

const longhand = useLonghand();
const { done } = useReadBook(longhand);
const fact = (entity, attribute, value, more = {}) => ({ entity, attribute, value, quote: entity, ...more });
const viewpoints = [{ name: "Ada", person: "third", quote: "Ada" }];
const theft = { name: "The theft", truth: "Ben took the ring.", knownBy: ["Ada"], quote: "Ada" };

const CHAPTERS = {
  "On Monday Ada met Ben and Cy. “Salt before sugar,” said Ben.": {
    calendar: { days: 0, time: "Monday", quote: "On Monday" },
    viewpoints,
    entities: ["Ada", "Ben", "Cy"].map((name) => person(name)),
    facts: [
      fact("Ada", "mood", "cross"),
      fact("Ada", "injury", "a cut hand"),
      fact("Ben", "injury", "a bruise", { days: 3 }),
      fact("Cy", "scar", "one finger gone"),
      fact("Cy", "look", "square-faced"),
      fact("Cy", "voice", "gruff"),
    ],
    appointments: [
      { name: "burial", what: "Burial at ten.", days: 1, quote: "Ada" },
      { name: "trial", what: "Trial at noon.", days: 30, quote: "Ada" },
    ],
    verbatim: [{ entity: "Ben", name: "motto", quote: "salt, before sugar" }],
    secrets: [{ ...theft, keptFrom: ["Cy"] }],
  },
  "Long ago Ada was glad.": {
    calendar: { isFlashback: true, days: 4000, time: "long ago", quote: "Long ago" },
    facts: [fact("Ada", "mood", "glad")],
  },
  "By Saturday Ada was whole, and told Ben and Cy and the town.": {
    calendar: { days: 5, time: "Saturday", quote: "By Saturday" },
    viewpoints,
    ended: [fact("Ada", "injury")],
    appointments: [{ name: "[Burial]", isOver: true, quote: "Ada" }],
    secrets: [{ ...theft, isPublic: true }],
  },
};

async function readBook() {
  longhand.model.script = (call) =>
    call.agent === "archivist" ? archived(call, CHAPTERS[fenced(call.user, "chapter").trim()]) : undefined;
  const texts = Object.keys(CHAPTERS).map((text, at) => `Chapter ${at + 1}\n\n${text}`);
  const novel = await longhand.imported(texts.join("\n\n"));
  await novel.post("resume");
  await novel.completed();
  return novel;
}

const contextOf = async (novel, chapter) =>
  (await novel.get(`/context?chapter=${chapter}&focus=Ada, Ben and Cy recall the motto`)).text;
const daysOf = async (novel) => (await novel.get("/calendar")).times.map(({ since, day }) => [since, day]);

test("a writer is told what holds and since when, and the calendar follows the author's edits and moves", async () => {
  const novel = await readBook();
  const [early, late] = [await contextOf(novel, 3), await contextOf(novel, 4)];
  expect(early).toContain("injury: a cut hand (Chapter 1)");
  expect(early).toContain("Chapter 1 ended on day 1: Monday\n- [burial] On day 2: Burial at ten.");
  expect(early).toContain("Ben took the ring. Known to Ada. Kept from Cy, as of chapter 1.\n");
  expect(longhand.model.to("archivist", 3)[0].user).toMatch(
    /mood: cross[^]*a cut hand[^]*verbatim: motto[^]*Kept from Cy[^]*\[burial]/,
  );

  expect(late).toContain("Looks: square-faced\nSpeaks: gruff\nscar: one finger gone");
  expect(late).toContain("Chapter 3 ended on day 6: Saturday\n- [trial] On day 31");
  expect(late).toContain("Ben took the ring. No longer a secret.\n");
  expect(late).not.toMatch(/cross|cut hand|bruise|Burial|viewpoint:/);
  expect(await contextOf(novel, 40)).toContain("Ben, motto (chapter 1): Salt before sugar\n");

  const ada = (await novel.get("/bible")).entities.find(({ name }) => name === "Ada");
  expect((await novel.get(`/entities/${ada.id}`)).history.map(({ value }) => value)).toEqual([
    "cross",
    "a cut hand",
    "",
  ]);
  const narrated = longhand.db.selectFrom("facts").select("since").where("entityId", "=", ada.id);
  expect(await narrated.where("attribute", "=", "viewpoint").orderBy("since").execute()).toEqual([
    { since: 1 },
    { since: 3 },
  ]);

  await done(novel, novel.post("calendar", { since: 1, daysPassed: 2, time: "Wednesday" }), 201);
  expect(await daysOf(novel)).toEqual([
    [1, 3],
    [3, 8],
  ]);
  await done(novel, novel.post("chapters/3/move", { to: 2 }));
  expect(await daysOf(novel)).toEqual([
    [1, 3],
    [2, 8],
  ]);
  await done(novel, novel.put(2, { text: "Ada slept.", baseVersion: 1 }));
  expect(await novel.get("/calendar")).toMatchObject({ today: 3, appointments: [{ day: 4 }, { day: 33 }] });
  await done(novel, novel.post("appointments", { name: "Trial", what: "", since: 3 }), 201);
  expect((await novel.get("/calendar")).appointments).toMatchObject([{ name: "burial" }]);
  expect((await novel.post("calendar", { since: 1, daysPassed: -1 })).status).toBe(400);
  expect(JSON.stringify(await novel.all("/impacts"))).not.toContain("viewpoint");
});

test("the author says from whom a secret is kept, makes it public and takes that back; a merge keeps both descriptions", async () => {
  const novel = await longhand.start({ start: false });
  const add = (name, description, value) =>
    novel.post("entities", { kind: "character", name, description, facts: [{ attribute: "look", value, since: 0 }] });
  await add("The corpse", "Found in the river.", "Square-faced.");
  await add("Tian", "A deckhand.", "Young in the photograph.");
  expect((await novel.post("merges", { name: "The corpse", is: "Tian", since: 2 })).body.description).toBe(
    "A deckhand. The corpse: Found in the river. Square-faced.",
  );

  const secret = async (body) => (await novel.post("secrets", { name: "Debt", truth: "It is paid.", ...body })).body;
  await secret({ knownBy: ["Tian"], since: 1 });
  expect(await secret({ keptFrom: ["Tian"], since: 3 })).toMatchObject({ knownBy: [], keptFrom: [{ since: 3 }] });
  expect(await secret({ isPublic: true, since: 4 })).toMatchObject({ keptFrom: [], madePublic: { since: 4 } });
  expect((await novel.get("/bible?asOf=3")).secrets).toMatchObject([{ madePublic: null }]);
  expect((await novel.get("/context?chapter=30&focus=Tian")).text).not.toContain("It is paid.");
  expect(await secret({ isPublic: false, since: 4 })).toMatchObject({ keptFrom: [{ since: 3 }], madePublic: null });
  expect((await secret({ knownBy: ["Tian"], keptFrom: ["The corpse"], since: 5 })).status).toBe(400);
});

test("a thread that was found while writing is given a meaning and a window with the next outlines", async () => {
  const boots = { name: "The boots", change: "planted", note: "A child's boots.", quote: "boots" };
  const meaning = { name: "[the boots]", payoff: "He has a ward.", dueFrom: 1, dueBy: 99 };
  tell(longhand.model, [["Small boots stood there.", { threads: [boots] }]], (call) => {
    if (call.agent !== "plotter" || !call.user.includes("what they mean: The boots")) return undefined;
    return { ...call.fillerJson(), threads: call.user.includes("still lacks") ? [meaning] : [] };
  });
  const novel = await longhand.startFounded();
  await novel.completed();
  await novel.post("resume", { chapters: 3, checkpoints: { foundation: false, everyChapters: 0, plans: true } });
  await novel.checkpoint();
  expect((await novel.get("/bible")).threads).toMatchObject([
    { name: "The boots", status: "planted", payoff: "He has a ward.", dueFrom: 2, dueBy: 3 },
  ]);
  expect(longhand.model.to("planner", 2)[0].user).toContain("Intended payoff: He has a ward.");

  await done(novel, novel.put(1, { text: "Nothing stood there.", baseVersion: 1 }));
  await expect.poll(async () => (await novel.get("/bible")).threads).toEqual([]);
});

import { expect, test, vi } from "vitest";
import { useLonghand } from "../../support/longhand.js";
import { gate } from "../../support/model.js";
import { tale } from "../../support/tale.js";

const longhand = useLonghand();

const BOOK = "Chapter 1\n\nMara rows. Ivo wears red.\n\nChapter 2\n\nIvo dies. The river goes on without him.\n";

async function readBook() {
  tale(longhand.model);
  const novel = await longhand.imported(BOOK);
  await novel.post("read");
  await vi.waitFor(async () => expect((await novel.get()).chaptersRead).toBe(2), { timeout: 60_000, interval: 200 });
  return novel;
}

const atEnd = (text, more) => ({ kind: "continue", chapter: 3, text, start: text.length, end: text.length, ...more });
const optionOf = ({ user }) =>
  /another has the likeliest|stays close/.test(user) ? 2 : /several versions/.test(user) ? 3 : 1;

test("three options stream side by side, know the book and the unsaved text, and change nothing", async () => {
  const novel = await readBook();
  const before = await novel.get("/contents");
  const { open, passed } = gate();
  longhand.model.script = async (call) => {
    call.say(`Sure! Here is the continuation:\n\nThe oar slipped ${optionOf(call)} times.`);
    await passed;
    return call.say(" She let it go.").finish();
  };
  const started = await novel.post(
    "assists",
    atEnd("Mara took the boat out alone.", { instruction: "She loses an oar" }),
  );
  const streamed = () => longhand.db.selectFrom("events").select("body").where("novelId", "=", novel.id).execute();
  await expect.poll(async () => (await streamed()).filter(({ body }) => body.type === "job-text")).toHaveLength(3);
  open();
  const job = await longhand.job(started);
  expect(job.result.options.map(({ text }) => text)).toEqual(
    [1, 2, 3].map((times) => `The oar slipped ${times} times. She let it go.`),
  );
  expect(job.result.options[0].replacement).toBe("\n\nThe oar slipped 1 times. She let it go.");
  expect(job.usage.calls).toBe(3);
  const { prompt, chapter } = longhand.model.to("writer")[0];
  expect(chapter).toBe(3);
  for (const part of ["The river goes on without him.", "Mara took the boat out alone.", "She loses an oar"])
    expect(prompt).toContain(part);
  const stream = (await longhand.send("GET", `/jobs/${job.id}/events`)).body;
  for (const step of [1, 2, 3]) expect(stream).toContain(`"step":${step},"text":"The oar slipped ${step} times."`);
  expect(stream).not.toContain("Sure");
  expect(await novel.get("/contents")).toEqual(before);
});

test("an option in which the dead act is asked for again and then dropped, unless the author has them act", async () => {
  const novel = await readBook();
  const ghost = "Ivo walked into the kitchen and poured himself a cup of tea.";
  longhand.model.script = (call) =>
    optionOf(call) === 1 && call.user.includes("turned down") ? "Nobody came into the kitchen." : ghost;
  const { result } = await longhand.job(await novel.post("assists", atEnd("Mara sat down.", { count: 2 })));
  expect(result.options).toMatchObject([{ number: 1, text: "Nobody came into the kitchen." }]);
  expect(result.dropped).toEqual([{ number: 2, reason: expect.stringContaining("Ivo") }]);

  const haunted = atEnd("Ivo opened the door and smiled at her.", { count: 1 });
  expect((await longhand.job(await novel.post("assists", haunted))).result.options).toMatchObject([{ text: ghost }]);
});

test("one word or a long selection is rewritten in its place", async () => {
  const novel = await readBook();
  longhand.model.script = () => "trudged";
  const text = "Mara walked home.";
  const word = { kind: "rewrite", chapter: 2, text, start: 4, end: 12, count: 1 };
  expect((await longhand.job(await novel.post("assists", word))).result).toMatchObject({
    start: 5,
    end: 11,
    options: [{ text: "trudged", replacement: "trudged" }],
  });

  longhand.model.script = () => "Slowly, and in the dark,";
  for (const within of [
    { start: 0, end: 4 },
    { kind: "continue", start: 4, end: 4 },
  ])
    expect(await longhand.job(await novel.post("assists", { ...word, ...within }))).toMatchObject({
      usage: { calls: 1 },
      result: { options: [{ text: "Slowly, and in the dark," }] },
    });

  longhand.model.script = () => undefined;
  const { options } = (await longhand.job(await novel.post("assists", { ...word, kind: "expand", start: 0, end: 17 })))
    .result;
  expect(options[0].text.length).toBeGreaterThan(100);

  await longhand.job(await novel.post("assists", { ...word, kind: "expand", instruction: "To about 200 words." }));
  expect(longhand.model.calls.at(-1).user.match(/about \d+ words/g)).toEqual(["about 200 words"]);

  const half = (name) =>
    Array.from({ length: 100 }, (_, at) => `The ${name} number ${at} went by the quay at dusk.`).join("\n\n");
  const long = `${half("barge")}\n\n* * *\n\n${half("ferry")}`;
  longhand.model.script = ({ user }) =>
    /<passage>\nThe barge number 0/.test(user) ? "Barges went by." : "Ferries did too.";
  const cut = { kind: "shorten", chapter: 3, text: long, start: 0, end: long.length, count: 1 };
  expect((await longhand.job(await novel.post("assists", cut))).result.options[0].text).toBe(
    "Barges went by.\n\n* * *\n\nFerries did too.",
  );

  const replies = ['"Barges went by."', "渡船也过去了。", "Ferries did too."];
  longhand.model.script = () => replies.shift();
  expect(await longhand.job(await novel.post("assists", cut))).toMatchObject({
    usage: { calls: 3 },
    result: { options: [{ text: "Barges went by.\n\n* * *\n\nFerries did too." }] },
  });
});

test("beats in the other language are written in the book's, and stay the model's in a chapter that is inserted", async () => {
  const novel = await longhand.imported(BOOK);
  const text = "The oar slipped out of her hands.";
  const replies = ["船桨从她冰冷的手里滑了出去，顺着河水越漂越远，她只是看着。", text];
  longhand.model.script = ({ agent }) => (agent === "writer" ? replies.shift() : undefined);
  const asked = atEnd("", { count: 1, instruction: "她一个人划船出去，在河心丢了一支桨，却没有去捞。" });
  expect((await longhand.job(await novel.post("assists", asked))).result.options).toMatchObject([{ text }]);
  await novel.post("chapters", { after: 2, text });
  expect((await novel.all("/authorship")).at(-1)).toMatchObject({ chapter: 3, model: 7, person: 0 });
});

test("what is taken from an option stays the model's in the authorship record, after a move and a fork too", async () => {
  const novel = await readBook();
  const { script } = longhand.model;
  const replies = [
    "The oar slipped out of her cold hands. A heron watched it go.",
    "She rowed grimly toward the far bank.",
  ];
  longhand.model.script = (call) => (call.agent === "writer" ? replies.shift() : script(call));
  const own = "She rowed slowly toward the far bank.";
  await longhand.job(await novel.post("assists", atEnd(own, { count: 1 })));
  await longhand.job(
    await novel.post("assists", { kind: "rewrite", chapter: 3, text: own, start: 0, end: own.length, count: 1 }),
  );
  await novel.post("chapters", { after: 0, text: "A preface." });

  await novel.put(4, {
    text: "She rowed grimly toward the far bank. The oar slipped out of her wet hands.",
    baseVersion: 0,
  });
  const record = { chapter: 4, model: 8, person: 7, imported: 0 };
  expect((await novel.all("/authorship")).at(-1)).toMatchObject(record);
  const fork = longhand.novelOf((await novel.post("fork", { atChapter: 4 })).body.id);
  expect((await fork.all("/authorship")).at(-1)).toMatchObject(record);
});

test("ideas name the open threads that they grow from, differ from the last ones, and can be made the plan", async () => {
  const novel = await readBook();
  await novel.post("threads", { name: "the red coat", setup: "Ivo's coat was never found.", planted: { since: 2 } });
  const idea = (title, threads) => ({
    title,
    happens: `${title} happens.`,
    leadsTo: "A spoiler.",
    threads,
    cast: ["Mara"],
  });
  const replies = [
    { ideas: [idea("A storm", []), idea("A stranger", ["a made-up thread"])] },
    { ideas: [idea("The coat", ["[the red coat]"]), idea("The pawnshop", ["the red coat", "a made-up thread"])] },
  ];
  longhand.model.script = () => replies.shift();
  const asked = atEnd("", { kind: "ideas", count: 2 });
  const { options } = (await longhand.job(await novel.post("assists", asked))).result;
  expect(options).toMatchObject([
    { text: "The coat\n\nThe coat happens.\n\nA spoiler.", threads: ["the red coat"] },
    { title: "The pawnshop", threads: ["the red coat"] },
  ]);
  expect(JSON.stringify(options[0].plan)).not.toContain("spoiler");
  expect((await longhand.send("PUT", `${novel.path}/plans/3`, { plan: options[1].plan })).status).toBe(200);

  await longhand.job(await novel.post("assists", asked));
  expect(longhand.model.calls.at(-1).user).toContain("- The coat: The coat happens.");
  await longhand.job(await novel.post("assists", atEnd("", { count: 1 })));
  expect(longhand.model.calls.at(-1).user).toContain("The pawnshop happens.");
});

test("an assist stops when it is cancelled, and waits when the budget is spent", async () => {
  const novel = await readBook();
  longhand.model.script = (call) => call.say("The oar");
  const { body } = await novel.post("assists", atEnd("Mara sat.", { count: 1 }));
  await vi.waitFor(() => expect(longhand.model.to("writer")).toHaveLength(1), { timeout: 30_000 });
  await longhand.send("POST", `/jobs/${body.jobId}/cancel`);
  await longhand.model.to("writer")[0].closed;

  const poor = await longhand.start({ start: false, budget: { tokens: 10 } });
  expect(await longhand.job(await poor.post("assists", atEnd("Mara sat.", { chapter: 1 })))).toMatchObject({
    status: "waiting",
    checkpoint: { kind: "budget" },
  });
  expect(longhand.model.to("writer")).toHaveLength(1);
});

test("a selection that cannot be is refused, with the field at fault", async () => {
  const novel = await longhand.imported(BOOK);
  const sound = { kind: "rewrite", chapter: 1, text: "Go 🚣 now.", start: 0, end: 2 };
  for (const [change, path] of [
    [{ end: 99 }, "end"],
    [{ start: 3 }, "start"],
    [{ end: 4 }, "end"],
    [{ start: 2, end: 3 }, "end"],
    [{ count: 4 }, "count"],
  ])
    expect((await novel.post("assists", { ...sound, ...change })).body).toMatchObject({
      status: 400,
      errors: [{ path }],
    });
  expect((await novel.post("assists", { ...sound, chapter: 4 })).status).toBe(404);
  expect(longhand.model.calls).toEqual([]);
});

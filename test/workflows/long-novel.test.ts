import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { historiesOf, useLonghand } from "../support/longhand.js";
import { gate } from "../support/model.js";

const longhand = useLonghand();
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

test("a 45-chapter novel goes through continue-as-new, and no command racing it is lost or reordered", async () => {
  longhand.configure({ agents: { editor: { enabled: false } } });
  const nearTheEnd = gate();
  const lastChapters = { 20: gate(), 40: gate() };
  longhand.model.script = ({ agent, chapter }) =>
    agent === "planner" && chapter === 45
      ? nearTheEnd.passed
      : agent === "checker"
        ? lastChapters[chapter]?.passed
        : undefined;
  const novel = await longhand.start({ chapters: 45 });
  const handle = longhand.workflow(novel);
  const sent = { raw: 0, http: 0 };

  const senders = {
    raw: (body) => handle.signal("override", body),
    http: async (body) => expect((await novel.post("override", body)).status).toBe(202),
  };

  // Each sender keeps going from a run's last chapter until the next run has had some of its commands.
  const currentRun = async () => (await handle.describe()).runId;
  for (const boundary of [20, 40]) {
    await expect.poll(() => longhand.model.to("checker", boundary).length, { timeout: 400_000 }).toBe(1);
    const ending = await currentRun();
    lastChapters[boundary].open();
    const keepSending = async ([sender, send]) => {
      for (let after = 0; after < 10; after += Number((await currentRun()) !== ending)) {
        await send({ text: `${sender} ${++sent[sender]}`, chapter: 4000 });
        await sleep(25);
      }
    };
    await Promise.all(Object.entries(senders).map(keepSending));
  }
  await expect.poll(async () => (await novel.all("/commands")).length).toBe(sent.raw + sent.http);
  nearTheEnd.open();
  expect((await novel.completed()).chaptersDone).toBe(45);

  const commands = await novel.all("/commands");
  const stored = (await longhand.db.selectFrom("overrides").select("text").orderBy("seq").execute()).map(
    ({ text }) => text,
  );
  expect(commands.map(({ body }) => body.text)).toEqual(stored);
  for (const [sender, count] of Object.entries(sent)) {
    expect(stored.filter((text) => text.startsWith(sender))).toEqual(
      upTo(count).map((number) => `${sender} ${number}`),
    );
  }

  const histories = await historiesOf(longhand, novel);
  expect(histories.length).toBeGreaterThanOrEqual(3);

  expect((await novel.all("/chapters")).map(({ number, version }) => [number, version])).toEqual(
    upTo(45).map((number) => [number, 1]),
  );
  expect(longhand.model.to("writer").map(({ chapter }) => chapter)).toEqual(upTo(45));
  const arcs = longhand.model
    .to("plotter")
    .flatMap(({ user }) => /This arc is chapters (\d+ to \d+)/.exec(user)?.[1] ?? []);
  expect(arcs).toEqual(["1 to 9", "10 to 18", "19 to 27", "28 to 36", "37 to 45"]);
}, 900_000);

import fc from "fast-check";
import { expect, test } from "vitest";
import { listChapters } from "../../../db/chapters/chapters.js";
import { readCounts } from "../../../db/context/memories.js";
import { getNovel } from "../../../db/novels/novels.js";
import { useLonghand } from "../../support/longhand.js";
import { factsOf, tale } from "../../support/tale.js";

const longhand = useLonghand();

test("a character who died in chapter 4 is alive again after a rewind to 2, and the shelf has all that was", async () => {
  const first = ["Lev rows.", "Lev wears red.", "A heron stood by.", "Lev dies."];
  tale(longhand.model, (call) => first[call.chapter - 1]);
  const novel = await longhand.startFounded({ chapters: 4 });
  await novel.completed();
  for (const [chapter, quote] of [
    [1, "rows"],
    [4, "Lev"],
  ]) {
    const { body: note } = await novel.post(`chapters/${chapter}/notes`, { quote, message: "Wrong." });
    await longhand.send("PATCH", `${novel.path}/findings/${note.id}`, { status: "forwarded" });
  }
  const [bible, { length }] = [await novel.get("/bible?asOf=2"), longhand.model.calls];

  const { status, body } = await novel.post("rewind", { toChapter: 2 });
  expect([status, await novel.get()]).toMatchObject([200, { status: "paused", chaptersDone: 2 }]);
  expect([await novel.get("/bible"), await factsOf(novel, "Lev", 4)]).toEqual([bible, { coat: "red" }]);
  const retracted = (await novel.all("/changes")).filter(
    ({ action, kind }) => action === "retracted" && kind === "fact",
  );
  expect(retracted).toContainEqual(
    expect.objectContaining({ maker: "author", chapter: 4, gist: "Lev · status: dead" }),
  );
  expect((await novel.get("/search?q=heron")).items).toEqual([]);
  expect((await novel.get("/context?chapter=5&focus=A heron, and Lev dies")).text).not.toMatch(/heron|Lev dies|dead/);
  expect((await longhand.send("GET", `${novel.path}/plans/3`)).status).toBe(404);

  const repairs = async () => (await novel.all("/overrides")).filter(({ withdrawnAt }) => !withdrawnAt);
  const [finding, other] = await novel.all("/findings");
  expect([other, await repairs()]).toMatchObject([undefined, [{ findingId: finding.id, fromChapter: 3 }]]);
  await longhand.send("PATCH", `${novel.path}/findings/${finding.id}`, { status: "dismissed" });
  expect(await repairs()).toEqual([]);

  const shelf = longhand.novelOf(body.shelfId);
  expect((await longhand.all("/novels")).map(({ id }) => id)).not.toContain(shelf.id);
  expect((await longhand.get("/novels?place=shelf")).items).toMatchObject([
    { id: shelf.id, copyOf: novel.id, chaptersDone: 4 },
  ]);
  expect([await factsOf(shelf, "Lev"), (await shelf.get("/search?q=heron")).items.length]).toEqual([
    { coat: "red", status: "dead" },
    1,
  ]);
  expect((await shelf.post("entities", { kind: "item", name: "x" })).body.code).toBe("novel-on-shelf");
  expect(longhand.model.calls).toHaveLength(length);
  expect([await shelf.all("/calls"), (await novel.all("/calls")).length]).toEqual([[], length]);

  tale(longhand.model, (call) => `Lev rows. It was day ${call.chapter}.`);
  await novel.post("resume");
  await novel.completed();
  expect(longhand.model.calls.slice(length).filter(({ prompt }) => /heron|Lev dies/.test(prompt))).toEqual([]);
  expect((await novel.all("/chapters/4/versions")).map(({ text }) => text)).toEqual([
    "Lev dies.",
    "Lev rows. It was day 4.",
  ]);
});

test("a fork goes its own way with nothing spent, and released chapters stop a rewind until they are unlocked", async () => {
  tale(longhand.model, (call) => (call.chapter === 2 ? "Lev dies." : "Lev rows."));
  const novel = await longhand.start({ chapters: 2 });
  await novel.completed();
  await longhand.send("PUT", `${novel.path}/release`, { through: 2 });
  for (const refused of [
    await novel.post("rewind", { toChapter: 1 }),
    await novel.put(2, { text: "x", baseVersion: 1 }),
  ])
    expect(refused).toMatchObject({ status: 409, body: { code: "chapter-released" } });
  expect((await novel.post("fork", { atChapter: 3 })).status).toBe(409);

  const { status, body } = await novel.post("fork", { atChapter: 1 });
  expect([status, body]).toMatchObject([
    201,
    { status: "idle", chaptersDone: 1, released: 0, usage: { calls: 0, cacheWriteTokens: 0 } },
  ]);
  const other = longhand.novelOf(body.id);
  tale(longhand.model, () => "Lev wears blue.");
  await other.post("resume");
  await other.completed();
  expect([await factsOf(other, "Lev"), await factsOf(novel, "Lev")]).toEqual([{ coat: "blue" }, { status: "dead" }]);
  expect(
    [await other.all("/chapters/2/versions"), longhand.model.to("coordinator")].map(({ length }) => length),
  ).toEqual([1, 1]);
  await longhand.send("PUT", `${novel.path}/release`, { unlocked: [2] });
  expect((await novel.post("rewind", { toChapter: 1 })).status).toBe(200);
});

test("a long rewind leaves most of the index to be cleared later, and no search finds what has gone", async () => {
  const paragraph = (bird) => `${`A ${bird} stood by the water. `.repeat(30)}\n\n`;
  const chapters = [paragraph("crane"), paragraph("heron").repeat(500), paragraph("egret")];
  const novel = await longhand.imported(chapters.map((text, at) => `Chapter ${at + 1}\n\n${text}`).join(""));
  const found = async (word) => (await novel.get(`/search?q=${word}`)).items.map(({ chapter }) => chapter);
  expect(await found("egret")).toContain(3);
  const stored = await getNovel(longhand.db, novel.id);
  const counts = () => readCounts(longhand.db, stored, ["crane", "heron", "egret", "stork"]);

  await longhand.stopWorker();
  await novel.post("rewind", { toChapter: 1 });
  expect([...(await counts()).holding.keys()]).toEqual(["crane", "heron", "egret"]);
  await novel.put(2, { text: "A stork stood by.", baseVersion: 0 });
  expect([await found("stork"), await found("heron"), await found("egret")]).toEqual([[2], [], []]);
  const { total, holding } = await counts();
  expect([total, [...holding.keys()]]).toEqual([holding.get("crane") + 1, ["crane", "stork"]]);
});

const Step = fc.record({
  act: fc.constantFrom(
    "write",
    "write",
    "write",
    "hand",
    "edit",
    "edit",
    "fact",
    "override",
    "rewind",
    "fork",
    "restore",
    "insert",
    "move",
    "move",
    "split",
    "join",
    "delete",
    "undelete",
  ),
  at: fc.nat(9),
});

/** The coats that the stored readings and the author give, once chapter `asOf` has ended. */
function foldedCoats(chapters, authors, asOf) {
  const read = chapters.flatMap(({ number, extraction }) =>
    extraction.changes
      .filter(({ change }) => change.type === "fact")
      .map(({ change }) => ({ ...change, since: number })),
  );
  const inTime = [...read, ...authors].filter(({ since }) => since <= asOf).sort((a, b) => a.since - b.since);
  return Object.fromEntries(inTime.map(({ entity, value }) => [entity, value]));
}

test("whatever is done to a running novel, no saved text is lost and the bible is the fold of its chapters", async () => {
  let count = 0;
  const sentence = () => `${["Lev", "Mara", "Pia"][++count % 3]} wears c${count}.`;
  tale(longhand.model, () => `${sentence()} ${sentence()}`);

  async function play(steps) {
    let novel = await longhand.start({ chapters: 2, openEnded: true });
    const { body: ivo } = await novel.post("entities", { kind: "character", name: "Lev" });
    let [authors, ivoId] = [[], ivo.id];
    const [saved, deleted] = [new Map(), []];
    const redate = (date) => (authors = authors.map((fact) => ({ ...fact, since: date(fact.since) })));
    const remember = async (of) => {
      for (const { number } of await of.all("/chapters"))
        for (const { text } of await of.all(`/chapters/${number}/versions`)) saved.set(text, of);
    };

    async function verify() {
      let chapters, bibles;
      // The novel is running, so it is looked at between two commits, and once its edits have been read.
      const isSteady = async () => {
        await novel.post("read");
        chapters = await listChapters(longhand.db, novel.id, 1, 100);
        bibles = await Promise.all(chapters.map(({ number }) => novel.get(`/bible?asOf=${number}`)));
        return chapters.every(({ extraction }) => extraction);
      };
      await expect.poll(isSteady, { interval: 200 }).toBe(true);
      for (const { asOf, entities } of bibles) {
        const coats = entities.flatMap(({ name, facts }) =>
          facts.filter(({ attribute }) => attribute === "coat").map(({ value }) => [name, value]),
        );
        expect(Object.fromEntries(coats), `as of ${asOf}`).toEqual(foldedCoats(chapters, authors, asOf));
      }
      const stored = await longhand.db.selectFrom("chapterVersions").select(["novelId", "text"]).execute();
      for (const [text, { id }] of saved) expect(stored).toContainEqual({ novelId: id, text });
      expect(chapters.map(({ label }) => label)).toEqual(chapters.map((_, at) => `Chapter ${at + 1}`));
    }

    for (const { act, at } of steps) {
      await remember(novel);
      const { chaptersDone: done, chaptersPlanned } = await novel.get();
      const number = 1 + (at % Math.max(1, done));
      const version = done > 0 ? (await novel.get(`/chapters/${number}`)).version : 0;
      const acts = {
        async write() {
          const answer = await novel.post("resume", { chapters: Math.max(chaptersPlanned, done + 3) });
          await expect.poll(async () => (await novel.get()).chaptersDone).toBeGreaterThan(done);
          return answer;
        },
        hand: () => novel.put(done + 1, { text: sentence(), baseVersion: 0 }),
        edit: () => novel.put(number, { text: `${sentence()} ${sentence()}`, baseVersion: version }),
        restore: () =>
          done > 0 ? novel.post(`chapters/${number}/restore`, { version: 1 + (at % version) }) : acts.edit(),
        override: () => novel.post("override", { text: `Note ${at}.`, chapter: done + 1 }),
        fact() {
          authors.push({ entity: "Lev", value: `own${++count}`, since: at % (done + 1) });
          return novel.post(`entities/${ivoId}/facts`, {
            attribute: "coat",
            value: authors.at(-1).value,
            since: authors.at(-1).since,
          });
        },
        insert() {
          redate((since) => since + Number(since > at % (done + 1)));
          return novel.post("chapters", { after: at % (done + 1), text: sentence() });
        },
        move() {
          if (done < 2) return acts.insert();
          const to = 1 + ((number + (at >> 1)) % done);
          const order = Array.from({ length: done + 1 }, (_, index) => index)
            .toSpliced(number, 1)
            .toSpliced(to, 0, number);
          redate((since) => order.indexOf(since));
          return novel.post(`chapters/${number}/move`, { to });
        },
        async split() {
          const { text = "" } = done > 0 ? await novel.get(`/chapters/${number}`) : {};
          const cut = text.indexOf(".") + 1;
          if (cut === text.length) return acts.edit();
          // The author's word on Lev's coat goes with the archivist's, which it corrects.
          redate((since) => since + Number(since > number || (since === number && text.includes("Lev", cut))));
          return novel.post(`chapters/${number}/split`, { at: cut });
        },
        join() {
          if (number >= done) return acts.insert();
          redate((since) => since - Number(since > number));
          return novel.post(`chapters/${number}/join`);
        },
        async delete() {
          if (done === 0) return acts.insert();
          const answer = await longhand.send("DELETE", `${novel.path}/chapters/${number}`);
          deleted.push({ id: answer.body.id, own: authors.filter(({ since }) => since === number) });
          authors = authors.filter(({ since }) => since !== number);
          redate((since) => since - Number(since > number));
          return answer;
        },
        async undelete() {
          if (deleted.length === 0) return acts.delete();
          const { id, own } = deleted.pop();
          const answer = await novel.post(`deleted-chapters/${id}/restore`, { after: at % (done + 1) });
          redate((since) => since + Number(since >= answer.body.number));
          authors.push(...own.map((fact) => ({ ...fact, since: answer.body.number })));
          return answer;
        },
        rewind() {
          authors = authors.filter(({ since }) => since <= at % (done + 1));
          return novel.post("rewind", { toChapter: at % (done + 1) });
        },
        async fork() {
          authors = authors.filter(({ since }) => since <= at % (done + 1));
          const answer = await novel.post("fork", { atChapter: at % (done + 1) });
          await novel.post("cancel");
          deleted.length = 0;
          novel = longhand.novelOf(answer.body.id);
          ivoId = (await novel.get("/bible")).entities.find(({ name }) => name === "Lev").id;
          return answer;
        },
      };
      const { status, body } = await acts[act]();
      // The run may have taken the number that was to be written by hand.
      expect(status < 300 || body.code === "stale-version", `${act}: ${JSON.stringify(body)}`).toBe(true);
      if (body.text) saved.set(body.text, novel);
      await verify();
    }
    await novel.post("cancel");
  }
  await fc.assert(fc.asyncProperty(fc.array(Step, { minLength: 16, maxLength: 18 }), play), {
    seed: 7,
    numRuns: Number(process.env.PROPERTY_RUNS ?? 3),
    endOnFailure: true,
  });
});

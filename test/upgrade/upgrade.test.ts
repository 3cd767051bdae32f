import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasEverAnswered } from "../../db/calls/quirks.js";
import { cloneDatabase, query } from "../support/database.js";
import { replay } from "../support/histories.js";
import { useLonghand } from "../support/longhand.js";
import { factsOf } from "../support/tale.js";
import { brokenPromises } from "./broken-promises.js";
import { releases } from "./releases.js";

/** An imported archive has ids and positions of its own, and is paused. */
function asCopied({ "": novel, ...views }) {
  const { title, chaptersDone, checkpoint, usage } = novel;
  const text = JSON.stringify({ ...views, "": { title, chaptersDone, checkpoint, usage } });
  return JSON.parse(text.replace(/[\da-f]{8}-[\da-f-]{27}/g, "id"), (key, value) =>
    key === "seq" ? undefined : value,
  );
}

async function viewsOf(novel, like) {
  return Object.fromEntries(await Promise.all(Object.keys(like).map(async (path) => [path, await novel.get(path)])));
}

describe.each(releases())("after an upgrade from $version", (release) => {
  const { finished, waiting, job } = release.json("answers.json.gz");
  const longhand = useLonghand({
    // Temporal has never heard of these novels, as when a backup is restored.
    async database() {
      const url = await cloneDatabase("template0");
      await query(url, release.text("database.sql.gz"));
      return url;
    },
  });

  async function expectToGoOn(novel) {
    await novel.approve({ checkpointId: (await novel.checkpoint()).id });
    expect(await novel.checkpoint()).toMatchObject({ kind: "chapter", chapter: 2 });
    await novel.approve();
    expect(await novel.completed()).toMatchObject({ chaptersDone: 2 });
    expect(await novel.get("/chapters/1")).toMatchObject(waiting["/chapters/1"]);
    expect(longhand.model.to("writer").map(({ chapter }) => chapter)).toEqual([2]);
    const [{ prompt }] = longhand.model.to("writer");
    expect(prompt).toContain(waiting["/overrides"].items[0].text);
    expect(prompt).toContain(waiting["/chapters/1"].text.trim().slice(-30));
  }

  test("the database opens whole, and the novel and the job that were waiting go on", async () => {
    const [done, unfinished] = [finished, waiting].map((views) => longhand.novelOf(views[""].id));
    expect(await viewsOf(done, finished)).toMatchObject(finished);
    expect(await viewsOf(unfinished, waiting)).toMatchObject(waiting);
    const { text } = finished["/chapters/2"];
    expect(await done.get("/export?format=md")).toContain(text.slice(0, 20));
    const { items } = await done.get(`/search?q=${encodeURIComponent(text.slice(0, 20))}`);
    expect(items).toContainEqual(expect.objectContaining({ chapter: 2 }));

    await expectToGoOn(unfinished);

    expect(await longhand.get(`/jobs/${job.id}`)).toMatchObject(job);
    const { status } = await longhand.send("POST", `/jobs/${job.id}/approve`);
    expect(await longhand.job({ status, body: { jobId: job.id } })).toMatchObject({ status: "completed" });
  });

  test("an endpoint that the release used is known to have answered, so its outage is waited out", async () => {
    const [{ attempts }] = finished["/calls?limit=3"].items;
    expect(await hasEverAnswered(longhand.db, attempts[0].endpoint)).toBe(true);
  });

  test("an archive opens whole, and goes on from its checkpoint", async () => {
    const copy = await longhand.imported(release.bytes("waiting.longhand"));
    expect(asCopied(await viewsOf(copy, waiting))).toMatchObject(asCopied(waiting));
    await copy.post("resume");
    await expectToGoOn(copy);
  });

  // Its author rejected a proposal, deleted Mara's blue coat and deleted Ivo, all of chapter 2.
  test.runIf(release.version === "0.1.0")(
    "what the author rejected and deleted stays so, wherever its chapter moves",
    async () => {
      const novel = await longhand.imported(readFileSync(new URL("decisions-0.1.0.longhand", import.meta.url)));
      for (const [from, to] of [
        [2, 3],
        [3, 1],
      ]) {
        expect((await novel.post(`chapters/${from}/move`, { to })).status).toBe(200);
        expect([await factsOf(novel, "Mara"), await factsOf(novel, "Ivo"), await novel.all("/proposals")]).toEqual([
          { coat: "red" },
          undefined,
          [],
        ]);
        expect((await novel.get("/proposals?status=rejected")).items).toMatchObject([{ chapter: to }]);
      }
    },
  );

  test("the workflows of running novels and jobs still replay", async () => {
    expect(release.histories.length).toBeGreaterThanOrEqual(3);
    for (const name of release.histories) await expect(replay(release.text(name)), name).resolves.toBeUndefined();
  });

  test("the API has only grown", async () => {
    expect(brokenPromises(release.json("openapi.json.gz"), await longhand.get("/openapi.json"))).toEqual([]);
  });
});

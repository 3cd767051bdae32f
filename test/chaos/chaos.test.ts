import { once } from "node:events";
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, Connection } from "@temporalio/client";
import fc from "fast-check";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../db/connect.js";
import { clientOf, SHORT_BRIEF } from "../support/client.js";
import { audit } from "./audit.js";
import { startCluster } from "./cluster.js";
import { startStoryModel } from "./story-model.js";

const KILLS = Number(process.env.CHAOS_KILLS ?? 4);
const SEED = Number(process.env.CHAOS_SEED ?? 1);
const IS_FULL = process.env.CHAOS_KILLS !== undefined;
const NAMES = ["worker", "api", "temporal", "postgres"];
const PLANTED = "a planted fault";
const AT_ONCE = IS_FULL ? 4 : 2;

/** Keeps trying, as a client of a service that keeps dying must. */
async function insist(attempt) {
  for (;;) {
    const result = await attempt().catch(() => undefined);
    if (result) return result;
    await sleep(250);
  }
}

/** An author who starts novels, approves their checkpoints and directs them, by HTTP and by signal, until told to finish. */
async function beAnAuthor(name, { api, temporal, books, isOver }) {
  let keys = 0;
  const post = (path, body) => {
    const headers = { "idempotency-key": `${name}-${keys++}` };
    return insist(() => api.send("POST", path, body, headers).then((answer) => answer.status < 500 && answer));
  };

  for (let count = 1; !isOver(); count++) {
    const tag = `${name}n${count}`;
    const brief = {
      premise: `TAG ${tag}.`,
      material: { notes: `TAG ${tag}.` },
      chapters: IS_FULL ? 5 : 2,
      wordsPerChapter: 2400,
      craft: SHORT_BRIEF.craft,
      checkpoints: { everyChapters: 2 },
    };
    const novel = api.novelOf((await post("/novels", brief)).body.id);
    const book = { novel, tag, acknowledged: [], seen: new Map(), isDone: false };
    books.push(book);
    const command = async (verb, body) => {
      const { status, body: answer } = await post(`${novel.path}/${verb}`, body);
      if (status === 202) book.acknowledged.push({ id: answer.commandId, text: body?.text });
    };

    for (let turn = 0; ; turn++, await sleep(400)) {
      const { status, checkpoint } = await insist(() => novel.get());
      for (const { number, createdAt } of await insist(() => novel.all("/chapters")))
        if (!book.seen.has(number)) book.seen.set(number, createdAt);
      if (status === "completed") break;
      if (checkpoint?.reason?.includes(PLANTED)) book.metPlantedFault = true;
      else if (checkpoint && !["foundation", "chapter", "final"].includes(checkpoint.kind))
        throw new Error(`A crash needed the author: ${checkpoint.reason}`);

      const direction = { text: `Direction ${turn}.`, chapter: 4000 };
      if (checkpoint) await command("approve", { checkpointId: checkpoint.id });
      else if (turn % 10 === 3) await command("override", direction);
      else if (turn % 10 === 7) {
        const id = `${tag}-${turn}`;
        const signal = () =>
          temporal.workflow.getHandle(`novel-${novel.id}`).signal("override", { ...direction, commandId: id });
        await temporal.withDeadline(Date.now() + 1000, signal).then(
          () => book.acknowledged.push({ id, text: direction.text }),
          () => {},
        );
      }
    }
    book.isDone = true;
  }
}

/** Has Postgres refuse every new chapter's take, until an author has been told of it. */
async function plantLastingFault(db, books) {
  const run = (statement) => insist(() => sql.raw(statement).execute(db));
  await run(`CREATE FUNCTION planted() RETURNS trigger AS $$ BEGIN RAISE '${PLANTED}'; END $$ LANGUAGE plpgsql;
    CREATE TRIGGER planted BEFORE INSERT ON takes FOR EACH ROW WHEN (NEW.kind = 'chapter') EXECUTE FUNCTION planted()`);
  while (!books.some(({ metPlantedFault }) => metPlantedFault)) await sleep(250);
  await run("DROP FUNCTION planted CASCADE");
}

/** Seconds from a kill until every novel that was under way has got two further agents to send a request. */
async function timeRecovery(names, { cluster, model, books }) {
  await once(model.moments, "prose");
  const from = model.calls.length;
  const underWay = books.filter(({ isDone }) => !isDone);
  const started = Date.now();
  for (const name of names) cluster.kill(name);
  const hasMoved = ({ tag, isDone }) =>
    isDone ||
    new Set(
      model.calls
        .slice(from)
        .filter((call) => call.tag === tag)
        .map(({ agent }) => agent),
    ).size >= 2;
  while (!underWay.every(hasMoved)) await sleep(100);
  return Math.round((Date.now() - started) / 100) / 10;
}

test(
  `${KILLS} kills lose no chapter or command, and send no journaled call again`,
  { timeout: 300_000 + KILLS * 30_000 },
  async () => {
    const model = await startStoryModel();
    const cluster = await startCluster(model.url);
    const db = connect(cluster.processes.postgres.url);
    const connection = Connection.lazy({
      address: cluster.processes.temporal.address,
      channelArgs: { "grpc.max_reconnect_backoff_ms": 1000 },
    });
    onTestFinished(async ({ task }) => {
      await Promise.all([db.destroy(), connection.close()]);
      await cluster.stop();
      model.stop();
      if (task.result?.state === "fail") console.error(`The logs are in ${cluster.home}`);
      else rmSync(cluster.home, { recursive: true, force: true });
    });

    const books = [];
    const killed = Object.fromEntries(NAMES.map((name) => [name, 0]));
    const recovery = {};
    let isOver = false;

    // A kill waits for prose in mid-stream, a reply on its way to the journal, or the last reply before a commit.
    const blow = fc.record({
      victim: fc.constantFrom(...NAMES),
      moment: fc.constantFrom("prose", "reply", "save", "save"),
      delayMs: fc.integer({ min: 0, max: 500 }),
    });
    async function wreakHavoc() {
      await once(model.moments, "prose");
      const drawn = fc.sample(blow, { seed: SEED, numRuns: IS_FULL ? KILLS : 100, unbiased: true });
      // The short form kills each process once.
      const blows = IS_FULL ? drawn : NAMES.map((name) => drawn.find(({ victim }) => victim === name));
      for (const { victim, moment, delayMs } of blows) {
        await Promise.race([once(model.moments, moment), sleep(6000)]);
        await sleep(delayMs);
        while (!cluster.kill(victim)) await sleep(100);
        killed[victim]++;
        await sleep(500);
      }
      for (const names of IS_FULL ? [...NAMES.map((name) => [name]), NAMES] : []) {
        await sleep(20_000);
        recovery[names.length > 1 ? "all" : names[0]] = await timeRecovery(names, { cluster, model, books });
      }
      if (IS_FULL) await plantLastingFault(db, books);
      isOver = true;
    }

    const world = { api: clientOf(cluster.url), temporal: new Client({ connection }), books, isOver: () => isOver };
    await Promise.all([wreakHavoc(), ...Array.from({ length: AT_ONCE }, (_, index) => beAnAuthor(`a${index}`, world))]);
    await insist(() => world.api.get("/health"));

    const { faults, totals } = await audit({ db, model, books });
    faults.diedUnasked = cluster.processes.api.diedUnasked + cluster.processes.worker.diedUnasked;
    if (IS_FULL) console.log({ seed: SEED, killed, totals, faults, secondsFromKillToMoving: recovery });
    expect(faults).toEqual({
      chaptersLostOrDoubled: 0,
      commandsLost: 0,
      callsSentAgain: 0,
      bibleMismatches: 0,
      requestsUncounted: 0,
      diedUnasked: 0,
    });
    expect(totals.commands).toBeGreaterThan(0);
  },
);

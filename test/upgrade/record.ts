// Run by `npm run fixtures`, and no part of the suite.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir, hostname, tmpdir } from "node:os";
import { sep } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { describeHost } from "../../runtime/host.js";
import { findPostgres } from "../../runtime/install/find-postgres.js";
import { programIn } from "../../runtime/install/search-path.js";
import { query } from "../support/database.js";
import { parseHistory, runEveryPath } from "../support/histories.js";
import { textOfHistories, useLonghand } from "../support/longhand.js";
import { FIXTURES } from "./releases.js";

const longhand = useLonghand();

/** What is stored. What is worked out afresh, as a context or an audit is, a later build may do better. */
const VIEWS = `/chapters /chapters/1 /chapters/1/versions /foundation /outline /plans/1 /summaries/chapter /bible
  /timeline /changes /overrides /commands /findings /sources /cards /calls?limit=3 /handoffs`.split(/\s+/);

async function viewsOf(novel, ...more) {
  const views = {};
  for (const path of ["", ...VIEWS, ...more]) views[path] = await novel.get(path);
  return views;
}

async function accepted(sending) {
  const { status, body } = await sending;
  expect(status, JSON.stringify(body)).toBeLessThan(300);
}

/** In Chinese, with the author's hand in it, one job that is done and one that waits. */
async function finishedNovel() {
  const novel = await longhand.start({
    premise: "一个县城修表匠的最后一单",
    chapters: 2,
    checkpoints: { everyChapters: 0 },
  });
  await novel.checkpoint();
  await accepted(novel.post("sources", { title: "钟表", text: "游丝怕磁，也怕潮。" }));
  await novel.approve();
  await novel.checkpoint();
  const { text } = await novel.get("/chapters/1");
  await accepted(novel.put(1, { text: `${text}\n\n他把怀表放回抽屉。`, baseVersion: 1 }));
  await accepted(novel.post("chapters/1/notes", { quote: "他把怀表放回抽屉。", message: "再慢一点。" }));
  await novel.approve();
  await novel.completed();
  await longhand.workflow(novel).result();
  await longhand.job(await novel.post("cover"));

  longhand.model.script = (call) => (call.agent === "editor" ? call.fail(401, { error: "No" }) : undefined);
  const job = await longhand.job(await novel.post("chapters/2/review"));
  expect(job.status).toBe("waiting");
  longhand.model.script = () => undefined;
  return { novel, job };
}

/** In English, after the first of its two chapters, with an override for the second. */
async function waitingNovel() {
  const novel = await longhand.start({
    chapters: 2,
    checkpoints: { foundation: false, everyChapters: 1, final: false },
  });
  expect(await novel.checkpoint()).toMatchObject({ kind: "chapter", chapter: 1 });
  const facts = [{ attribute: "colour", value: "green", since: 1 }];
  await accepted(novel.post("entities", { kind: "item", name: "The bell", aliases: ["Old Tom"], facts }));
  await accepted(novel.post("override", { text: "Keep the ferry afloat.", chapter: 2 }));
  await expect.poll(() => novel.all("/overrides")).toMatchObject([{ isUnread: false }]);
  return novel;
}

/** Plain SQL that any supported Postgres runs as one query, with no psql. */
async function dump(url) {
  const [{ server_version_num: number }] = await query(url, "SHOW server_version_num");
  const host = describeHost(process.env);
  const report = { progress() {}, done() {}, warn: console.error };
  const programs = await findPostgres({ major: Math.floor(number / 10_000) }, host, report);
  const flags = ["--rows-per-insert=100", "--no-owner", "--no-privileges", "--encoding=UTF8"];
  const sql = execFileSync(programIn(host, programs, "pg_dump"), [...flags, url], { maxBuffer: 2 ** 26 });
  return sql.toString().replace(/^(\\(un)?restrict |-- Dumped |SET transaction_timeout ).*\n/gm, "");
}

function expectNothingOfThisMachine(name, bytes) {
  const unpacked = gunzipSync(bytes).toString();
  const text = name.startsWith("history-") ? textOfHistories([parseHistory(unpacked)]) : unpacked;
  const folders = [process.cwd(), homedir(), tmpdir()].filter((folder) => text.includes(folder + sep));
  const isNamed = text.split(/[^\w.-]+/).includes(hostname());
  expect({ folders, isNamed }, name).toEqual({ folders: [], isNamed: false });
}

test("record this version's fixtures", async () => {
  longhand.model.embed = (text) => Array.from({ length: 8 }, (_, at) => Math.sin(text.length * (at + 1)));
  longhand.configure({ embeddings: "small", models: { small: {} } });
  const { novel: finished, job } = await finishedNovel();
  const waiting = await waitingNovel();
  await longhand.stopWorker();

  const pack = (text) => gzipSync(text, { level: 9 });
  // Links and cursors are no part of a novel.
  const answers = { finished: await viewsOf(finished, "/chapters/2"), waiting: await viewsOf(waiting), job };
  const files = {
    "answers.json.gz": pack(JSON.stringify(answers, (key, value) => (/^(links|next)$/.test(key) ? undefined : value))),
    "database.sql.gz": pack(await dump(longhand.databaseUrl)),
    "waiting.longhand": await longhand.download(`${waiting.path}/export?format=archive`),
    "openapi.json.gz": pack(JSON.stringify(await longhand.get("/openapi.json"))),
  };

  longhand.model.reset();
  await longhand.startWorker();
  for (const [name, json] of Object.entries(await runEveryPath(longhand)))
    files[`history-${name}.json.gz`] = pack(json);

  for (const [name, bytes] of Object.entries(files)) expectNothingOfThisMachine(name, bytes);
  const folder = new URL(`${process.env.RECORD_FIXTURES}/`, FIXTURES);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(new URL(name, folder), bytes);
}, 900_000);

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { freePort } from "../dist/runtime/ports.js";
import { ROOT } from "../scripts/prepare-checkout.mjs";
import { mean, percentile, show, times } from "./measure.mjs";
import { clientOf, withServers } from "./stack.mjs";
import { withTimedModel } from "./timed-model.mjs";

const CHAPTERS = 4;
const READ_EVERY_MS = 100;
const PREMISES = ["一个县城修表匠的最后一单", "A lighthouse keeper's last night"];

/** Seconds of processor time and megabytes, by process id. Linux also counts the children that have ended. */
async function readProcesses() {
  const { stdout } = await promisify(execFile)("ps", ["axS", "-o", "pid=,ppid=,rss=,time="]);
  return stdout
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .map(([pid, parent, rss, time]) => ({
      pid: Number(pid),
      parent: Number(parent),
      megabytes: rss / 1024,
      seconds: time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0),
    }));
}

function secondsOf(processes, root) {
  const own = processes.find(({ pid }) => pid === root)?.seconds ?? 0;
  return processes
    .filter(({ parent }) => parent === root)
    .reduce((sum, { pid }) => sum + secondsOf(processes, pid), own);
}

/** Launches every novel at once. A read is sent on time whether or not the last has been answered. */
async function write(client, { novels, seed }, workerPid) {
  const launch = (index) =>
    client.send("POST", "/novels", {
      premise: `${PREMISES[index % 2]} (${seed}-${index})`,
      chapters: CHAPTERS,
      checkpoints: false,
    });
  const ids = (await Promise.all(times(novels, launch))).map(({ id }) => id);
  const reads = [];
  const ended = new Map();
  let peak = 0;
  async function read(id) {
    const asked = performance.now();
    const novel = await client.get(`/novels/${id}`);
    if (novel.status !== "running") ended.set(id, novel);
    return performance.now() - asked;
  }
  for (let turn = 0; ended.size < novels; turn++) {
    const running = ids.filter((id) => !ended.has(id));
    reads.push(read(running[turn % running.length]));
    if (turn % 20 === 0) peak = Math.max(peak, (await readProcesses()).find(({ pid }) => pid === workerPid).megabytes);
    await sleep(READ_EVERY_MS);
  }
  return { ended: [...ended.values()], reads: await Promise.all(reads), peak };
}

async function measure(client, options, model, pids) {
  const [before, began, own] = [await readProcesses(), performance.now(), process.cpuUsage()];
  const { ended, reads, peak } = await write(client, options, pids.worker);
  const [after, seconds] = [await readProcesses(), (performance.now() - began) / 1000];
  const chapters = ended.reduce((sum, { chaptersDone }) => sum + chaptersDone, 0);
  const calls = model.calls.length;
  const { user, system } = process.cpuUsage(own);

  show("Novels completed", `${ended.filter(({ status }) => status === "completed").length} of ${options.novels}`);
  for (const { checkpoint } of ended) if (checkpoint) show("  one waits", checkpoint.reason);
  show("Chapters", `${chapters} in ${seconds.toFixed(0)} s, ${((chapters / seconds) * 60).toFixed(1)} a minute`);
  show("Calls", `${calls}, of ${(mean(model.calls.map(({ start, end }) => end - start)) / 1000).toFixed(1)} s each`);
  show("The worker's peak memory", `${Math.round(peak)} MB`);
  show(
    `Reads of a novel, ${reads.length} of them`,
    [50, 95, 99].map((rank) => `p${rank} ${Math.round(percentile(reads, rank))} ms`).join(", "),
  );
  show("Processor seconds available", Math.round(seconds * availableParallelism()));
  for (const [name, pid] of Object.entries(pids)) show(`  ${name}`, secondsOf(after, pid) - secondsOf(before, pid));
  show("  the model and this client", Math.round((user + system) / 1e6));
}

export function run(options) {
  return withTimedModel(null, (model) =>
    withServers(async ({ home, variables, postgres, temporal }) => {
      await writeFile(join(home, "longhand.yaml"), `endpoints: { default: { concurrency: ${4 * options.novels} } }\n`);
      const env = { PATH: process.env.PATH, ...variables, OPENAI_BASE_URL: model.url, LONGHAND_MODEL: "rehearsal" };
      const start = (...args) =>
        spawn(process.execPath, [join(ROOT, "dist", "cli", "main.js"), ...args, "--home", home], {
          cwd: home,
          env,
          stdio: ["ignore", "ignore", "inherit"],
        });
      const port = await freePort();
      const [api, worker] = [start("api", "--port", String(port)), start("worker")];
      const exits = [api, worker].map((child) => once(child, "exit"));
      try {
        const client = clientOf(`http://127.0.0.1:${port}`);
        while (!(await client.get("/health").catch(() => false))) {
          if (await Promise.race([...exits, sleep(500)])) throw new Error("The API or the worker did not start.");
        }
        const pids = { worker: worker.pid, api: api.pid, postgres: postgres.pid(), temporal: temporal.pid() };
        await measure(client, options, model, pids);
      } finally {
        for (const child of [api, worker]) child.kill();
        await Promise.all(exits);
      }
    }),
  );
}

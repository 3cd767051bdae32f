import { spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { clientOf } from "../support/client.js";
import { openSandbox } from "../support/command.js";
import { gate, startModel } from "../support/model.js";

const DISK_BYTES = 160 * 2 ** 20;

/** Runs a command as an ordinary user who alone sees a small disk at `folder`. */
const onSmallDisk = (folder) => [
  ..."unshare --user --map-root-user --mount sh -c".split(" "),
  `mount -t tmpfs -o size=${DISK_BYTES} none "$0" && exec unshare --user --map-user=1000 --map-group=1000 "$@"`,
  folder,
];
const [program, ...args] = onSmallDisk(tmpdir());
const canMount = spawnSync(program, [...args, "true"]).status === 0;
if (!canMount) console.warn("The test of a full disk needs Linux's user namespaces. It is skipped.");

test.skipIf(!canMount)("a full disk is reported, loses nothing, and is waited out", { timeout: 400_000 }, async () => {
  const { run, portFlags, folder, url } = await openSandbox();
  const model = await startModel();
  onTestFinished(() => model.stop());
  const held = gate();
  model.script = (call) => (call.agent === "writer" && call.chapter === 2 ? held.passed : undefined);
  const disk = join(folder, "disk");
  mkdirSync(disk);
  const env = { LONGHAND_HOME: join(disk, "home"), OPENAI_BASE_URL: model.url, LONGHAND_MODEL: "any" };
  const up = run(["up", ...portFlags], { env, under: onSmallDisk(disk) });
  const inside = (path) => join(`/proc/${up.child.pid}/root`, disk, path);
  const api = clientOf(url);
  const health = () => api.send("GET", "/health").catch(() => undefined);
  await expect.poll(health).toMatchObject({ status: 200 });

  const log = inside("home/logs/temporal.log");
  appendFileSync(log, Buffer.alloc(6_000_000));
  await expect.poll(() => statSync(log).size).toBeLessThan(1_000_000);

  const novel = await api.start({ chapters: 3 });
  await expect.poll(() => model.to("writer", 2)).toHaveLength(1);
  const first = await novel.get("/chapters/1");
  expect(() => writeFileSync(inside("ballast"), Buffer.alloc(DISK_BYTES))).toThrow("ENOSPC");
  held.open();
  await up.says("is full");
  expect(await health()).toMatchObject({ status: 503, body: { code: "disk-full" } });
  const notes = Array.from({ length: 2000 }, (_, index) => (index * 7919).toString(36)).join(" ");
  await expect
    .poll(
      async () => (await api.send("POST", "/novels", { premise: "Another", material: { notes }, start: false })).body,
    )
    .toMatchObject({ code: "disk-full" });

  rmSync(inside("ballast"));
  await up.says("room on the disk again");
  await expect
    .poll(() => novel.get().catch(() => undefined), { timeout: 240_000 })
    .toMatchObject({ status: "completed" });
  expect(await novel.get("/chapters/1")).toMatchObject({ text: first.text, version: 1 });
  expect((await novel.all("/chapters")).map(({ version }) => version)).toEqual([1, 1, 1]);
  await expect.poll(health).toMatchObject({ status: 200 });
});

import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { liveClaim } from "../../runtime/folder-lock.js";
import { findRunning, lockHome, visit } from "../../runtime/home-lock.js";
import { SetupError } from "../../runtime/setup-error.js";
import { awkwardHome, privateFolder } from "./fixtures.js";

const addresses = { api: "http://127.0.0.1:3000", temporalUi: null };

async function homeWithOldLock(rewrite: (holder: string) => string): Promise<string> {
  const home = await awkwardHome();
  await (await lockHome(home)).announce(addresses);
  const file = join((await liveClaim(home))!.folder, "holder.json");
  await writeFile(file, rewrite(await readFile(file, "utf8")));
  return home;
}

test("a second start on the same home is told where the first one is", async () => {
  const home = await awkwardHome();
  expect(await findRunning(home)).toBeNull();
  const lock = await lockHome(home);
  await expect(lockHome(home)).rejects.toThrow(`pid ${process.pid}, starting or stopping`);

  await lock.announce(addresses);
  await expect(lockHome(home)).rejects.toThrow(`pid ${process.pid}, at ${addresses.api}`);
  expect(await findRunning(home)).toEqual(addresses);

  await lock.release();
  expect(await findRunning(home)).toBeNull();
  await lockHome(home);
  await lock.release();
  await expect(lockHome(home)).rejects.toThrow(SetupError);
});

test.each<[string, (holder: string) => string]>([
  ["whose pid now belongs to another program", (holder) => holder.replace('"birth":"', '"birth":"before-the-reboot')],
  ["torn by a power cut", (holder) => holder.slice(0, 9)],
])("a lock %s lets exactly one of many simultaneous starts in", async (_, rewrite) => {
  const home = await homeWithOldLock(rewrite);
  expect(await findRunning(home)).toBeNull();
  const starts = await Promise.allSettled(Array.from({ length: 25 }, () => lockHome(home)));
  const refusals = starts.flatMap((start) => (start.status === "rejected" ? [String(start.reason)] : []));
  expect(refusals).toEqual(Array(24).fill(expect.stringContaining("already running")));
});

test("a copy of a home in use can be started", async () => {
  const [home, copy] = [await awkwardHome(), await awkwardHome()];
  await lockHome(home);
  await cp(home, copy, { recursive: true });
  await expect(lockHome(copy)).resolves.toBeDefined();
});

test("a home that is a file is refused with advice", async () => {
  const file = join(await privateFolder(), "novel.txt");
  await writeFile(file, "");
  await expect(lockHome(file)).rejects.toThrow(/cannot use the folder.*--home/);
});

test("a Longhand waits for a visitor until it is interrupted, and takes no new one once it is stopping", async () => {
  const home = await awkwardHome();
  const lock = await lockHome(home);
  await lock.announce(addresses);
  expect(await visit(home, addresses.api)).toBe(true);

  const interrupt = new AbortController();
  await lock.outwaitVisitors(() => interrupt.abort(), interrupt.signal);
  expect(interrupt.signal.aborted).toBe(true);
  expect(await findRunning(home)).toBeNull();
  expect(await visit(home, addresses.api)).toBe(false);
});

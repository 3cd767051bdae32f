import { mkdtemp, rm, statfs } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { migrate } from "../../db/migrate.js";
import { describeHost } from "../../runtime/host.js";
import { freePort } from "../../runtime/ports.js";
import { startPostgres } from "../../runtime/postgres.js";
import { startTemporal } from "../../runtime/temporal.js";

/** These two servers are never crashed, so they need not wait for a disk. A container's /dev/shm may be tiny. */
async function quickestFolder() {
  const memory = await statfs("/dev/shm").catch(() => null);
  return memory && memory.bavail * memory.bsize > 6 * 2 ** 30 ? "/dev/shm" : tmpdir();
}

/** One real Postgres and one real Temporal for the whole run, found or installed as `npm start` does it. */
export default async function setUp(project) {
  const home = await mkdtemp(join(await quickestFolder(), "longhand-test-"));
  const host = describeHost(process.env);
  const report = { progress: console.error, done() {}, warn: console.error };
  const postgres = await startPostgres({ home, host, report });
  const temporal = await startTemporal({ home, host, report, port: await freePort(), uiPort: await freePort() });
  await migrate(postgres.url);
  project.provide("servers", {
    folder: home,
    postgres: postgres.url,
    temporal: temporal.address,
    temporalCli: temporal.binary,
  });

  return async () => {
    await Promise.all([temporal.stop(), postgres.stop()]);
    await rm(home, { recursive: true, force: true });
  };
}

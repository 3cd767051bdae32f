import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pino } from "pino";
import { installTemporalRuntime } from "../dist/server/log.js";
import { startApiRole, startWorkerRole } from "../dist/server/roles.js";
import { connectServices } from "../dist/server/connect-services.js";
import { describeHost } from "../dist/runtime/host.js";
import { freePort } from "../dist/runtime/ports.js";
import { startPostgres } from "../dist/runtime/postgres.js";
import { startTemporal } from "../dist/runtime/temporal.js";
import { watchModels } from "../dist/settings/models.js";

const log = pino({ level: "error" });
installTemporalRuntime(log);

export function clientOf(url) {
  async function ask(method, path, body, type) {
    const response = await fetch(url + path, { method, headers: body && { "content-type": type }, body });
    if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${await response.text()}`);
    return response;
  }
  const send = async (method, path, body) => (await ask(method, path, JSON.stringify(body), "application/json")).json();
  const upload = async (path, file) => (await ask("POST", path, file, "application/octet-stream")).json();
  const download = async (path) => (await ask("GET", path)).arrayBuffer();
  const get = (path, query = {}) => send("GET", `${path}?${new URLSearchParams(query).toString()}`);

  async function all(path, query = {}) {
    const items = [];
    for (let page = {}; page.next !== null; items.push(...page.items))
      page = await get(path, { ...query, limit: 200, ...(page.next && { after: page.next }) });
    return items;
  }

  async function settled(path, onProgress = () => {}) {
    for (;;) {
      const novel = await get(path);
      onProgress(novel);
      if (novel.status !== "running") return novel;
      await sleep(1000);
    }
  }
  return { send, upload, download, get, all, settled };
}

/** Runs `work` with a Postgres and a Temporal of its own, in a temporary home. */
export async function withServers(work) {
  const home = await mkdtemp(join(tmpdir(), "longhand-bench-"));
  const parts = { home, host: describeHost(process.env), report: { progress() {}, done() {}, warn: console.error } };
  const postgres = await startPostgres(parts);
  const temporal = await startTemporal({ ...parts, port: await freePort(), uiPort: await freePort() });
  try {
    const variables = { DATABASE_URL: postgres.url, TEMPORAL_ADDRESS: temporal.address };
    return await work({ home, variables, postgres, temporal });
  } finally {
    await Promise.all([temporal.stop(), postgres.stop()]);
    await rm(home, { recursive: true, force: true });
  }
}

/** Runs `work` against an API and a worker in this process. Without `modelUrl`, no model is set. */
export function withLonghand(work, modelUrl) {
  const env = () => (modelUrl ? { OPENAI_BASE_URL: modelUrl, LONGHAND_MODEL: "rehearsal" } : {});
  return withServers(async ({ home, variables }) => {
    const models = watchModels({ paths: [], env, warn: console.error });
    const services = await connectServices({ home, log, models, variables, onWait: console.error });
    const api = await startApiRole(services, { host: "127.0.0.1", port: 0, token: undefined, temporalUi: null });
    const worker = await startWorkerRole(services);
    try {
      return await work({ ...clientOf(api.url), url: api.url, db: services.db });
    } finally {
      await Promise.all([api.stop(), worker.stop()]);
      await services.close();
    }
  });
}

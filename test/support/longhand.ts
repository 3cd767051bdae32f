import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pino } from "pino";
import { afterAll, afterEach, beforeAll, inject } from "vitest";
import { stringify } from "yaml";
import { connectServices } from "../../server/connect-services.js";
import { installTemporalRuntime } from "../../server/log.js";
import { startApiRole, startWorkerRole } from "../../server/roles.js";
import { watchModels } from "../../settings/models.js";
import { clientOf } from "./client.js";
import { cloneDatabase } from "./database.js";
import { startModel } from "./model.js";

export const API_KEY = "sk-test-5f1c0de5ec2e7";

// Temporal takes one logger for a process, which outlives a test file.
let currentLogs;

/** Runs a real API and worker for the tests of one file, and puts things back as they were after each. */
export function useLonghand({ token, database = cloneDatabase } = {}) {
  const home = mkdtempSync(join(tmpdir(), "longhand-home-"));
  const longhand = { home, logs: [], env: {} };
  let services, api, worker;

  longhand.writeFile = (name, text) => {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  };
  longhand.configure = (settings = {}) =>
    longhand.writeFile("longhand.yaml", stringify({ retries: { attempts: 3, firstDelay: 0.05 }, ...settings }));
  longhand.startWorker = async () => void (worker ??= await startWorkerRole(services));
  longhand.stopWorker = async () => {
    await worker?.stop();
    worker = undefined;
  };
  longhand.workflow = (novel) => services.client.workflow.getHandle(`novel-${novel.id}`);

  function reset() {
    rmSync(join(home, "prompts"), { recursive: true, force: true });
    longhand.configure();
    // What is learned about a model is remembered, so each test gets a model of its own.
    longhand.env = {
      OPENAI_BASE_URL: longhand.model.url,
      OPENAI_API_KEY: API_KEY,
      LONGHAND_MODEL: `model-${randomUUID().slice(0, 8)}`,
    };
  }

  beforeAll(async () => {
    longhand.model = await startModel();
    reset();
    currentLogs = longhand.logs;
    const log = pino({ serializers: { error: pino.stdSerializers.err } }, { write: (line) => currentLogs.push(line) });
    installTemporalRuntime(log);
    const warn = (message) => log.warn(message);
    const models = watchModels({ paths: [join(home, "longhand.yaml")], env: () => longhand.env, warn });
    const variables = {
      DATABASE_URL: await database(),
      TEMPORAL_ADDRESS: inject("servers").temporal,
      LONGHAND_TASK_QUEUE: randomUUID(),
    };
    services = await connectServices({ home, models, log, variables, onWait: warn });
    api = await startApiRole(services, { host: "127.0.0.1", port: 0, token, temporalUi: "http://127.0.0.1:8233" });
    await longhand.startWorker();
    Object.assign(longhand, clientOf(api.url, token), {
      db: services.db,
      databaseUrl: variables.DATABASE_URL,
      temporal: services.client,
      taskQueue: services.temporal.taskQueue,
    });
  });

  afterEach(async () => {
    for (const { id, status } of await longhand.all("/novels")) {
      if (status !== "completed" && status !== "cancelled") await longhand.novelOf(id).post("cancel");
    }
    // Work that goes on beside a novel's run would be heard by the next test's model.
    await services.db.updateTable("novels").set({ isReading: false }).execute();
    for (const { id, status } of await longhand.all("/jobs")) {
      if (status === "running") await longhand.send("POST", `/jobs/${id}/cancel`);
    }
    longhand.model.reset();
    reset();
    await longhand.startWorker();
  });

  afterAll(async () => {
    await Promise.all([api?.stop(), longhand.stopWorker()]);
    await services?.close();
    longhand.model?.stop();
    rmSync(home, { recursive: true, force: true });
  });

  return longhand;
}

/** The histories of all of a novel's runs, oldest first. */
export async function historiesOf(longhand, novel) {
  const { workflowId } = longhand.workflow(novel);
  const histories = [];
  for (let runId; runId !== "";) {
    const history = await longhand.temporal.workflow.getHandle(workflowId, runId).fetchHistory();
    histories.unshift(history);
    runId = history.events[0].workflowExecutionStartedEventAttributes.continuedExecutionRunId ?? "";
  }
  return histories;
}

/** Every payload and message in some histories, as one text. */
export function textOfHistories(histories) {
  const texts = (value) =>
    value instanceof Uint8Array
      ? [Buffer.from(value).toString()]
      : value && typeof value === "object"
        ? Object.values(value).flatMap(texts)
        : [String(value)];
  return texts(histories).join("\n");
}

import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CompiledQuery } from "kysely";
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
import { startFounded } from "./ready-made.js";

export const API_KEY = "sk-test-5f1c0de5ec2e7";

const advisers = (enabled) =>
  Object.fromEntries(["story-developer", "story-critic", "arc-reviewer"].map((name) => [name, { enabled }]));
/** These agents add seven calls to a foundation, so a test has them only if it asks, with `configure({ agents: ADVISED })`. */
export const ADVISED = advisers(true);
const UNADVISED = advisers(false);

// Temporal takes one logger for a process, which outlives a test file.
let currentLogs = [];

/** A real API and worker, with a home, a database and a model of their own. */
async function startStack({ token, database = cloneDatabase } = {}) {
  const home = mkdtempSync(join(inject("servers").folder, "home-"));
  const stack = { home, model: await startModel(), env: () => ({}) };
  const log = pino({ serializers: { error: pino.stdSerializers.err } }, { write: (line) => currentLogs.push(line) });
  installTemporalRuntime(log);
  const warn = (message) => log.warn(message);
  const models = watchModels({ paths: [join(home, "longhand.yaml")], env: () => stack.env(), warn });
  stack.variables = {
    DATABASE_URL: await database(),
    TEMPORAL_ADDRESS: inject("servers").temporal,
    LONGHAND_TASK_QUEUE: randomUUID(),
  };
  stack.services = await connectServices({ home, models, log, variables: stack.variables, onWait: warn });
  stack.api = await startApiRole(stack.services, {
    host: "127.0.0.1",
    port: 0,
    token,
    temporalUi: "http://127.0.0.1:8233",
  });
  return stack;
}

/** A look through the API costs a dozen queries, so this one says when the next is worth it. */
async function whileAtWork(db, id) {
  const atWork = CompiledQuery.raw(
    `SELECT FROM novels WHERE id = $1 AND state = 'running' AND NOT EXISTS (SELECT FROM checkpoints WHERE novel_id = $1 AND outcome IS NULL)
    UNION ALL SELECT FROM jobs WHERE id = $1 AND state = 'running' AND checkpoint IS NULL`,
    [id],
  );
  do await sleep(100);
  while ((await db.executeQuery(atWork)).rows.length > 0);
}

/** Starting one and warming it up takes seconds, so the files of a process that need nothing special share it. */
let usualStack;

/** Gives the tests of one file a Longhand with no novels, and puts things back as they were after each. */
export function useLonghand(options) {
  const longhand = { logs: [], env: {} };
  let stack;

  longhand.writeFile = (name, text) => {
    mkdirSync(dirname(join(stack.home, name)), { recursive: true });
    writeFileSync(join(stack.home, name), text);
  };
  longhand.configure = ({ agents = {}, ...settings } = {}) =>
    longhand.writeFile(
      "longhand.yaml",
      stringify({ retries: { attempts: 3, firstDelay: 0.05 }, ...settings, agents: { ...UNADVISED, ...agents } }),
    );
  longhand.startWorker = async () => void (stack.worker ??= await startWorkerRole(stack.services));
  longhand.stopWorker = async () => {
    await stack.worker?.stop();
    stack.worker = undefined;
  };
  longhand.startFounded = (brief) => startFounded(longhand, brief);
  longhand.workflow = (novel) => stack.services.client.workflow.getHandle(`novel-${novel.id}`);

  async function reset() {
    stack.model.reset();
    rmSync(join(stack.home, "prompts"), { recursive: true, force: true });
    longhand.configure();
    // What is learned about a model is remembered, so each test gets a model of its own.
    longhand.env = {
      OPENAI_BASE_URL: stack.model.url,
      OPENAI_API_KEY: API_KEY,
      LONGHAND_MODEL: `model-${randomUUID().slice(0, 8)}`,
    };
    await longhand.startWorker();
  }

  beforeAll(async () => {
    currentLogs = longhand.logs;
    stack = options ? await startStack(options) : (usualStack ??= await startStack());
    const { home, model, services, api, variables } = stack;
    stack.env = () => longhand.env;
    Object.assign(
      longhand,
      clientOf(api.url, options?.token, (id) => whileAtWork(services.db, id)),
      {
        home,
        model,
        db: services.db,
        databaseUrl: variables.DATABASE_URL,
        temporal: services.client,
        taskQueue: services.temporal.taskQueue,
      },
    );
    await reset();
  });

  afterEach(async () => {
    for (const { id, status } of await longhand.all("/novels")) {
      if (status !== "completed" && status !== "cancelled") await longhand.novelOf(id).post("cancel");
    }
    // Work that goes on beside a novel's run would be heard by the next test's model.
    await longhand.db.updateTable("novels").set({ isReading: false }).execute();
    for (const { id, status } of await longhand.all("/jobs")) {
      if (status === "running") await longhand.send("POST", `/jobs/${id}/cancel`);
    }
    await reset();
  });

  afterAll(async () => {
    if (stack === usualStack) {
      for (const table of ["novels", "termCounts", "quirks"]) await longhand.db.deleteFrom(table).execute();
      return;
    }
    await Promise.all([stack.api.stop(), longhand.stopWorker()]);
    await stack.services.close();
    stack.model.stop();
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

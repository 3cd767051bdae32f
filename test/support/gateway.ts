import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { stringify } from "yaml";
import { z } from "zod";
import { learnQuirks } from "../../db/calls/quirks.js";
import { connect } from "../../db/connect.js";
import { getNovel } from "../../db/novels/novels.js";
import { RetryLater } from "../../domain/runs/interruptions.js";
import { askForJson } from "../../model/ask-json.js";
import { askForProse } from "../../model/ask-prose.js";
import { createGateway } from "../../model/gateway.js";
import { createNovel } from "../../services/novels/create-novel.js";
import { nextStep } from "../../services/runs/next-step.js";
import { watchModels } from "../../settings/models.js";
import { createPrompts } from "../../settings/prompts.js";
import { cloneDatabase } from "./database.js";
import { startModel } from "./model.js";

export const OK = '{"ok":true}';

/** The door to models, between real Postgres and a model at the wire. Each test has a novel and a model of its own. */
export function useDoor() {
  const folder = mkdtempSync(join(tmpdir(), "longhand-door-"));
  const path = join(folder, "longhand.yaml");
  const rig = { waits: [], shown: [] };
  let slot;

  /** Waits as Temporal would. */
  async function retrying(ask) {
    for (;;) {
      try {
        return await ask();
      } catch (error) {
        if (!(error instanceof RetryLater)) throw error;
        rig.waits.push(error.delayMs);
        if (error.delayMs > 5000) throw error;
        await sleep(error.delayMs);
      }
    }
  }

  const messages = (content) => ({
    messages: [
      { role: "system", content: "Answer in JSON." },
      { role: "user", content },
    ],
  });

  rig.configure = ({ endpoint, model, ...rest } = {}) => {
    const own = {
      endpoints: { here: { baseUrl: rig.model.url, ...endpoint } },
      models: { main: { endpoint: "here", model: rig.name, ...model } },
    };
    const models = { ...own.models, ...rest.models };
    writeFileSync(
      path,
      stringify({
        ...own,
        agents: { default: { model: "main" } },
        retries: { attempts: 3, firstDelay: 0.01 },
        ...rest,
        models,
      }),
    );
  };
  rig.openNovel = async (brief = {}) => {
    const novel = await createNovel(
      rig.db,
      { premise: "x", ...brief },
      rig.gateway.models(),
      createPrompts("no-such-home"),
    );
    const { takeRef } = await nextStep(rig.db, novel.id, rig.gateway.models());
    slot = { ...takeRef, agent: "planner", chapter: 1 };
    return slot;
  };
  rig.json = ({
    step = "one",
    output = z.object({ ok: z.boolean() }),
    context = () => "Well?",
    within = slot,
    ...more
  } = {}) => {
    const prompt = ({ keep }, correction) => messages(context(keep) + (correction ? JSON.stringify(correction) : ""));
    return retrying(() =>
      askForJson(
        rig.gateway,
        { ...within, step },
        { prompt, output, language: "en", temperature: 0.7, room: 1000, ...more },
      ),
    );
  };
  rig.prose = ({ step = "one", language = "en", words = 200 } = {}) => {
    const question = {
      prompt: (_size, kept) => messages(kept),
      onText: async (text) => void rig.shown.push(text),
      titles: ["The Ferry"],
      temperature: 0.8,
    };
    return retrying(() =>
      askForProse(rig.gateway, { ...slot, agent: "writer", step }, { ...question, language, words }),
    );
  };
  /** Has the model answer each request with the next of these, and then with the last. */
  rig.replies = (...replies) => {
    rig.model.script = (call) => {
      const reply = replies[Math.min(rig.model.calls.length, replies.length) - 1];
      return typeof reply === "function" ? reply(call) : reply;
    };
  };
  /** Makes it a model that has missed so many schemas that it is now sent each as its response format. */
  rig.missesSchemas = () => learnQuirks(rig.db, rig.model.url, rig.name, { schemaMisses: 60 });
  rig.sent = (field) => rig.model.calls.map(({ body }) => body[field]);
  rig.novel = () => getNovel(rig.db, slot.novelId);
  rig.attempts = () =>
    rig.db.selectFrom("attempts").selectAll().where("novelId", "=", slot.novelId).orderBy("startedAt").execute();

  beforeAll(async () => {
    rig.model = await startModel();
    rig.db = connect(await cloneDatabase());
  });
  beforeEach(async () => {
    rig.model.reset();
    Object.assign(rig, { waits: [], shown: [], name: `model-${randomUUID().slice(0, 8)}` });
    rig.configure();
    const models = watchModels({ paths: [path], env: () => ({}), warn() {} });
    rig.gateway = createGateway({
      db: rig.db,
      models,
      stopping: new AbortController().signal,
      onEnded() {},
      rehearsalUrl: "http://127.0.0.1:1/v1",
    });
    await rig.openNovel();
  });
  afterAll(async () => {
    rig.model.stop();
    await rig.db.destroy();
    rmSync(folder, { recursive: true });
  });
  return rig;
}

export const refuse = (status, error, headers) => (call) => call.fail(status, { error }, headers);

export const passedOn = (error) => ({
  code: 400,
  message: "Provider returned error",
  metadata: { raw: JSON.stringify({ error }) },
});

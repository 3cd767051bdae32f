import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { watchModels } from "../../settings/models.js";

function open(text, env = {}) {
  const folder = mkdtempSync(join(tmpdir(), "longhand-settings-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "longhand.yaml");
  const warnings = [];
  writeFileSync(path, text);
  const models = watchModels({ paths: [path], env: () => env, warn: (message) => warnings.push(message) });
  return { models, warnings, save: (next) => writeFileSync(path, next) };
}

const FILE = `endpoints:
  far: { baseUrl: "https://far.example/v1/", apiKeyEnv: FAR_KEY }
  near: { baseUrl: "http://127.0.0.1:8080/v1" }
models:
  big: { endpoint: far, model: big-2 }
  本地: { endpoint: near }
agents:
  writer: { model: big, fallbacks: [本地] }
`;
const ENV = { LONGHAND_MODEL: "plain", OPENAI_API_KEY: "openai-key", FAR_KEY: "far-key" };
const routes = (models, agent) => models.routes(agent).map(({ baseUrl, model, apiKey }) => [baseUrl, model, apiKey]);

test.each([
  ["UTF-8", FILE],
  ["UTF-8 with a mark and CRLF", `\ufeff${FILE.replaceAll("\n", "\r\n")}`],
  ["UTF-16, as PowerShell saves it", Buffer.from(`\ufeff${FILE}`, "utf16le")],
])("a file in %s routes each agent, and each key goes only to its own endpoint", (_encoding, text) => {
  const models = open(text, ENV).models();
  expect(routes(models, "writer")).toEqual([
    ["https://far.example/v1", "big-2", "far-key"],
    ["http://127.0.0.1:8080/v1", "本地", undefined],
  ]);
  expect(routes(models, "checker")).toEqual([["https://api.openai.com/v1", "plain", "openai-key"]]);
});

test.each([
  [{}, "LONGHAND_MODEL"],
  [{ OPENAI_API_KEY: "k" }, "LONGHAND_MODEL"],
  [{ LONGHAND_MODEL: "m" }, "OPENAI_API_KEY"],
  [{ LONGHAND_MODEL: "m", OPENAI_BASE_URL: "http://127.0.0.1:8080/v1" }, null],
])("with %j, what is missing is %s", (env, missing) => {
  expect(open("# nothing yet\n", env).models().missing).toBe(missing);
});

test.each([
  ["endpoints:\n  a:\n    apiKey: sk-secret: x\n", /line 3: this is not valid YAML/],
  ["models:\n  a:\n    temperature: warm\n", /line 3: models\.a\.temperature/],
  ["models:\n  a: { endpoint: nowhere }\n", /line 2: .*"nowhere" is not among the endpoints/],
  ["agents:\n  writer: { model: nobody }\n", /line 2: .*"nobody" is not among the models/],
  ["agents:\n  wrtier: {}\n", /wrtier/],
  ["endpoints:\n  a: { baseUrl: 'https://me:sk-secret@x.example' }\n", /no user name, password or query/],
  ["models:\n  a: *missing\n", /not valid YAML/],
  [Buffer.from([0x23, 0xb1, 0xbe]), /not UTF-8/],
])("%j is refused with its line and cause, quoting no key", (text, cause) => {
  expect(() => open(text)).toThrow(cause);
  expect(() => open(text)).not.toThrow(/sk-secret/);
});

test("a change counts at once, and a broken one leaves the last good settings in force", () => {
  const { models, save, warnings } = open(FILE, ENV);
  save(FILE.replace("big-2", "big-3"));
  expect(models().routes("writer")[0].model).toBe("big-3");
  save("models: [");
  expect([models(), models()].map((now) => now.routes("writer")[0].model)).toEqual(["big-3", "big-3"]);
  expect(warnings).toHaveLength(1);
});

test("the plain chat has the writer's model and temperature, unless it is given its own", () => {
  const file = FILE.replace("model: big,", "model: big, temperature: 1.1,");
  const { models, save } = open(file, ENV);
  expect(routes(models(), "plain-chat")).toEqual(routes(models(), "writer"));
  expect(models().routes("plain-chat")[0].temperature).toBe(1.1);
  expect(routes(models(), "blind-judge")).toEqual(routes(models(), "checker"));

  save(`${file}  plain-chat: { model: 本地 }\n`);
  expect(models().routes("plain-chat")).toMatchObject([{ model: "本地", temperature: undefined }]);
});

import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { rehearse } from "../../rehearsal/reply.js";
import { freePort } from "../../runtime/ports.js";
import { openSandbox } from "../support/command.js";
import { chunk, startModel } from "../support/model.js";

test("init writes the settings, doctor tries each model once, and estimate prices a brief", async () => {
  const { run, home } = await openSandbox();
  const model = await startModel();
  onTestFinished(() => model.stop());
  model.script = (call) =>
    call.body.model === "broke" ? call.fail(402, { error: { message: "No money for sk-very#secret" } }) : { ok: true };
  expect(await run(["doctor"]).exited).toMatchObject({
    code: 1,
    output: expect.stringContaining("LONGHAND_MODEL is not set"),
  });

  mkdirSync(home);
  writeFileSync(join(home, ".env"), "# mine\nLONGHAND_MODEL=old\nLONGHAND_TOKEN=keep\n");
  expect((await run(["init"], { input: "nobody\nkey\nmodel\n" }).exited).code).toBe(1);
  model.listed = ["small", "large"];
  const init = await run(["init"], { input: `${model.url}\n sk-very#secret \nsmall\n` }).exited;
  expect(init).toMatchObject({ code: 0, output: expect.not.stringMatching(/secret|But/) });
  expect([init.output, model.listings[0].authorization]).toEqual([
    expect.stringContaining("It lists these models:\n  large\n  small\n"),
    "Bearer sk-very#secret",
  ]);
  expect(readFileSync(join(home, ".env"), "utf8")).toMatch(/^# mine\nLONGHAND_TOKEN=keep\nOPENAI_BASE_URL/);
  expect(statSync(join(home, ".env")).mode & 0o077).toBe(0);

  expect(await run(["doctor"]).exited).toMatchObject({
    code: 0,
    output: expect.stringMatching(/ok +small: .* answered/),
  });
  expect(model.calls.map(({ headers }) => headers.authorization)).toEqual(["Bearer sk-very#secret"]);

  writeFileSync(
    join(home, "longhand.yaml"),
    "models: { small: { price: { input: 1, output: 4 } }, broke: {} }\nagents: { writer: { fallbacks: [broke] } }",
  );
  expect(await run(["doctor"]).exited).toMatchObject({
    code: 1,
    output: expect.stringMatching(/FAILED +broke: .*No money for \[key\].*Top it up/),
  });
  expect(await run(["estimate", "A ferryman", "--chapters", 3]).exited).toMatchObject({
    code: 0,
    output: expect.stringMatching(/Calls +36\n[^]*Cost +0\.\d+ USD/),
  });
  expect(model.calls).toHaveLength(3);
});

test("init offers MiniMax and Doubao, and takes a name that is not listed with a word of warning", async () => {
  const { run } = await openSandbox();
  const model = await startModel();
  onTestFinished(() => model.stop());
  const init = async () => (await run(["init"], { input: `${model.url}\n\nsmal\n` }).exited).output;
  expect(await init()).toMatch(/MiniMax, Doubao[^]*listed no models \(HTTP 404[^]*Wrote/);
  model.listed = ["large", "small"];
  expect(await init()).toMatch(/It does not list smal. The nearest are: small, large.[^]*Wrote/);
});

test("doctor asks with the editor's schema, and says whether a model reasons and whether it ignores temperature", async () => {
  const { run, folder } = await openSandbox();
  const model = await startModel();
  onTestFinished(() => model.stop());
  const names = ["plain", "steady", "wayward", "fixed"];
  const settings = {
    models: Object.fromEntries(names.map((name) => [name, {}])),
    agents: { default: { model: "plain", fallbacks: names } },
  };
  writeFileSync(join(folder, "longhand.yaml"), JSON.stringify(settings));
  model.script = (call) => {
    const { model: name, temperature, response_format: format } = call.body;
    if (name === "fixed" && temperature !== undefined)
      return call.fail(400, { error: "Only temperature 1 is allowed" });
    if (name === "plain" && JSON.stringify(format).includes("maxItems"))
      return call.fail(400, { error: "schema: property 'maxItems' is not supported" });
    if (name !== "plain") call.write(chunk({ reasoning_content: "Hmm." }));
    if (!format) return name === "wayward" ? `River ${model.calls.length}` : "River";
    return name === "fixed" ? "Fine prose!" : rehearse({ ...call, agent: "editor", schema: format.json_schema.schema });
  };

  const { code, output } = await run(["doctor"], { env: { OPENAI_BASE_URL: model.url } }).exited;

  expect(code).toBe(0);
  expect(output.split(/^ok +/m).slice(-4)).toEqual([
    expect.stringMatching(/^plain[^]*fitted the editor's schema.*without its bounds[^]*did not reason[^]*takes a temp/),
    expect.stringMatching(/^steady[^]*It reasons[^]*takes a temperature/),
    expect.stringMatching(/^wayward[^]*It reasons[^]*seems to ignore temperature/),
    expect.stringMatching(/^fixed[^]*did not fit[^]*refuses a temperature/),
  ]);
});

test("scan lists a file's clichés by line, however Windows saved it, and names a file that it cannot read", async () => {
  const { run, folder } = await openSandbox();
  writeFileSync(join(folder, "第一章.txt"), "\ufeff雨停了。\r\n\r\n　　他的心中一凛。\r\n", "utf16le");
  writeFileSync(join(folder, "gbk.txt"), Buffer.from("d3eacda3c1cb", "hex"));
  expect(await run(["scan", "第一章.txt"]).exited).toMatchObject({
    code: 0,
    output: expect.stringMatching(/^第一章\.txt:3:5 .*心中一凛\n1 hit, 90\.91 per/),
  });
  expect(await run(["scan", "gbk.txt"]).exited).toMatchObject({
    code: 1,
    output: expect.stringContaining("Save it as UTF-8"),
  });
  expect(await run(["scan", "none.txt"]).exited).toMatchObject({
    code: 1,
    output: expect.stringContaining("no file none.txt"),
  });
});

test("doctor reaches a Temporal on this machine past the shell's proxy", async () => {
  const { run } = await openSandbox();
  const proxy = { https_proxy: `http://127.0.0.1:${await freePort()}`, no_proxy: "" };
  const { output } = await run(["doctor"], { env: { ...proxy, TEMPORAL_ADDRESS: inject("servers").temporal } }).exited;
  expect(output).toContain("TEMPORAL_ADDRESS answers");
});

import { execFile } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, inject, test } from "vitest";
import { clientOf } from "../support/client.js";
import { openSandbox } from "../support/command.js";
import { statusOf } from "../support/raw-request.js";

const execute = promisify(execFile);
const NOBODY = 65534;

/** Sends a request's bytes from a second account, and gives the start of the answer. */
async function asNobody(port, request, { hangsUp = false } = {}) {
  const script = `
    process.setgid(${NOBODY}); process.setuid(${NOBODY});
    const socket = require("node:net").connect(${port}, "127.0.0.1").on("error", () => {});
    socket.write(${JSON.stringify(request)}, () => ${hangsUp} && process.exit());
    socket.once("data", (data) => process.stdout.write(data.subarray(0, 12), () => process.exit()));`;
  return (await execute(process.execPath, ["-e", script])).stdout;
}

const http = (line, header = "") => `${line} HTTP/1.1\r\nhost: localhost\r\n${header}content-length: 0\r\n\r\n`;

test("only the account that started Longhand gets at a book, on any port that is advertised", async ({ skip }) => {
  skip(process.platform !== "linux" || process.getuid() !== 0, "Only root can act as a second account.");
  const { run, portFlags, ports, url, home } = await openSandbox();
  await run(["up", ...portFlags]).says("Longhand is running");
  const novel = await clientOf(url).start({ checkpoints: {} });
  const { id } = await novel.checkpoint();

  await asNobody(ports.api, http(`POST ${novel.path}/cancel`), { hangsUp: true });
  const paths = [
    `GET ${novel.path}`,
    `GET ${novel.path}/export?format=archive`,
    `DELETE ${novel.path}`,
    "POST /mcp",
    "GET /metrics",
  ];
  for (const line of paths) expect(await asNobody(ports.api, http(line)), line).toBe("HTTP/1.1 401");
  for (const line of ["GET /", "GET /api/v1/namespaces/default/workflows"])
    expect(await asNobody(ports.ui, http(line)), line).toBe("HTTP/1.1 401");
  expect(await asNobody(ports.temporal, "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n")).toBe("");
  expect((await novel.get()).checkpoint.id).toBe(id);

  const file = join(home, "token");
  expect(statSync(file).mode & 0o077).toBe(0);
  const header = `authorization: Bearer ${readFileSync(file, "utf8").trim()}\r\n`;
  expect(await asNobody(ports.api, http(`GET ${novel.path}`, header))).toBe("HTTP/1.1 200");
});

test("the owner approves and overrides from Temporal's CLI and Web UI, which answers no foreign Host", async () => {
  const { run, portFlags, ports, url } = await openSandbox();
  await run(["up", ...portFlags]).says("Longhand is running");
  const novel = await clientOf(url).start({ checkpoints: {} });
  await novel.checkpoint();
  const ui = `http://127.0.0.1:${ports.ui}`;
  expect(await statusOf(`${ui}/api/v1/namespaces`, "GET", { host: `evil.example:${ports.ui}` })).toBe(403);

  const signal = [
    "workflow",
    "signal",
    "--address",
    `127.0.0.1:${ports.temporal}`,
    "--workflow-id",
    `novel-${novel.id}`,
  ];
  await execute(inject("servers").temporalCli, [
    ...signal,
    "--name",
    "override",
    "--input",
    '{"text":"Rain.","chapter":1}',
  ]);
  await expect.poll(() => novel.all("/overrides")).toMatchObject([{ text: "Rain." }]);

  const [cookie] = (await fetch(`${ui}/api/v1/settings`)).headers.getSetCookie().map((one) => one.split(";")[0]);
  const headers = { cookie, "x-csrf-token": cookie.split("=")[1], origin: ui };
  const approve = `${ui}/api/v1/namespaces/default/workflows/novel-${novel.id}/signal/approve`;
  expect((await fetch(approve, { method: "POST", headers, body: "{}" })).status).toBe(200);
  await expect.poll(async () => (await novel.get()).chaptersDone).toBe(1);
});

test("LONGHAND_TOKEN covers the Web UI too", async () => {
  const { run, portFlags, ports } = await openSandbox();
  await run(["up", ...portFlags], { env: { LONGHAND_TOKEN: "tok-4f1" } }).says("Longhand is running");
  const as = (headers) => statusOf(`http://127.0.0.1:${ports.ui}/`, "GET", headers);
  expect([await as({}), await as({ authorization: `Basic ${btoa("me:tok-4f1")}` })]).toEqual([401, 200]);
});

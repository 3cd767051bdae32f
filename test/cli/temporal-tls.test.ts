import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openSandbox } from "../support/command.js";
import { cloneDatabase } from "../support/database.js";
import { makeCertificate, startTemporalFront } from "../support/temporal-front.js";

const API_KEY = "tmprl-5f1c0de";
const outside = async () => ({ DATABASE_URL: await cloneDatabase(), LONGHAND_TASK_QUEUE: randomUUID() });

async function behindKey() {
  const sandbox = await openSandbox();
  const certificate = makeCertificate(sandbox.folder, "temporal.test");
  const front = await startTemporalFront(certificate, { apiKey: API_KEY });
  const env = {
    ...(await outside()),
    TEMPORAL_ADDRESS: front.address,
    TEMPORAL_API_KEY: API_KEY,
    TEMPORAL_TLS_SERVER_CA_CERT_PATH: certificate.cert,
    TEMPORAL_TLS_SERVER_NAME: certificate.name,
  };
  return { ...sandbox, front, env };
}

test("a novel is written through a Temporal that wants TLS and an API key", async () => {
  const { run, portFlags, home, front, env } = await behindKey();
  const args = ["write", "A ferryman", "--yes", "--chapters", 1, "--words", 200, ...portFlags];
  const { code, output } = await run(args, { env }).exited;
  expect(code, output).toBe(0);
  // The first is the client's, and the others are the worker's.
  expect([...front.passed]).toEqual(
    expect.arrayContaining(["StartWorkflowExecution", "PollWorkflowTaskQueue", "RespondActivityTaskCompleted"]),
  );
  expect([...front.refused]).toEqual([]);
  expect(output + readFileSync(join(home, "logs", "longhand.log"), "utf8")).not.toContain(API_KEY);
});

test("a wrong key or a missing certificate ends a worker, and an unknown certificate is never sent the key", async () => {
  const { run, folder, front, env } = await behindKey();
  const worker = (changes) => run(["worker"], { env: { ...env, ...changes } });
  const wrongKey = worker({ TEMPORAL_API_KEY: "stale" });
  const noFile = worker({ TEMPORAL_TLS_SERVER_CA_CERT_PATH: join(folder, "gone.pem") });
  const untrusting = worker({ TEMPORAL_TLS_SERVER_CA_CERT_PATH: makeCertificate(folder, "other.test").cert });

  expect(await wrongKey.exited).toEqual({ code: 1, output: expect.stringMatching(/TEMPORAL_API_KEY.*Unknown key/) });
  expect(await noFile.exited).toEqual({ code: 1, output: expect.stringMatching(/Temporal's settings.*gone\.pem/) });
  await expect.poll(() => untrusting.output).toMatch(/Waiting for Temporal.*certificate/);
  expect([...front.passed]).toEqual([]);
});

test("a worker presents the client certificate of a profile in temporal.toml, and its metrics need the token", async () => {
  const { run, folder, ports, url } = await openSandbox();
  const [server, client] = ["temporal.test", "longhand.test"].map((name) => makeCertificate(folder, name));
  const front = await startTemporalFront(server, { clientCertificate: client });
  const profile = `
    [profile.hosted]
    address = "${front.address}"
    [profile.hosted.tls]
    server_name = "${server.name}"
    server_ca_cert_path = '${server.cert}'
    client_cert_path = '${client.cert}'
    client_key_path = '${client.key}'`;
  writeFileSync(join(folder, "temporal.toml"), profile);
  const settings = { TEMPORAL_CONFIG_FILE: "temporal.toml", TEMPORAL_PROFILE: "hosted", LONGHAND_TOKEN: "sesame" };
  await run(["worker", "--port", ports.api], { env: { ...(await outside()), ...settings } }).says("is polling");
  await expect.poll(() => [...front.passed]).toContain("PollActivityTaskQueue");

  const status = async (path, headers) => (await fetch(url + path, { headers })).status;
  expect(await status("/health")).toBe(200);
  expect(await status("/metrics")).toBe(401);
  expect(await status("/metrics", { authorization: "Bearer sesame" })).toBe(200);
});

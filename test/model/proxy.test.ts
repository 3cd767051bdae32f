import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { freePort } from "../../runtime/ports.js";
import { proxyFor } from "../../settings/proxy.js";
import { openSandbox } from "../support/command.js";
import { useLonghand } from "../support/longhand.js";
import { behindProxy, startProxy } from "../support/proxy.js";
import { makeCertificate } from "../support/temporal-front.js";

const longhand = useLonghand();

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

test("chat, embeddings, pictures, research and webhooks all go through the proxy", async () => {
  const { model } = longhand;
  const proxy = await startProxy();
  const port = await listening(createServer((_request, response) => response.end('{"results":[]}')));
  Object.assign(longhand.env, { OPENAI_BASE_URL: behindProxy(model.url, "model"), http_proxy: proxy.url });
  longhand.configure({
    models: { vectors: {}, brush: {} },
    embeddings: "vectors",
    images: "brush",
    research: { kind: "searxng", url: `http://search.test:${port}` },
    webhook: { url: `http://hook.test:${port}/hook`, secret: "a-secret-of-some-length" },
  });
  model.embed = () => [1, 0];
  model.files = { "/v1/made.png": "no picture" };
  model.paint = () => ({ data: [{ url: `${behindProxy(model.url, "files")}/made.png` }] });

  const novel = await longhand.start({ chapters: 2 });
  await novel.completed();
  await longhand.job(await novel.post("cover"));

  const places = () =>
    [...new Set(proxy.seen.map((url) => url.replace(/^http:\/\/|:\d+|\?.*/g, "")))].sort((a, b) => a.localeCompare(b));
  await expect
    .poll(places)
    .toEqual([
      "files.test/v1/made.png",
      "hook.test/hook",
      "model.test/v1/chat/completions",
      "model.test/v1/embeddings",
      "model.test/v1/images/generations",
      "search.test/search",
    ]);
});

test("a model on this machine is reached directly, whatever the proxy settings say", async () => {
  const proxy = await startProxy();
  Object.assign(longhand.env, { HTTP_PROXY: proxy.url, HTTPS_PROXY: proxy.url });
  await (await longhand.start()).completed();
  expect(proxy.seen).toEqual([]);
});

test("a proxy's own 502 is no answer from an address, and a SOCKS proxy is not waited out", async () => {
  const proxy = await startProxy();
  const working = behindProxy(longhand.model.url, "model");
  Object.assign(longhand.env, { OPENAI_BASE_URL: `http://nowhere.test:${await freePort()}/v1`, HTTP_PROXY: proxy.url });
  const novel = await longhand.start({ checkpoints: {} });
  expect((await novel.checkpoint()).reason).toMatch(/HTTP 502.*Nothing has ever answered/);
  longhand.env.OPENAI_BASE_URL = working;
  await novel.approve();
  expect((await novel.checkpoint()).kind).toBe("foundation");
  longhand.env.HTTP_PROXY = "socks5://127.0.0.1:1";
  await novel.approve();
  expect((await novel.checkpoint()).reason).toContain("HTTP_PROXY must be the address of an HTTP proxy");
});

test("an https endpoint is reached by a tunnel, with the proxy's password, and a SOCKS proxy is named as the fault", async () => {
  const { run, folder } = await openSandbox();
  const proxy = await startProxy();
  const { cert, key } = makeCertificate(folder, "model.test");
  const front = createTlsServer({ cert: readFileSync(cert), key: readFileSync(key) }, (socket) => {
    const onward = connect(Number(new URL(longhand.model.url).port), "127.0.0.1");
    socket
      .on("error", () => onward.destroy())
      .pipe(onward.on("error", () => socket.destroy()))
      .pipe(socket);
  });
  const port = await listening(front);
  const env = { OPENAI_BASE_URL: `https://model.test:${port}/v1`, LONGHAND_MODEL: "far", NODE_EXTRA_CA_CERTS: cert };
  const doctor = (HTTPS_PROXY) => run(["doctor"], { env: { ...env, HTTPS_PROXY, NO_PROXY: "other.test" } }).exited;

  expect(await doctor(proxy.url.replace("//", "//me:p%40ss@"))).toMatchObject({ code: 0 });
  expect([proxy.seen, proxy.logins]).toEqual([[`model.test:${port}`], [`Basic ${btoa("me:p@ss")}`]]);

  const { code, output } = await doctor("socks5://me:hidden@127.0.0.1:1");
  expect([code, output]).toEqual([1, expect.stringContaining("HTTPS_PROXY must be the address of an HTTP proxy")]);
  expect(output).not.toContain("hidden");
});

test.each([
  ["https://api.example.test/v1", "", true],
  ["http://api.example.test/v1", "", false],
  ["https://localhost:8443", "", false],
  ["https://127.0.0.2", "", false],
  ["https://[::1]", "", false],
  ["https://api.example.test", "*", false],
  ["https://api.example.test", "other.test, Example.test", false],
  ["https://api.example.test", ".example.test", false],
  ["https://api.example.test", "*.example.test", false],
  ["https://badexample.test", "example.test", true],
  ["https://api.example.test", "api.example.test:443", false],
  ["https://api.example.test:8443", "api.example.test:443", true],
  ["https://192.0.2.7", "192.0.2.0/24", false],
  ["https://192.0.2.7", "198.51.100.0/24", true],
])("with HTTPS_PROXY alone, %s and NO_PROXY=%j: proxied is %s", (url, NO_PROXY, isProxied) => {
  expect(proxyFor(new URL(url), { HTTPS_PROXY: "proxy.test:3128", NO_PROXY })).toBe(
    isProxied ? "http://proxy.test:3128" : undefined,
  );
});

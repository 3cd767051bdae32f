import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { appendEvent } from "../../db/runs/events.js";
import { useLonghand } from "../support/longhand.js";
import { gate } from "../support/model.js";
import { browserTest, button, expectSound, LAN_HOST, seen, useBrowser } from "./browser.js";

const token = "tok-51b7e0";
const longhand = useLonghand({ token });
const studio = useBrowser();

/** Stands before the API, and can go away and come back as a restarted server does. */
async function startRelay() {
  const sockets = new Set();
  const server = createServer((client) => {
    const api = connect(Number(new URL(longhand.url).port), "127.0.0.1");
    for (const socket of [client, api]) sockets.add(socket.on("error", () => {}));
    client.pipe(api).pipe(client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  function stop() {
    server.close();
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${port}`, stop, start: () => server.listen(port, "127.0.0.1") };
}

test("the studio's page and files need no token, and come under a content security policy", async () => {
  const page = await fetch(`${longhand.url}/studio/novels/any/bible`);
  expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(page.headers.get("content-security-policy")).not.toContain("unsafe");
  const [script] = /\/studio\/assets\/[^"]+\.js/.exec(await page.text());
  expect((await fetch(longhand.url + script)).status).toBe(200);
  for (const name of ["gone.js", "..%2F..%2Fcli%2Fmain.js"])
    expect((await fetch(`${longhand.url}/studio/assets/${name}`)).status).toBe(404);

  const challenge = async (headers) =>
    (await fetch(`${longhand.url}/novels`, { headers })).headers.get("www-authenticate");
  expect(await challenge({})).toContain("Basic");
  expect(await challenge({ "x-requested-with": "longhand-studio" })).not.toContain("Basic");
});

browserTest("an author signs in, and the draft goes on without a gap after the server was away", async () => {
  const away = gate();
  longhand.model.script = async (call) => {
    if (call.agent !== "writer") return undefined;
    call.say("Before the break.\n\n");
    await away.passed;
    return call.say("During it.\n\n");
  };
  const [novel, relay] = await Promise.all([longhand.start(), startRelay()]);
  const page = await studio.open(relay.url + (await novel.get()).links.studio);
  await page.getByLabel("Access token").fill("wrong");
  await expectSound(page);
  await button(page, "Sign in").click();
  await seen(page, "That is not the token.");
  await page.getByLabel("Access token").fill(token);
  await page.keyboard.press("Enter");
  await seen(page, "Before the break.");

  relay.stop();
  await seen(page, "Reconnecting");
  away.open();
  relay.start();
  await expect.poll(() => page.locator(".prose p").allTextContents()).toEqual(["Before the break.", "During it."]);
  expect(await page.getByText("Reconnecting").count()).toBe(0);
  await button(page, "Pause").click();
  await button(page, "Resume").waitFor();
  studio.excuse(/status of 401|net::ERR_/);
});

browserTest("a link that carries the token signs its owner in, and the token leaves the address", async () => {
  await longhand.start({ start: false, title: "Salt" });
  const page = await studio.open(`${longhand.url}/#token=${token}`);
  await seen(page, "Salt");
  expect(page.url()).not.toContain(token);
});

/** A browser allows six connections to a host. */
const TABS = 8;

browserTest(
  "many tabs over plain HTTP all load, save and hear their own novel, and the token is not kept as typing",
  async () => {
    const novels = [];
    for (let n = 0; n < TABS; n++) novels.push(await longhand.start({ start: false, title: `Book ${n}` }));
    const first = await studio.open(longhand.url.replace("127.0.0.1", LAN_HOST));
    await first.getByLabel("Access token").fill(token);
    expect(await first.evaluate(() => [isSecureContext, JSON.stringify(localStorage)])).toEqual([false, "{}"]);
    await first.keyboard.press("Enter");
    await seen(first, "Book 0");
    const tabs = [];
    for (const { id } of novels) {
      const tab = await first.context().newPage();
      // A phone's browser may have no shared workers.
      if (tabs.length === 1) await tab.addInitScript(() => delete globalThis.SharedWorker);
      await tab.goto(`/studio/novels/${id}`);
      await seen(tab, "The premise");
      tabs.push(tab);
    }
    const hear = (n) =>
      expect
        .poll(async () => {
          await appendEvent(longhand.db, novels[n].id, { type: "warning", message: `For book ${n}.` });
          return tabs[n].getByText(/^For book/).allTextContents();
        })
        .toEqual([`For book ${n}.`]);
    for (const n of tabs.keys()) await hear(n);

    const reads = [];
    tabs[0].on("request", (request) => request.url().includes("/overrides") && reads.push(request.url()));
    const streamed = { type: "job-text", jobId: novels[0].id, step: 0, keep: 0, text: "Fog" };
    await appendEvent(longhand.db, novels[0].id, streamed);
    await tabs[0].waitForTimeout(1500);
    expect(reads).toEqual([]);
    await hear(0);
    await expect.poll(() => reads.length).toBeGreaterThan(0);

    const last = tabs.at(-1);
    await last.goto(`/studio/novels/${novels.at(-1).id}/book`);
    await last.getByLabel("Pen name").fill("E. Quill");
    await last.keyboard.press("Enter");
    await seen(last, "Saved.");
    expect((await novels.at(-1).get()).author).toBe("E. Quill");
    studio.excuse(/status of 401/);
  },
);

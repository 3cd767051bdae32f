import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { findChromium } from "../../scripts/find-chromium.mjs";

const executablePath = findChromium();
const NO_BROWSER = "The studio's tests need Chromium or Chrome. Install one, or set CHROMIUM_PATH.";

if (!executablePath && process.env.CI) throw new Error(NO_BROWSER);
if (!executablePath) console.warn(`${NO_BROWSER} They are skipped.`);

/** Under this name the server is no secure origin, as at an address on a LAN. */
export const LAN_HOST = "longhand.test";
const ARGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-proxy-server",
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
];

export const browserTest = test.skipIf(!executablePath);

/** One browser for a file's tests. A test fails if its pages log an error, or ask anything of another host. */
export function useBrowser() {
  let browser;
  const studio = {
    errors: [],
    async open(url, options = {}) {
      const context = await browser.newContext({ locale: "en-US", baseURL: url, ...options });
      context.setDefaultTimeout(60_000);
      context.on("console", (message) => message.type() === "error" && studio.errors.push(message.text()));
      context.on("weberror", (error) => studio.errors.push(error.error().message));
      context.on("request", (request) => {
        if (new URL(request.url()).origin !== new URL(url).origin) studio.errors.push(`Asked for ${request.url()}`);
      });
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },
    /** Takes the errors that a test has brought about on purpose. */
    excuse: (pattern) => void (studio.errors = studio.errors.filter((error) => !pattern.test(error))),
  };

  beforeAll(async () => {
    if (executablePath) browser = await chromium.launch({ executablePath, args: ARGS });
  });
  afterEach(async () => {
    for (const context of browser?.contexts() ?? []) await context.close();
    expect(studio.errors.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());
  return studio;
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const seen = (scope, text) => scope.getByText(text).first().waitFor();

/** Once the view has loaded: no serious finding from axe, no failure on show, and nothing wider than the window. */
export async function expectSound(page) {
  await page.locator("main h1").waitFor({ state: "attached" });
  await expect.poll(() => page.locator(".loading").count()).toBe(0);
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { violations } = await globalThis.axe.run({ resultTypes: ["violations"] });
    const { scrollWidth, clientWidth } = document.documentElement;
    return [
      ...violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...Array.from(document.querySelectorAll(".bad[role=alert]"), (alert) => alert.textContent),
      ...(scrollWidth > clientWidth ? ["It scrolls sideways."] : []),
    ];
  });
  expect(faults, page.url()).toEqual([]);
}

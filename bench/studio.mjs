import { chromium } from "playwright-core";
import { findChromium } from "../scripts/find-chromium.mjs";
import { median, show } from "./measure.mjs";
import { withLonghand } from "./stack.mjs";
import { generateBook } from "./texts.mjs";

const OPENINGS = 7;
const PIXELS_A_FRAME = 120;
/** A frame at 60 Hz takes 16.7 ms, so one that takes this long has missed its turn. */
const LATE_MS = 25;

/** From the start of navigation, with an empty cache, to the frame after the one that first holds `selector`. */
async function timeOpening(browser, url, selector) {
  const page = await browser.newPage();
  await page.addInitScript((sought) => {
    globalThis.opened = new Promise((resolve) => {
      const look = () =>
        requestAnimationFrame(document.querySelector(sought) ? () => resolve(performance.now()) : look);
      look();
    });
  }, selector);
  await page.goto(url, { waitUntil: "commit" });
  const elapsed = await page.evaluate(() => globalThis.opened);
  await page.close();
  return elapsed;
}

/** The time between frames while the list is scrolled from top to bottom. */
function scrollThrough(list, pixels) {
  list.scrollTop = 0;
  return new Promise((resolve) => {
    const stamps = [];
    requestAnimationFrame(function step(now) {
      stamps.push(now);
      const before = list.scrollTop;
      list.scrollBy(0, pixels);
      if (list.scrollTop > before) requestAnimationFrame(step);
      else resolve(stamps.slice(1).map((stamp, index) => stamp - stamps[index]));
    });
  });
}

export async function run({ chapters }) {
  const executablePath = findChromium();
  if (!executablePath) return console.log("This needs Chromium or Chrome. Install one, or set CHROMIUM_PATH.");
  await withLonghand(async (longhand) => {
    const response = await fetch(`${longhand.url}/imports?filename=long.txt`, {
      method: "POST",
      headers: { "content-type": "application/octet-stream" },
      body: generateBook(chapters),
    });
    const { id, chapters: found } = await response.json();
    show("Chapters imported", found.length);
    while (!(await longhand.get(`/novels/${id}/search`, { q: "山河" })).complete);

    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
    try {
      const desk = `${longhand.url}/studio/novels/${id}`;
      const views = {
        "the desk": [desk, ".prose p"],
        "the chapter list": [`${desk}/chapters`, `.chapter-row a[href$="/chapters/${chapters}"]`],
        "the outline": [`${desk}/outline`, ".outline-card"],
        "a chapter": [`${desk}/chapters/${Math.floor(chapters / 2)}`, ".cm-line"],
      };
      for (const [name, [url, selector]] of Object.entries(views)) {
        const taken = [];
        while (taken.length < OPENINGS) taken.push(await timeOpening(browser, url, selector));
        show(`Opening ${name}, ms: median, worst`, `${median(taken).toFixed(0)}, ${Math.max(...taken).toFixed(0)}`);
      }

      const page = await browser.newPage();
      await page.goto(`${desk}/chapters`);
      await page.locator(".chapter-row").first().waitFor();
      const frames = await page.locator(".chapter-rows").evaluate(scrollThrough, PIXELS_A_FRAME);
      show(
        "Scrolling the chapter list, ms a frame: median, worst",
        `${median(frames).toFixed(1)}, ${Math.max(...frames).toFixed(1)}`,
      );
      show(`Frames over ${LATE_MS} ms`, `${frames.filter((frame) => frame > LATE_MS).length} of ${frames.length}`);
    } finally {
      await browser.close();
    }
  });
}

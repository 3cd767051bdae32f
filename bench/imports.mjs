import { setTimeout as sleep } from "node:timers/promises";
import { Filler } from "../dist/rehearsal/filler.js";
import { show, times } from "./measure.mjs";
import { withLonghand } from "./stack.mjs";
import { cutIntoChapters, readText } from "./texts.mjs";

const CHAPTERS_PER_MEGABYTE = 100;
const MEGABYTES = [10, 30];

/** Chapters of about 10 KB: those of the Chinese texts, over and over, or filler when none is given. */
function chaptersFrom(texts, seed) {
  const real = texts
    .map(readText)
    .filter(({ language }) => language === "zh")
    .flatMap(({ text }) => cutIntoChapters(text.replace(/^第.{1,5}[回章].*$/gm, ""), "zh"));
  if (real.length > 0) return real.map((sentences) => sentences.join("").trim());
  const filler = new Filler(seed, "zh", ["阿禾", "沈砚"]);
  return times(100, () => times(45, () => times(3, () => filler.sentence()).join("")).join("\n\n"));
}

function bookOf(chapters, megabytes) {
  const size = 2 ** 20 / CHAPTERS_PER_MEGABYTE / Buffer.byteLength("字");
  const chapter = (index) => (chapters[index % chapters.length] + "\n\n").repeat(2).slice(0, size).toWellFormed();
  return Buffer.from(
    times(megabytes * CHAPTERS_PER_MEGABYTE, (at) => `第${at + 1}章 渡口\n\n${chapter(at)}。`).join("\n\n"),
  );
}

/** Shows how long `work` takes, and the longest that another request had to wait meanwhile. */
async function timed(label, client, work) {
  const began = performance.now();
  const working = work();
  const isDone = working.then(() => true);
  let slowest = 0;
  while (!(await Promise.race([isDone, sleep(100)]))) {
    const asked = performance.now();
    await client.get("/novels", { limit: 1 });
    slowest = Math.max(slowest, performance.now() - asked);
  }
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  show(label, `${seconds} s; other requests within ${Math.round(slowest)} ms; peak so far ${peak} MB`);
  return working;
}

export async function run({ texts, seed }) {
  const chapters = chaptersFrom(texts, seed);
  await withLonghand(async (client) => {
    show("API and worker, idle", `${Math.round(process.memoryUsage.rss() / 2 ** 20)} MB`);
    let book;
    for (const megabytes of MEGABYTES) {
      const file = bookOf(chapters, megabytes);
      book = await timed(`import ${(file.length / 2 ** 20).toFixed(1)} MB`, client, () =>
        client.upload("/imports", file),
      );
      show("  chapters", book.chapters.length);
    }
    const path = `/novels/${book.id}`;
    const half = book.chapters.length / 2;
    for (const format of ["txt", "epub", "docx", "archive"])
      await timed(`export as ${format}`, client, () => client.download(`${path}/export?format=${format}`));
    await timed("fork in the middle", client, () => client.send("POST", `${path}/fork`, { atChapter: half }));
    await timed("rewind to the middle", client, () => client.send("POST", `${path}/rewind`, { toChapter: half }));
  });
}

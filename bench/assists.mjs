// What Longhand adds before the first word of help: from the request to the first event with text, less the model's own wait.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { median, percentile, show } from "./measure.mjs";
import { withLonghand } from "./stack.mjs";
import { generateBook } from "./texts.mjs";
import { PACE, withTimedModel } from "./timed-model.mjs";

const RUNS = 15;
const WARM_UP = 3;
const CHAPTERS = 1000;
const EXAMPLE = new URL("../examples/mingri-jiu-huan/book.longhand", import.meta.url);
const SECRETS = ["老祖早就看出家信是假的。", "乔四姑加期不是挨罚。", "温如晤想夺有余的账印。"];

const KINDS = {
  continue: (chapter, text) => ["assists", { kind: "continue", chapter, text, start: text.length, end: text.length }],
  rewrite: (chapter, text) => ["assists", { kind: "rewrite", chapter, text, start: 0, end: text.indexOf("\n") }],
  ideas: (chapter, text) => ["assists", { kind: "ideas", chapter, text, start: text.length, end: text.length }],
};

/** Listens first, as the studio does. The job is stopped at its first word. */
async function timeFirstWord(longhand, id, [route, body]) {
  const stop = new AbortController();
  const { lastEventId } = await longhand.get(`/novels/${id}`);
  const stream = await fetch(`${longhand.url}/novels/${id}/events?after=${lastEventId}`, { signal: stop.signal });
  const started = performance.now();
  const { jobId } = await longhand.send("POST", `/novels/${id}/${route}`, body);
  const events = stream.body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  for await (const { event, data } of events) if (event === "job-text" && JSON.parse(data).jobId === jobId) break;
  const elapsed = performance.now() - started;
  stop.abort();
  await longhand.send("POST", `/jobs/${jobId}/cancel`, {});
  await sleep(600);
  return elapsed - PACE.firstTokenMs;
}

async function showKinds(longhand, title, id, chapter) {
  const { text } = await longhand.get(`/novels/${id}/chapters/${chapter}`);
  for (const [kind, request] of Object.entries(KINDS)) {
    const added = [];
    for (let run = 0; run < WARM_UP + RUNS; run++)
      added.push(await timeFirstWord(longhand, id, request(chapter, text)));
    const counted = added.slice(WARM_UP);
    show(`${title}: ${kind}`, `median ${median(counted).toFixed(0)} ms, p90 ${percentile(counted, 90).toFixed(0)} ms`);
  }
}

export async function run() {
  await withTimedModel(undefined, (model) =>
    withLonghand(async (longhand) => {
      const example = (await longhand.upload("/imports", readFileSync(EXAMPLE))).id;
      const { chaptersDone } = await longhand.get(`/novels/${example}`);
      await showKinds(longhand, "The example", example, chaptersDone);
      await longhand.send("PATCH", `/novels/${example}/material`, { secrets: SECRETS, replot: false });
      await showKinds(longhand, "With three secrets", example, chaptersDone);

      const long = (await longhand.upload("/imports", generateBook(CHAPTERS))).id;
      await longhand.send("POST", `/novels/${long}/read`, {});
      await showKinds(longhand, `While ${CHAPTERS} chapters are read`, long, CHAPTERS);
      show("  chapters read by then", (await longhand.get(`/novels/${long}`)).chaptersRead);
    }, model.url),
  );
}

import { median, show, times } from "./measure.mjs";
import { withLonghand } from "./stack.mjs";
import { PACE, withTimedModel } from "./timed-model.mjs";

const CLEAN = ["archivist", "checker", "editor", "planner", "summarizer", "writer"];
const PREMISES = { zh: "一个县城修表匠的最后一单", en: "A lighthouse keeper's last night" };
const CHAPTERS = 7;

/** A chapter lasts from its planner's request to the next chapter's. It is clean if each agent was asked once. */
function timeChapter(calls, chapter) {
  const [start, end] = [chapter, chapter + 1].map(
    (number) => calls.find((call) => call.chapter === number && call.agent === "planner")?.start,
  );
  const own = calls.filter((call) => call.start >= start && call.start < end);
  const ms = Object.fromEntries(own.map((call) => [call.agent, call.end - call.start]));
  if (own.length !== CLEAN.length || !CLEAN.every((agent) => agent in ms)) return [];
  return {
    whole: end - start,
    path: ms.planner + ms.writer + Math.max(ms.checker, ms.editor, ms.archivist, ms.summarizer),
    inTurn: Object.values(ms).reduce((sum, one) => sum + one),
    writer: ms.writer,
  };
}

/** Shows the medians over the clean ones among `chapters`, by the model's own clock. */
export function showSpeed(title, calls, chapters) {
  const clean = chapters.flatMap((chapter) => timeChapter(calls, chapter));
  if (clean.length === 0) return show(title, "no clean chapter");
  const overheads = clean.map(({ whole, path }) => Math.round(whole - path));
  const against = (key) => `${median(clean.map((one) => one.whole / one[key])).toFixed(3)}x`;
  show(title, `${(median(clean.map(({ whole }) => whole)) / 1000).toFixed(1)} s, over ${clean.length} clean chapters`);
  show("  our own overhead", `${median(overheads)} ms (${overheads.join(", ")})`);
  show("  against its critical path of model time", against("path"));
  show("  against the same calls one after another", against("inTurn"));
  show("  against the writer alone", against("writer"));
}

export async function run({ seed }) {
  show("The model's pace", `${PACE.firstTokenMs} ms to the first token, ${PACE.charsPerSecond} characters a second`);
  const chapters = times(CHAPTERS - 2, (index) => index + 2);
  for (const [language, premise] of Object.entries(PREMISES))
    await withTimedModel(chapters, async (model) => {
      await withLonghand(async (longhand) => {
        const brief = { premise: `${premise} (${seed})`, language, chapters: CHAPTERS, checkpoints: false };
        const { checkpoint } = await longhand.settled(`/novels/${(await longhand.send("POST", "/novels", brief)).id}`);
        if (checkpoint) throw new Error(`The novel stopped: ${checkpoint.reason}`);
      }, model.url);
      showSpeed(`A clean chapter in ${language}`, model.calls, chapters);
    });
}

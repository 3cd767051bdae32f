// What a clean chapter and a mended one cost, on filler and on real prose.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { fenced } from "../dist/rehearsal/asked.js";
import { Filler } from "../dist/rehearsal/filler.js";
import { rehearse } from "../dist/rehearsal/reply.js";
import { mean, show } from "./measure.mjs";
import { chapterCosts, planningCosts } from "./prompt-cost.mjs";
import { withLonghand } from "./stack.mjs";
import { cutIntoChapters, readText } from "./texts.mjs";

const [CHAPTERS, FIRST_COUNTED] = [50, 21];

/** One in three, so that mended chapters fall on every place in the window's cycle of five. */
const isMended = (chapter) => chapter % 3 === 0;

/**
 * The rehearsal model, but for a checker that objects once to a paragraph in the middle of some chapters. Given a book,
 * the writer gives its chapters, and the scenes of a plan are sentences of them, so that recall and evidence fill up.
 */
function modelFor(book, seed) {
  const filler = new Filler(seed, "zh", []);
  const asked = new Set();
  return (call) => {
    const { agent, chapter, user } = call;
    const isFirst = !asked.has(`${agent} ${chapter}`);
    asked.add(`${agent} ${chapter}`);
    const [reply, sentences] = [rehearse(call), book?.[chapter - 1]];
    if (agent === "writer" && sentences && isFirst) return sentences.join("");
    if (agent === "planner" && sentences) {
      const plan = JSON.parse(reply);
      const scenes = plan.scenes.map((scene) => ({
        ...scene,
        action: filler.some(sentences, 6).join("").replace(/\s+/g, ""),
      }));
      return JSON.stringify({ ...plan, scenes });
    }
    if (agent !== "checker" || !isFirst || !isMended(chapter)) return reply;
    const paragraphs = fenced(user, "chapter").match(/^.{20,}$/gm);
    const quote = paragraphs[Math.floor(paragraphs.length / 2)].slice(0, 40);
    const finding = { rule: "detail", quote, message: filler.sentence(), fix: filler.sentence() };
    return JSON.stringify({ ...JSON.parse(reply), findings: [{ ...finding, reach: "passage", severity: "blocker" }] });
  };
}

async function measure(title, book, seed) {
  const answer = modelFor(book, seed);
  const server = createServer(async (request, response) => {
    const [system, user] = (await json(request)).messages.map(({ content }) => content);
    const { "x-longhand-agent": agent, "x-longhand-chapter": chapter = 0 } = request.headers;
    const message = { content: answer({ agent, chapter: Number(chapter), system, user }) };
    response.end(JSON.stringify({ choices: [{ message, finish_reason: "stop" }] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  await withLonghand(async (longhand) => {
    const brief = { premise: `一个县城修表匠的最后一单（${seed}）`, chapters: CHAPTERS + 5, wordsPerChapter: 3000 };
    const checkpoints = { foundation: false, everyChapters: CHAPTERS };
    const craft = { quotas: { mainCharacters: 3, supportingCharacters: 4 } };
    const path = `/novels/${(await longhand.send("POST", "/novels", { ...brief, checkpoints, craft })).id}`;
    const { checkpoint } = await longhand.settled(path);
    if (checkpoint?.kind !== "chapter") throw new Error(`The novel stopped: ${JSON.stringify(checkpoint)}`);

    const costs = (await chapterCosts(longhand, path, CHAPTERS)).slice(FIRST_COUNTED - 1);
    const clean = costs.filter(({ isClean }) => isClean);
    const mended = costs.filter(({ chapter, rounds }) => isMended(chapter) && rounds.length === 2);
    const meanOf = (some, pick) => Math.round(mean(some.map(pick)));
    show(title, `chapters ${FIRST_COUNTED} to ${CHAPTERS}: ${clean.length} clean, ${mended.length} mended`);
    show(
      "  a clean one, weighted characters: mean, most",
      `${meanOf(clean, (one) => one.weighted)}, ${Math.max(...clean.map((one) => one.weighted))}`,
    );
    show(
      "  the share that is cacheable",
      (meanOf(clean, (one) => one.cached) / meanOf(clean, (one) => one.all)).toFixed(3),
    );
    for (const agent of Object.keys(clean[0].byAgent))
      show(
        `  ${agent}`,
        meanOf(clean, (one) => one.byAgent[agent] ?? 0),
      );
    const [first, second] = [0, 1].map((round) => meanOf(mended, (one) => one.rounds[round]));
    show("  a mend adds", `${second} to ${first} (${Math.round((100 * second) / first)}%)`);
    show("  in these calls", mended[0]?.agents.slice(6).join(", "));

    const { foundation, arcs } = await planningCosts(longhand, path);
    const [arc, hundred] = [Math.round(mean(arcs)), 100 * meanOf(clean, (one) => one.weighted)];
    show("  the foundation, and each later arc", `${foundation}, ${arc}`);
    show(
      "  with nine arcs, they add to 100 clean chapters",
      `${((100 * (foundation + 9 * arc)) / hundred).toFixed(1)}%`,
    );
  }, `http://127.0.0.1:${server.address().port}/v1`);
  server.close();
}

export async function run({ texts, seed }) {
  await measure("Filler", undefined, seed);
  for (const { path, text } of texts.map(readText).filter(({ language }) => language === "zh")) {
    const book = cutIntoChapters(text, "zh");
    if (book.length >= CHAPTERS) await measure(path, book, seed);
  }
}

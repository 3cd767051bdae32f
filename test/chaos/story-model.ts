import { createHash } from "node:crypto";
import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { isForTreatment, startModel } from "../support/model.js";

const PARAGRAPHS = 6;
export const SCENES = 2;

export const digest = (text) => createHash("sha256").update(text).digest("hex").slice(0, 12);

/** Each has words of its own, or the guards would rightly take one chapter for a copy of another. */
function paragraph(tag, chapter, scene, number) {
  const place = `Book ${tag}, chapter ${chapter}, scene ${scene}, paragraph ${number}.`;
  const word = (salt) =>
    digest(place + salt)
      .slice(0, 6)
      .replace(/\d/g, (digit) => "ghijklmnop"[digit]);
  return `${place} Then ${[1, 2, 3, 4, 5, 6].map(word).join(" ")}.${number === 1 ? " The tide came in." : ""}`;
}

/** What a chapter must read like, however often its writer was cut off. */
export function wholeChapter(tag, chapter) {
  return Array.from({ length: SCENES * PARAGRAPHS }, (_, index) =>
    paragraph(tag, chapter, Math.floor(index / PARAGRAPHS) + 1, (index % PARAGRAPHS) + 1),
  ).join("\n\n");
}

/** A slow model whose every reply can be checked. Each novel's premise and notes carry its tag. */
export async function startStoryModel() {
  const model = await startModel();
  model.moments = new EventEmitter();
  /** Set it to a promise, and each writer waits for that in the middle of its scene. */
  model.midScene = undefined;

  model.script = async (call) => {
    call.tag = /\b(?:TAG|Book) (\w+)[.,]/.exec(call.user)?.[1];
    if (call.agent === "writer") {
      const scene = Number(/Write scene (\d+)/.exec(call.user)[1]);
      const kept = [
        ...call.user.matchAll(new RegExp(`chapter ${call.chapter}, scene ${scene}, paragraph (\\d+)`, "g")),
      ].at(-1)?.[1];
      // Like a real model, it often begins a continuation by repeating the last paragraph.
      for (let number = Number(kept ?? 1); number <= PARAGRAPHS && !call.response.destroyed; number++) {
        const text = paragraph(call.tag, call.chapter, scene, number);
        call.say(text.slice(0, 20));
        await sleep(200);
        call.say(`${text.slice(20)}\n\n`);
        model.moments.emit("prose");
        if (number === 2) await model.midScene;
      }
      return call.finish();
    }

    await sleep(200);
    if (isForTreatment(call)) return "The ferry goes out, and the tide comes in.";
    const reply = call.fillerJson();
    model.moments.emit(call.agent === "summarizer" ? "save" : "reply");
    if (call.agent === "planner") return { ...reply, plant: [], scenes: reply.scenes.slice(0, SCENES) };
    if (call.agent !== "archivist") return reply;
    const text = /<chapter>\n([^]*)\n<\/chapter>/.exec(call.user)[1];
    const quote = "The tide came in.";
    return {
      entities: [{ kind: "item", name: "Tide", description: "Kept by the chapter.", quote }],
      facts: [{ entity: "Tide", attribute: `chapter ${call.chapter}`, value: digest(text), quote }],
      events: [{ key: "tide", summary: "The tide came in.", quote }],
      threads: [],
    };
  };
  return model;
}

import { expect, test } from "vitest";
import { cleanProse } from "../../../domain/checks/replies/clean-prose.js";
import { previewOf } from "../../../domain/checks/replies/preview.js";
import { withoutThinking } from "../../../model/replies/thinking.js";

const asked = { titles: ["The Ferry"] };

test.each([
  [
    "Sure! Here is the chapter:\n\n# The Ferry\n\nRain fell.\n\nIt stopped.\n\n**Word count**: 4",
    "Rain fell.\n\nIt stopped.",
  ],
  [
    "[THINK]先写雨。\n再写晴。[/THINK]第一章 渡口\n\n下雨了。\n\n雨停了。\n\n（本章完，如需调整请告诉我。）",
    "下雨了。\n\n雨停了。",
  ],
  ["Rain fell.\n\nIt stopped.</s>", "Rain fell.\n\nIt stopped."],
  ['{\n"title": "The Ferry",\n"content": "Rain fell."\n}\n', "Rain fell."],
  ["I'm sorry, but I can't write this scene.\n\nI could help with another chapter.", ""],
])("wherever %j is cut, what is shown of it is a start of the story", (reply, story) => {
  for (let length = 0; length <= reply.length; length++) {
    const shown = previewOf(withoutThinking(reply.slice(0, length)), asked);
    expect(shown).toBe(story.slice(0, shown.length));
  }
  expect(previewOf(withoutThinking(reply), asked)).toBe(story);
});

test.each(["*", "(", "\n", "```\n", "a\n", "I can't ", "<s>", "{", "第", "Note: x\n", " "])(
  "a reply of 100,000 characters of %j keeps the story around it",
  (piece) => {
    const { story } = cleanProse(`She left.\n\n${piece.repeat(100_000 / piece.length)}\n\nShe was back by six.`, asked);
    expect([story.slice(0, 9), story.slice(-7)]).toEqual(["She left.", "by six."]);
  },
);

import { expect, test } from "vitest";
import { check } from "./draft.js";

test.each([
  ["两人动了手。（此处省略打斗过程约八百字）天亮了。", "（此处省略打斗过程约八百字）"],
  ["雨停了。按照细纲，本章该收了。他回了家。", "按照细纲，本章该收了。"],
  ["他把缆绳��在桩上。", "��"],
  ["他心里有一种heavy的感觉，说不出来。", "heavy"],
  ["The last hour of the chapter passed slowly.", "The last hour of the chapter passed slowly."],
  ["It rained.\n\nI hope you enjoyed it!", "I hope you enjoyed it!"],
  ["It rained.\n\nHappy writing!", "Happy writing!"],
  ["雨停了。\n\nPS：求月票！", "PS：求月票！"],
  ["It rained.\n\n**Summary:** She goes home.", "**Summary:** She goes home."],
  ["It rained.\n\nWhere should we go from here?\n\n1. A duel\n2. A wedding", "Where should we go from here?"],
  ["Okay, picking up where we left off:\n\nIt rained.", "Okay, picking up where we left off:"],
  ["She felt a 沉重 weight.", "沉重"],
  ["They drew.\n\n[Fight scene omitted for brevity]\n\nIvo was dead.", "[Fight scene omitted for brevity]"],
  [
    "It rained. According to the outline, the chapter should end here. She went home.",
    "According to the outline, the chapter should end here.",
  ],
  ["It rained.\n\nI'm sorry, I can't write this scene.\n\nShe went home.", "I'm sorry, I can't write this scene."],
])("%j draws a doubt on its litter", (text, quote) => {
  expect(check(text)).toMatchObject([{ rule: "litter", severity: "warning", quote }]);
});

test.each([
  "她掏出iPhone，打给CEO，又开了Excel。",
  "【系统提示：此处禁止飞行】\n\n他落了地。",
  "“按照大纲，本章该收了。”编辑说。",
  "The outline of the ship rose from the fog. According to the plan, they would board at six.",
  "“I'm sorry. I can't write this scene,” she said.",
  "It rained.\n\nP.S. Water the geraniums.",
  "雨停了。\n\n“求月票！”他在梦里喊。",
  "He paid (the rest of it was owed to Ivo) and left.",
])("%j draws none", (text) => {
  expect(check(text)).toEqual([]);
});

import { words } from "../words/words.js";

export const { platformRules } = words({
  platformRules: [
    "Platforms restrict machine-written text: some forbid it, and some want it declared. Read your platform’s current rules. The authorship record shows how much of each chapter a model wrote.",
    "各平台对 AI 生成的文字有限制：有的禁止，有的要求声明。发表前请查看平台的最新规定。创作记录会列出每一章有多少是模型写的。",
  ],
});

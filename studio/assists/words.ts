import { words } from "../words/words.js";

export const kinds = words({
  continue: ["Continue", "续写"],
  ideas: ["What next?", "接下来呢"],
  rewrite: ["Rewrite", "改写"],
  expand: ["Expand", "扩写"],
  shorten: ["Shorten", "缩写"],
});

export const shared = words({
  close: ["Close", "关闭"],
  stop: ["Stop", "停止"],
  stopped: ["You stopped this.", "已停止。"],
});

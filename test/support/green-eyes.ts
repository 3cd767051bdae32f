import { blocker } from "./model.js";

// A book of ten short chapters, in whose last two Odile's eyes have changed colour.

export const GREY = "Her eyes were grey, and gave nothing away.";

export const TEXTS = [
  `Odile came down to the ferry. ${GREY}`,
  "Rain kept the boats in all week.",
  "A pedlar sold ribbons on the quay.",
  "The mill wheel froze in January.",
  "Somebody stole the sexton's ladder.",
  "Geese flew over before dawn.",
  "The bishop sent a crate of pears.",
  "At last the thaw came, and Odile was glad.",
  "Odile turned her green eyes to the river.",
  "Odile shut her green eyes and slept.",
];

export const CHAPTERS = TEXTS.map((text, index) => `Chapter ${index + 1}\n\n${text}`).join("\n\n");

/** A checker that copies its proof loosely, and in chapter 8 invents one. */
export function findsGreenEyes({ agent, chapter }) {
  if (agent !== "checker") return undefined;
  if (chapter === 8) return { findings: [blocker("Odile was glad", { earlier: "Odile hated the spring." })] };
  const found = blocker("her green eyes", { message: "Odile's eyes were grey.", earlier: "(1) her eyes were GREY" });
  return { findings: chapter > 8 ? [found] : [] };
}

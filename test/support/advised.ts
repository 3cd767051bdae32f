import { ADVISED } from "./longhand.js";
import { isForTreatment } from "./model.js";

export const conceptionCalled = (title) => ({
  title,
  ...Object.fromEntries(
    ["story", "engine", "cost", "promise", "hidden", "lasts"].map((part) => [part, `${title}'s ${part}, with Mara.`]),
  ),
});

const BATCHES = [
  ["Salt", "Fog"],
  ["Bell", "Rope"],
];

export const REVIEW = {
  working: "Mara's temper.",
  recurring: ["A knock at night."],
  promise: "It is kept.",
  flat: [],
  expected: "A wreck.",
  volume: "Mara sells the ferry.",
  threads: [],
  chapters: 6,
  shape: "One day ashore.",
};

/** Switches the developer, the critic and the arc reviewer on, and has every agent that plans speak of Mara. */
export function advise(longhand, agents = {}, more = (_call) => undefined) {
  longhand.configure({ agents: { ...ADVISED, ...agents } });
  const { model } = longhand;
  model.script = (call) => {
    const own = more(call);
    if (own) return own;
    if (call.agent === "writer") return undefined;
    if (isForTreatment(call)) return "## The people\n\nMara rows the *Tern*.";
    const filler = call.fillerJson();
    if (call.agent === "story-developer") {
      const titles = BATCHES[Number(call.user.includes("Salt's engine"))];
      return { conceptions: titles.map(conceptionCalled) };
    }
    if (filler.weighed) {
      const weighed = [1, 2].map((n) => ({ best: `Merit ${n}.`, obvious: "", borrowed: "", unsustainable: "" }));
      return { weighed, shortlist: [{ number: 2, advice: "Cut the uncle." }] };
    }
    if (filler.logline)
      return { ...filler, pointOfView: "Close third person", conception: conceptionCalled("Charter") };
    if (call.agent === "character-designer") {
      const [first, ...others] = filler.characters;
      return { characters: [{ ...first, name: "Mara" }, ...others], relationships: [] };
    }
    if (call.agent === "arc-reviewer") return REVIEW;
    if (call.agent === "planner")
      return { ...filler, withheld: "Mara cannot swim.", plant: [{ name: "The oar", means: "Mara carved it." }] };
    if (call.agent === "editor") return { ...filler, next: { plan: "Let Mara lose.", prose: "Fewer gulls." } };
    return undefined;
  };
}

/** Short of writing a whole arc, this is the quickest way to a review: a book of one chapter is made longer. */
export async function firstChapterWritten(longhand, brief) {
  const novel = await longhand.start({ checkpoints: { foundation: false, everyChapters: 1 }, ...brief });
  await novel.checkpoint();
  return novel;
}

export async function goOnToReview(novel) {
  await novel.post("resume", { chapters: 3 });
  await novel.approve();
  await novel.checkpoint();
}

import { findNamed } from "../../../domain/bible/bible.js";
import { blockersOf } from "../../../domain/checks/review.js";
import { openingOf } from "../../../domain/text/paragraphs.js";
import { matchKey } from "../../../domain/text/strings.js";
import { fenced, type Layer, whole } from "./layer.js";

// The work in hand.

const NEXT_OPENING_WORDS = 300;

export const outline: Layer = {
  gather: ({ outlines, take }) =>
    whole(
      outlines.length > 0 && {
        current: outlines.find(({ chapter }) => chapter === take.chapter) ?? null,
        ahead: outlines.filter(({ chapter }) => chapter > take.chapter),
      },
    ),
};

/** Only for a chapter that the author has sent back, which must still lead into the one after it. */
export const nextOpening: Layer = {
  isExtra: true,
  gather: ({ brief, chapters }) =>
    fenced(chapters.after && openingOf(chapters.after, NEXT_OPENING_WORDS, brief.language)),
};

export const earlierText: Layer = {
  isExtra: true,
  priority: 40,
  gather({ take, round, chapters, earlier }) {
    const text = earlier.draft?.text && take.redoAt === "quality" ? earlier.draft.text : chapters.current;
    return take.redoAt && round === 1 && take.approach !== "mend"
      ? whole(text ? { text, byAudit: take.redoAt === "audit" } : null, 0)
      : null;
  },
};

export const plan: Layer = {
  gather: ({ work, bible, events }, { reader }) =>
    whole(
      work.plan && {
        unlike: "",
        learns: "",
        withheld: "",
        ...work.plan,
        // The checker holds a draft to the plan's events, and not to its colour.
        isWhole: reader.name !== "checker",
        scenes: work.plan.scenes.map(({ viewpoint = "", ...scene }) => ({ ...scene, viewpoint })),
        causes: events
          .filter(({ key }) => work.plan?.causes.some((cause) => matchKey(cause) === matchKey(key)))
          .reverse(),
        plant: work.plan.plant.map((name) => {
          const { setup = null, payoff = null } = findNamed(bible.threads, name) ?? {};
          return { name, setup, means: findNamed(work.plan?.meanings ?? [], name)?.means || payoff };
        }),
      },
    ),
};

/** A mend has its findings in its task, so that all before the task is the drafting prompt again, which a cache has. */
export const findings: Layer = {
  isExtra: true,
  gather: ({ work, take }) =>
    whole(take.approach !== "mend" && work.judgement && { findings: blockersOf(work.judgement.findings).slice(0, 12) }),
};

export const chapter: Layer = { isExtra: true, gather: ({ text }) => fenced(text) };

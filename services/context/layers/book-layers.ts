import { findNamed } from "../../../domain/bible/bible.js";
import { windowStart } from "../../../domain/context/window.js";
import { type Brief, materialText } from "../../../domain/novels/brief.js";
import type { Foundation } from "../../../domain/runs/documents.js";
import { openingOf } from "../../../domain/text/paragraphs.js";
import { closestByRareTerms, passagesOf } from "../../../domain/text/terms.js";
import { estimateTokens } from "../../../domain/text/tokens.js";
import { voiceChapter } from "../../novels/imported-book.js";
import { fenced, type Layer, ranked, whole } from "./layer.js";
import { byScore } from "./people.js";

// What holds for the whole book. These change seldom, so they stand first in a prompt.

const ANCHOR_WORDS = 300;

export const premise: Layer = {
  gather: ({ brief }) => whole({ premise: brief.premise, title: brief.title, genre: brief.genre }),
};
export const authorOutline: Layer = { gather: ({ brief }) => fenced(materialText(brief, "outline")) };
export const authorSample: Layer = { gather: ({ brief }) => fenced(materialText(brief, "sample")) };

/** For those who lay a foundation under chapters that are written already. */
export const continuing: Layer = { gather: ({ take }) => whole(take.kind === "foundation" && take.chapter > 1 && {}) };

/** What was learned from a reference book. It holds none of that book's words or names. */
export const study: Layer = {
  gather: ({ foundation: { study: cited } }, { reader }) =>
    whole(cited && { ...cited.lessons, traits: cited.traits, isForStyle: reader.name === "stylist" }),
};

/** Once the author has changed the viewpoint, a new chapter follows that, and a written one keeps its own. */
export const charter: Layer = {
  gather({ foundation: { charter: made, edits }, take }) {
    const isWritten = take.kind === "reading" || take.redoAt === "audit";
    const keepsOwnViewpoint = Boolean(edits?.isRetold) && isWritten;
    const isViewpointNew = Boolean(edits?.isRetold || edits?.charter.pointOfView || edits?.charter.tense);
    return whole(made && { ...made, keepsOwnViewpoint, isViewpointNew });
  },
};

/** For those who make the charter, so that the rest of it agrees with the author's part. */
export const charterEdits: Layer = {
  gather({ foundation: { edits } }) {
    const { conception, ...own } = edits?.charter ?? {};
    const fields = Object.entries({ ...conception, ...own })
      .map(([name, value]) => ({ name, text: [value].flat().join("; ") }))
      .filter(({ text }) => text);
    return whole(fields.length > 0 && { fields, hasConception: conception !== undefined });
  },
};

export const style: Layer = { gather: ({ foundation }) => whole(foundation.style) };

const MOST_SHARED_MATERIAL = 8000;

/** A chapter's agents get the parts of long material that bear on the chapter. What is to be avoided is never cut. */
export const material: Layer = {
  share: 0.3,
  priority: 100,
  floor: 6,
  gather({ brief, focus, take, work }, { isShared }) {
    const cast = (work.plan?.cast ?? []).map(({ name }) => name);
    const avoid = materialText(brief, "avoid");
    const pieces = (["characters", "notes"] as const).flatMap((part) => {
      const text = materialText(brief, part) ?? "";
      return passagesOf(text, brief.language).map(({ start, end }) => ({ part, text: text.slice(start, end) }));
    });
    const items = [
      ...(avoid ? [{ part: "avoid", text: avoid }] : []),
      ...(isShared ? pieces : closestByRareTerms(pieces, [focus, ...cast].join("\n"))),
    ];
    const joined = (kept: typeof items, part: string): string | null =>
      pieces
        .filter((piece) => piece.part === part && kept.includes(piece))
        .map(({ text }) => text)
        .join("") || null;
    const variables = (kept: typeof items): object => ({
      avoid,
      characters: joined(kept, "characters"),
      notes: joined(kept, "notes"),
    });
    if (isShared && estimateTokens(pieces.map(({ text }) => text).join("")) > MOST_SHARED_MATERIAL) return null;
    const required = take.kind !== "foundation" && take.kind !== "arc" && !isShared ? Number(Boolean(avoid)) : Infinity;
    return ranked(items, ({ text }) => text, variables, required);
  },
};

export type AnchorSource = "author" | "sample" | "chapter" | "opening";

/** The passage that sets the voice. The stylist's first opening serves only until the book has a chapter of its own. */
export function anchorOf(
  brief: Brief,
  foundation: Foundation,
  voiceChapter: string | undefined,
): { source: AnchorSource; text: string } | null {
  const choices: [AnchorSource, string | null | undefined][] = [
    ["author", foundation.anchor?.text],
    ["sample", materialText(brief, "sample")],
    ["chapter", voiceChapter],
    ["opening", foundation.style?.openings[0]?.text],
  ];
  const [source, text] = choices.find(([, found]) => found) ?? [];
  return source && text ? { source, text: openingOf(text, ANCHOR_WORDS, brief.language) } : null;
}

export const anchor: Layer = {
  share: 0.15,
  priority: 93,
  floor: 1,
  gather({ brief, foundation, chapters, imported, series }, { wholeFrom }) {
    const { source, text } = anchorOf(brief, foundation, chapters.voice) ?? {};
    if (!text || (source === "chapter" && wholeFrom <= voiceChapter({ imported, series }))) return null;
    // The stylist often hits on the best way to play the first scene, which the first chapter must be free to take.
    const isSketch = foundation.style?.openings.some((opening) => opening.text.startsWith(text)) ?? false;
    return whole({ text, isSketch }, 0);
  },
};

export const world: Layer = {
  share: 0.15,
  priority: 90,
  floor: 8,
  gather({ foundation, work, bible, sharedRules }, { isShared, wholeFrom }) {
    const powerSystem = foundation.world?.powerSystem;
    // A prefix with the whole window leaves out the rules that its own chapters set.
    const isSettled = isShared && wholeFrom === windowStart(bible.asOf);
    const laws = bible.entities.filter(
      ({ kind, id, since }) =>
        kind === "rule" && (!isShared || sharedRules.has(id) || (!isSettled && since >= windowStart(bible.asOf))),
    );
    const rules = [
      ...new Set([...(work.world?.rules ?? []), ...laws.map(({ name, description }) => description ?? name)]),
    ];
    const variables = (kept: string[]): object => ({
      powerSystem: powerSystem && kept.includes(powerSystem) ? powerSystem : null,
      rules: rules.filter((rule) => kept.includes(rule)),
    });
    return ranked([...rules, ...(powerSystem ? [powerSystem] : [])], String, variables);
  },
};

/** The rest of the world as it was built. What the chapter names of it is shown as it now stands, among the things. */
export const lore: Layer = {
  share: 0.12,
  priority: 10,
  gather(story, { isShared }) {
    if (!story.foundation.world) return null;
    const { geography, factions, ladders, history, conflict } = story.foundation.world;
    const elsewhere = new Set(
      byScore(story).flatMap(({ name, kind, isNamed }) => (isNamed && kind !== "ladder" && !isShared ? name : [])),
    );
    const asItStands = (
      kind: string,
      built: { name: string; description: string },
    ): { kind: string; name: string; description: string }[] => {
      const now = story.work.world ? built : findNamed(story.bible.entities, built.name);
      return now ? [{ kind, name: now.name, description: now.description ?? "" }] : [];
    };
    const items = [
      { kind: "conflict", name: "", description: conflict },
      ...(story.work.world ? ladders : []).map(({ name, steps }) => ({
        kind: "ladder",
        name,
        description: steps.join(" < "),
      })),
      ...geography.flatMap((place) => asItStands("place", place)),
      ...factions.flatMap((faction) => asItStands("faction", faction)),
      { kind: "history", name: "", description: history },
    ].filter(({ name, description }) => !elsewhere.has(name) && (name || description));
    return ranked(
      items,
      ({ kind, name }) => name || kind,
      (kept) => ({ items: kept }),
    );
  },
};

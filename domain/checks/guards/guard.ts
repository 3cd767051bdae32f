import { z } from "zod";
import type { Entity } from "../../bible/bible.js";
import type { Language } from "../../text/language.js";

export const GuardRule = z.enum([
  "dead-acts",
  "name-drift",
  "rank-jump",
  "forbidden",
  "required",
  "length",
  "language",
  "point-of-view",
  "repetition",
  "punctuation",
  "borrowed",
  "litter",
]);
export type GuardRule = z.infer<typeof GuardRule>;

export interface GuardFinding {
  rule: GuardRule;
  /** Only what is certain is a blocker. A warning is a doubt for the checker to settle. */
  severity: "blocker" | "warning";
  /** UTF-16 offsets, with `quote` the text between them. A fault of the whole text has the empty span at 0. */
  start: number;
  end: number;
  quote: string;
  /** What is wrong and how to mend it, in the book's language. */
  message: string;
  /** Whether rewriting the paragraph would mend it. */
  reach: "passage" | "chapter";
}

/** A text, and what it is held against. */
export interface Draft {
  language: Language;
  text: string;
  /** The length that it should have, if any. */
  words: number | null;
  /** The bible as the chapter begins. */
  entities: (Pick<Entity, "kind" | "name" | "aliases" | "steps"> & { facts: { attribute: string; value: string }[] })[];
  /** What the plan or the author has declared for this chapter. */
  declared: {
    /** The dead who may appear, as in a flashback or as ghosts, by any of their names. */
    dead: string[];
    /** Those whose rank may leap or fall. */
    ranks: string[];
    /** New names, which are no drift from old ones. */
    names: string[];
  };
  /** Words or names, from the author's overrides. A name stands for all of its entity's names. */
  forbid: string[];
  require: string[];
  /** The grammatical person of the narration, if it is fixed. */
  person: "first" | "third" | null;
  /** Earlier chapters that it may have copied from. */
  earlier: { chapter: number; label?: string; text: string }[];
  /** Of the book whose study the brief cites: its names, and the chapters that the text may have copied from. */
  reference?: { names: string[]; chapters: Draft["earlier"] };
}

export type Guard = (draft: Draft) => GuardFinding[];

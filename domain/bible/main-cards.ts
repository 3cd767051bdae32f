import type { Entity, Fact } from "./bible.js";

const MOST_SHARED_CARDS = 10;

/** Whose cards every chapter's prompts hold: the main characters who are alive as chapter `from` begins, or of a large cast its protagonists. */
export function alwaysShown(entities: Entity[], from: number): Entity[] {
  const hasDied = ({ attribute, value, since }: Fact): boolean =>
    attribute === "status" && value === "dead" && since < from;
  const living = entities.filter(({ card, facts }) => card && !facts.some(hasDied));
  return living.filter(({ card }) => living.length <= MOST_SHARED_CARDS || card?.role === "protagonist");
}

import type { Draft, GuardFinding } from "../../../../domain/checks/guards/guard.js";
import { runGuards } from "../../../../domain/checks/guards/run-guards.js";
import { detectLanguage } from "../../../../domain/text/language.js";

export function person(
  name: string,
  facts: Record<string, string> = {},
  aliases: string[] = [],
): Draft["entities"][number] {
  const listed = Object.entries(facts).map(([attribute, value]) => ({ attribute, value }));
  return { kind: "character", name, aliases, steps: null, facts: listed };
}

export function ladder(...steps: string[]): Draft["entities"][number] {
  return { kind: "ladder", name: steps.join("/"), aliases: [], steps, facts: [] };
}

export const NOTHING_DECLARED = { dead: [], ranks: [], names: [] };

export function check(text: string, changes: Partial<Draft> = {}): GuardFinding[] {
  return runGuards({
    language: detectLanguage(text),
    text,
    words: null,
    entities: [],
    declared: NOTHING_DECLARED,
    forbid: [],
    require: [],
    person: null,
    earlier: [],
    ...changes,
  });
}

export const verdicts = (text: string, changes: Partial<Draft> = {}): string[] =>
  check(text, changes).map(({ rule, severity }) => `${rule} ${severity}`);
export const quotes = (text: string, changes: Partial<Draft> = {}): string[] =>
  check(text, changes).map(({ quote }) => quote);

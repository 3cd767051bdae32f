import type { Objection } from "../../domain/calls/objection.js";
import { BORROWED } from "../../domain/checks/guards/borrowed.js";
import type { Brief } from "../../domain/novels/brief.js";
import { type CitedStudy, namesUsed } from "../../domain/research/study.js";
import type { Override } from "../../domain/runs/overrides.js";
import type { Story } from "../context/story.js";

/** The reference book's names, less those that the author has used: fan fiction and history have every right to them. */
export function namesOffLimits(
  study: CitedStudy | undefined,
  brief: Brief,
  overrides: Override[],
  entities: { name: string; source?: string }[],
): string[] {
  if (!study) return [];
  const { avoid: _avoid, ...material } = brief.material;
  const authors = entities.filter(({ source }) => source === "author").map(({ name }) => name);
  const said = [brief.premise, brief.title, Object.values(material), overrides.map(({ require }) => require), authors]
    .flat(2)
    .join("\n");
  return study.names.filter((name) => namesUsed(said, [name]).length === 0);
}

/** Caught at the foundation, a borrowed name does not block every chapter after it. */
export function objectionsToBorrowing(
  named: { name: string; aliases?: string[] }[],
  { foundation, brief, overrides, bible }: Story,
): Objection[] {
  const text = named.flatMap(({ name, aliases = [] }) => [name, ...aliases]).join(", ");
  return namesUsed(text, namesOffLimits(foundation.study, brief, overrides, bible.entities)).map((name) => ({
    fails: "own-names",
    message: BORROWED[brief.language].name(name),
  }));
}

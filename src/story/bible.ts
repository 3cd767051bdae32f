import { z } from "zod";
import { MAX_CHAPTERS } from "./brief.js";
import { Card } from "./foundation.js";
import { authorText, matchKey } from "./text.js";

export const EntityKind = z.enum(["character", "place", "faction", "item", "term", "rule", "ladder"]);
export type EntityKind = z.infer<typeof EntityKind>;

export const Source = z.enum(["foundation", "plot", "chapter", "author"]);
export type Source = z.infer<typeof Source>;

const Since = z.int().min(0).max(MAX_CHAPTERS).describe("True once this chapter has ended; 0 is before the story.");

export const Fact = z.object({
  id: z.string(),
  attribute: z.string(),
  value: z.string(),
  since: Since,
  source: Source,
  quote: z.string().nullable(),
});
export type Fact = z.infer<typeof Fact>;

export const Entity = z.object({
  id: z.string(),
  kind: EntityKind,
  name: z.string(),
  aliases: z.array(z.string()),
  description: z.string().nullable(),
  since: Since,
  facts: z.array(Fact).describe("The value of each attribute at that time."),
  steps: z.array(z.string()).nullable(),
  card: Card.nullable(),
});
export type Entity = z.infer<typeof Entity>;

export const Relationship = z.object({ from: z.string(), to: z.string(), nature: z.string(), since: Since });
export type Relationship = z.infer<typeof Relationship>;

export const ThreadStatus = z.enum(["planned", "planted", "advanced", "resolved", "dropped"]);
export type ThreadStatus = z.infer<typeof ThreadStatus>;

export const Thread = z.object({
  id: z.string(),
  name: z.string(),
  setup: z.string(),
  payoff: z.string().nullable(),
  plantIn: z.int().nullable(),
  dueBy: z.int().nullable(),
  status: ThreadStatus,
  note: z.string().nullable().describe("What last happened to it."),
  since: Since,
});
export type Thread = z.infer<typeof Thread>;

export const Bible = z.object({
  asOf: Since,
  entities: z.array(Entity),
  relationships: z.array(Relationship),
  threads: z.array(Thread),
});
export type Bible = z.infer<typeof Bible>;

export const LIFE_STATUSES = ["alive", "dead", "missing"];

export const EntityRequest = z
  .strictObject({
    kind: EntityKind,
    name: authorText(200),
    aliases: z.array(authorText(200)).max(50).optional(),
    description: authorText(2000).optional(),
    facts: z
      .array(
        z
          .strictObject({ attribute: authorText(100), value: authorText(2000), since: Since })
          .refine((fact) => matchKey(fact.attribute) !== "status" || LIFE_STATUSES.includes(fact.value), {
            path: ["value"],
            error: `a status must be one of ${LIFE_STATUSES.join(", ")}`,
          }),
      )
      .max(200)
      .optional(),
    steps: z.array(authorText(200)).min(2).max(200).optional().describe("A ladder's ranks, lowest first."),
  })
  .refine((entity) => (entity.kind === "ladder") === (entity.steps !== undefined), {
    path: ["steps"],
    error: "a ladder needs steps, and only a ladder has them",
  });
export type EntityRequest = z.infer<typeof EntityRequest>;

export function findNamed<Named extends { name: string; aliases?: string[] }>(
  all: Named[],
  name: string,
): Named | undefined {
  const key = matchKey(name);
  return (
    all.find((one) => matchKey(one.name) === key) ??
    all.find((one) => one.aliases?.some((alias) => matchKey(alias) === key))
  );
}

export function isOpen(thread: Thread): boolean {
  return thread.status === "planted" || thread.status === "advanced";
}

export function ranksOf(bible: Bible): { name: string; rank: string }[] {
  return bible.entities.flatMap(({ name, facts }) =>
    facts.filter((fact) => fact.attribute === "rank").map((fact) => ({ name, rank: fact.value })),
  );
}

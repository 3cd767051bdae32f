import { z } from "zod";
import { MAX_CHAPTERS } from "../chapter-number.js";
import { matchKey } from "../text/strings.js";

export const EntityKind = z.enum(["character", "place", "faction", "item", "term", "rule", "ladder"]);
export type EntityKind = z.infer<typeof EntityKind>;

export const Source = z.enum(["foundation", "plot", "chapter", "author", "earlier-book"]);
export type Source = z.infer<typeof Source>;

export const Since = z
  .int()
  .min(0)
  .max(MAX_CHAPTERS)
  .describe("True once this chapter has ended; 0 is before the story.");

/** What every entry of the bible has: a time, and the passage or the person that set it. */
export const Entry = z.object({ id: z.string(), since: Since, source: Source, quote: z.string().nullable() });

/** Ten thousand years, which some tales of immortals do pass between two chapters. */
export const MAX_DAYS = 3_650_000;
export const Days = z.int().min(0).max(MAX_DAYS);

export const Fact = Entry.extend({
  attribute: z.string(),
  value: z.string().describe("Empty, in a history, where the attribute ceased to hold."),
  days: z.int().nullable().describe("It lapses once more of the story's days than this have passed."),
  lapsed: z.boolean().optional().describe("In `/bible`: it is the last on record, but no agent is shown it any more."),
});
export type Fact = z.infer<typeof Fact>;

/** How a main character behaves. */
export const Card = z.object({
  role: z.enum(["protagonist", "antagonist", "supporting"]),
  traits: z.array(z.string()),
  desire: z.string(),
  fear: z.string(),
  sampleLines: z.array(z.string()),
  formsOfAddress: z.string(),
  underPressure: z.string(),
  atEase: z.string(),
  never: z.string(),
  arc: z.string().describe("Intended, not yet fact. The writer is not shown it."),
});
export type Card = z.infer<typeof Card>;

export const Entity = Entry.extend({
  kind: EntityKind,
  name: z.string(),
  aliases: z.array(z.string()),
  datedAliases: z.array(Entry.extend({ name: z.string() })),
  merges: z
    .array(Entry.extend({ entityId: z.string(), name: z.string() }))
    .describe("Entities that have turned out to be this one, each dated to the reveal."),
  description: z.string().nullable(),
  facts: z.array(Fact).describe("The value of each attribute at that time."),
  steps: z.array(z.string()).nullable(),
  card: Card.nullable(),
}).meta({ id: "Entity" });
export type Entity = z.infer<typeof Entity>;

export const Relationship = Entry.extend({ from: z.string(), to: z.string(), nature: z.string() });
export type Relationship = z.infer<typeof Relationship>;

export const Secret = Entry.extend({
  name: z.string(),
  truth: z.string(),
  knownBy: z.array(Entry.extend({ name: z.string() })),
  keptFrom: z.array(Entry.extend({ name: z.string() })).describe("Of anyone on neither list, nothing is known."),
  madePublic: Entry.nullable(),
});
export type Secret = z.infer<typeof Secret>;

export const StoryEvent = Entry.extend({
  key: z.string().describe("An event with a key that is already known is not recorded again."),
  summary: z.string(),
  time: z.string().describe("When it happened within the story."),
  who: z.array(z.string()),
  causes: z.array(z.string()).describe("The keys of the events that led to it."),
}).meta({ id: "StoryEvent" });
export type StoryEvent = z.infer<typeof StoryEvent>;

export const ThreadStatus = z.enum(["planned", "planted", "advanced", "resolved", "dropped"]);
export type ThreadStatus = z.infer<typeof ThreadStatus>;

export const Thread = z
  .object({
    id: z.string(),
    name: z.string(),
    source: Source.describe("`chapter` for one that was found while writing, until it is plotted."),
    setup: z.string(),
    payoff: z.string().nullable(),
    plantIn: z.int().nullable().describe("Where it is meant to be planted."),
    dueFrom: z.int().nullable().describe("It should be paid off from this chapter to `dueBy`."),
    dueBy: z.int().nullable(),
    status: ThreadStatus,
    note: z.string().nullable().describe("What last happened to it."),
    since: Since,
    resolvedBy: z.string().nullable().describe("The key of the event that resolved it."),
    history: z.array(Entry.extend({ status: ThreadStatus, note: z.string() })),
  })
  .meta({ id: "Thread" });
export type Thread = z.infer<typeof Thread>;

export const Bible = z.object({
  asOf: Since,
  entities: z.array(Entity),
  relationships: z.array(Relationship),
  secrets: z.array(Secret),
  threads: z.array(Thread),
});
export type Bible = z.infer<typeof Bible>;

export const LIFE_STATUSES = ["alive", "dead", "missing"];
/** How someone looks, and how they speak. The fact's quote shows it. */
export const LOOK = "look";
export const VOICE = "voice";
/** That a chapter is told through someone: `first` or `third`. Its quote opens such a scene. It is not their state. */
export const VIEWPOINT = "viewpoint";
/** Begins the attribute of a fact whose value is the book's own words. The rest says what they are. */
export const VERBATIM = "verbatim: ";
/** Attributes whose value is always in a prompt that shows their entity. */
export const VITAL_ATTRIBUTES = ["status", "rank", "goal", "mood", "location", "injury", "scar", "holder"];
/** Those among them that change so often that an old value is never worth recalling. */
export const PASSING_ATTRIBUTES = ["goal", "mood", "location"];
/** The attributes of facts that join two entities. A secret is stored as an entity, and is public by a fact of its own. */
export const RELATIONSHIP = "relationship";
export const KNOWS = "knows";
export const KEPT_FROM = "kept from";
export const PUBLIC = "public";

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

export function valueOf({ facts }: Pick<Entity, "facts">, attribute: string): string | undefined {
  return facts.find((fact) => fact.attribute === attribute)?.value;
}

export function ranksOf(bible: Bible): { name: string; rank: string }[] {
  return bible.entities.flatMap(({ name, facts }) =>
    facts.filter((fact) => fact.attribute === "rank").map((fact) => ({ name, rank: fact.value })),
  );
}

/** When a thread is to be planted and paid off. */
export type ThreadWindow = Record<"plantIn" | "dueFrom" | "dueBy", number | null>;

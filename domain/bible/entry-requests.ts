import { z } from "zod";
import { ChapterNumber } from "../chapter-number.js";
import { authorText, matchKey, optionalText } from "../text/strings.js";
import { Card, Days, EntityKind, LIFE_STATUSES, Since, ThreadStatus } from "./bible.js";

// What the author may send to the bible. Entities are referred to by name or alias.

const Name = authorText(200);
const Text = authorText(2000);
const Dated = { since: Since, quote: Text.optional().describe("Words from that chapter. They must be found there.") };
const Steps = z.array(Name).min(2).max(200).describe("A ladder's ranks, lowest first.");

export const FactRequest = z
  .strictObject({ attribute: authorText(100), value: optionalText(2000).describe("Empty ends the fact."), ...Dated })
  .refine((fact) => matchKey(fact.attribute) !== "status" || LIFE_STATUSES.includes(fact.value), {
    path: ["value"],
    error: `a status must be one of ${LIFE_STATUSES.join(", ")}`,
  });
export type FactRequest = z.infer<typeof FactRequest>;

const CardEdit = z.strictObject({
  role: Card.shape.role,
  traits: z.array(Name).max(20),
  desire: optionalText(2000),
  fear: optionalText(2000),
  sampleLines: z.array(Text).max(10),
  formsOfAddress: optionalText(2000),
  underPressure: optionalText(2000),
  atEase: optionalText(2000),
  never: optionalText(2000),
  arc: optionalText(2000),
});

export const EntityRequest = z
  .strictObject({
    kind: EntityKind,
    name: Name,
    aliases: z.array(Name).max(50).optional(),
    description: Text.optional(),
    since: Since.optional().describe("Default: 0, before the story."),
    facts: z.array(FactRequest).max(200).optional(),
    steps: Steps.optional(),
    card: CardEdit.partial().optional().describe("Makes a character one of the main ones."),
  })
  .refine((entity) => entity.kind === "character" || !entity.card, {
    path: ["card"],
    error: "only a character has one",
  })
  .refine((entity) => (entity.kind === "ladder") === (entity.steps !== undefined), {
    path: ["steps"],
    error: "a ladder needs steps, and only a ladder has them",
  });
export type EntityRequest = z.infer<typeof EntityRequest>;

export const EntityEdit = z
  .strictObject({
    kind: EntityKind,
    name: Name.describe("The old name stays as an alias. No chapter is changed."),
    description: Text.nullable(),
    steps: Steps,
    card: CardEdit.partial().nullable().describe("Changes the fields that it names. Null removes the card."),
  })
  .partial();
export type EntityEdit = z.infer<typeof EntityEdit>;

export const AliasRequest = z.strictObject({ name: Name, ...Dated });
export const MergeRequest = z.strictObject({
  name: Name,
  is: Name.describe("Who or what `name` turns out to be."),
  ...Dated,
  since: Since.optional().describe("The reveal. Default: as soon as both are in the story, as for a duplicate."),
});
export const RelationshipRequest = z.strictObject({ from: Name, to: Name, nature: Text, ...Dated });

export const SecretRequest = z.strictObject({
  name: Name,
  truth: Text.optional().describe("Needed for a new secret. For a known one, it replaces the wording."),
  isNew: z.boolean().optional().describe("Refuse a name that a secret has already."),
  knownBy: z.array(Name).max(50).default([]).describe("Who learns it in that chapter."),
  keptFrom: z.array(Name).max(50).default([]).describe("Who does not know it when that chapter ends."),
  isPublic: z.boolean().optional().describe("True makes it common knowledge from that chapter on. False undoes that."),
  ...Dated,
});
export type SecretRequest = z.infer<typeof SecretRequest>;

export const TimeRequest = z.strictObject({
  daysPassed: Days.describe("Since the chapter before ended. 0 for the same day, and for a flashback."),
  time: optionalText(200).default("").describe("The date and the hour at the chapter's end, in any words."),
  ...Dated,
  since: ChapterNumber.describe("The chapter."),
});
export type TimeRequest = z.infer<typeof TimeRequest>;

export const AppointmentRequest = z.strictObject({
  name: authorText(100).describe("One that an appointment has already replaces it."),
  what: optionalText(2000).describe("Empty ends the appointment."),
  inDays: Days.default(0).describe("Counted from the end of chapter `since`."),
  ...Dated,
});
export type AppointmentRequest = z.infer<typeof AppointmentRequest>;

const EventFields = {
  summary: Text,
  time: optionalText(200),
  who: z.array(Name).max(50),
  causes: z.array(Name).max(20).describe("Keys of events."),
};
export const EventRequest = z
  .strictObject({ ...EventFields, key: Name.optional().describe("Default: made from the summary."), ...Dated })
  .partial({ time: true, who: true, causes: true });
export type EventRequest = z.infer<typeof EventRequest>;
export const EventEdit = z.strictObject(EventFields).partial();
export type EventEdit = z.infer<typeof EventEdit>;

export const ThreadEdit = z
  .strictObject({
    setup: Text,
    payoff: Text.nullable(),
    plantIn: ChapterNumber.nullable(),
    dueFrom: ChapterNumber.nullable(),
    dueBy: ChapterNumber.nullable(),
  })
  .partial();
export type ThreadEdit = z.infer<typeof ThreadEdit>;

export const ThreadRequest = ThreadEdit.extend({
  name: Name,
  setup: Text,
  planted: z.strictObject(Dated).optional().describe("For a thread that is already in the text."),
});
export type ThreadRequest = z.infer<typeof ThreadRequest>;

export const ThreadChangeRequest = z.strictObject({
  status: ThreadStatus,
  note: Text.optional(),
  event: Name.optional().describe("The key of the event that resolves it."),
  ...Dated,
});
export type ThreadChangeRequest = z.infer<typeof ThreadChangeRequest>;

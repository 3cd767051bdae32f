import { z } from "zod";
import type { Summaries } from "../chapters/summaries.js";
import { Card, Days, EntityKind, ThreadStatus, VIEWPOINT } from "./bible.js";

const Evidence = z.object({ quote: z.string().optional() });

/**
 * One change to the bible, whoever makes it. It refers to things by name,
 * so it can be folded in again after an earlier chapter has changed.
 */
export const Change = z
  .discriminatedUnion("type", [
    Evidence.extend({
      type: z.literal("entity"),
      kind: EntityKind,
      name: z.string(),
      aliases: z.array(z.string()).optional(),
      description: z.string().optional(),
      steps: z.array(z.string()).optional(),
      card: Card.optional(),
    }),
    Evidence.extend({ type: z.literal("identity"), name: z.string(), is: z.string() }),
    Evidence.extend({
      type: z.literal("fact"),
      entity: z.string(),
      attribute: z.string(),
      value: z.string().describe("Empty ends the fact."),
      days: Days.optional().describe("For how many of the story's days it holds."),
    }),
    Evidence.extend({ type: z.literal("relationship"), from: z.string(), to: z.string(), nature: z.string() }),
    Evidence.extend({
      type: z.literal("secret"),
      name: z.string(),
      truth: z.string(),
      knownBy: z.array(z.string()),
      keptFrom: z.array(z.string()).optional(),
      isPublic: z.boolean().optional(),
    }),
    Evidence.extend({
      type: z.literal("time"),
      days: Days.describe("How many days have passed since the chapter before ended."),
      time: z.string(),
    }),
    Evidence.extend({
      type: z.literal("appointment"),
      name: z.string(),
      what: z.string().describe("Empty ends the appointment."),
      days: Days.describe("How many days after the chapter's end it is."),
    }),
    Evidence.extend({
      type: z.literal("event"),
      key: z.string(),
      summary: z.string(),
      time: z.string(),
      who: z.array(z.string()),
      causes: z.array(z.string()),
    }),
    Evidence.extend({
      type: z.literal("thread"),
      name: z.string(),
      setup: z.string(),
      payoff: z.string().nullish(),
      plantIn: z.int().nullish(),
      dueFrom: z.int().nullish(),
      dueBy: z.int().nullish(),
    }),
    Evidence.extend({
      type: z.literal("thread-change"),
      name: z.string(),
      status: ThreadStatus,
      note: z.string(),
      event: z.string().optional(),
    }),
  ])
  .meta({ id: "Change" });
export type Change = z.infer<typeof Change>;

export const Doubt = z.enum(["quote-not-found", "unknown-status", "unknown-name", "name-not-found", "proposal-mode"]);
export type Doubt = z.infer<typeof Doubt>;

/** What was read in one version of a chapter. A change with a doubt is only proposed. */
export interface Reading {
  changes: { change: Change; doubt: Doubt | null }[];
  callId: string | null;
  /** Kept with it, so that a version which is restored need not be read again. */
  summaries: Summaries;
}

export const ProposalStatus = z.enum(["pending", "accepted", "rejected", "superseded"]);
export type ProposalStatus = z.infer<typeof ProposalStatus>;

/** Proposals that come from no reading of a chapter, and so outlast its text. */
export const HANDED_IN = ["outside-agent", "conversation"] as const;

export const ProposalReason = z.enum([...Doubt.options, ...HANDED_IN]);
export type ProposalReason = z.infer<typeof ProposalReason>;

export function isHandedIn({ reason }: { reason: ProposalReason }): boolean {
  return HANDED_IN.some((one) => one === reason);
}

/** A change in one line, with no words of our own, so that it reads the same in any language. */
export function gistOf(change: Change): string {
  switch (change.type) {
    case "entity":
      return [change.name, change.description].filter(Boolean).join(": ");
    case "identity":
      return `${change.name} = ${change.is}`;
    case "fact":
      return `${change.entity} · ${change.attribute}: ${change.value || "—"}`;
    case "relationship":
      return `${change.from} → ${change.to}: ${change.nature}`;
    case "secret":
      return `${change.name}: ${change.truth}`;
    case "time":
      return `+${change.days} · ${change.time}`;
    case "appointment":
      return `${change.name}: ${change.what ? `+${change.days} · ${change.what}` : "—"}`;
    case "event":
      return change.summary;
    case "thread":
      return `${change.name}: ${change.setup}`;
    case "thread-change":
      return `${change.name} · ${change.status}: ${change.note}`;
  }
}

/** It says how a chapter is told, and nothing of the story, so there is nothing in it for the author to decide. */
export function isViewpoint(change: Change): boolean {
  return change.type === "fact" && change.attribute === VIEWPOINT;
}

export function entitiesNamedBy(change: Change): string[] {
  switch (change.type) {
    case "entity":
      return [change.name, ...(change.aliases ?? [])];
    case "identity":
      return [change.name, change.is];
    case "fact":
      return [change.entity];
    case "relationship":
      return [change.from, change.to];
    case "secret":
      return [...change.knownBy, ...(change.keptFrom ?? [])];
    case "event":
      return change.who;
    default:
      return [];
  }
}

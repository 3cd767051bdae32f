import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { Entity } from "../../domain/bible/bible.js";
import { findMentions } from "../../domain/bible/mentions.js";
import type { GuardFinding, GuardRule } from "../../domain/checks/guards/guard.js";
import type { Quoted } from "../../domain/checks/review.js";
import { readEntities } from "../bible/read-bible.js";
import { findEntityIds } from "../context/slice.js";
import { readNovel } from "../novels/read-novel.js";

export const Mentions = z.object({
  mentions: z.array(z.object({ start: z.int(), end: z.int(), entityId: z.string() })),
  entities: z.array(Entity).describe("Those that it names, as they are once the chapter has ended."),
});

async function readNamedIn(db: Db, novelId: string, asOf: number, text: string): Promise<Entity[]> {
  const scope = { novelId, asOf };
  return (await readEntities(db, scope, await findEntityIds(db, scope, text, []))).entities;
}

export function readMentions(
  db: Db,
  novelId: string,
  chapter: number,
  text: string,
): Promise<z.infer<typeof Mentions>> {
  return readNovel(db, novelId, async (tx) => {
    const entities = await readNamedIn(tx, novelId, chapter, text);
    return {
      entities,
      mentions: findMentions(text, entities).map(({ start, end, entity }) => ({ start, end, entityId: entity.id })),
    };
  });
}

/** What each guard holds a text against: a fact, or the entry that has the name. */
const HELD_AGAINST: Partial<Record<GuardRule, (entity: Entity) => Pick<Entity, "since" | "quote"> | undefined>> = {
  "dead-acts": ({ facts }) => facts.find(({ attribute }) => attribute === "status"),
  "rank-jump": ({ facts }) => facts.find(({ attribute }) => attribute === "rank"),
  "name-drift": (entity) => entity,
};

/** Gives a finding against the bible the passage that set the entry. Its message names whose entry that is. */
export async function withPassages(
  db: Db,
  novelId: string,
  chapter: number,
  findings: GuardFinding[],
): Promise<(GuardFinding & { earlier?: Quoted })[]> {
  const messages = findings.flatMap(({ rule, message }) => (HELD_AGAINST[rule] ? message : []));
  const entities = messages.length > 0 ? await readNamedIn(db, novelId, chapter - 1, messages.join("\n")) : [];
  return findings.map((finding) => {
    const [entry] = findMentions(finding.message, entities).flatMap(
      ({ entity }) => HELD_AGAINST[finding.rule]?.(entity) ?? [],
    );
    return entry?.quote && entry.since > 0
      ? { ...finding, earlier: { chapter: entry.since, quote: entry.quote } }
      : finding;
  });
}

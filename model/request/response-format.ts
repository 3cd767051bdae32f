import type { Adjustments, Quirks } from "../../domain/calls/journal.js";
import type { Route } from "../../settings/models.js";
import type { Prepared, Question } from "./request.js";

/** llama.cpp cannot build a grammar for a longer limit, and then enforces no schema at all. */
const LONGEST_ENFORCED_TEXT = 1999;

const BOUND = /^((min|max)(Items|Length)|(exclusive)?(min|max)imum|multipleOf)$/i;

/** A miss counts as ten replies that fit, so a model gets here if it misses more than one schema in ten. */
const MISS = 10;
const MOST_MISSES = 3 * MISS;

/**
 * The prompt always states the schema. A hosted model that is sent it here too is billed for it twice, and has it put
 * before the prompt, where it spoils the prefix that agents share. So that is kept for a model that has missed it.
 */
export function responseFormat(
  { schema, missedSchema }: Question,
  { provider }: Route,
  quirks: Adjustments,
): object | undefined {
  if (!schema) return undefined;
  const isWanted = provider.compilesSchemas || missedSchema || (quirks.schemaMisses ?? 0) >= MOST_MISSES;
  if (!isWanted || quirks.noJsonSchema || quirks.withoutThisSchema)
    return quirks.noJsonObject ? undefined : { type: "json_object" };
  const isRefused = (key: string, value: number): boolean =>
    quirks.noSchemaBounds ? BOUND.test(key) : key === "maxLength" && value > LONGEST_ENFORCED_TEXT;
  const taken: unknown = JSON.parse(JSON.stringify(schema), (key, value: unknown) =>
    typeof value === "number" && isRefused(key, value) ? undefined : value,
  );
  return { type: "json_schema", json_schema: { name: "reply", strict: true, schema: taken } };
}

export function schemaLesson({ isProse, missedSchema, quirks: { schemaMisses = 0 } }: Prepared): Quirks {
  if (isProse) return {};
  if (missedSchema) return { schemaMisses: Math.min(2 * MOST_MISSES, schemaMisses + MISS) };
  return schemaMisses > 0 ? { schemaMisses: schemaMisses - 1 } : {};
}

import { z } from "zod";
import { isRemark } from "../../domain/calls/reply-fields.js";

type Schema = z.core.$ZodType;
type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The schema that a value meets first, under any default or transformation. */
function innermost(schema: Schema): Schema {
  if (schema instanceof z.ZodPipe) return innermost(schema.in instanceof z.ZodTransform ? schema.out : schema.in);
  const isWrapper =
    schema instanceof z.ZodDefault || schema instanceof z.ZodOptional || schema instanceof z.ZodNonOptional;
  return isWrapper ? innermost(schema.unwrap()) : schema;
}

/** Undefined if it has none. A number, a choice and a yes or no have none, since any value of theirs says something. */
function emptyValueOf(schema: Schema): unknown {
  const inner = innermost(schema);
  const empty =
    inner instanceof z.ZodArray
      ? []
      : inner instanceof z.ZodObject
        ? fillFields({}, inner)
        : isRemark(inner)
          ? ""
          : undefined;
  return z.safeParse(inner, empty).success ? empty : undefined;
}

function fillFields(given: Fields, { shape }: z.ZodObject): Fields {
  const unasked = Object.keys(given).flatMap((key) => (Object.hasOwn(shape, key) ? [] : [given[key]]));
  const mayBeMisnamed = (empty: unknown): boolean =>
    Array.isArray(empty)
      ? unasked.some((value) => Array.isArray(value) && value.length > 0)
      : empty === "" && unasked.some((value) => typeof value === "string" && value !== "");

  const filled = { ...given };
  for (const [key, field] of Object.entries<Schema>(shape)) {
    const value = given[key];
    if (value !== null && value !== undefined) filled[key] = fill(value, field);
    else if (field instanceof z.ZodDefault || field instanceof z.ZodOptional) delete filled[key];
    else {
      const empty = emptyValueOf(field);
      const isLeftOut = value === undefined && (field instanceof z.ZodNonOptional || mayBeMisnamed(empty));
      if (empty !== undefined && !isLeftOut) filled[key] = empty;
    }
  }
  return filled;
}

function fill(value: unknown, schema: Schema): unknown {
  const inner = innermost(schema);
  if (inner instanceof z.ZodObject && isFields(value)) return fillFields(value, inner);
  if (!(inner instanceof z.ZodArray && Array.isArray(value))) return value;
  const items = schema instanceof z.ZodNonOptional ? value : value.filter((item) => item !== null);
  return items.map((item) => fill(item, inner.element));
}

/**
 * Reads a null or absent field, at any depth, as its default or its empty value.
 * Silence is not taken for an answer: a `nonoptional` field must be there, if only as null,
 * and a reply with none of the fields that were asked for is left as it is.
 */
export function fillEmpty(reply: unknown, schema: Schema): unknown {
  const inner = innermost(schema);
  const isAnswer =
    inner instanceof z.ZodObject && isFields(reply) && Object.keys(inner.shape).some((key) => key in reply);
  return isAnswer ? fill(reply, schema) : reply;
}

import { z } from "zod";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { Problem } from "./problems.js";

/** A number in a path or a query: digits only, so that "", "1e3" and "0x10" are refused. */
export function wholeNumber(min: number, max: number): z.ZodType<number> {
  return z.preprocess(
    (text) => (typeof text === "string" && /^\d+$/.test(text) ? Number(text) : text),
    z.int("must be a whole number").min(min).max(max),
  );
}

export const Flag = z.stringbool({ truthy: ["true", "1", "yes"], falsy: ["false", "0", "no", ""] });

/** Clients that fill in a template of the URL send a parameter that they do not use as an empty one. */
export function unlessEmpty<Value>(shape: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return z.preprocess((text) => (text === "" ? undefined : text), shape.optional());
}

export const NovelParams = z.object({ id: z.guid("must be a novel's id, a UUID").toLowerCase() });
export const ChapterParams = NovelParams.extend({ n: wholeNumber(1, MAX_CHAPTERS) });

export const EntryParams = NovelParams.extend({ entryId: z.guid("must be the id of an entry, a UUID").toLowerCase() });

export const BaseVersion = z
  .int()
  .min(0)
  .optional()
  .describe("The version that was edited, or 0 for none. A stale one is a 409.");

export const PageQuery = z.strictObject({
  limit: wholeNumber(1, 200).default(50),
  after: wholeNumber(0, 2 ** 31 - 1)
    .optional()
    .describe("The `next` of the page before."),
});

export function pageSchema<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; next: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), next: z.string().nullable() });
}

export const PROBLEMS = {
  "4xx": { description: "Refused", content: { "application/problem+json": { schema: Problem } } },
};

export const WriteHeaders = z.looseObject({
  "idempotency-key": z
    .string()
    .min(1)
    .max(200)
    .optional()
    .describe("A repeat with the same key gets the first answer, and does nothing."),
});

export const JobParams = z.object({ jobId: z.guid("must be a job's id, a UUID").toLowerCase() });

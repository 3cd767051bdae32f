import { z } from "zod";

// The building blocks of the agents' output schemas. Upper limits appear in the JSON schema, where they keep a
// small model under a grammar from running on, but are not enforced: a reply that overruns is still worth its price.

export function line(maxLength: number): z.ZodString {
  return z.string().trim().min(1).meta({ maxLength });
}

const REMARKS = z.registry();

/** A text that may be empty, which then says nothing. Null is read as that. */
export function remark(maxLength: number): z.ZodString {
  return z.string().trim().meta({ maxLength }).register(REMARKS);
}

export function isRemark(schema: z.core.$ZodType): boolean {
  return REMARKS.has(schema);
}

export function list<Item extends z.ZodType>(item: Item, min: number, maxItems: number): z.ZodArray<Item> {
  return (min > 0 ? z.array(item).min(min) : z.array(item)).meta({ maxItems });
}

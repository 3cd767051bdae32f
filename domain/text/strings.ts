import { z } from "zod";

/** Postgres can store neither a NUL nor half a surrogate pair. */
export function storable(text: string): string {
  return text.replaceAll("\0", "").toWellFormed();
}

/** Text that a person sends. It is refused rather than mended, so that what is kept is verbatim. */
export function authorText(max: number): z.ZodString {
  return z
    .string()
    .min(1, { error: "must not be empty", abort: true })
    .max(max, `must be at most ${max} characters`)
    .refine((text) => /[^\s\p{Cf}]/u.test(text), { error: "must not be blank", params: { code: "required" } })
    .refine((text) => !text.includes("\0"), "must not contain a NUL character (U+0000)")
    .refine((text) => text.isWellFormed(), "must not contain half of a surrogate pair");
}

export function optionalText(max: number): z.ZodType<string> {
  return z.union([z.literal(""), authorText(max)], {
    error: `must be a text of at most ${max} characters, not blank, without a NUL or half a surrogate pair`,
  });
}

function textsIn(value: unknown, path: PropertyKey[]): { text: string; path: PropertyKey[] }[] {
  if (typeof value === "string") return [{ text: value, path }];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => textsIn(inner, [...path, key]));
}

/** A shape that models fill too, as a person may send it: each text storable, and all of them within `max`. */
export function fromAuthor<Shape extends z.ZodType>(shape: Shape, max: number): Shape {
  return shape.superRefine((value, context) => {
    const texts = textsIn(value, []);
    const message = "must not contain a NUL character (U+0000) or half of a surrogate pair";
    for (const { text, path } of texts)
      if (storable(text) !== text) context.addIssue({ code: "custom", path, message });
    if (texts.reduce((sum, { text }) => sum + text.length + 1, 0) > max)
      context.addIssue({ code: "custom", message: `must hold at most ${max} characters in all` });
  });
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

export function clip(text: string, max: number): string {
  if (text.length <= max) return text;
  const characters = Array.from(text);
  return characters.length > max ? `${characters.slice(0, max - 1).join("")}…` : text;
}

/** The form in which names are compared. Never stored, since NFKC rewrites Chinese punctuation. */
export function matchKey(name: string): string {
  return oneLine(name.normalize("NFKC")).toLowerCase();
}

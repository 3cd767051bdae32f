import { jsonrepair } from "jsonrepair";
import { z } from "zod";
import type { Language } from "../../domain/text/language.js";
import { storable } from "../../domain/text/strings.js";
import { fillEmpty } from "./fill-empty.js";

export type Parsed<Value> =
  { ok: true; value: Value } | { ok: false; fault: "incomplete" | "unreadable" | "invalid"; problems: string[] };

const LOCALES: Record<Language, z.core.$ZodErrorMap> = {
  zh: z.locales.zhCN().localeError,
  en: z.locales.en().localeError,
};

/** A brace that begins an object, as against one in a model's remarks. */
const OPENING = /\{\s*(?:["'“”}]|\/[/*]|[\w$]+\s*:)/g;

function closeOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (inString && character === "\\") at++;
    else if (character === '"') inString = !inString;
    else if (!inString && character === "{") depth++;
    else if (!inString && character === "}" && --depth === 0) return at + 1;
  }
  return undefined;
}

/** The whole top-level objects in a text. What lies inside one that never closes is no candidate. */
function findObjects(text: string): { objects: string[]; isCutOff: boolean } {
  const objects: string[] = [];
  let next = 0;
  for (const { index } of text.matchAll(OPENING)) {
    if (index < next) continue;
    const end = closeOfObject(text, index);
    if (end === undefined) return { objects, isCutOff: true };
    objects.push(text.slice(index, end));
    next = end;
  }
  return { objects, isCutOff: false };
}

function readObject(text: string): unknown[] {
  const clean = (_key: string, value: unknown): unknown => (typeof value === "string" ? storable(value) : value);
  for (const mend of [(json: string): string => json, jsonrepair]) {
    try {
      return [JSON.parse(mend(text), clean)];
    } catch {
      // The next way may work.
    }
  }
  return [];
}

/** As much of an object as has come, to be shown and never to be acted on. */
export function parseArriving(text: string): unknown {
  return readObject(text.slice(text.search(OPENING)))[0];
}

/** Finds the object that fits the schema. Only whole objects are repaired, because repair would disguise a cut. */
export function parseReply<Value>(text: string, schema: z.ZodType<Value>, language: Language): Parsed<Value> {
  const { objects, isCutOff } = findObjects(text);
  // An object before a cut may be a draft or an example, and "no findings" must never be read from one.
  if (isCutOff) return { ok: false, fault: "incomplete", problems: [] };

  const results = objects
    .flatMap(readObject)
    .map((json) => fillEmpty(json, schema))
    .map((json) => ({ json, ...schema.safeParse(json, { error: LOCALES[language] }) }));
  const fitting = results.find((result) => result.success);
  // Two different tries at the answer leave it open which was meant: one may be an example.
  const isTry = (object: string): boolean =>
    Object.keys(fitting?.json ?? {}).some((key) => object.includes(`"${key}"`));
  if (fitting && new Set(objects.filter(isTry)).size <= 1) return { ok: true, value: fitting.data };

  const [nearest] = results.flatMap(({ error }) => (error ? [error.issues] : [])).sort((a, b) => a.length - b.length);
  if (!nearest) return { ok: false, fault: "unreadable", problems: [] };
  const problems = nearest
    .slice(0, 12)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message));
  return { ok: false, fault: "invalid", problems };
}

/** The schema in the form that OpenAI's strict mode wants: every field required, and no others. */
export function wireSchema(schema: z.ZodType): object {
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, {
    io: "input",
    override({ jsonSchema }) {
      delete jsonSchema.default;
      if (jsonSchema.type === "integer") Object.assign(jsonSchema, { minimum: undefined, maximum: undefined });
      if (!jsonSchema.properties) return;
      jsonSchema.required = Object.keys(jsonSchema.properties);
      jsonSchema.additionalProperties = false;
    },
  });
  return json;
}

/** Each of these goes with one type alone. */
const TYPED_BY = ["properties", "items", "enum", "maxLength"];

/** A wire schema as a prompt shows it, without what the prompt says once in words, or a type that goes without saying. */
export function shortSchema(schema: object): string {
  return JSON.stringify(schema, function (this: object, key, value: unknown) {
    const isPlain =
      key === "type" && typeof value === "string" && this !== schema && TYPED_BY.some((one) => one in this);
    const isImplied =
      (key === "required" && Array.isArray(value)) || key === "additionalProperties" || key === "minLength";
    return isPlain || isImplied ? undefined : value;
  });
}

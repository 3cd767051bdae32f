import type { Filler } from "./filler.js";

export interface Schema {
  type?: string;
  enum?: unknown[];
  properties?: Record<string, Schema>;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  maxLength?: number;
}

/** Values for particular fields, by their dotted path without indexes. `index` is the place in the nearest list. */
export type Hints = Record<string, (index: number) => unknown>;

/** Makes a value that fits a JSON schema, with lists and texts well under their ceilings, as a capable model's are. */
export function fillSchema(schema: Schema, filler: Filler, hints: Hints, path = "", index = 0): unknown {
  const hint = hints[path];
  if (hint) return hint(index);
  if (schema.enum) return schema.enum[index % schema.enum.length];
  switch (schema.properties ? "object" : schema.items ? "array" : schema.type) {
    case "object": {
      const fields = Object.entries(schema.properties ?? {});
      return Object.fromEntries(
        fields.map(([key, field]) => [key, fillSchema(field, filler, hints, path ? `${path}.${key}` : key, index)]),
      );
    }
    case "array": {
      const length = Math.max(schema.minItems ?? 0, Math.ceil((schema.maxItems ?? 3) * 0.6));
      return Array.from({ length }, (_, at) => fillSchema(schema.items ?? {}, filler, hints, `${path}[]`, at));
    }
    case "integer":
    case "number":
      return index + 1;
    case "boolean":
      return true;
    default: {
      const ceiling = schema.maxLength ?? 200;
      return ceiling <= 100 ? filler.title() : filler.text(ceiling * filler.phrases.fill);
    }
  }
}

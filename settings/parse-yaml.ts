import { isNode, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { SettingsError } from "./settings-error.js";

/** Errors give the line but never quote it, since it may hold a key. */
export function parseYaml<Value>(path: string, text: string, shape: z.ZodType<Value>): Value {
  const lines = new LineCounter();
  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false, merge: true });
  const at = (offset: number): string => `${path}, line ${lines.linePos(offset).line}`;

  const [broken] = document.errors;
  if (broken)
    throw new SettingsError(
      `${at(broken.pos[0])}: this is not valid YAML (${broken.code.toLowerCase().replaceAll("_", " ")}).`,
    );

  let value: unknown;
  try {
    value = document.toJS();
  } catch {
    throw new SettingsError(`${path}: this is not valid YAML (an alias or merge has no anchor).`);
  }
  const parsed = shape.safeParse(value ?? {});
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map((issue) => {
    const node = [issue.path, issue.path.slice(0, -1)].map((within) => document.getIn(within, true)).find(isNode);
    return `${at(node?.range?.[0] ?? 0)}: ${issue.path.join(".") || "the file"}: ${issue.message}`;
  });
  throw new SettingsError(faults.join("\n"));
}

/** Such as "longhand.yaml, line 7". */
export function placeOf({ path, text }: { path: string; text: string }, within: string[]): string {
  const lines = new LineCounter();
  const node = parseDocument(text, { lineCounter: lines }).getIn(within, true);
  return `${path}, line ${lines.linePos((isNode(node) && node.range?.[0]) || 0).line}`;
}

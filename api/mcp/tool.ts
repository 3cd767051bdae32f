import { z } from "zod";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import type { Page } from "../../domain/page.js";

export type Method = "GET" | "POST" | "PUT" | "PATCH";

/** The public API. Every tool goes through it, and so has its rules and its errors. A refusal is thrown with its detail. */
export type Api = <Result>(method: Method, path: string, data?: object) => Promise<Result>;

export interface McpTool {
  name: string;
  description: string;
  input: z.ZodObject;
  /** `adds` only if it can never replace, remove or discard anything, since a host may run such a tool unasked. */
  effect: "reads" | "adds" | "replaces";
  run: (api: Api, input: never) => Promise<unknown>;
}

export function tool<Shape extends z.ZodRawShape>(
  { name, description, effect }: Pick<McpTool, "name" | "description" | "effect">,
  shape: Shape,
  run: (api: Api, input: z.infer<z.ZodObject<Shape>>) => Promise<unknown>,
): McpTool {
  return { name, description, effect, input: z.strictObject(shape), run };
}

export const WORK = { work_id: z.guid().describe("The novel's id, from novel_works.") };
export const Chapter = z.int().min(1).max(MAX_CHAPTERS).describe("The chapter's position in the book, from 1.");

export function urlOf(path: string, query: object = {}): string {
  const given = Object.entries(query).flatMap(([name, value]): [string, string][] =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

export async function everyItem<Item>(api: Api, path: string, query: object = {}): Promise<Item[]> {
  const items: Item[] = [];
  for (let after: string | null | undefined; after !== null;) {
    const page: Page<Item> = await api("GET", path, { ...query, limit: 200, after });
    items.push(...page.items);
    after = page.next;
  }
  return items;
}

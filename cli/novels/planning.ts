import { isDeepStrictEqual } from "node:util";
import { parseDocument, stringify } from "yaml";
import type { Body } from "../../client/api.js";
import { CharterChange, CONCEPTION_PARTS } from "../../domain/planning/charter-edits.js";
import { SetupError } from "../../runtime/setup-error.js";
import type { ClientFlags } from "../client/connect.js";
import { arcSections, charterSections } from "../writing/planning-sections.js";
import { showSections } from "../writing/sections.js";
import { type EditFlags, withAuthorsText } from "./edit.js";
import { type NovelClient, onNovel } from "./on-novel.js";

type Fields = Record<string, unknown>;

export interface FieldFlags extends EditFlags {
  set?: string[];
  edit?: boolean;
}

const LISTS = ["givens", "bannedWords"];

function parseFields(text: string): Fields {
  // Every value is a text, even "1984" or "no".
  const document = parseDocument(text, { schema: "failsafe" });
  const [fault] = document.errors;
  const fields: unknown = fault ? undefined : (document.toJS() ?? {});
  if (fields instanceof Object && !Array.isArray(fields)) return fields as Fields;
  throw new SetupError(`The text must be YAML, with each field as "name: text". ${fault?.message ?? ""}`);
}

function parseSetting(setting: string): [string, unknown] {
  const [, name, text = ""] = /^(\w+)=([^]*)$/.exec(setting) ?? [];
  if (!name) throw new SetupError(`--set takes a field and its text, as in --set "theme=What is owed?"`);
  return [name, text && LISTS.includes(name) ? text.split(/\s*[;；]\s*/).filter(Boolean) : text];
}

/** Gives `save` the fields that the author changes, by --set, in their editor or in a file. An emptied one is null. */
export async function withChangedFields(
  client: NovelClient,
  flags: FieldFlags,
  current: Fields,
  save: (changed: Fields) => Promise<void>,
): Promise<void> {
  const saveChanged = (fields: Fields): Promise<void> => {
    const unknown = Object.keys(fields).find((name) => !Object.hasOwn(current, name));
    if (unknown) throw new SetupError(`There is no field ${unknown}. Choose from ${Object.keys(current).join(", ")}.`);
    const trimmed = (value: unknown): unknown => (typeof value === "string" ? value.trim() : value);
    const changed = Object.entries(fields)
      .map(([name, value]) => [name, trimmed(value)] as const)
      .filter(([name, value]) => flags.set || !isDeepStrictEqual(value, trimmed(current[name])));
    return save(Object.fromEntries(changed.map(([name, value]) => [name, value === "" ? null : value])));
  };
  if (flags.set) return saveChanged(Object.fromEntries(flags.set.map(parseSetting)));
  const shown = stringify(current, {
    blockQuote: "literal",
    defaultStringType: "BLOCK_LITERAL",
    defaultKeyType: "PLAIN",
  });
  return withAuthorsText(client, flags, shown, (text) => saveChanged(parseFields(text)), "fields.yaml");
}

export function changesFields({ set, edit, file }: FieldFlags): boolean {
  return Boolean(set ?? edit ?? file);
}

function partsOf(conception: Fields | undefined): Fields {
  return Object.fromEntries(CONCEPTION_PARTS.map((part) => [part, conception?.[part] ?? ""]));
}

/** Approves with the author's changes to a conception, or with no number, with their own. */
export async function approveEdited(
  client: NovelClient,
  flags: FieldFlags & { conception?: number; checkpoint?: string },
): Promise<object> {
  const { api, path } = client;
  const { id, development } = await api.get("/novels/{id}/checkpoint", { path });
  if (!development) throw new SetupError("No conceptions wait. To change the book's own, use the command foundation.");
  const number = flags.conception;
  const base = development.conceptions.find((one) => one.number === number);
  if (number && !base) throw new SetupError(`--conception must be from 1 to ${development.conceptions.length}.`);
  let accepted = {};
  await withChangedFields(client, flags, partsOf(base), async (changed) => {
    const parts = Object.fromEntries(Object.entries(changed).filter(([, text]) => text !== null));
    const body = { checkpointId: flags.checkpoint ?? id, conception: { number, ...parts } };
    accepted = await api.post("/novels/{id}/approve", { path, body });
  });
  return accepted;
}

export function foundation(given: string, flags: FieldFlags): Promise<void> {
  return onNovel(given, flags, async (client) => {
    const { api, path, out, print } = client;
    const view = await api.get("/novels/{id}/foundation", { path });
    if (!changesFields(flags))
      return print(view, () => showSections(out, [["Premise", view.premise.split("\n")], ...charterSections(view)]));

    const { conception: _conception, ...shape } = CharterChange.shape;
    const charter: Fields = view.charter ?? view.own;
    const current = {
      premise: view.premise,
      ...Object.fromEntries(Object.keys(shape).map((name) => [name, charter[name] ?? ""])),
      ...partsOf((view.charter ?? view.own).conception),
    };
    await withChangedFields(client, flags, current, async (changed) => {
      const isPart = ([name]: [string, unknown]): boolean => CONCEPTION_PARTS.some((part) => part === name);
      const body: Body<"patch", "/novels/{id}/foundation"> = {
        ...Object.fromEntries(Object.entries(changed).filter((field) => !isPart(field))),
        conception: Object.fromEntries(Object.entries(changed).filter(isPart)),
        baseVersion: view.version,
      };
      const saved = await api.patch("/novels/{id}/foundation", { path, body });
      const said = `Changed ${Object.keys(changed).join(", ")}. It counts from the next step.`;
      print(saved, () => out.line(saved.version === view.version ? "Nothing was changed." : said));
    });
  });
}

export function arcs(given: string, flags: ClientFlags): Promise<void> {
  return onNovel(given, flags, async ({ api, path, out, print }) => {
    const items = await api.all("/novels/{id}/arcs", { path });
    print({ items }, () =>
      items.length === 0 ? out.line("No arc has been planned.") : showSections(out, items.flatMap(arcSections)),
    );
  });
}

export function rename(
  given: string,
  names: { from: string; to: string },
  flags: ClientFlags & { preview?: boolean },
): Promise<void> {
  return onNovel(given, flags, async ({ api, path, out, print }) => {
    const renamed = await api.post("/novels/{id}/rename", { path, body: { ...names, preview: flags.preview } });
    print(renamed, () => {
      for (const { from, to } of renamed.forms) out.line(`${from} ${flags.preview ? "would become" : "is now"} ${to}.`);
      for (const { chapter, count } of renamed.chapters) out.line(`  Mentions in chapter ${chapter}: ${count}`, "dim");
      for (const { name, count } of renamed.left) out.warn(`Left in the text: ${name} (${count})`);
    });
  });
}

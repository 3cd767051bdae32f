import { diffArrays } from "diff";
import { z } from "zod";
import { Card, findNamed } from "../bible/bible.js";
import { fullName, givenName, type NamedEntity } from "../bible/mentions.js";
import { line, list, remark } from "../calls/reply-fields.js";
import { matchKey } from "../text/strings.js";

// The author's cast sheet is read into the bible once, and after that only the lines that change.

const SheetPerson = z.object({
  name: line(40),
  aliases: list(line(40), 0, 3).default([]),
  role: Card.shape.role.default("supporting"),
  description: remark(500).default(""),
  traits: list(line(60), 0, 5).default([]),
  desire: remark(200).default(""),
  fear: remark(200).default(""),
  sampleLines: list(line(160), 0, 3).default([]),
  formsOfAddress: remark(200).default(""),
  underPressure: remark(200).default(""),
  atEase: remark(200).default(""),
  never: remark(200).default(""),
  arc: remark(300).default(""),
});
/** `knownAs` is the bible's name for them, where the sheet gives only a part of that. */
export type SheetPerson = z.infer<typeof SheetPerson> & { knownAs?: string };

export const SheetReply = z.object({
  people: list(SheetPerson, 0, 40).nonoptional(),
  relationships: list(z.object({ from: line(40), to: line(40), nature: line(160) }), 0, 20).default([]),
});

/** What was made of some lines. `lines` is the sheet as far as it has then been read. */
export type SheetReading = Omit<z.infer<typeof SheetReply>, "people"> & { people: SheetPerson[]; lines: string[] };

/** The part of someone's entry that a sheet can set. */
export interface Profile {
  description: string | null;
  card: Card | null;
}

export interface CastSheet {
  /** The lines that have been read. */
  lines: string[];
  /** `before` is null for someone whom the sheet brought in. */
  people: { name: string; listedAs: string; before: Profile | null; after: Profile }[];
}

export function linesOf(sheet: string | null): string[] {
  return (sheet ?? "").split("\n").flatMap((one) => one.trim() || []);
}

/** As much as one reply can turn into cards, in characters. */
const BATCH = 3000;
/** A changed line may be far below the name that it belongs to. */
const LINES_AROUND = 15;

export interface SheetBatch {
  /** The changed lines, among those around them. */
  shown: { change: "kept" | "added" | "removed"; text: string }[];
  lines: string[];
}

/** The first changes between the lines that were read and those that the sheet has now. */
export function nextSheetBatch(read: string[], now: string[]): SheetBatch {
  const all = diffArrays(read, now).flatMap(({ added, removed, value }) =>
    value.map((text): SheetBatch["shown"][number] => ({
      text,
      change: added ? "added" : removed ? "removed" : "kept",
    })),
  );
  let [size, end] = [0, 0];
  for (; end < all.length && size < BATCH; end++) if (all[end]?.change === "added") size += all[end]?.text.length ?? 0;
  const rows = all.flatMap((row, at) =>
    at < end ? row : row.change === "removed" ? [] : { ...row, change: "kept" as const },
  );
  const isNear = (at: number): boolean =>
    rows.slice(Math.max(0, at - LINES_AROUND), at + LINES_AROUND + 1).some(({ change }) => change !== "kept");
  return {
    shown: rows.filter((_, at) => isNear(at)),
    lines: all.filter(({ change }, at) => change !== (at < end ? "removed" : "added")).map(({ text }) => text),
  };
}

export function isOnSheet(name: string, lines: string[]): boolean {
  return lines.some((one) => matchKey(one).includes(matchKey(name)));
}

/** The bible's name for someone whom the sheet gives by a part of it, or more fully, or with it as another name. */
export function nameInBible({ name, aliases }: SheetPerson, known: NamedEntity[]): string {
  const full = findNamed(known, fullName(name, known));
  const shorter = [...givenName({ kind: "character", name, aliases }), ...aliases].map(matchKey);
  return (full ?? known.find((one) => shorter.includes(matchKey(one.name))))?.name ?? name;
}

/**
 * A sheet may add only a line to someone who is known. So it comes first in their description and their lists, and
 * replaces only the single fields that it speaks of. A walk-on gets no card.
 */
export function profileOf(person: SheetPerson, before: Profile | null): Profile {
  const { role, ...own } = Card.parse(person);
  const said = Object.fromEntries(Object.entries(own).filter(([, value]) => value.length > 0));
  const both = (field: "traits" | "sampleLines"): string[] => [
    ...new Set([...own[field], ...(before?.card?.[field] ?? [])]),
  ];
  const card = {
    ...own,
    ...before?.card,
    ...said,
    role: role === "supporting" ? (before?.card?.role ?? role) : role,
    traits: both("traits"),
    sampleLines: both("sampleLines"),
  };
  const known = before?.description ?? "";
  return {
    description: (known.includes(person.description) ? known : `${person.description} ${known}`.trim()) || null,
    card: before?.card || role !== "supporting" || Object.keys(said).length > 0 ? card : null,
  };
}

import { z } from "zod";
import { authorText } from "../text/strings.js";
import { Conception } from "./conception.js";
import type { Charter } from "./foundation.js";

export const CONCEPTION_PARTS = Conception.keyof().options;

/** The parts of a conception, each of the same shape. */
export function conceptionOf<Part extends z.ZodType>(part: Part): z.ZodObject<Record<keyof Conception, Part>> {
  return z.object(Object.fromEntries(CONCEPTION_PARTS.map((name) => [name, part])) as Record<keyof Conception, Part>);
}

export const ConceptionPart = authorText(10_000);

/** Every prompt for a chapter holds these, so they are short. */
const Line = authorText(1000);

export const CharterChange = z
  .strictObject({
    logline: Line.nullable(),
    theme: Line.nullable(),
    coreConflict: Line.nullable(),
    pointOfView: Line.nullable(),
    tense: Line.nullable(),
    tone: Line.nullable(),
    givens: z.array(Line).max(50).nullable(),
    bannedWords: z.array(authorText(200)).max(100).nullable(),
    conception: conceptionOf(ConceptionPart.nullable()).partial().strict().nullable(),
  })
  .partial();
export type CharterChange = z.infer<typeof CharterChange>;

export type OwnCharter = Partial<Omit<Charter, "title" | "conception">> & { conception?: Partial<Conception> };

/** It is kept apart from the coordinator's charter and laid over it, so no redo, rewind or rehearsal can take it away. */
export interface CharterEdits {
  charter: OwnCharter;
  /** What this edit replaced. The premise itself is in the brief. */
  formerPremise?: string;
  /** The point of view or the tense was changed when chapters were written already. */
  isRetold: boolean;
}

function withoutNulls<Fields extends object>(fields: Fields): { [Key in keyof Fields]?: NonNullable<Fields[Key]> } {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)) as object;
}

/** Null gives a field back to the coordinator. */
export function changeOwnCharter(own: OwnCharter, { conception: parts, ...fields }: CharterChange): OwnCharter {
  const conception = withoutNulls(parts === null ? {} : { ...own.conception, ...parts });
  return withoutNulls({ ...own, ...fields, conception: Object.keys(conception).length > 0 ? conception : null });
}

/** A charter of the first release has no conception, so one that its author begins has blanks. */
const BLANK = conceptionOf(z.string().default("")).parse({});

export function withOwnCharter(charter: Charter | undefined, edits: CharterEdits | undefined): Charter | undefined {
  if (!charter || !edits) return charter;
  const { conception, ...fields } = edits.charter;
  return {
    ...charter,
    ...fields,
    ...(conception && { conception: { ...BLANK, ...charter.conception, ...conception } }),
  };
}

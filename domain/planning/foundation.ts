import { z } from "zod";
import { line, list, remark } from "../calls/reply-fields.js";
import { Conception } from "./conception.js";

export const Charter = z.object({
  conception: Conception.optional(),
  title: line(80),
  logline: line(400),
  theme: line(300),
  coreConflict: line(400),
  pointOfView: line(200),
  tense: line(80),
  tone: line(200),
  givens: list(line(200), 0, 12).default([]),
  bannedWords: list(line(40), 0, 15).default([]),
});
export type Charter = z.infer<typeof Charter>;

const Named = z.object({ name: line(60), description: line(300) });

export const World = z.object({
  powerSystem: line(600),
  ladders: list(z.object({ name: line(60), steps: list(line(40), 0, 12) }), 0, 2).default([]),
  geography: list(Named, 1, 6),
  factions: list(Named, 0, 5).default([]),
  history: line(600),
  rules: list(line(200), 0, 6).default([]),
  conflict: line(500),
});
export type World = z.infer<typeof World>;

export const Character = z.object({
  name: line(40),
  aliases: list(line(40), 0, 3).default([]),
  role: z.enum(["protagonist", "antagonist", "supporting"]),
  description: line(300),
  traits: z.array(line(60)).length(5),
  desire: line(200),
  fear: line(200),
  sampleLines: list(line(160), 1, 3),
  formsOfAddress: remark(200),
  underPressure: line(200),
  atEase: line(200),
  never: line(200),
  arc: line(300),
  rank: remark(40).default(""),
});

export const Cast = z.object({
  characters: list(Character, 1, 8),
  relationships: list(z.object({ from: line(40), to: line(40), nature: line(160) }), 0, 10).default([]),
});
export type Cast = z.infer<typeof Cast>;

export const Style = z.object({
  rules: list(line(300), 1, 6),
  openings: z.array(z.object({ manner: line(120), text: line(1500) })).length(3),
});
export type Style = z.infer<typeof Style>;

export const Listing = z.object({ titles: list(line(80), 1, 5), blurb: line(1200), tags: list(line(30), 1, 8) });
export type Listing = z.infer<typeof Listing>;

export const Publication = z.object({ title: line(80), blurb: line(1200) });
export type Publication = z.infer<typeof Publication>;

import type { Schema } from "./fill-schema.js";

/** All that the rehearsal model knows: the request. */
export interface Asked {
  agent: string | undefined;
  chapter: number;
  system: string;
  user: string;
  schema: Schema | undefined;
}

/** Of several chapters, the one in hand is the last. */
export function fenced(prompt: string, tag: string): string {
  return captured(prompt, new RegExp(`<${tag}>([^]*?)</${tag}>`, "g")).at(tag === "chapter" ? -1 : 0) ?? "";
}

export function captured(prompt: string, pattern: RegExp): string[] {
  return Array.from(prompt.matchAll(pattern), ([, text = ""]) => text);
}

/** The keys of the events that a prompt lists, oldest first. */
export function eventsIn({ user }: Asked): string[] {
  return captured(fenced(user, "events"), /^- \[(.+?)\]/gm);
}

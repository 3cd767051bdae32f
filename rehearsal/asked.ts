import type { Schema } from "./fill-schema.js";

/** All that the rehearsal model knows: the request. */
export interface Asked {
  agent: string | undefined;
  chapter: number;
  system: string;
  user: string;
  schema: Schema | undefined;
}

export function fenced(prompt: string, tag: string): string {
  return new RegExp(`<${tag}>([^]*?)</${tag}>`).exec(prompt)?.[1] ?? "";
}

export function captured(prompt: string, pattern: RegExp): string[] {
  return Array.from(prompt.matchAll(pattern), ([, text = ""]) => text);
}

/** The keys of the events that a prompt lists, oldest first. */
export function eventsIn({ user }: Asked): string[] {
  return captured(fenced(user, "events"), /^- \[(.+?)\]/gm);
}

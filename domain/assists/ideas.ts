import { z } from "zod";
import { findNamed, type Thread } from "../bible/bible.js";
import { unbracketed } from "../bible/extraction.js";
import { isOpen } from "../bible/threads.js";
import { line, list, remark } from "../calls/reply-fields.js";
import { Plan } from "../planning/plan.js";
import type { SecretFilter } from "../planning/secret-filter.js";
import type { Idea } from "./assist.js";

const IdeaReply = z.object({
  title: line(80),
  happens: line(900),
  leadsTo: remark(300).default(""),
  threads: list(line(60), 0, 3).default([]),
  resolve: list(line(60), 0, 2).default([]),
  cast: list(line(40), 0, 6).default([]),
});
type IdeaReply = z.infer<typeof IdeaReply>;

export function ideasReply(count: number): z.ZodType<{ ideas: IdeaReply[] }> {
  return z.object({ ideas: list(IdeaReply, count, count) });
}

export function textOfIdea({ title, happens, leadsTo }: Partial<IdeaReply>): string {
  return [title, happens, leadsTo].filter(Boolean).join("\n\n");
}

export function openThreadsAmong(names: string[], threads: Thread[]): string[] {
  const open = threads.filter(isOpen);
  return [...new Set(names.flatMap((name) => findNamed(open, unbracketed(name))?.name ?? []))];
}

/** Where it leads, and any secret that it draws on, are for the author, and stay out of the plan that the writer gets. */
export function ideaOf(reply: IdeaReply, index: number, threads: Thread[], secrets: SecretFilter | null): Idea {
  const { cast, resolve } = reply;
  const [title, happens] = [reply.title, reply.happens].map((text) => secrets?.remove(text) ?? text);
  return {
    number: index + 1,
    text: textOfIdea(reply),
    title: reply.title,
    threads: openThreadsAmong([...reply.threads, ...resolve], threads),
    plan: Plan.parse({
      title: title || "—",
      goal: title || "—",
      scenes: [{ action: happens }],
      cast: cast.map((name) => ({ name })),
      resolve: openThreadsAmong(resolve, threads),
    }),
  };
}

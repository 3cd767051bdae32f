import type { Message } from "../../domain/calls/journal.js";
import type { ContextReport } from "../../domain/context/packing.js";
import type { Prompts, Template } from "../../settings/prompts.js";
import { assembleContext, type Context, type Reader, templateFor } from "./assemble.js";
import type { Story } from "./story.js";

/** A template's name, and its variables. */
export type Part = [name: string | Template, variables: object];

/** An agent's context, from which each of its calls is prompted. */
export interface PromptBuilder {
  story: Story;
  report: ContextReport;
  overrideIds: string[];
  /** Craft, context, task, and the author's overrides last. `form` goes with the craft, which is the same for every call. */
  prompt(keep: number, tasks: Part[], form?: Part): Message[];
}

export function brief(prompts: Prompts, reader: Reader, story: Story): PromptBuilder {
  const whole = assembleContext(prompts, reader, story);
  const contextAt = (keep: number): Context => (keep === 1 ? whole : assembleContext(prompts, reader, story, keep));
  const render = ([name, variables]: Part): string => templateFor(prompts, story, name)(variables);
  const join = (texts: string[]): string => texts.filter(Boolean).join("\n\n");
  return {
    story,
    report: whole.report,
    overrideIds: whole.overrideIds,
    prompt(keep, tasks, form) {
      const { text, overrides } = contextAt(keep);
      return [
        { role: "system", content: join([render([reader.instructions ?? reader.name, {}]), form ? render(form) : ""]) },
        { role: "user", content: join([text, ...tasks.map(render), overrides]) },
      ];
    },
  };
}

import { isDeepStrictEqual } from "node:util";
import { FULL_SIZE, type Prompt, type PromptSize } from "../../domain/calls/journal.js";
import type { ContextReport } from "../../domain/context/packing.js";
import type { Prompts, Template } from "../../settings/prompts.js";
import { assembleContext } from "./assemble.js";
import { type Reader, templateFor } from "./reader.js";
import type { Story } from "./story.js";
import { storyFor } from "./without-secrets.js";

/** A template's name, and its variables. */
export type Part = [name: string | Template, variables: object];

/** An agent's context, from which each of its calls is prompted. */
export interface PromptBuilder {
  story: Story;
  report: ContextReport;
  overrideIds: string[];
  /**
   * The shared prefix if there is one, then craft, context, task, and the author's overrides last. `form` goes with the
   * craft, which is the same for every call.
   */
  prompt(size: PromptSize, tasks: Part[], form?: Part): Prompt;
}

export function brief(prompts: Prompts, reader: Reader, loaded: Story): PromptBuilder {
  const story = storyFor(reader, loaded);
  const whole = assembleContext(prompts, reader, story);
  const render = ([name, variables]: Part): string => templateFor(prompts, story, name)(variables);
  const join = (texts: string[]): string => texts.filter(Boolean).join("\n\n");

  return {
    story,
    report: whole.report,
    overrideIds: whole.overrideIds,
    prompt(size, tasks, form) {
      const { prefix, text, overrides, wholeChapters, draft } = isDeepStrictEqual(size, FULL_SIZE)
        ? whole
        : assembleContext(prompts, reader, story, size);
      const craft = join([render([reader.instructions ?? reader.name, {}]), form ? render(form) : ""]);
      const rest = join([text, ...tasks.map(render), overrides]);
      if (prefix.length === 0) {
        const system = { role: "system" as const, content: craft, prefix: [craft] };
        return { messages: [system, { role: "user", content: rest }], wholeChapters, repeated: draft };
      }
      const part = render(["tasks/part", { reviews: reader.reads.includes("chapter") }]);
      const user = { role: "user" as const, content: prefix.join("") + join([part, craft, rest]), prefix };
      const system = { role: "system" as const, content: render(["tasks/team", {}]) };
      return { messages: [system, user], wholeChapters, repeated: [craft] };
    },
  };
}

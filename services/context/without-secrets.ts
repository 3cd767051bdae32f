import { withoutSecretsTold } from "../../domain/checks/secret-findings.js";
import type { SecretFilter } from "../../domain/planning/secret-filter.js";
import type { Work } from "../../domain/runs/documents.js";
import type { Reader } from "./reader.js";
import type { Story } from "./story.js";

/** These may have been made by someone who knew a secret, or before it was one. The book's own prose and summaries are never filtered. */
const NOTES = [
  "brief",
  "foundation",
  "earlierBooks",
  "bible",
  "calendar",
  "events",
  "outlines",
  "plans",
  "reports",
  "cards",
  "focus",
] as const satisfies (keyof Story)[];

/** What is prose, or is read from prose alone. */
const OF_THE_PROSE: string[] = ["draft", "screening", "extraction", "summary", "critique"] satisfies (keyof Work)[];

const filteredStories = new WeakMap<Story, Story>();

function filtered(story: Story, filter: SecretFilter): Story {
  const { work, recalled, overrides, brief } = story;
  const notesOf = <Made extends object>(made: Made): Made =>
    Object.fromEntries(
      Object.entries(made).map(([kind, body]) => [kind, OF_THE_PROSE.includes(kind) ? body : filter.remove(body)]),
    ) as Made;
  const { judgement } = work;
  return {
    ...story,
    ...Object.fromEntries(
      NOTES.map((part) => [part, part === "foundation" ? notesOf(story[part]) : filter.remove(story[part])]),
    ),
    work: {
      ...notesOf(work),
      // A mend finds its place by a finding's quote, which is the writer's own words.
      ...(judgement && {
        judgement: {
          ...judgement,
          findings: judgement.findings.flatMap((one) =>
            filter.tells([one.message, one.fix]) ? withoutSecretsTold([one], filter, brief.language) : one,
          ),
        },
      }),
    },
    earlier: notesOf(story.earlier),
    recalled: recalled && {
      ...recalled,
      memories: recalled.memories.filter(({ kind, text }) => kind === "passage" || !filter.tells(text)),
    },
    overrides: overrides.map((override) => ({ ...override, text: filter.remove(override.text) })),
    authorSecrets: [],
  };
}

/** The story as the writer may know it: with no sentence, in any note, card or plan, that repeats a hidden secret. */
export function withoutSecrets(story: Story): Story {
  if (!story.secretFilter) return story;
  const told = filteredStories.get(story) ?? filtered(story, story.secretFilter);
  filteredStories.set(story, told).set(told, told);
  return told;
}

/** Only an agent that reads the layer of secrets may meet them anywhere else. */
export function storyFor({ reads }: Reader, story: Story): Story {
  return reads.includes("author-secrets") ? story : withoutSecrets(story);
}

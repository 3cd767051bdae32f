import type { Story } from "../../bible/context/story.js";
import { Cast } from "../../story/foundation.js";
import { nameProblems } from "../../story/names.js";
import { defineAgent } from "../agent.js";

function allTheAuthorWrote({ brief, overrides, bible }: Story): string {
  const { avoid: _avoid, ...material } = brief.material;
  const directions = overrides.flatMap((override) => [override.text, override.character, ...override.require]);
  return [brief.premise, brief.title, Object.values(material), directions, bible.entities.map(({ name }) => name)]
    .flat(2)
    .join("\n");
}

export const characterDesigner = defineAgent({
  name: "character-designer",
  makes: "cast",
  temperature: 0.85,
  reads: ["premise", "material", "author-outline", "charter", "world", "lore", "summary", "roster"],
  room: 5000,
  output: (story, prompts) =>
    Cast.superRefine((cast, context) => {
      const { language } = story.brief;
      const check = {
        language,
        overused: prompts.list(language, "overused-names"),
        authorText: allTheAuthorWrote(story),
      };
      for (const message of nameProblems(cast.characters, check)) context.addIssue({ code: "custom", message });
    }),
});

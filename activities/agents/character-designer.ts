import { type Entity, findNamed } from "../../domain/bible/bible.js";
import { nameProblems } from "../../domain/bible/name-problems.js";
import { list } from "../../domain/calls/reply-fields.js";
import { Cast, Character } from "../../domain/planning/foundation.js";
import type { Work } from "../../domain/runs/documents.js";
import type { Language } from "../../domain/text/language.js";
import type { Story } from "../../services/context/story.js";
import { objectionsToBorrowing } from "../../services/research/borrowed-names.js";
import { defineAgent } from "../agent.js";

function allTheAuthorWrote({ brief, overrides, bible }: Story): string {
  const { avoid: _avoid, ...material } = brief.material;
  const directions = overrides.flatMap((override) => [override.text, override.character, ...override.require]);
  return [brief.premise, brief.title, Object.values(material), directions, bible.entities.map(({ name }) => name)]
    .flat(2)
    .join("\n");
}

/** A card for 葛桂芬 is for the 师傅 of the written chapters, if the bible has that as one of her names. */
function withRecordedName(character: Work["cast"]["characters"][number], known: Entity[]): typeof character {
  const people = known.filter(({ kind }) => kind === "character");
  const name = findNamed(people, character.name)?.name;
  return name && !findNamed([character], name) ? { ...character, aliases: [...character.aliases, name] } : character;
}

/** Someone from an earlier book has new wants and a new part, and is otherwise who they were. */
function asTheyWere(character: Work["cast"]["characters"][number], { bible, take }: Story): typeof character {
  const { card, source } = findNamed(bible.entities, character.name) ?? {};
  if (!card || source !== "earlier-book" || take.redoOf) return character;
  const { traits, sampleLines, underPressure, atEase } = card;
  return Character.safeParse({ ...character, traits, sampleLines, underPressure, atEase }).data ?? character;
}

const TOO_FEW: Record<Language, string> = {
  zh: "主要人物或配角的人数不够，请照任务里的人数配齐。",
  en: "There are too few main or supporting characters. Give as many as the task asks for.",
};

export const characterDesigner = defineAgent({
  name: "character-designer",
  makes: "cast",
  temperature: 0.85,
  reads: [
    "premise",
    "material",
    "author-outline",
    "author-secrets",
    "continuing",
    "earlier-books",
    "sequel",
    "study",
    "charter",
    "treatment",
    "conception",
    "world",
    "lore",
    "history",
    "summary",
    "mains",
    "roster",
  ],
  room: 5000,
  task: { name: "cast", variables: ({ craft }) => craft.quotas },
  output({ craft: { quotas } }) {
    const fewest = (quotas.mainCharacters ?? 1) + (quotas.supportingCharacters ?? 0);
    return Cast.extend({ characters: list(Character, fewest, 8) });
  },
  settle: (cast, story) => ({
    ...cast,
    characters: cast.characters.map((character) =>
      asTheyWere(withRecordedName(character, story.bible.entities), story),
    ),
  }),
  checks: ["distinct-names", "cast-size", "own-names"],
  check({ characters }, story, { prompts }) {
    const { language } = story.brief;
    const { mainCharacters, supportingCharacters } = story.craft.quotas;
    const names = nameProblems(characters, {
      language,
      overused: prompts.list(language, "overused-names"),
      authorText: allTheAuthorWrote(story),
    });
    const supporting = characters.filter(({ role }) => role === "supporting").length;
    const isShort = characters.length - supporting < (mainCharacters ?? 0) || supporting < (supportingCharacters ?? 0);
    return [
      ...names.map((message) => ({ fails: "distinct-names", message })),
      ...objectionsToBorrowing(characters, story),
      ...(isShort ? [{ fails: "cast-size", message: TOO_FEW[language] }] : []),
    ];
  },
});

import type { Language } from "../../text/language.js";
import { countWords } from "../../text/lengths.js";
import { paragraphsOf } from "../../text/paragraphs.js";
import type { GuardFinding } from "./guard.js";
import { findingAt, type Reading, SPEECH, WHOLE_TEXT } from "./reading.js";

interface Rules {
  first: RegExp;
  third: RegExp;
  /** Words in a paragraph that is more likely a thought than a narrator's. */
  brief: number;
  /** Words of narration in which a first-person narrator would surely have come up. */
  enough: number;
  messages: Record<"first" | "third", string>;
}

const RULES: Record<Language, Rules> = {
  zh: {
    first: /(?<![自忘你敌无])我(?![军国方朝辈等行])/g,
    third: /(?<![其吉])[他她](?![们人乡日])/g,
    brief: 20,
    enough: 200,
    messages: {
      first: "本书用第一人称，这一章的叙述里却没有“我”。请改回第一人称。",
      third: "本书用第三人称，这里却用了“我”。若不是人物的心里话或引文，请改回第三人称。",
    },
  },
  en: {
    first:
      /(?<![a-z,] [A-Z][a-z]+ |\b(?:CHAPTER|Chapter|Part|Book|Act|Volume|War) )\bI\b(?!\.)|(?<=[a-z] )I\.(?!\w)|\b(?:[Mm]y|me|myself|[Ww]e|us|[Oo]ur|ours|ourselves)\b|\b(?:of|was|were|than|to|on|in) mine\b/g,
    third: /\b(?:s?he|him|his|her)\b/gi,
    brief: 12,
    enough: 130,
    messages: {
      first: 'The book is told in the first person, but this narration has no "I". Return it to the first person.',
      third:
        "The book is told in the third person, but this is in the first. Unless it is a thought or a quotation, return it to the third person.",
    },
  },
};

/** A question in the narration is more often a thought of the hero than of a narrator. */
const QUESTIONS = /(?<=^|[.!?。！？])[^.!?。！？]{1,300}[?？]/g;
const ASIDES = /_[^_\n]{1,400}_|[（(][^）)\n]{1,400}[）)]/g;

export function pointOfView({ text, narration, unquoted, mentions, language, person }: Reading): GuardFinding[] {
  if (!person) return [];
  const rules = RULES[language];
  const fault = { rule: "point-of-view", severity: "warning", message: rules.messages[person] } as const;
  const count = (part: string, pattern: RegExp): number => part.match(pattern)?.length ?? 0;

  if (person === "first") {
    const isLong = countWords(narration.replaceAll(SPEECH, ""), language) >= rules.enough;
    const others = count(narration, rules.third);
    const isThird = count(narration, rules.first) === 0 && (others >= 6 || (isLong && others >= 2));
    return isThird ? [findingAt(text, WHOLE_TEXT, fault)] : [];
  }

  // Thoughts are in the first person whoever narrates. They are brief, or one "I" among words about the thinker.
  const names = new Uint8Array(text.length);
  for (const { start, entity } of mentions)
    names[start] = Number(entity.kind === "character" && unquoted[start] !== SPEECH);
  const paragraphs = paragraphsOf(unquoted).map((paragraph) => {
    const told = paragraph.text.replaceAll(SPEECH, " ").replace(ASIDES, "").replace(QUESTIONS, "");
    const named = names.subarray(paragraph.start, paragraph.end).reduce((sum, one) => sum + one, 0);
    return { ...paragraph, told, own: count(told, rules.first), others: count(told, rules.third) + named };
  });
  const isMostlyThird = paragraphs.reduce((sum, { own, others }) => sum + others - own, 0) > 0;
  const slips = paragraphs.filter(
    ({ told, own, others }) =>
      own > Math.min(others, 1) && !(isMostlyThird && countWords(told, language) <= rules.brief),
  );
  const [first] = slips;
  if (!first) return [];
  if (slips.length > 3) return [findingAt(text, first, { ...fault, reach: "chapter" })];
  return slips.map((slip) => findingAt(text, slip, fault));
}

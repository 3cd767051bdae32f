import { z } from "zod";
import { authorText } from "../../text/strings.js";
import { weighPattern } from "./patterns.js";

const Name = authorText(60);
const Words = z.array(authorText(80)).max(200);
const Contract = z.array(authorText(300)).max(12);

const Fields = z.strictObject({
  name: Name,
  phrases: Words.optional().describe("Matched whatever their case, and as whole words where words are spaced."),
  pattern: authorText(1000).optional().describe("RE2 syntax. Matched within a paragraph, whatever the case."),
  example: authorText(80).optional().describe("Something that the pattern finds, by which the studio lists it."),
  exempt: Words.optional().describe("Longer words within which a hit does not count, as 颤音 for 颤."),
  where: z.enum(["anywhere", "ending"]).optional().describe("The ending is the text's last two paragraphs."),
  advice: authorText(300).optional().describe("What the polisher should do instead."),
});
export type RedLine = z.infer<typeof Fields>;

/** Reports what is wrong with a rule. Gives the size of its pattern's program, or null if it is refused. */
function weighRule({ phrases, pattern }: RedLine, context: z.RefinementCtx, path: number[]): number | null {
  if (pattern === undefined) {
    if (phrases?.length) return 0;
    context.addIssue({
      code: "custom",
      path,
      message: "needs phrases or a pattern",
      params: { code: "needs-phrases", field: "phrases" },
    });
    return null;
  }
  const weight = weighPattern(pattern);
  if ("size" in weight) return weight.size;
  context.addIssue({
    code: "custom",
    path: [...path, "pattern"],
    message: weight.fault,
    params: { code: "bad-pattern" },
  });
  return null;
}

/** Compiling is itself work, so nothing is compiled that is already known to be too long or too many. */
const IF_WELL_FORMED = { when: ({ issues }: z.core.ParsePayload): boolean => issues.length === 0 };

export const RedLine = Fields.superRefine((rule, context) => void weighRule(rule, context, []), IF_WELL_FORMED);

/** What a list of rules may hold in all. */
interface Limits {
  rules: number;
  patterns: number;
  instructions: number;
  characters: number;
}

function listOfRules(limits: Limits): z.ZodArray<typeof Fields> {
  const check = (rules: RedLine[], context: z.RefinementCtx): void => {
    const refuse = (message: string): void => context.addIssue({ code: "custom", message });
    const texts = rules.flatMap(({ phrases = [], exempt = [], pattern = "" }) => [...phrases, ...exempt, pattern]);
    const twice = rules.find((rule, index) => rules.findIndex(({ name }) => name === rule.name) < index);
    if (twice) return refuse(`has two rules named ${twice.name}`);
    if (texts.join("").length > limits.characters)
      return refuse(`must hold at most ${limits.characters} characters of phrases and patterns in all`);
    if (rules.filter(({ pattern }) => pattern).length > limits.patterns)
      return refuse(`must have at most ${limits.patterns} patterns; give plain wording as phrases`);

    let instructions = 0;
    for (const [index, rule] of rules.entries()) {
      const size = weighRule(rule, context, [index]);
      if (size === null) return;
      instructions += size;
      if (instructions > limits.instructions)
        return refuse(`has patterns that compile to over ${limits.instructions} instructions in all; simplify them`);
    }
  };
  return z.array(Fields).max(limits.rules).superRefine(check, IF_WELL_FORMED);
}

export const RedLineFile = z.strictObject({
  contract: Contract.describe("What the prose should do, rather than what it should shun."),
  rules: listOfRules({ rules: 300, patterns: 150, instructions: 30_000, characters: 100_000 }),
});
export type RedLineFile = z.infer<typeof RedLineFile>;

/** A novel's own changes to the rules. */
export const RedLineSettings = z.strictObject({
  add: listOfRules({ rules: 100, patterns: 20, instructions: 3000, characters: 20_000 }).describe(
    "A rule with the name of a default rule takes its place.",
  ),
  remove: z.array(Name).max(300).describe("Names of default rules."),
  exempt: Words.describe("Words within which no rule's hit counts."),
  skipDialogue: z.boolean(),
  contract: Contract,
});
export type RedLineSettings = z.infer<typeof RedLineSettings>;

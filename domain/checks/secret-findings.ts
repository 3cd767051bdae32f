import type { SecretFilter } from "../planning/secret-filter.js";
import type { Language } from "../text/language.js";
import type { Finding } from "./review.js";

const HELD_BACK: Record<Language, Pick<Finding, "message" | "fix">> = {
  zh: { message: "这里说破了还要瞒着的事，或者和它对不上。", fix: "改到既不说出这层意思，也不暗示。" },
  en: {
    message: "This gives away, or goes against, something that is being held back.",
    fix: "Rewrite it so that it neither says nor implies this.",
  },
};

/**
 * A finding goes to the writer in a mend, a redo, a reminder or a revision. So one that may speak of the author's
 * secrets keeps its quote, and has words of ours in place of the checker's.
 */
export function withoutSecretsTold(findings: Finding[], filter: SecretFilter | null, language: Language): Finding[] {
  if (!filter) return findings;
  return findings.map((finding) => {
    const { rule, message, fix, quote, start } = finding;
    // A quote that is not in the chapter is the checker's own words too.
    const own = start === null ? quote : "";
    if (rule !== "reveal" && !filter.tells({ hidden: [message, fix, own] })) return finding;
    return { ...finding, ...HELD_BACK[language], rule: "reveal", quote: own ? "" : quote };
  });
}

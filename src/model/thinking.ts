const TAG = "(?:think|thinking|thought|reasoning)";
const BLOCK = new RegExp(`<${TAG}>[^]*?(?:</${TAG}>|$)`, "gi");
/** Some chat templates open the tag in the prompt, so that the reply holds only its close. */
const UNOPENED = new RegExp(`^[^]*</${TAG}>`, "i");
/** The first characters of a tag, at the end of a text that is still arriving. */
const BEGUN = /<\/?(?:t[a-z]{0,7}|r[a-z]{0,8})?$/i;

/** Removes reasoning that a model put inside its reply. A tag that never closes takes the rest with it. */
export function withoutThinking(text: string): string {
  return text.replace(BLOCK, "").replace(UNOPENED, "").replace(BEGUN, "");
}

const TAG = "(?:seed:)?(?:think|thinking|thought|reasoning)";
const BLOCK = new RegExp(`<${TAG}>[^]*?(?:</${TAG}>|$)`, "gi");
/** The marks of other chat templates. They count only at the start, since a story may have `[THINK]` on a screen. */
const LEADING = [
  /^\s*\[THINK\][^]*?(?:\[\/THINK\]|$)/,
  /^\s*◁think▷[^]*?(?:◁\/think▷|$)/,
  /^\s*<\|begin_of_thought\|>[^]*?(?:<\|end_of_thought\|>|$)/,
  /^\s*<\|channel\|>analysis[^]*?(?:<\|channel\|>final<\|message\|>|$)/,
];
/** Some chat templates open the tag in the prompt, so that the reply holds only its close. */
const UNOPENED = new RegExp(String.raw`^[^]*</${TAG}>|^(?![^]*\[THINK\])[^]*\[/THINK\]`, "i");
/** The first characters of a tag, at the end of a text that is still arriving. */
const BEGUN = /<\/?(?:t[a-z]{0,7}|r[a-z]{0,8})?$/i;

/** Removes reasoning that a model put inside its reply. A tag that never closes takes the rest with it. */
export function withoutThinking(text: string): string {
  return LEADING.reduce((rest, block) => rest.replace(block, ""), text)
    .replace(BLOCK, "")
    .replace(UNOPENED, "")
    .replace(BEGUN, "");
}

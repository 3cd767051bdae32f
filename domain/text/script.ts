type Convert = (text: string) => string;

/** The dictionaries are large, and most novels never need them. */
async function loadConverters(): Promise<{ toTraditional: Convert; toSimplified: Convert }> {
  const { Converter } = await import("opencc-js");
  return { toTraditional: Converter({ from: "cn", to: "tw" }), toSimplified: Converter({ from: "tw", to: "cn" }) };
}

let converters: ReturnType<typeof loadConverters> | undefined;

function changes(text: string, converted: string): number {
  const after = Array.from(converted);
  return Array.from(text).filter((character, at) => character !== after[at]).length;
}

/**
 * Puts into traditional characters each paragraph that a model wrote in simplified ones, if the book wants that.
 * One that is traditional already is left, since converting it would make 皇后 and 公里 a matter of guesswork.
 */
export async function inScript(text: string, { traditional }: { traditional?: boolean }): Promise<string> {
  if (!traditional) return text;
  const { toTraditional, toSimplified } = await (converters ??= loadConverters());
  return text.replace(/.+/g, (paragraph) => {
    const converted = toTraditional(paragraph);
    return changes(paragraph, converted) > changes(paragraph, toSimplified(paragraph)) ? converted : paragraph;
  });
}

/** A text as it stands, and as it is written in either script. */
export async function inBothScripts(text: string): Promise<string[]> {
  if (!/\p{sc=Han}/u.test(text)) return [text];
  const { toTraditional, toSimplified } = await (converters ??= loadConverters());
  return [...new Set([text, toTraditional(text), toSimplified(text)])];
}

import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

// Merging is quadratic in the length of an unbroken run, which a looping model or a pasted blob can make huge.
const PIECE = 2000;

/** Exact for OpenAI's models, and an estimate for everyone else's. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (let at = 0; at < text.length; at += PIECE) {
    tokens += countTokens(text.slice(at, at + PIECE), { disallowedSpecial: new Set() });
  }
  return tokens;
}

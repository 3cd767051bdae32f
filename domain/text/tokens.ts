import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

// Merging is quadratic in the length of an unbroken run, which a looping model or a pasted blob can make huge.
const PIECE = 2000;

/** Prompts begin alike, and are counted several times each. */
const counted = { tokens: new Map<string, number>(), characters: 0 };

function tokensInPiece(piece: string): number {
  let tokens = counted.tokens.get(piece);
  if (tokens !== undefined) return tokens;
  if ((counted.characters += piece.length) > 2_000_000) Object.assign(counted, { tokens: new Map(), characters: 0 });
  counted.tokens.set(piece, (tokens = countTokens(piece, { disallowedSpecial: new Set() })));
  return tokens;
}

/** Exact for OpenAI's models, and an estimate for everyone else's. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (let at = 0; at < text.length; at += PIECE) tokens += tokensInPiece(text.slice(at, at + PIECE));
  return tokens;
}

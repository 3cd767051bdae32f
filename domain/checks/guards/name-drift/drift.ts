import type { TextSpan } from "../../../text/quotes.js";

/** A stretch of text that comes near to `name`, and is not it. */
export interface Drift extends TextSpan {
  name: string;
}

export interface Names {
  /** What a text may drift from. */
  main: string[];
  aliases: string[];
  /** What it may say as it is. */
  known: string[];
}

import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding.js";
import { chardet } from "jschardet";
import { Refusal } from "../../domain/refusal.js";
import { unreadable } from "./refusals.js";
import type { Warning } from "./source.js";

export interface Decoded {
  text: string;
  encoding: string;
  warnings: Warning[];
}

const ALIASES: Record<string, string> = { cp936: "gbk", cp950: "big5", utf16le: "utf-16le", utf16be: "utf-16be" };

/** What the detector may choose from: its names, and the WHATWG's. */
const DETECTED: Record<string, string> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  gb18030: "gb18030",
  big5hkscs: "big5",
  cp1252: "windows-1252",
};
/** One bad byte in the sample rules an encoding out, so a larger sample would refuse more damaged books. */
const SAMPLE_BYTES = 16 * 1024;
/** The detector's scale is low: it gives a correct line of Chinese about 0.1. */
const LEAST_CONFIDENCE = 0.02;
const NEVER_TEXT = /[^\P{Cc}\t\n\f\r]|[\p{Co}\p{Cn}]/gu;

/** The WHATWG name of an encoding that a person named. */
export function encodingNamed(name: string): string {
  try {
    return new TextDecoder(ALIASES[name.toLowerCase()] ?? name).encoding;
  } catch {
    const known = "utf-8, gb18030, gbk, big5, utf-16le, utf-16be or windows-1252";
    throw new Refusal("invalid", "encoding-unknown", `"${name}" is not a known encoding. Try ${known}.`);
  }
}

/** Gives UTF-8 when nothing fits. */
export function detectEncoding(bytes: Uint8Array): { encoding: string; confidence: number } {
  // An English book's first accent may come chapters in. The offset is even for the sake of UTF-16.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f || byte === 0) - 1024) & ~1;
  const { encoding, confidence } = chardet.detect(bytes.subarray(start), {
    includeEncodings: Object.keys(DETECTED),
    noMatchEncoding: "utf-8",
    compatNames: false,
    maxBytes: SAMPLE_BYTES,
  });
  return { encoding: DETECTED[encoding ?? ""] ?? "utf-8", confidence };
}

function count(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, "").length;
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_BYTES);
  const odd = count(sample, NEVER_TEXT);
  return odd === sample.length ? odd > 0 : odd > 4 + 0.08 * sample.length;
}

/** Whether a detected encoding is belied by the text that it gives. */
export function isGarbled(text: string, encoding: string): boolean {
  // The detector lets Big5 have bytes that rule GBK out, so damaged GBK passes for Big5.
  if (encoding === "big5") return text.slice(0, SAMPLE_BYTES).includes("\ufffd");
  // Windows-1252 takes any bytes, but its accents and quotes stand among plain letters.
  const garbage = encoding === "windows-1252" ? /\P{ASCII}{2,}/gu : /\ufffd+/g;
  return count(text, garbage) > count(text, /\P{ASCII}+/gu) / 2;
}

function lossWarnings(text: string, encoding: string): Warning[] {
  const first = text.indexOf("\ufffd");
  if (first < 0) return [];
  const near = text.slice(Math.max(0, first - 15), first + 15).replace(/[\s\p{Cc}]+/gu, " ");
  const message = `Some bytes are not valid ${encoding} and show as \ufffd, first in "${near.toWellFormed()}". Set the encoding, or mend the text there.`;
  return [{ code: "bytes-undecodable", message, quote: near.toWellFormed() }];
}

/** A byte order mark outranks `wanted`, so that one setting can serve a folder of mixed files. */
export async function decode(bytes: Uint8Array, wanted?: string): Promise<Decoded> {
  const known = getBOMEncoding(bytes) ?? wanted;
  const { encoding, confidence } = known ? { encoding: known, confidence: 1 } : detectEncoding(bytes);
  const text = legacyHookDecode(bytes, encoding);
  const warnings = lossWarnings(text, encoding);
  if (!wanted && isBinary(text))
    throw unreadable(
      "file-binary",
      "The file holds binary data, not text. Import a TXT, Markdown, EPUB, DOCX or zip file; if this is text, set its encoding.",
    );
  if (known || (encoding === "utf-8" && isUtf8(bytes))) return { text, encoding, warnings };
  if (isGarbled(text, encoding))
    throw unreadable(
      "file-undecodable",
      "The file's encoding cannot be told: it is an unusual one, or some bytes are damaged. Set the encoding, such as gb18030, big5 or utf-16le, or save the file as UTF-8.",
    );
  if (confidence < LEAST_CONFIDENCE) {
    const message = `The file was read as ${encoding}, on little evidence. If the text looks garbled, set the encoding.`;
    warnings.unshift({ code: "encoding-uncertain", message });
  }
  return { text, encoding, warnings };
}

import { isUtf8 } from "node:buffer";
import { Refusal } from "../../domain/refusal.js";
import { simplified } from "../../domain/text/simplified.js";
import { unreadable } from "./refusals.js";
import type { Warning } from "./source.js";

export interface Decoded {
  text: string;
  encoding: string;
  warnings: Warning[];
}

const MARKS: Record<string, number[]> = {
  "utf-8": [0xef, 0xbb, 0xbf],
  "utf-16le": [0xff, 0xfe],
  "utf-16be": [0xfe, 0xff],
  gb18030: [0x84, 0x31, 0x95, 0x33],
};
const ALIASES: Record<string, string> = { cp936: "gbk", cp950: "big5", utf16le: "utf-16le", utf16be: "utf-16be" };
const CANDIDATES = ["utf-8", "gb18030", "big5", "windows-1252", "utf-16le", "utf-16be"];
const SAMPLE_BYTES = 32 * 1024;

/** These make up over half of any Chinese prose, and few of what a wrong decoding gives. */
const FREQUENT = new Set(
  `的一是了不在人有我他这个们中来上大为和国地到以说时要就出会可也你对生能而子那得于着下自之年过发后作里用道行所然家种事成方
  多经么去法学如都同现当没动面起看定天分还进好小部其些主样理心她本前开但因只从想实日军者意无力它与长把机十民第公此已工使情
  明性知全三又关点正业外将两高间由问很最重并物手应战向头文体政美相见被利什二等产或新己制身果加西斯月话合回特代内信表化老给
  世位次度门任常先海通教儿原东声提立及比员解水名真论处走义各入几口认条平气题活更别打女变四神总何电数安少报才结反受目太量再
  感做接必场件计管期市直命山金指许区保至队形便空决展马五眼书非听白却界达光放强即像难且思王完式色路记南住告张笑曰风雨夜雪云
  船河江花草树火灯黑红吃坐站让叫啊吧呢吗师章节卷楔序尾六七八九百千`,
);
const PUNCTUATION = new Set("，。、！？：；“”‘’「」『』《》【】（）…—–　");
const NEVER_TEXT = /[^\P{Cc}\t\n\f\r]|[\ufffd\p{Co}\p{Cn}]/u;

/** The WHATWG name of an encoding that a person named. */
export function encodingNamed(name: string): string {
  try {
    return new TextDecoder(ALIASES[name.toLowerCase()] ?? name).encoding;
  } catch {
    const known = "utf-8, gb18030, gbk, big5, utf-16le, utf-16be or windows-1252";
    throw new Refusal("invalid", "encoding-unknown", `"${name}" is not a known encoding. Try ${known}.`);
  }
}

export function decodeAs(bytes: Uint8Array, encoding: string): string {
  // Node's GBK lacks the four-byte characters that files so labelled often have.
  const decoder = new TextDecoder(encoding === "gbk" ? "gb18030" : encoding);
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no curly quotes.
  return encoding === "utf-8" ? decoder.decode(bytes) : decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function worth(character: string, previous: string): number {
  if (NEVER_TEXT.test(character)) return -3;
  if (character < "\x80") return 0.5;
  if (PUNCTUATION.has(character) || FREQUENT.has(character)) return character < "\u3000" ? 1.5 : 3;
  if (/[\u4e00-\u9fff\uff01-\uff5e]/.test(character)) return 0.3;
  // An accented letter stands among plain ones; a run of them is a misread multi-byte text.
  if (/[\xa0-\u017f]/.test(character)) return previous < "\x80" ? 0.6 : -1;
  return -0.5;
}

function plausibility(text: string): number {
  const characters = Array.from(simplified(text));
  return characters.reduce((sum, character, index) => sum + worth(character, characters[index - 1] ?? ""), 0);
}

/** Starts where the encodings first differ, at an even offset for the sake of UTF-16. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const first = bytes.findIndex((byte) => byte > 0x7f || byte === 0);
  const start = Math.max(0, first - 64) & ~1;
  return bytes.subarray(start, start + SAMPLE_BYTES);
}

/** Scores every candidate, because most bytes decode without an error in several. `rival` is set for a close call. */
export function guessEncoding(bytes: Uint8Array): { encoding: string; rival?: string; isPoor?: boolean } {
  if (isUtf8(bytes) && !bytes.includes(0)) return { encoding: "utf-8" };
  const sample = sampleOf(bytes);
  const [best, ...others] = CANDIDATES.map((encoding) => {
    const text = decodeAs(sample, encoding);
    return { encoding, text, score: plausibility(text) };
  }).sort((a, b) => b.score - a.score);
  if (!best) return { encoding: "utf-8" };
  const telling = sample.filter((byte) => byte > 0x7f).length;
  const rival = others.find(({ text, score }) => text !== best.text && best.score - score < 0.15 * telling);
  return { encoding: best.encoding, rival: rival?.encoding, isPoor: best.score < 0.3 * telling };
}

function isBinary(text: string): boolean {
  const sample = Array.from(text.slice(0, SAMPLE_BYTES));
  const odd = sample.filter((character) => NEVER_TEXT.test(character)).length;
  return odd === sample.length ? odd > 0 : odd > 4 + 0.08 * sample.length;
}

async function detect(bytes: Uint8Array): Promise<Decoded> {
  const { encoding, rival, isPoor } = guessEncoding(bytes);
  const text = decodeAs(bytes, encoding);

  if (!rival && !isPoor) return { text, encoding, warnings: [] };
  const other = isPoor ? (await import("chardet")).detect(sampleOf(bytes))?.toLowerCase() : rival;
  const doubt = other && other !== encoding ? `it may be ${other}` : "little of it reads as Chinese or English";
  const message = `The file was read as ${encoding}, but ${doubt}. If the text looks garbled, set the encoding.`;
  return { text, encoding, warnings: [{ code: "encoding-uncertain", message }] };
}

function lossWarnings({ text, encoding }: Decoded): Warning[] {
  const first = text.indexOf("\ufffd");
  if (first < 0) return [];
  const near = text.slice(Math.max(0, first - 15), first + 15).replace(/[\s\p{Cc}]+/gu, " ");
  const message = `Some bytes are not valid ${encoding} and show as \ufffd, first in "${near.toWellFormed()}". Set the encoding, or mend the text after importing.`;
  return [{ code: "bytes-undecodable", message }];
}

/** A byte order mark outranks `wanted`, so that one setting can serve a folder of mixed files. */
export async function decode(bytes: Uint8Array, wanted?: string): Promise<Decoded> {
  const marked = Object.entries(MARKS).find(([, mark]) => mark.every((byte, index) => bytes[index] === byte));
  const encoding = marked?.[0] ?? wanted;
  const decoded = encoding ? { text: decodeAs(bytes, encoding), encoding, warnings: [] } : await detect(bytes);
  if (!wanted && isBinary(decoded.text))
    throw unreadable(
      "file-binary",
      "The file holds binary data, not text. Import a TXT, Markdown, EPUB, DOCX or zip file; if this is text, set its encoding.",
    );
  return { ...decoded, warnings: [...decoded.warnings, ...lossWarnings(decoded)] };
}

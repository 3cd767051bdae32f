import { jsonrepair } from "jsonrepair";

const SPECIAL = String.raw`<[|｜][^<>\n]{1,40}[|｜]>|<\/?(?:s|eos|bos|(?:start|end)_of_turn)>|\[\/?INST\]`;
/** A token of a chat template, which a badly set up server lets through. */
export const TEMPLATE_TOKEN = new RegExp(SPECIAL, "g");
const LEADING_TOKENS = new RegExp(String.raw`^(?:\s*(?:${SPECIAL})(?:(?:assistant|model)\b)?){1,8}`);
/** Within a sentence such a token is being talked about. */
const END_OF_TURN = new RegExp(
  String.raw`(?<!<s>[^\n]{0,200})(?!<s>)(?:${SPECIAL})(?=[ \t]*(?:$|\n|<|(?:user|assistant)\n))`,
);
const TAG = String.raw`<\/?(?:chapter|draft|passage|scene|story|text|prose|content|response|answer|output|正文)(?: [^<>\n]{0,80})?>`;
const TAGS = new RegExp(String.raw`^[ \t]*${TAG}|${TAG}[ \t]*$`, "gim");

/** Removes what belongs to the transport of a reply: template tokens with all that follows the end of the turn, and tags. */
export function withoutWrappers(reply: string): string {
  const text = reply.replace(/\r\n?/g, "\n").replace(LEADING_TOKENS, "");
  const turn = text.slice(0, END_OF_TURN.exec(text)?.index).replace(TAGS, "");
  return turn.trim().includes("\n") ? turn : turn.replace(/(?:\\n){2}/g, "\n\n");
}

const OPENS_JSON = /^(?:\[\s*)?\{\s*["“'][^"”'\n]{1,40}["”']\s*[:：]|^\[\s*"|^\{\s*$/;
const PROSE_FIELD =
  /^(?:|(?:chapter_?)?(?:content|text|body)|prose|chapter|story|draft|passage|paragraphs?|正文|内容)$/i;

/** A story may open on a line of data, but it goes on in prose. */
export function isJson(text: string): boolean {
  return OPENS_JSON.test(text) && !/[}\]]\n+[^\s{}[\]",]/.test(text);
}

function stringsIn(value: unknown, field: string): { field: string; text: string }[] {
  if (typeof value === "string") return [{ field, text: value }];
  if (Array.isArray(value)) return value.flatMap((item) => stringsIn(item, field));
  return value && typeof value === "object" ? Object.entries(value).flatMap(([key, item]) => stringsIn(item, key)) : [];
}

/** The prose that a whole JSON value holds, or "" if it holds none for certain. */
export function proseInJson(json: string): string {
  if (!/[}\]]$/.test(json)) return "";
  try {
    const strings = stringsIn(JSON.parse(jsonrepair(json)), "").filter(({ field }) => PROSE_FIELD.test(field));
    const longest = strings.toSorted((a, b) => b.text.length - a.text.length)[0];
    return strings.flatMap(({ field, text }) => (field === longest?.field ? text : [])).join("\n\n");
  } catch {
    return "";
  }
}

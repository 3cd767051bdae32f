import { matchKey } from "../story/text.js";

// A model may chatter in either language whatever the book's is, so all patterns apply to every book. Each needs a
// word about the writing itself, because "Here is the thing:" and "I hope you are well" are also how stories go.

const WORK_EN = String.raw`(chapter|scene|draft|continuation|rewrite|revision|revised|rewritten)`;
const WORK_ZH = "(正文|本章|这一章|第.{1,6}章|第.{1,3}场(?=[的：:，。]|正文)|章节|续写|改写|重写|修改后|初稿)";

const PREAMBLES = [
  new RegExp(
    String.raw`^((sure|certainly|of course|okay|absolutely)\b.{0,40})?(here(['’]s| is| are)|below is|the following is) .{0,60}\b${WORK_EN}\b[^.!?]{0,120}[:.!]$`,
    "i",
  ),
  /^(sure|certainly|of course|okay|absolutely)\b.{0,40}here(['’]s| is) .{0,80}:$/i,
  /^here(['’]s| is) (the|your) (story|text|passage|paragraph)\b.{0,40}:$/i,
  new RegExp(`^((好的|当然|没问题|收到)[，。！,!].{0,40})?(以下|下面)(是|为).{0,30}${WORK_ZH}.{0,30}[：:。]$`),
  new RegExp(`^((好的|当然|没问题|收到)[，。！,!].{0,40})?这是.{0,30}${WORK_ZH}.{0,30}[：:]$`),
  new RegExp(
    `^(好的|当然|没问题|收到)[，。！,!].{0,12}(为你|为您|根据|按照|我来|我这就|现在开始).{0,40}${WORK_ZH}.{0,30}$`,
  ),
  /^【?正文】?[：:]?$/,
];

const HEADINGS = [
  /^#{1,6}\s/,
  /^(chapter|scene) (\d+|[ivxlc]+|(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty)(-\w+)?)( ?[:.—–-] ?[^.!?]{0,80})?$/i,
  /^第[\d０-９〇零一二两三四五六七八九十百千]+章([\s：:、][^。！？]{0,40})?$/,
];

const SIGN_OFFS = [
  /^[([]?end of (the )?(chapter|scene)( [\w-]+)?[.)\]]*$/i,
  new RegExp(String.raw`^[([]?(author['’]s )?notes?: .*\b(${WORK_EN}|words|the plan)\b`, "i"),
  new RegExp(`^以上(就|便)?(是|为).{0,20}${WORK_ZH}`),
  new RegExp(`^[（(【]?(注|备注|说明)[：:].*(${WORK_ZH}|细纲|\\d+字)`),
  /^let me know (if|whether|what|how)\b.*\b(like|want|need|think|changes?|adjust\w*|revis\w+|edits?)\b/i,
  new RegExp(
    String.raw`^(i hope|hope) (this|that|you)\b.*\b(${WORK_EN}|helps|you (were looking|had in mind|wanted))\b`,
    "i",
  ),
  /^(would you like|do you want|want me to|shall i|should i|if you['’]d like|feel free)\b.*\b(continue|revise|adjust\w*|expand|next (chapter|scene)|changes)\b/i,
  /^[([]?(word count|(the )?end of (the )?(chapter|scene)|to be continued|approx\w*\.? [\d,]+ words)\b[^a-z]*(words)?[^a-z]*$/i,
  new RegExp(`^希望.{0,20}(${WORK_ZH}|以上|内容).{0,20}(满意|喜欢|符合|帮助)`),
  /^(如需|如果需要|如果[你您](需要|想|希望)|如有|需要我).{0,40}(修改|调整|续写|继续写|润色|下一章)/,
  /^[（(【]?(本章完|未完待续|第.{1,6}章\s*完|(全文|本章)?(字数|共|约)[：:约\s]*\d+\s*字?)[…。.]*[）)】]?$/,
];

/** A preamble with the story on the same line. */
const LEAD_IN =
  /^\s*(here(['’]s| is) (the|your) (revised )?(chapter|scene)( \d+)?:|(以下|下面)是(本章|第.{1,6}章)的?(正文|内容)[：:])[ \t]*/i;

const FENCE = /^(```|~~~)/;
const TAG = /^<\/?(chapter|draft|passage|scene)>$/i;
/** A line that sets chatter apart. `* * *` is not one: it is the story's own scene break. */
const RULE = /^([-_]\s*){3,}$/;

function bare(line: string): string {
  return line.trim().replace(/^(\*{1,2}|_{1,2})(?=\S)(.+?)\1$/, "$2");
}

/** Removes what a model wraps around its prose: fences, a greeting, a heading, a sign-off. */
export function cleanProse(reply: string, title = ""): string {
  const lines = reply
    .replace(LEAD_IN, "")
    .split(/\r\n?|\n/)
    .filter((line) => !FENCE.test(line.trim()) && !TAG.test(line.trim()));
  const isStory = (patterns: RegExp[]) => (line: string) => {
    const text = bare(line);
    return text !== "" && !RULE.test(line.trim()) && !patterns.some((pattern) => pattern.test(text));
  };
  const isTitle = (line: string): boolean => matchKey(bare(line).replace(/^《|》$/g, "")) === matchKey(title);
  const first = lines.findIndex((line) => isStory([...PREAMBLES, ...HEADINGS])(line) && !isTitle(line));
  const last = lines.findLastIndex(isStory(SIGN_OFFS));
  if (!lines.slice(first, last + 1).some((line) => /[\p{L}\p{N}]/u.test(line)) || first < 0) return "";
  return lines
    .slice(first, last + 1)
    .map((line) => line.trim())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n");
}

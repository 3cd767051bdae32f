import type { Language } from "../../text/language.js";
import { anyOf } from "../guards/reading.js";
import { folded, NUMBER } from "./cues.js";
import { isMarked, type Line } from "./lines.js";

/** The words of which labels on a piece of writing are made. A label has nothing left when they are taken out. */
interface LabelWords {
  work: string;
  change: string;
  note: string;
  next: string;
  count: string;
  end: string;
  joining: string;
}

type Kind = keyof LabelWords | "number";

const WORDS: Record<Language, LabelWords> = {
  en: {
    work: "chapters? scenes? part act book story draft passage paragraph version text author'?s? writer'?s? writing plot narrative",
    change: "revised rewritten edited tightened expanded polished corrected revisions? changes edits",
    note: "notes? a/n summary recap preview teaser commentary analysis explanation outline plan planning themes? beats points elements developments tl;dr previously disclaimer (?:content|trigger)_warnings?",
    next: "next coming upcoming",
    count: "word_?count words? count length",
    end: "ends? fin finis to_be_continued continued concluded complete",
    joining:
      "the of in on for to this up time key made final total about approx approximately roughly exactly around target here and",
  },
  zh: {
    work: "本章 章节 正文 全文 全书 本段 段落 场景 版本 文本 作者 写作 创作 剧情 情节 章 场 卷",
    change: "修改 改写 润色 扩写 精简 续写 改动 调整",
    note: "说明 备注 附注 注 预告 看点 要点 小结 总结 梗概 概要 摘要 思路 分析 伏笔 有话要?说 的话 按 细纲 大纲 前情(?:提要|回顾) 悬念 免责声明",
    next: "下一?(?=[章回集场]) 后续",
    count: "字数 字 统计",
    end: "未完待续 接上文 未完 待续 完结 结束 完 终",
    joining: "第 的 后 共计? 总计? 大?约 左右 内容 部分 主要 回 集",
  },
};

const KINDS: Kind[] = ["note", "next", "count", "end", "change", "work", "number", "joining"];
const TOKENS = new RegExp(
  KINDS.map((kind) => {
    const [en, zh] = kind === "number" ? [NUMBER.en, NUMBER.zh] : [anyOf(WORDS.en[kind]), anyOf(WORDS.zh[kind])];
    return String.raw`(?<${kind}>\b${en}\b|${zh})`;
  }).join("|"),
  "g",
);
const LONGEST_LABEL = 80;

/** The kind of each word, or none if any word is not one for labels. */
function kindsOf(text: string): Kind[] {
  const plain = folded(text);
  if (plain.length > LONGEST_LABEL || /\p{L}/u.test(plain.replace(TOKENS, ""))) return [];
  return Array.from(plain.matchAll(TOKENS)).flatMap(({ groups }) => KINDS.filter((kind) => groups?.[kind]));
}

/** A line that says only that the text ends, or how long it is. A bare "The end." or "Three words." may be told. */
export function isMarker(line: Line): boolean {
  const kinds = kindsOf(line.words);
  const isSentence = !isMarked(line) && /[.。]$/.test(line.words);
  if (line.isSpeech) return false;
  if (kinds.includes("count"))
    return line.has("length") && kinds.includes("number") && (!isSentence || /[:：~]/.test(line.words));
  if (!kinds.includes("end")) return false;
  // "End of story." and "And so the chapter ends." are things that a narrator says.
  const isTold =
    /[.。]$/.test(line.words) && line.brackets === "none" && (line.markup === "none" || line.markup === "italic");
  if (isTold) return /^(?:end of (?:the )?(?:chapter|scene)|to be continued|本章|第|未完)/.test(folded(line.words));
  if (kinds.includes("work") || /continued|待续|接上文/.test(folded(line.words))) return true;
  const isPlain = /^\W*(?:the )?(?:end|fin|finis)\W*$|^\W*[完终]\W*$/.test(folded(line.words));
  return isPlain && !isSentence && line.brackets !== "square" && !/^\*?The end/.test(line.text);
}

export interface Label {
  /**
   * `note` heads a remark on the writing, and `text` the writing itself. `vague` could head a document in the story as
   * well, and `other` is a speaker or a field of one.
   */
  heads: "note" | "text" | "vague" | "other";
  /** What follows it on its line. */
  rest: string;
}

function headedBy(kinds: Kind[], line: Line): Label["heads"] {
  const has = (...some: Kind[]): boolean => some.some((kind) => kinds.includes(kind));
  const telling = kinds.filter((kind) => kind !== "joining" && kind !== "number");
  if (telling.length === 0) return "other";
  if (has("count") && line.has("length")) return "note";
  if (has("next") && (has("work", "note") || line.text.startsWith("*") || isMarked(line))) return "note";
  if (has("note") && (has("work", "change") || telling.length > 1 || /^a\/n/i.test(line.words))) return "note";
  if (has("change")) return has("work") ? "text" : kinds.length > 1 ? "note" : "vague";
  return "vague";
}

/** Names whose point of view a chapter takes, and does nothing else. */
export function isViewpointLabel({ words, isSpeech }: Line): boolean {
  const label =
    /^(?:pov|point of view|(?:本章|叙事)?视角(?:人物)?) ?:(?: ?[\p{L}'·-]{1,12}\b| ?\p{sc=Han}{1,6}$){1,2}$|^(?:\S+ ){1,2}pov$/u;
  return !isSpeech && words.length <= LONGEST_LABEL && label.test(folded(words));
}

const PART_LABEL =
  /^\*\*(?:(?:final|last|closing|opening|first) (?:line|lines|sentence|paragraph|scene|image|beat)|开头|开篇|结尾|结尾句|结尾钩子)(?:[:：]\*\*|\*\*[:：])[ \t]*/i;

/** A model that was told how to open or close may label that part of the story. The part stays. */
export function withoutPartLabel(line: string): string {
  return line.replace(PART_LABEL, "");
}

/** What stands before a colon, or alone as a heading. */
export function labelOf(line: Line): Label | undefined {
  const [, name, rest = ""] =
    /^【([^】]{1,20})】[:：]?\s*(.*)$/.exec(line.words) ??
    /^([^:：.!?。！？，,]{1,40})[:：]\s*(.*)$/.exec(line.words) ??
    (isMarked(line) ? /^([^.!?。！？，,]{1,40})$/.exec(line.words) : null) ??
    [];
  if (!name || line.isSpeech) return undefined;
  if (/^(?:正文(?:开始|内容)?|修改后|改写后|revised|rewritten)$/.test(folded(name))) return { heads: "text", rest };
  const heads = headedBy(kindsOf(name), line);
  const isName = rest !== "" && /^(?:\p{sc=Han}{1,6}|[^\s\p{sc=Han}]+(?: \S+)?)$/u.test(name);
  return heads !== "other" || (isName && !line.has("handover")) ? { heads, rest } : undefined;
}

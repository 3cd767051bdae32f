import { FUNCTION_WORDS } from "../text/function-words.js";
import type { Language } from "../text/language.js";
import { countWords } from "../text/lengths.js";
import { runsOf, tellingTermsOf } from "../text/terms.js";

// A placeholder, a refusal and a remark on the task have one thing in common: they speak of the exchange with the
// model, and not of the story. So a text's words for the one are weighed against the words that it takes from the other.

export type SummaryFault = "other-language" | "not-the-story" | "collapsed";

export interface Summed {
  language: Language;
  chapter: string;
  /** The earlier summaries that it draws on. */
  earlier: string[];
  /** The text that it takes the place of, and the length that such a text is asked to have. */
  replaces?: { text: string; size: number };
}

interface Rules {
  script: RegExp;
  /** Words for the task, for declining it, and for a text that is elsewhere or nowhere. A story has little use for them. */
  task: RegExp;
  /** Words of the exchange that a story uses as well. */
  everyday: RegExp;
  isTelling(term: string): boolean;
  /** The length of a sentence or two. */
  brief: number;
}

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;
const chinese = (words: string): RegExp => new RegExp(anyOf(words), "gu");
const english = (words: string): RegExp => new RegExp(String.raw`\b${anyOf(words)}\b`, "gu");

const ENGLISH_FUNCTION_TERMS = new Set(tellingTermsOf([...FUNCTION_WORDS.en].join(" ")));

const RULES: Record<Language, Rules> = {
  zh: {
    script: /\p{sc=Han}/u,
    task: chinese(`
      摘要 总结 總結 概括 梗概 前情 章[节節] 正文 文本 [内內]容 版本 生成 模型 人工智能 政策 抱歉
      同[上前] 如[上前] [上前]文 上述 省略 [从從]略 ^略 待[补補定续續] [暂暫][无無] ^[无無]$ 占位`),
    everyday: chinese(
      "我 您 请 請 无法 無法 不能 对不起 對不起 提供 协助 協助 要求 更新 本[章卷] [这這上]一?章 不[变變] [无無][变變需]",
    ),
    isTelling: (term) => !Array.from(term).some((character) => FUNCTION_WORDS.zh.has(character)),
    brief: 60,
  },
  en: {
    script: /\p{sc=Latin}/u,
    task: english(String.raw`
      summar\w+ recap synopsis storysofar story(?=\sso\sfar) content version ai guidelines policy sorry apolog\w+
      unchanged ditto omitted placeholder null tbd todo n/a`),
    everyday: english(String.raw`
      i you your please cannot can['’]t unable assist provided? request(?:ed)? updated? chapter(?!\s\d) arc volume text
      same above previous (?<=no\s)changes? (?<=as\s)before none nothing`),
    isTelling: (term) => !ENGLISH_FUNCTION_TERMS.has(term),
    brief: 35,
  },
};

const BRACKETED = /^[(（[【<][^)）\]】>]*[)）\]】>][.。]?$/;
/** How many words of the story it takes to outweigh one word for the task, unless the chapter has that word too. */
const TASK_WEIGHT = 3;
/** A text in which fewer words than this are of the exchange only happens to use them. */
const EXCHANGE_SHARE = 1 / 20;
/** Below this share of its sources, a text must have more words of the story than of the exchange. */
const SLIGHT_SHARE = 1 / 80;
const COLLAPSED_SHARE = 1 / 3;

/** Foreign words that the chapter has too, such as names, count for neither side. */
function isInOtherLanguage(text: string, { language, chapter }: Summed): boolean {
  const inChapter = chapter.toLowerCase();
  let lead = 0;
  for (const [piece] of text
    .toLowerCase()
    .matchAll(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\p{sc=Latin}+|\p{L}{1,5}/gu)) {
    if (RULES[language].script.test(piece)) lead++;
    else if (!inChapter.includes(piece)) lead--;
  }
  return lead < 0;
}

function isAboutSomethingElse(text: string, { language, chapter, earlier }: Summed): boolean {
  const rules = RULES[language];
  const sources = [chapter, ...earlier].join("\n");
  const sourceTerms = new Set(tellingTermsOf(sources));
  const bare = text.toLowerCase().replace(/^\P{L}+|\P{L}+$/gu, "");
  const ofTask = new Set(bare.match(rules.task));
  const inChapter = new Set(chapter.toLowerCase().match(rules.task));
  const ofExchange = new Set([...ofTask, ...(bare.match(rules.everyday) ?? [])]);
  const weight = [...ofExchange].reduce(
    (sum, word) => sum + (ofTask.has(word) && !inChapter.has(word) ? TASK_WEIGHT : 1),
    0,
  );
  const ofStory = tellingTermsOf(bare.replace(rules.task, " ").replace(rules.everyday, " ")).filter(
    (term) => rules.isTelling(term) && sourceTerms.has(term),
  ).length;
  const words = countWords(text, language);

  if (weight > ofStory && weight >= words * EXCHANGE_SHARE) return true;
  const isSlight = words < Math.min(rules.brief, countWords(sources, language) * SLIGHT_SHARE);
  return ofStory <= weight && (isSlight || bare === "" || BRACKETED.test(text));
}

function hasCollapsed(text: string, { language, replaces }: Summed): boolean {
  const before = replaces ? Math.min(countWords(replaces.text, language), replaces.size) : 0;
  return before > RULES[language].brief && countWords(text, language) < before * COLLAPSED_SHARE;
}

/** Why a text is not the summary that was asked for, or null if it may be. */
export function summaryFault(text: string, summed: Summed): SummaryFault | null {
  const wordsOf = (one: string): string => runsOf(one).reduce((all, run) => `${all} ${run.text}`, "");
  // A chapter of one line is its own best summary, whatever it says.
  const isWholeChapter = wordsOf(text) === wordsOf(summed.chapter);
  if (!isWholeChapter && isInOtherLanguage(text, summed)) return "other-language";
  if (!isWholeChapter && isAboutSomethingElse(text, summed)) return "not-the-story";
  return hasCollapsed(text, summed) ? "collapsed" : null;
}

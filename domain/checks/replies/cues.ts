import type { Language } from "../../text/language.js";
import { simplified } from "../../text/simplified.js";
import { anyOf } from "../guards/reading.js";

/**
 * What a line is about, and what it does. Every one of these is also found in stories, so none decides anything
 * alone: it takes two of them, or one and the line's form.
 */
interface Cues {
  /** A unit of writing. */
  unit: string;
  /** The very unit that was asked for, or the next. */
  thisUnit: string;
  /** Names the chapter from within it. */
  ownChapter: string;
  /** A looser word for what is written. */
  piece: string;
  /** What was asked of the speaker. */
  request: string;
  /** The notes that the writer was given. */
  plan: string;
  craft: string;
  edit: string;
  length: string;
  omission: string;

  assent: string;
  handover: string;
  /** Says what the speaker, or the text, has done or will do as writing. */
  report: string;
  /** The courtesy of one who serves. */
  offer: string;
  /** What an author says to those who follow a serial, or an assistant to an author. */
  audience: string;
  /** Asks for leave, as a narrator might too. */
  question: string;
  apology: string;
  /** Will not do a task. */
  declines: string;
  /** Cannot or will not go on, and does not say with what. */
  unable: string;
  policy: string;

  /** Shows that the words belong to someone in the story. */
  attribution: string;
  /** Tells of people and events. */
  narrative: string;
  firstPerson: string;
}

export type Cue = keyof Cues;

export const NUMBER: Record<Language, string> = {
  en: anyOf(String.raw`\d+ [ivxl]{1,6} one two three four five six seven eight nine ten eleven twelve [a-z]{3,5}teen
    (?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-[a-z]+)?`),
  zh: String.raw`[\d〇零一二两三四五六七八九十百千]{1,8}`,
};

/** Alternatives divided by white space, in which an underscore stands for a space. */
const CUES: Record<Language, Cues> = {
  en: {
    unit: "chapters? scenes? drafts? passages? paragraphs? rewrites? revisions? continuation instal?lment",
    thisUnit: `(?:this|next|following|revised|rewritten)_(?:chapter|scene|draft|passage|paragraph|section|version|instal?lment)
      the_(?:chapter|paragraph) (?:chapter|scene)_${NUMBER.en}`,
    ownChapter: "(?:this|(?:of|ends?)_the)_chapter(?!_(?:of|in|on|about|house)\\b)",
    piece: "story narrative prose text content version section material writing fiction",
    request: "request prompt (?:with|do)_(?:that|this)(?=[.,!]|$)",
    plan: "(?:the|your)_(?:outline|prompt|synopsis) (?:chapter|story|scene|plot)_(?:plan|outline|beats?) the_user",
    craft: String.raw`pacing tone foreshadow\w* cliffhanger tension dialogue plot subplots? characteri[sz]ation arcs?
      character_development point_of_view pov themes? protagonist imagery conflict stakes style sensory hook exposition premise flashback`,
    edit: String.raw`continue proceed keep_going revis\w+ rewrit\w+ adjust\w* expand(?:ed)? tighten(?:ed)? shorten(?:ed)?
      polish(?:ed)? changes edit(?:s|ed)? tweak\w* refine\w* modif\w+ unchanged feedback what_you_think direction`,
    length: String.raw`word_?count \d[\d,]+\+?[\s-]words?`,
    omission: String.raw`^n/a$ omitted skipped truncated redacted_for unchanged placeholder todo tbd insert continues? goes_here
      rest_of same_as for_brevity`,

    assent: "^(?:sure|certainly|of_course|okay|ok|absolutely|alright|got_it|understood|done)(?=[,.!]|_?—|$)",
    handover: "here(?:'s|_is|_are) (?:below|above|following)_is here_you_go as_(?:you_)?requested that_concludes",
    report: String.raw`(?:i(?:'ve|_have|'ll|_will|_need_to)?|let_me|let's)_(?:now_|also_)?(?:writ\w+|rewr\w+|revis\w+|draft\w*|craft\w*|kept|aimed|changed|corrected|fixed|updated|tightened|trimmed|expanded|added|removed|replaced|focused|continue|begin)
      (?:chapter|scene|passage|paragraph|version|revision)_(?:now_|also_)?(?:sets|introduces|establishes|explores|focuses|builds|describes|shows|covers|maintains|keeps|reads|needs|is_already)
      ^in_this_(?:chapter|scene|passage|paragraph)`,
    offer: `let_me_know would_you_like if_you(?:'d|_would)_(?:like|prefer) feel_free (?:happy|glad)_to hope_(?:this|that|you)
      i_(?:can|could)_(?:also|offer|suggest|instead|help_(?:you|with)) (?:please|could_you)_(?:provide|share|paste|clarify|specify) stay_tuned
      say_the_word here's_what_i_(?:can|could)`,
    audience: `(?:for|happy)_(?:reading|writing) (?:your|the_rest_of_the)_(?:novel|book|story|manuscript|writing) enjoy(?:ed|ing)?_(?:the|this)_(?:story|chapter)
      (?:please|pls|to)_(?:vote|comment|subscribe) (?:leave|drop)_a_(?:comment|review|like|rating) kudos patreon power_stones? work_of_fiction`,
    question: "(?:shall|should)_(?:i|we) do_you_want want_me_to ready_(?:for|to)",
    apology: "sorry apologi[sz]e apologies unfortunately i'm_afraid",
    declines: String.raw`i(?:'m|_am)?_(?:\w+_)?(?:can't|cannot|can_not|won't|will_not|(?:unable|not_able|not_going)_to|(?:don't_feel|not)_comfortable)_(?:\w+_){0,3}?(?:help(?!_(?:but|it|myself|\w+ing))|assist\w*|(?:re)?writ\w+|creat\w+|generat\w+|produc\w+|provid\w+|continu\w+|complete|fulfil+|comply|engage|depict\w*|do_(?:that|this))
      i_(?:must|have_to|need_to)_(?:\w+_)?decline`,
    unable: `i_(?:can't|cannot|won't)(?=[.!]?$) not_something_i_can i(?:'m_going_to|'ll|_will|_must|_have_to|_need_to)_(?:stop|pause)`,
    policy: String.raw`guidelines (?:content|usage|safety)_polic\w+ as_an_ai beyond_my_(?:\w+_)?scope language_model explicit graphic inappropriate`,

    attribution: String.raw`(?<!you_)(?:said|says|asked|told|replied|whispered|typed|answered|muttered)
      (?:dear|gentle|patient)_reader reader(?=[,?]) ^p\.s`,
    narrative: "(?<!you_)(?:was|were|had) s?he",
    firstPerson: "i my",
  },
  zh: {
    unit: `正文 本章 这一?章 [上下]一?章 第${NUMBER.zh}章 章节 段落 场景 续写 改写 初稿 草稿 原文 这一?段(?![路时日感婚关往历])`,
    thisUnit: `正文 本章 这一?章 下一?章 第${NUMBER.zh}章 本段 该段 这一?段(?:文字|内容|落|主要|讲|写|已经|没有) 第${NUMBER.zh}场(?=[的:,。]|正文)`,
    ownChapter: "本章(?!程)",
    piece: "内容 情节 故事 文本 版本 创作 小说 剧情 描写",
    request: "请求 要求 这个(?:问题|话题)",
    plan: "细纲 大纲 章纲 提示词 人物卡 [你您](?:给|提供)?的设定 用户(?:要求|希望|想要)",
    craft: "节奏 伏笔 铺垫 悬念 基调 文风 风格 视角 人设 塑造 爽点 钩子 冲突 张力 主线 主角 氛围 对话 笔调 篇幅",
    edit: "修改 调整 润色 改写 重写 续写 扩写 精简 删减 改动 继续写 接着写 往下写 继续创作 反馈 意见 需要我继续",
    length: String.raw`字数 (?:\d[\d,]+|[一二两三四五六七八九十]+[百千万][一二三四五六七八九百]*)[余多]?_?字`,
    omission: "省略 略去 从略 ^略$ 此处 不变 同上 待补 自行(?:想象|脑补)",

    assent: "^(?:好[的嘞]|当然(?:可以)?|没问题|收到|明白了?|已完成)(?=[,。!]|$)",
    handover: "(?:以下|下面|以上|如下)(?:就|便)?(?:是|为|内容) 如下 这是(?=.{0,30}:$) 奉上",
    report: `(?:我来|我将|我这就|(?:现在|下面|马上)开始|建议[把将]|已经?|[为给][你您])[^,。]{0,12}(?:写|创作|修改|调整|润色|精简|控制在|改为|改成)
      (?:本章|这一?章|本段|该段|这一?段(?:文字|内容)?)(?:主要|重点|着重)?(?:讲述|讲的|描写|描述|写的|写了|通过|围绕|交代|展现|聚焦) (?:无需|不需要|不必)(?:修改|改动|调整)`,
    offer: `如需 如有(?:需要|任何|不[满妥]|其他) 如果[你您]?(?:还|有)?(?:需要|希望|愿意|其他) 若需 需要我 告诉我 请提供 请告知 请.{0,16}发给我 希望.{0,24}(?:满意|喜欢|符合|帮助)
      我可以(?:帮|为|再|尝试) 敬请期待 我们可以换`,
    audience: `月票 推荐票 求(?:收藏|订阅|追读|票) 书友 读者(?:朋友|大大|们) 打赏 [万盟]赏 [加断爆]更 [一二三四五]更(?:送上|奉上) 码字 点个?赞 评论区
      感谢.{0,8}(?:阅读|支持|订阅) (?:创作|写作|阅读)(?:顺利|愉快|搭档|助手) 纯属虚构 ai_?生成`,
    question: "是否 要不要 [你您]想",
    apology: "抱歉 对不起 不好意思 很遗憾 恕我",
    declines:
      "(?:无法|不能|没法|没办法|不便|不予|我不会)[^,。]{0,12}(?:创作|写|生成|提供|给[到出]|协助|帮|满足|继续|完成|回答|处理|描述|参与)",
    unable: "我(?:做不到|写不了|不能|办不到|无能为力)(?=[。!]?$) 我[^,。]{0,3}(?:不[^,。]{0,3}写了|停在这|不便展开)",
    policy:
      "作为.{0,6}(?:ai|人工智能|语言模型) 违反.{0,8}(?:政策|准则|规范) (?:敏感|不当|违规|不适宜的?)(?:内容|信息) 相关法律法规 露骨 换个话题",

    attribution:
      "(?<!其)[他她它][^,。]{0,4}[说问想答道] 我(?:[对跟][他她])?[说答问](?![明题]) 看官 诸位 列位 系统 宿主",
    narrative: "(?<!其)[他她]",
    firstPerson: "我",
  },
};

/** The form in which wording is matched: one width, one case, one script and one apostrophe. */
export function folded(text: string): string {
  return simplified(text.normalize("NFKC")).replaceAll("’", "'").toLowerCase();
}

// A model may chatter in either language whatever the book's is, so both rows apply to every text.
const PATTERNS = (Object.keys(CUES.en) as Cue[]).map(
  (cue) => [cue, new RegExp(String.raw`\b${anyOf(CUES.en[cue])}\b|${anyOf(CUES.zh[cue])}`)] as const,
);

export function cuesIn(text: string): Set<Cue> {
  const plain = folded(text);
  return new Set(PATTERNS.filter(([, pattern]) => pattern.test(plain)).map(([cue]) => cue));
}

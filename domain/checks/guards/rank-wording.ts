import type { Language } from "../../text/language.js";
import { PAST_VERB, PRESENT_VERB } from "./english-verbs.js";
import { anyOf } from "./reading.js";

/** How a language says that someone holds a rank. The patterns read the words between a name and the rank. */
export interface RankWording {
  /** A step without the word for "stage" that may follow it. */
  stem(step: string): string;
  /** Directly ahead of a rank, these give it to the subject. */
  gives: RegExp;
  /** These tie a rank to the subject less surely. */
  suggests: RegExp;
  /** After a rank, these make it a quality of the subject: 元婴期的威压, her Core Formation aura. */
  owned: RegExp;
  /** What is left of a sentence that only announces a rank. */
  exclaimed: RegExp;
  /** After a rank, these take the claim back. */
  denied: RegExp;
  /** Anywhere ahead of a rank, these make the sentence a supposition, a dream, hearsay or the past. */
  frames: RegExp;
  /** In the rank's own clause: a wish, a denial or a comparison. */
  unreal: RegExp;
  /** Someone else has come between the name and the rank. */
  another: RegExp;
  /** What follows a rank that is not the subject's own: 金丹修士的洞府, the warden's clerk. */
  notHeld: RegExp;
  /** What may join a rank to the name that follows it. */
  title: RegExp;
  pronoun: RegExp;
  /** Where a new clause begins without a comma. */
  joint: RegExp;
  /** Whether the rank stands for a person who holds it, as in "bowed to the warden". */
  isSomeone(clause: string, after: string): boolean;
  /** A title that follows a name, and so is nobody else. */
  honorific: RegExp;
  /** Between name and rank, these put the rank in a report, or with something that the person has. */
  indirect: RegExp;
  /** What may stand in a clause ahead of its subject. */
  opens: RegExp;
  /** What may follow a rank that is stated outright. Anything else may make it part of a phrase: 金丹峰, a master of disguise. */
  ends: RegExp;
  /** Those that go before the name of someone who is given a rank by another. */
  appoints: RegExp;
  leap(name: string, from: string, to: string): string;
  fall(name: string, from: string, to: string): string;
}

const en = (list: string, end = ""): RegExp => new RegExp(String.raw`\b${anyOf(list)}\b${end}`, "i");
const FILLER_EN = String.raw`(?: (?:now|already|still|only|just|merely|but|straight|back|down|up|to|into|as|at|a|an|the|full|new|mere|lowly|humble|simple|newest|youngest|early|late|peak|of|rank|level|stage|realm|post|office|title|[a-z]+ly|[a-z]+-[a-z]+))* $`;

const ACTS_EN = new RegExp(`^ (?:${PAST_VERB}|${PRESENT_VERB}|was|is|had|has|will|would)`);

export const RANK_WORDING: Record<Language, RankWording> = {
  zh: {
    stem: (step) => step.replace(/(?<=..)(?:境界|[期境阶级階級])$/, ""),
    gives: new RegExp(
      `${anyOf(`
        突破 晋[升级入阶] 进阶 [踏迈步跨进升冲跃闯破]入 [升提擢][为任至到作成] 跻身 达到? 臻[至于] 修[成到至] 结成 凝[成结] 成[为就了] 当上 做[了上] [封任命拜][为作] [现升出担就接调]任 官[拜居至] 位[居列] 授 已[入达至]
        [跌掉降退落贬][回落到至为成入作] 已经?是? [是乃] 身为 作为 只有 仅有 不过 到了 [修为境界]{2}[在为]? 停[留]?在 稳固?在 [升至]到? 坐上`)}(?:[了到至为在成是]|一[名位个介]|个|堂堂|区区|真正的|名副其实的|货真价实的)*$`,
    ),
    suggests:
      /(?:[印写刻绣标]着|[军警官职]衔是?)[：“「]?$|(?:修为|境界|气息|实力|身份|[当做任成入破升晋抵]|[这那]位新|新[晋任科])[了到为至的]?[：，]?$|(?:[是为乃]|成了)[^，]{0,6}(?:的|一?[名位个])$/,
    owned:
      /^(?:[期境]|[初中后]期|巅峰|大?圆满)*(?:修士|强者)?[的之]?(?:修为|境界|威压|气息|气势|实力|灵[力压]|法力|真元|神识|身份|道行|气劲|名[头号分]|[官袍]服|[官大]?印|腰牌|令牌|位子|职|身)|^[期境]?[，,]?(?:已成|成了|到了|$)/,
    exclaimed: /^(?:[期境]|[初中后]期)*(?:[，,]?(?:终于|总算)?(?:已成|成了|到了))?$/,
    denied: /谣[传言]|传言|假的|误传|讹传|不实|做梦|笑话|胡说|^[^，]{0,8}(?:似的|一般|一样|遥|奢望|无缘)/,
    frames: new RegExp(
      anyOf(`
        梦 若(?!无其|有所) 如果 假如 倘 要是 一旦 就算 即[便使] 哪怕 将来 日后 迟早 早晚 总有 有朝 发誓 立志 当年 当初 那[年时] 曾 从前 昔 年前 前世 上一世
        以为 谎称 据说 传[说闻言] [外都人][头面]?[传说]`),
    ),
    unreal: new RegExp(
      anyOf(`
        (?<![没不])想(?!不?到) (?<![主重])要 欲 盼 愿 有望 希望 渴望 指望 向往 羡慕 目标 只[有需]待 ^等 以后 何时 能否 (?<![功技才])能 才能 可以 (?<![大宴机])会 准备 打算 试图 尝试 冲击 争取 为了 必
        [距离差] (?<!不.)[不未没](?!.不|[过料久禁由仅但多想愧觉知认到]) 并非 无[法望缘] 难以 岂 原[本先] 本[是来] 假[装扮] 冒充 伪装 装[作成出] 扮 自称 [堪好]比 比 媲美 如同 仿佛 像 相当 几乎 堪称 也许 误[认当] 当[成作]`),
    ),
    another:
      /对[方手面]|敌|杀了|[骗谎]|那[人名位个]|此人|来[人者的]|师[父尊傅兄姐叔祖弟妹]|[父母]亲|祖[父母]|老者|面对|遇|[击斩]杀|[击打]败|拜见|请教|问|眼前|面前|身[后边旁]|^的[^，]{0,2}[爹娘哥姐弟妹叔伯兄友主徒子人]/,
    notHeld:
      /^(?:[期境]|[初中后]期)?(?:(?:修士|高手|强者|长老|前辈|真人)?的(?:洞府|对手|弟子|[儿女孙侄徒]|命令|话|吩咐|院|住处|追|攻|手下)|丹|之[下前命]|以[上下]|们|妖兽|功法|老祖|老怪|前辈|无望|失败|不成|才|[^，。]{0,4}(?:那一?年|谈何|还[早远差]))/,
    isSomeone: (clause, after) =>
      /(?:[一两三几那众诸各][名位个群]?|[对向给替跟和与同朝被奉见找请杀扶着把将叫谢]|[见杀找]了|[见看]到)$/.test(
        clause,
      ) ||
      /^(?:[^，。]{0,3}[道曰说问叫喊]|闻言|听|见|看|[点摇]头|[便却又也都正在])/.test(after) ||
      (clause === "" && /^[^期境初中后巅圆大级修的之，！一二三四五六七八九]/.test(after)),
    joint: /但|却|可是|反而/,
    honorific: /^师[兄姐弟妹叔伯]/,
    indirect: /[说称骗问知看见觉他她]|自己|^的(?!修为|境界|实力)/,
    ends: /^(?:之?境界?|[初中后]?期|[阶级]|巅峰|大?圆满|.[层重]|的?(?:修[士为]|强者|高手|弟子)|之[职位]|了){0,4}(?:[，；]|$)/,
    title: /^(?:[期境]|[初中后]期|巅峰|大?圆满)*(?:修士|高手|强者|修为|境界)?的?$/,
    pronoun: /(?<![其吉])[他她](?![们人])/g,
    opens: /^(?:如今|此[时刻]|现在|[这那当].[，]?|而|于是|.{0,6}后)?$/,
    appoints: /[封升擢任命拜提拔贬降]了?$/,
    leap: (name, from, to) => `${name}原是“${from}”，这里却成了“${to}”，中间跳了级。请改回，或一级一级写出来。`,
    fall: (name, from, to) => `${name}已是“${from}”，这里却成了更低的“${to}”。请改回，或在计划里写明跌落。`,
  },
  en: {
    stem: (step) => step.replace(/^the |(?<=...) (?:stage|realm|rank|level)$/gi, ""),
    gives: en(
      String.raw`
        is was bec[ao]mes? promoted raised elevated advanc(?:ed|es) r[oi]ses? risen ascend(?:ed|s) reach(?:ed|es)(?!_the_$) attain(?:ed|s) achieved
        made named appointed created confirmed commissioned sworn_in installed invested anointed ordained elected demoted reduced
        br(?:oke|oken|eaks)_through stepped_into entered_the(?=_\w+_\w+) (?:fell|fallen|dropped|slipped)(?=_(?:back|to|down)) remained now still
        h[eo]lds?(?=_the_(?:rank|post|title)) served_as (?:took|earned|received|accepted)(?=_the_(?:rank|post|title))`,
      FILLER_EN,
    ),
    suggests:
      /\b(?:as|be|being|been|becoming|making) (?:an?|the) (?:[\w'’-]+ ){0,2}$|\b(?:is|was) (?:\w+ )?(?:an?|the) (?:[\w'’-]+ ){0,2}$|\b(?:rank|title|grade|post|office|promotion|peak|level|stage|insignia|badge|stripes|robes?|uniform|colou?rs) (?:of|to) (?:an? |the )?$|\b(?:came (?:out|back|home)|emerged|returned|walked out|woke)\b(?: (?:of|from) (?:the |h\w+ )?\w+)? an? $|\b(?:wore|donned|put on) the \w+ of an? $/i,
    owned:
      /^(?:['’]s)?(?:[ -](?:stage|realm|level))? (?:aura|cultivation|power|strength|qi|senses?|base|rank|stripes|bars|insignia|badge|uniform|commission|robes?|chain|plate|tag|token|card|pin|ring|sash|seal|licen[cs]e)\b(?! (?:\w+man|hunter|fighter))|^[ -](?:stage|realm|level|tier|grade|class)(?:$|[,;]| (?:at|in|on|by|with|and|that|after)\b)/i,
    exclaimed: /^(?:,? (?:at (?:long )?last|finally|already))?$/,
    denied:
      /\b(?:nonsense|a lie|untrue|rumou?rs?|not true|in name only|out of reach|a long way|(?:years|far) (?:off|away)|failed)\b/i,
    frames: en(String.raw`
      if unless suppos(?:e|ing) dream\w* imagin\w* swore_to vowed some_?day one_day (?<!at_)once(?!_more|_again) years_ago formerly used_to back_when
      remember\w* recall\w* (?:people|they|some)_(?:said|say) pretend\w* lied whoever rumou?r\w* as_(?:if|though)`),
    unreal: en(String.raw`
      would could(?!_(?:see|tell|feel|sense|(?:hardly|scarcely|barely)_believe)) might may will shall should must until want\w* wish\w* hop(?:e|ed|es|ing) long(?:ed|ing) meant envied
      plan(?:s|ned)? aim\w* tr(?:y|ied|ying) not never nor no(?!_(?:one|longer_\w+_but|less)) \w+n['’]t far_from short_of almost nearly below toward\w*
      (?<!(?:proud|youngest|first|enough|proved|out)_)to_(?:be|become|reach|make) had_been(?=_(?:an?_|the_)?$) claim\w* thought as_\w+_as than long_way
      pos(?:ed|ing) disguised like pass(?:ed)?_for mist(?:ook|aken) before(?=_\w+ing)`),
    another:
      /\b(?:whose|man|woman|(?:grand)?(?:father|mother)|(?<=['’]s )master|brother|sister|uncle|aunt|son|daughter|friend|teacher|stranger|opponent|enemy|rival|met|fought|faced|killed|defeated)\b/i,
    notHeld: /^(?:['’]s|s\b)/,
    isSomeone: (clause, after) =>
      /\b(?:an?|the|any|some|every|another|that|his|her|their|two|three) (?:(?:old|young|senior|new|other) )?$/i.test(
        clause,
      ) &&
      // An apposition names the same person again: "Ivo, a warden now, ...".
      !(/^ ?(?:an?|the|their) (?:\w+ )?$/i.test(clause) && !ACTS_EN.test(after)),
    joint: /\b(?:but|when|because|since|deny that|doubt that)\b/,
    honorific: /^ the (?:elder|younger)/i,
    indirect: /\b(?:that|who|which|he|she|it|they|there|said|knew|told|saw)\b|^['’]s (?!rank|cultivation)/,
    ends: /^(?:[ -](?:stage|realm|rank|level))?(?:$|[,;:—❞]| (?:now|again|that|this|and|but|by|in|on|before|after|when|within|at last)\b)/,
    title: /^ $/,
    pronoun: /\b(?:he|she)\b/gi,
    opens:
      /^\s*(?:(?:.* )?(?:and|but|so|then|now|when)|(?:by|at|in|on|within|from|after|that|next) [\w ]{0,20}(?:day|week|month|year|night|morning|spring|summer|autumn|winter|dawn|dusk))? ?$/i,
    appoints: /\b(?:made|named|appointed|promoted|raised|demoted|reduced|proclaimed|declared) $/i,
    leap: (name, from, to) =>
      `${name} was "${from}" and is "${to}" here, which skips a step. Restore the rank, or show each step.`,
    fall: (name, from, to) =>
      `${name} is already "${from}", but has the lower rank "${to}" here. Restore it, or declare the fall in the plan.`,
  },
};

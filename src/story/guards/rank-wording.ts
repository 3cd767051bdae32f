import type { Language } from "../language.js";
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
  /** Ahead of a rank that opens a sentence, these give it to the subject that follows. */
  fronted: RegExp;
  /** After a rank, these take the claim back. */
  denied: RegExp;
  /** A wish, a denial, a supposition or the past. */
  unreal: RegExp;
  /** Someone else has come between the name and the rank. */
  another: RegExp;
  /** What follows a rank that is not the subject's own: 金丹修士的洞府, the warden's clerk. */
  notHeld: RegExp;
  /** What may join a rank to the name that follows it. */
  title: RegExp;
  pronoun: RegExp;
  /** What goes before a name that is not its clause's subject. */
  object: RegExp;
  /** Those that go before the name of someone who is given a rank by another. */
  appoints: RegExp;
  leap(name: string, from: string, to: string): string;
  fall(name: string, from: string, to: string): string;
}

const en = (list: string, end = ""): RegExp => new RegExp(String.raw`\b${anyOf(list)}\b${end}`, "i");
const FILLER_EN = String.raw`(?: (?:now|already|still|only|just|merely|but|straight|back|down|up|to|into|as|at|a|an|the|full|new|mere|lowly|humble|simple|newest|youngest|early|late|peak|of|rank|level|stage|realm|post|office|title|[a-z]+ly|[a-z]+-[a-z]+))* $`;

export const RANK_WORDING: Record<Language, RankWording> = {
  zh: {
    stem: (step) => step.replace(/(?<=..)(?:境界|[期境阶级])$/, ""),
    gives: new RegExp(
      `${anyOf(`
        突破 晋[升级入阶] 进阶 [踏迈步跨进升冲跃闯破]入 [升提擢][为任至到作成] 跻身 达到? 臻[至于] 修[成到至] 结成 凝[成结] 成[为就了] 当上 做[了上] [封任命拜][为作] [现升出担就接调]任 官[拜居至] 位[居列] 授 已[入达至]
        [跌掉降退落贬][回落到至为成入作] 已经?是? [是乃] 身为 作为 只有 仅有 不过 到了 [修为境界]{2}[在为]? 停[留]?在 稳固?在 [升至]到? 坐上`)}(?:[了到至为在成是]|一[名位个介]|个|堂堂|区区|真正的|名副其实的|货真价实的)*$`,
    ),
    suggests: /修为|境界|气息|威压|实力|灵力|身份|之[身境位]|[以当做任成入破到]了?$/,
    owned:
      /^(?:[期境]|[初中后]期|巅峰|大?圆满)*(?:修士|强者)?[的之]?(?:修为|境界|威压|气息|气势|实力|灵[力压]|法力|真元|神识|身份|[官袍]服|[官大]?印|腰牌|令牌|位子|职|身)|^[期境]?[，,]?(?:已成|成了|到了|$)/,
    fronted:
      /(?:^|[，,])(?:身为|作为|身居|已是|成[为了]|当上了?|[踏迈晋]入|突破到?|晋[升级]为?|升[任为]|[以凭]着?|新任|新晋)(?:一[名位个]|堂堂)?$/,
    denied: /谣[传言]|传言|假的|误传|讹传|不实|做梦|笑话|而已|罢了/,
    unreal: new RegExp(
      anyOf(`
        想 要 欲 盼 愿 有望 希望 渴望 指望 梦 若 如果 假如 倘 一旦 只[有需]待 (?:^|[“，,])等 将来 日后 以后 迟早 早晚 总有 有朝 何时 才能 能否 能够? 可以 就?会 准备 打算 试图 尝试 冲击 发誓 立志 为了
        (?:[距离差]|[不未没](?![过料久禁由仅但多想]))(?=[^，,]*$) 并非 无[法望缘] 难以 岂 当年 当初 那[年时] 曾 从前 昔 [年月]前 前世 上一世 原[本先是] 本[是来] 以为 假[装扮] 冒充 伪装 装[作成] 自称 谎称 堪比 媲美 如同 仿佛 好像 相当 听说 都说 人说 据说 几乎 堪称 传[说闻] 可能 也许`),
    ),
    another:
      /对[方手面]|敌|那[人名位个]|此人|来[人者的]|师[父尊傅兄姐叔祖]|[父母]亲|长老|老者|知道|发现|看[出见到着向]|察觉|[望盯][着向]|面对|遇|[击斩]杀|击败|打败|拜见|请|问|告诉|眼前|面前|身[后边旁]|^的(?!修为|境界|气息|实力|身份|官|职|品)/,
    notHeld:
      /^(?:[期境]|[初中后]期)?(?:(?:修士|高手|强者|长老|前辈|真人)?的(?!修为|境界|实力|修士|高手|强者|人|位|门槛)|丹|之[下前]|以[上下]|妖兽|功法|老祖|老怪|前辈|无望|失败|不成|的门槛|[^，。]{0,4}(?:[那的]一?[年天]|之?时|谈何|还[早远差]))/,
    title: /^(?:[期境]|[初中后]期|巅峰|大?圆满)*(?:修士|高手|强者|修为|境界)?的?$/,
    pronoun: /(?<![其吉])[他她](?![们人])/g,
    object: /[对向给替跟和与同朝比]$/,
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
      /^, (?:an?|the) (?:\w+ )?$|\b(?:rank|title|badge|office|post|cultivation|promotion|commission|insignia|stripes|robes?|uniform|stage|level|peak|as)\b[\w ]{0,16} $|\b(?:to|into|at|in|of) $/i,
    owned:
      /^(?:['’]s)?(?:[ -](?:stage|realm|level))? (?:aura|cultivation|power|strength|qi|senses?|base|rank|stripes|bars|insignia|badge|uniform|commission|robes?|chain)\b|^(?:, (?:at last|finally))?$/i,
    fronted:
      /(?:^|, )(?:as|now|being|with h(?:is|er)|(?:newly |freshly |now )?(?:made|promoted|raised|appointed)|having (?:reached|become|attained|made))(?: (?:to|an?|the|new|full))* $/i,
    denied: /\b(?:nonsense|a lie|lies|untrue|false|rumou?rs?|wrong|not true|in name only)\b/i,
    unreal: en(String.raw`
      would could might may will shall should must if unless until want\w* wish\w* hop(?:e|ed|es|ing) dream\w* long(?:ed|ing) meant imagin\w*
      plan(?:s|ned)? aim\w* tr(?:y|ied|ying) swore vowed some_?day one_day (?:not|never|no|nor|\w+n['’]t)(?=[^,;]*$) far_from short_of almost nearly to_(?:be|become|reach|make)
      (?<!at_)once ago formerly had_been used_to back_when remember\w* recall\w* (?:people|they|some)_(?:said|say) claim\w* thought as_\w+_as long_way pretend\w* pos(?:ed|ing) disguised like as_(?:if|though) mist(?:ook|aken) rumou?r\w* before`),
    another:
      /^['’]s (?!rank|cultivation|promotion|new)|\b(?:who|whose|that|which|there|man|woman|father|mother|brother|sister|stranger|knew|saw|told|asked|said|met)\b/i,
    notHeld: /^(?:['’]s|s['’]|-)/,
    title: /^ $/,
    pronoun: /\b(?:he|she)\b/gi,
    object: /\b(?:of|to|with|for|at|from|by|beside|behind|than) $/i,
    appoints: /\b(?:made|named|appointed|promoted|raised|demoted|reduced|proclaimed|declared) $/i,
    leap: (name, from, to) =>
      `${name} was "${from}" and is "${to}" here, which skips a step. Restore the rank, or show each step.`,
    fall: (name, from, to) =>
      `${name} is already "${from}", but has the lower rank "${to}" here. Restore it, or declare the fall in the plan.`,
  },
};

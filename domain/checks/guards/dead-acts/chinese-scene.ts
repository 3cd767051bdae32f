// Chinese marks no tense, so a scene is known by its gestures, its aspect and its adverbs.
import type { GuardFinding } from "../guard.js";
import { anyOf } from "../reading.js";

export type Ruling = GuardFinding["severity"] | null;

export const words = (list: string): RegExp => new RegExp(anyOf(list));
export const opening = (list: string): RegExp => new RegExp(`^${anyOf(list)}`);

export const CLAUSE_BREAK = /[，,；;：:—…❞\s]/;
export const firstClause = (text: string): string => text.split(CLAUSE_BREAK, 1)[0] ?? "";

/** Verbs of one character, to stand in a character class. */
export const VERBS =
  "说道曰问扒蹚嚷嘀嘟呵吆喘舔嗅搓捶捂拢扣拈捞舀夹剥削扇甩晃耸撇努抄攥揣掐戳凑挤钻溜绕迎躬答喊叫笑哭叹骂喝吼唤念唱应走跑奔冲追赶退进出入回来去过起站坐立蹲跪趴靠倚跳跃翻爬转迈踏跨踱闯骑飞扑闪躲停到" +
  "拿取抓握提拎端捧抱扛背挑推拉拽扯拖抬举放搁摆扔丢抛甩递接送交拍敲打击砍劈刺挥拔抽掏摸擦抹揉捏按扶撑掀揭拨拂拧挽搂指伸收拾捡搬挂插拦挡拱摇点抖掂捻掰撕拆折挪撩披掸探" +
  "看望瞧盯瞪瞥瞅扫听闻吃咬嚼吞咽吐吹抿尝饮斟倒煮烧洗切写画读数算开关锁解系穿脱戴换卷铺添盛皱眯眨睁闭低仰俯弯侧咳哼啐踢踩蹬领带引率令命催勒纵挺拜磨缝补做买卖找寻" +
  "松抢夺揪塞摔砸撞碰挠摘搭压捅踹跺愣怔醒睡劝搀缩扬摊叼咧瞄";

/** Words that tell of one moment, which neither a habit nor a life's summary has. */
export const MOMENT = words(String.raw`
  (?<once>[^，了])了\k<once> (?<twice>[${VERBS}])\k<twice>[头手肩嘴眼] 了[一两几半]?[声眼下口把脚步跤跳惊句圈](?!子|来|去) [${VERBS}]一[声眼把脚]
  [猛蓦忽倏霍陡]地 (?<!得|得[很太])[忽突猛骤]然 顿时 立[刻即] 当即 随[即手口] 顺[手势] [连赶急慌]忙 赶紧 索性 径[直自] 这才 只[好得] 不由 忍不住 一把(?![年火刀]) 冷不[丁防] 劈[头手] 正在 此[刻时] 这会儿
  [抬低回扭点摇偏侧探仰][起过下了]?头 [起转翻俯侧欠躬闪蹲][过下]?身 [伸抬挥摆招拱反][出起]?[手袖腿脚] 弯下?腰 皱起?眉 咧 [抬眯][起着]?眼 [笑问说喝答喊叹]道
  [就便]往 一[愣怔惊颤抖僵] 直[笑骂喘咳哆打跺] 半晌 [好老]半天 三两[口下步] 压低 [低轻沉厉高小大]声 顾不[上得] [悄缓慢][悄缓慢]地?[${VERBS}] 箭步 大摇大摆 哈哈 连连 满头大汗 气喘 翻来覆去`);

/** Words that sum up a life, tell how it ended, or describe a body. */
export const LIFE_OR_DEATH = words(`
  [一半这]辈子 [一毕]生(?!气) 用(?:自己的|性)?命 [丢送丧搭]上?了性?命 安详 像是?睡着了?(?:一[样般])?$ 化[成作为]了?.{0,3}[灰土] 没有?能?[熬挺撑活]过 再也?没有?能?(?:醒|起来|回来|睁) 再也?不会 永远(?!是) 一动不动，[^，]*[血红] 已经?[听看]不[见到]了 凉透 断了?气 担架 合葬 把[^，]{1,6}[留传]给了`);

/** A clause that opens like this has no subject of its own, and so carries on the one before. */
const CARRIES_ON = opening(`
  [可但却又便就才也还再正先只忙直把将朝冲往向从对给跟用在] [${VERBS}] 随[即手后口] 顺[手势] 索性 径[直自] [连赶急慌]忙 赶紧 当即 顿时 [忽突]然 不由 忍不住 这一?[才会回次] 此[刻时]
  今[天日晚] 一[边面把脚口巴步下个] 半[晌天] [满浑反] [手嘴眼脸肩怀][里上睛] 头也 临 [气急吓乐疼]得 [三两][口步下] 大[步摇] 怎么也 (?<twice>[^，])\\k<twice>`);
const OTHER_SUBJECT = /^[^，]{0,3}(?:[他她我]|[众旁来别]人|大家|人们)(?![，]|$)/;
const TAKES_PRONOUN = new RegExp(`^[^，]{0,2}[${VERBS}把将朝冲向对给替][了着]?[他她]`);
/** 他笑了，转身出去: verbs with their aspect, in a chain, are narration. */
export const EVENT = new RegExp(`[${VERBS}][了着起]|[${VERBS}].了|[${VERBS}][下住开上出进回]`);

const UNDER_WAY = new RegExp(`^(?:还在|正|一[边面])[${VERBS}]`);

/** The later clauses of a sentence, for as long as they keep the subject of the first. */
export function chainOf(after: string): string[] {
  const clauses = after.split(/[，,；;—…]+/).slice(1);
  const end = clauses.findIndex(
    (one) => !CARRIES_ON.test(one) || (OTHER_SUBJECT.test(one) && !TAKES_PRONOUN.test(one)),
  );
  return end < 0 ? clauses : clauses.slice(0, end);
}

/** Whether the subject of the first clause goes on to speak, or to do something of the moment. */
export function goesOn(after: string): boolean {
  return chainOf(after).some((clause) => MOMENT.test(clause) || UNDER_WAY.test(clause) || clause.includes("❞"));
}

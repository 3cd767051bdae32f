import { anyOf } from "../reading.js";
import { chainOf, EVENT, firstClause, goesOn, MOMENT, VERBS, type Ruling, words } from "./chinese-scene.js";

export const SOUND = anyOf("声音? 嗓[音门子]? 话音 咳嗽 脚步 口哨 呼噜 吆喝 [冷低大轻][笑喝哼] 语[气调] 口气");
const BODY = anyOf(`
  笑[容意]? 身[影形子体] 影子 手[指掌心腕臂背]? 指[尖节头腹甲] [拳巴][头掌] [拇食]指 目光 视线 眼[神睛眶皮角里底泪珠]? 瞳孔 睫毛 眉[头毛心梢] 嘴[角唇巴]? 唇角? 牙关? 喉[结咙头] 肩[膀头]?
  [脸面][色颊上] 脸 神[色情] 表情 呼吸 动作 步[子伐] 心[跳头里口]? 肚子 胃 耳[根朵尖] 鼻[子尖] 额[头角上] 后?背(?!影) 脊背 腰 脚 腿 膝盖 胳膊 脖子 下巴 胡子 腮帮子? 胸[口膛] 太阳穴 脑[袋子门] 头(?![七颅发])
  胆子 舌头 头皮 寒毛 汗 兴致 情绪 态度 好奇心 耐心 火气 脾气 酒[劲意] 注意力 思绪 反应 话(?=[渐越多也还没刚音])`);
const OWNED = `^(?:的|那[双只张])[^，的]{0,2}?`;
const PART = new RegExp(`${OWNED}(?:${SOUND}|${BODY})(.*)`);
/** Things that move only in their owner's hand, and words that come only from their mouth. */
const WIELDED = new RegExp(
  `${OWNED}${anyOf("[刀剑枪鞭棍箭拳掌斧][尖锋子光]? 筷子 笔尖? 靴子 鞋 拐杖 算盘 扇子 烟[头袋] 马 车 电话 来电 消息 短信 微信 回[答复信] 答复")}(.*)`,
);
const IN_MOTION = new RegExp(
  `^(?:已经?|又|却|便|就|紧跟着|很快)?${anyOf(`正 出鞘 [刺劈砍扫抵架砸挥踩敲顿] 到了 停[了在住] [打发追弹跳][了过进出]+来 在屏幕 跑在 来得 [在从].{1,5}[${VERBS}]了`)}`,
);
/** The dead are heard in the mind, lie still, and keep the looks that they had. */
const NOT_STIRRING = words(`
  耳[边畔旁中里] 在.{0,3}心 脑[海中] 脑子里 眼前 回[响荡] 萦绕 挥之 冰 凉(?!气) 冷[了透得] 僵[硬直] 扭曲变形 闭[着上] 合[着上] 再也 模糊 消[失散] 远去 定格 血色 腐 [停静]止 [盖蒙]着 白布 录音 磁带 视频
  好像 仿佛 似乎 依[然旧稀] 犹 仍 总 一向 从[来不] 还[在留是睁] 留[在给] 被 已经?[不没] 垂在 [泛发][青紫灰] 记 忘 想 听不[到见] 见不 像`);
const CHANGE = new RegExp(
  `[了着]|起来|下[来去]|^(?:[从自在由]|一.|越)|^.{0,4}[汗响传搭落沉变紧红亮缩顿颤动垂滚涨透带发${VERBS}]`,
);
const ATTRIBUTE = /^(?:[很最真是和与跟有比]|[他她我们的]|[^，]{0,3}的[^，]*[是很])/;
const KIN_OR_RELIC = /^[^，]{0,6}[尸遗棺灵坟墓照名死魂儿女妻父母弟兄妹姐徒友们娘爹]/;

/** Whether the owner in 沈砚的… acts through what is owned: a body, a voice, a tool. */
export function ownerActs(after: string): Ruling {
  const clause = firstClause(after);
  const [, ofPart] = PART.exec(clause) ?? [];
  const [, ofTool] = WIELDED.exec(clause) ?? [];
  const told = ofPart ?? ofTool;
  if (told === undefined || KIN_OR_RELIC.test(clause.slice(0, clause.length - told.length + 1))) return null;
  if (ofTool !== undefined && IN_MOTION.test(told)) return "blocker";
  if (NOT_STIRRING.test(told) || chainOf(after).some((one) => /耳[边畔]|再也|[记忘]/.test(one))) return null;
  if (/^[：:，]?❞/.test(after.slice(clause.length)) || (told !== "" && goesOn(after))) return "blocker";
  if (ofPart !== undefined && /^[^，]*，[他她](?:又|正|自己|却|也?顾不)/.test(after)) return "blocker";
  if (ofPart !== undefined)
    return CHANGE.test(told) && (!ATTRIBUTE.test(told) || told.endsWith("起来")) ? "blocker" : null;
  return MOMENT.test(told) && EVENT.test(told) ? "blocker" : null;
}

import { anyOf, type Setting } from "../reading.js";
import {
  CLAUSE_BREAK,
  firstClause,
  goesOn,
  LIFE_OR_DEATH,
  MOMENT,
  opening,
  VERBS,
  type Ruling,
  words,
} from "./chinese-scene.js";

const ELSEWHEN = words(`
  生前 在世 在日 在时 活着 临终 临死 临去 死前 弥留 当年 那年 那时(?!快) 当时(?![就便]) 当初 从前(?![门面头排院厅台方后襟]) 以前 早年 昔 往日 往年 往常 以往 先前 旧日 去年 前年
  小时候 儿时 幼时 年轻时 曾经 [年月天日]之?前 上个月 有一[回次年] 每[次回逢年] 那[天日夜晚] 那一[仗战役年夜晚] 那个[春夏秋冬][天季] 在(?:信|日记|遗书)[中里上]写 梦(?![游呓]|里[喊嘟哼翻]) 记忆 回忆(?![了着起道片]) 幻觉 幻象 脑海`);
/** After the name, a time counts only ahead of the verb. In 沈砚翻出当年的账本 it is the ledger that is old. */
const OWN_TIME = new RegExp(
  `^(?:[^${VERBS}把将对]{0,7}|.{0,4}[在于自入进].{0,3})${ELSEWHEN.source}|^的[^，]*${ELSEWHEN.source}`,
);
/** A likeness to the past, and a waking from it, both take place now. */
const LEFT_BEHIND = new RegExp(
  anyOf(`
    [像和跟同如与][^，]{0,8}(?:一样|那样|一般|似的|不同) (?:[像和跟同如比]|不似)(?:往[日年常]|以往|从前|先前|当年)
    从[^，]{0,4}(?:梦|回忆|记忆)[^，]{0,4}[醒出回脱] 梦[中里]?惊?醒`),
  "g",
);

/** These make the rest of the sentence a memory, a vision or a report. */
const RECALLS = words(`
  想起 记得 记起 忆起 回想 想象 怀念 思念 恍惚 依稀 传说 据说 相传 魂 显圣 显灵 [一每]闭上?眼 诗[曰云] 后人 ^初$ ^原来(?!.?是$) 浮现
  墙上的$ 录像 录音 语音 留言 磁带 视频 碑[上文] [书志谱史][上里]?记?载 信[中里上] [里上中](?:写|记|说)[着道得]`);
const SUPPOSES = words("如果 (?<![主只紧])要是 假如 假使 倘 要不是 换[作做了] 但愿");
const WOULD = /[会早准该]|[一肯必]定|也许|大概|恐怕|[就也]不/;
/** Things that show or tell of the past, but that the living also hand about. */
const RECORD = words("[镜相]框 照片 相片 相册 合影 遗像 画像 画[中里上] 报告 档案 卷宗 讣告 日记 遗[书言嘱]");
const WITHIN_RECORD = new RegExp(`^[^从]*${RECORD.source}(?:[里中上]|显示|记载)|画[中里上]`);
const ACTION = new RegExp(`^[^，的]{0,4}[${VERBS}]`);
const POSE = /^[^，]{0,6}(?:[站坐蹲靠][在着]|[抱搂穿戴举咧]着|笑[得着]|[冲朝对]着?.笑|写)/;
/** These reach no further than their own clause, or the next if they end theirs. */
const SEEMS = new RegExp(
  `${anyOf("(?<!没)想到 仿佛 好像 似乎 宛如 若 以为 觉得 希望 盼 听说 原来(?!.?是$)")}(?:(?![^，]*(?:的时候|之际))[^，]*|[^，]{0,3}[见到]，|，)$`,
);

const DEATH = words(
  "已死 死[了后去于] 去世 过世 既[死亡没] 身亡 殁 阵亡 遇害 魂 [元一二三四五六七八九十\\d]年[春夏秋冬]?，",
);
const FUNERAL = words("遗体 棺 灵柩 [坟墓][里中] 葬 祭");
const DIES = words(
  "死[了后去于]$ 而[死亡] 去世(?!的) 过世(?!的) 身亡 阵亡 遇害 咽了?气 断了?气 (?:没了|没有了|停止了)(?:气息|呼吸|心跳) 血泊 [沉葬][进入在]了?[海江河湖]底 把命 归天 ^[^把将]*[棺坟墓][材木]?[里中] 魂(?!不)",
);
/** In the sentences just before, these may have opened a flashback. */
const REVERIE = words(
  `想起 记得 记起 忆起 回想 回忆 记忆 (?<![做如美])梦(?![想寐]) 恍惚 幻[觉象] (?:^|[，。是在])(?:当年|那年|那时|从前|小时候) 生前 年前 [阴英鬼亡之]魂 魂魄 显圣 [是乃见]鬼 照片[上里中] 录[像音]`,
);
/** 想起母亲，沈砚鼻子一酸: a clause with no subject of its own belongs to the name that follows it. */
const OWN_CLAUSE = opening(`
  (?:一|每每?|忽然|猛然)?(?:[想记忆提说]起|[想念提说]到|回想|[${VERBS}对]着|[${VERBS}][完到罢出开过]|[听闻][说见得]|得知|见|面对|把)`);
const OF_A_TIME =
  /[那当][年天日时](?!的[^，]{1,3}$)|那个.[天晚]|从前|以前|时候(?!的)|[里上中][写说记]|语音|录[音像]|视频/;
/** 那天下午 carries a story forward as often as it looks back. */
const THAT_DAY = /^(?:到了)?那[天日](?:[上中下]午|[早晚]上|傍晚|夜里|清晨|黄昏)，?$/;
/** Whatever came before, these bring the sentence back to the scene. */
const BACK_TO_NOW = /^(?:[可但而]|就在)?(?:这时|此[刻时]|这会儿|如今|现在|今[天日晚])/;
const INTERRUPTED = /正(?![是好月])|出神|入神/;
const CUTS_IN = /^(?:[忽突猛]然|冷不|已经|却)/;

/** Verse tells of any time at all. It is known by a run of lines of one length, five or seven characters. */
function isVerse({ before, after, lead }: Setting): boolean {
  const [behind, ahead] = [(lead + before).split(/[，。；！？]/), after.split(/[，。；！？]/)];
  const others = [...behind.slice(-4, -1), ...ahead.slice(1, 3)].map((line) => line.length);
  const own = (behind.at(-1) ?? "").length + (ahead[0] ?? "").length;
  // Prose may follow a poem in one paragraph, so the name must itself stand in a couplet, and its line leave room for it.
  const isCouplet = /[，；]/.test(before + after) && !(before + after).includes("❞");
  const fits = (size: number): boolean =>
    own <= size - 2 && own >= size - 4 && others.every((length) => length === size);
  return isCouplet && others.length >= 3 && [5, 7].some(fits);
}

/** The clauses ahead of the name's own that may set its time. */
function clausesInForce(earlier: string[], head: string, after: string): string[] {
  if (BACK_TO_NOW.test(head) || BACK_TO_NOW.test(after)) return [];
  if (earlier.some((one) => INTERRUPTED.test(one) && !/梦|那[年天时]|当年/.test(one)) && CUTS_IN.test(after)) return [];
  return earlier.filter((one) => !OWN_CLAUSE.test(one) || OF_A_TIME.test(one));
}

/** How sure it is that what the name does is done in the story's present: null if it is not. */
export function presentZh(setting: Setting): Ruling {
  const { before, after, lead } = setting;
  if (isVerse(setting) || LIFE_OR_DEATH.test(after)) return null;
  if (OWN_TIME.test(firstClause(after).replace(LEFT_BEHIND, ""))) return null;

  const isForward = THAT_DAY.test(before) && !/^[还也就本]|最后|再[也没]/.test(after);
  const earlier = (isForward ? "" : before).replace(LEFT_BEHIND, "").split(CLAUSE_BREAK);
  const head = earlier.pop() ?? "";
  const clauses = [...clausesInForce(earlier, head, after), head];
  const frame = clauses.join("，");
  if (SEEMS.test(frame) || clauses.some((one) => [ELSEWHEN, RECALLS, WITHIN_RECORD].some((it) => it.test(one))))
    return null;

  // A record, a condition or a funeral in another clause is only the occasion of a plain gesture.
  const isGesture = MOMENT.test(after) || goesOn(after) || after.includes("❞");
  const isEvent = (isGesture || ACTION.test(after)) && !POSE.test(after);
  if (SUPPOSES.test(isGesture && !WOULD.test(after) ? head : frame) || RECORD.test(isEvent ? head : frame)) return null;
  const isAmongTheDead = DEATH.test(frame) || FUNERAL.test(isEvent ? head : frame) || DIES.test(after);
  return isAmongTheDead || (REVERIE.test(lead.slice(-60)) && !BACK_TO_NOW.test(before || after))
    ? "warning"
    : "blocker";
}

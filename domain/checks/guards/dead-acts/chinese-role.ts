import { anyOf } from "../reading.js";
import { SOUND } from "./chinese-owner.js";
import { isPlainAct, isSpokenOf, predicateOf } from "./chinese-predicate.js";
import { CLAUSE_BREAK, EVENT, firstClause, goesOn, MOMENT, opening, VERBS, type Ruling } from "./chinese-scene.js";

/** What may stand between the start of a clause and its subject. */
const LEAD_IN = new RegExp(
  `^[但可而]?${anyOf(`
    [只但却忽就便正眼]?[见听看]得? 却说 且说 于是 然后 随[后即] 接着 紧接着 忽然 突然 [这此]时候? 此刻 这会儿 不料 谁知 哪知 没想到 [但可]是? 而 然而
    倒是 还是 多亏 幸[亏好而] 好在 偏偏? 反倒是? 到底 果然 只剩下? 因为 所以 虽然 尽管 一旁 只有 [唯惟][有独] 单单 不想 岂[料知] 怎料 反正 其实 就?连 结果 最后 终于 原本 那 这 当下 少顷 须臾 片刻 半晌 一?[次翌今]日 第.[天日] [这那下]一[回次下刻秒] 整[个整].{1,3} 今[天晚早夜] 当[晚夜天] 清晨 一?大?早 傍晚 黄昏 入?夜里? 半夜
    .{1,8}(?:时分?|时候|[之以]?后|之际|间) .{0,4}[边旁头外里口前上后中面处侧]的? .{1,14}的 .{0,10}[看望瞧撞听瞥碰遇][见到] .{0,6}[看望]着 .{0,6}(?:[里中]|就)数 直到 等到? 待 趁 .{0,8}发现 .{0,10}[就却又便]?被`)}{0,2}$`,
);
const LONGEST_LEAD_IN = 18;
const OBJECT_OF = /(?:[对向给替为把将跟和与同朝往从比像]|关于|[死故去逝亡世].{0,3}的|[棺坟墓地]\S{0,3}的|那个|这个)$/;
/** A verb that ends the words before a name has the name for its object. */
const GOVERNS = new RegExp(
  `[${VERBS}了着于为是有无似如若及以因自由在杀害斩救葬祭悼封赠谥立欠怨恨爱想忆梦怕学敬负失除擒诛破败降投事随效即乃称名父谢辞害死灭亡伐攻]$`,
);
/** An adverb follows a subject, and hardly ever an object. */
const ADVERB = /^(?:[就便才正又却竟]|已经|忽然|突然|终于|立刻|[连急]忙|一[边直把]|还在)/;

/** One way for a name to act while it is no subject. Undefined if the sentence is not of that build. */
type Construction = (head: string, after: string) => Ruling | undefined;

const standsAlone = (after: string): boolean => /^(?:[，,：—]|$)/.test(after);
/** The next clause, if it is told of a pronoun. */
const sequelOf = (after: string): string | undefined =>
  /^[^，]*，[看听等]?(?:[他她]|对方|后者)(?![们的俩])(.*)/.exec(after)?.[1];

const SOUNDS = /(?:传[来出进]|响起|[飘爆炸][来出起]|(?:话筒|听筒|电话|对讲机|门外|身后)[^，]{0,2}是|回答.的是)了?$/;
/** Whatever of theirs is heard, they make the sound, unless it is news of them. */
const UTTERANCE = /^(?![^，]*(?:死|消息|噩耗|讯|遗|事迹|传[闻言]|生前))(?:[^，的]{0,8}的|[^，]*[：，]?❞)/;
/** 门外传来沈砚的脚步声. */
const heard: Construction = (head, after) => {
  if (SOUNDS.test(head) && UTTERANCE.test(after)) return /耳[边畔旁]|心|脑|又/.test(head) ? null : "blocker";
  return undefined;
};

/** Only the living meet a look, or hold out a hand to be taken. */
const MET = {
  head: /(?:[撞对迎碰]上|迎着|避开|躲[开过]|挣[开脱]|甩开|拍开|接[过住]|察觉到?|感觉到)了?$/,
  after: /^(?:的.{0,4}(?:目光|视线|眼[神睛]|手(?![稿札书迹机表])|拳|一[刀剑掌])|[递伸投扔抛射刺]过?来)/,
};
/** An act told as a noun: 一声冷笑, 在沈砚的搀扶下. */
const DEED =
  /^的(?:一声.{1,3}(?:，|$)|[^，]{0,2}(?:[搀带陪催注指示护追劝帮逼坚提招怂鼓掩安][^，])下|(?:语气|口气|声音|眼神?|目光)[里中](?:[带透闪满]))/;
const DISTURBS = new RegExp(`^的?(?:一声|[^，]{0,3}${SOUND}[^，]{0,2}[吵惊吓打])`);
const LIVELY =
  /^[^，的]*(?:笑|睡眼|怒|汗|焦急|关切|疑惑|得意|通红|惊|探究|审视)[^，的]*的[^，]{0,2}(?:脸|目光|眼|视线)/;
/** The name owns a look, a blow or a deed that someone else meets. */
const encountered: Construction = (head, after) => {
  if (MET.head.test(head) && (MET.after.test(after) || LIVELY.test(after))) return "blocker";
  if (/[露探]出了?$/.test(head) && (LIVELY.test(after) || /探出/.test(head))) return "blocker";
  if (/[撞扑跌]进了?$/.test(head) && /^的?怀里/.test(after)) return "blocker";
  if (/(?:被|随着)$/.test(head) && DISTURBS.test(after)) return "blocker";
  if (DEED.test(after) && !/[想记学像起过]/.test(head)) return "blocker";
  if (/[挨吃中]了$/.test(head) && /^的?一[记拳掌脚刀剑棍鞭巴]/.test(after)) return "blocker";
  return undefined;
};

/** 最后上船的是沈砚 singles out a doer, unless it is a feeling, a likeness, a text or a death that points to them. */
const SINGLED_OUT =
  /的(?:人|那个|那位)?，?(?:[正竟却就居果]然?|偏偏|原来)?是(?:[^，]{2,8}的)?$|(?:来人|来者|为首|当先|迎面).{0,4}[正竟却]是$/;
const POINTED_AT =
  /[想念爱恨怕疼欠敬服像似指说写刻画绣供祭拜埋葬躺死杀害提问找等梦记忘救烧]的|不[起下住]|最[^后先前早]|[碑坟墓棺]|第一个字/;
/** 门是沈砚开的 may be of any time, so it takes an act of the moment. */
const CLEFT_ACT =
  /^(?:[来去先]?(?:开|接|应|端|递|倒|拦|扶|结|付|沏|泡|斟|盛|点|关|叫醒|打断|打破).{0,3}的|刚刚?[发打送端递]|.{0,6}[进出回过上]来了|[在正])/;
/** 门口站着沈砚, 后面跟着沈砚. */
const PRESENTED = /(?:[站坐蹲跟靠倚跪]着|[走闪转跳钻冲][进出下]来?)(?:了|一个人?|[^，]{0,6}的)?$/;
/** 是沈砚，手里拎着灯. */
const STILL_THERE = /^，[他她]?(?:[把正]|手[里上]|[^，]{0,3}[拎提端扛背披抱喘]着)/;
/** The doer comes last, or after 是. */
const inverted: Construction = (head, after) => {
  const isAlone = standsAlone(after);
  if (isAlone && SINGLED_OUT.test(head))
    return POINTED_AT.test(head.replace(/[说问]话/, "")) || /[死故逝世]/.test(head) ? null : "blocker";
  if (isAlone && PRESENTED.test(head) && !/^[跟靠]|[他她就想要]跟|[全就只]靠/.test(head)) return "blocker";
  if (/^[^不像]{0,4}是$/.test(head)) {
    const isAct = !after.includes("的") && (MOMENT.test(after) || /^[^，]{0,5}了(?:，|$)/.test(after));
    if (CLEFT_ACT.test(after) || STILL_THERE.test(after) || (isAct && !isAlone))
      return isSpokenOf(after) ? null : "blocker";
    if (isAlone && goesOn(after)) return "blocker";
  }
  if (
    isAlone &&
    /^(?:[正竟却]|竟然|居然|果然|原来|不|可不|.*一看|.*才[发看][现清])就?是$/.test(head) &&
    head !== "不是"
  )
    return "blocker";
  return head === "是" && after === "" ? "warning" : undefined;
};

/** What hands and eyes do in an instant. 被沈砚救下 and 被沈砚带大 may be of any time. */
const HANDLES =
  "[拦叫喊喝按拉拽扯挡推拖揪扣攥瞪拍踢踹拎捂堵逗抢夺撞绊举抓搂摁扶拧捏甩扔掀逮吓吵摇截顶噎塞赶握勒掐揉撕摔砸踩夹端拨捂掰抽泼碰戳抖压拔劈踢]";
const OF_A_MOMENT = opening(
  `一[把脚拳掌下口眼声句巴刀剑] [伸抬反劈]手 死死 狠狠 轻轻 这[么一] 从[身背]?后 .{0,2}${HANDLES}(?!过[^头来去]|大|养) 打断 [看盯说问骂]得 [看瞧][见在]`,
);
/** 被沈砚一把拉住, 给沈砚抢了去. */
const agent: Construction = (head, after) => {
  const clause = firstClause(after);
  if (
    /[被让叫]$/.test(head) &&
    !/^的|^[^的]*[过住下]的/.test(clause) &&
    (OF_A_MOMENT.test(after) || MOMENT.test(clause))
  )
    return predicateOf(after) && "blocker";
  if (head.endsWith("给") && /^(?:一把|[抢夺拦逮截撞吓][了住走去见])/.test(after)) return "blocker";
  return head.endsWith("被") ? null : undefined;
};

/** 放沈砚进了内院, 换沈砚守着: the object of one verb is the subject of the next. */
const BIDS = new RegExp(
  `${anyOf("[叫让放请催扶邀唤派劝求逼推拉拽喊换搀] (?<![自理缘来])由 招呼 示意 吩咐 轮到 推举 打发 拜托 央 [跟陪拉领带随扶搀拽催缠逼求]着 (?<![觉记晓懂认舍值显])得 惹 引")}$`,
);
const SENT = new RegExp(`^(?:[${VERBS}上下往守先再帮赶讲红直]|给.[了住]|亲自|主持|负责|掌|驾|陪)[^，的]+(?:，|$)`);
const AT_PEACE =
  /^.{0,4}(?:安[息心]|瞑目|失望|白[死白]|放心|入土|走得|走好|活|回来|回家|知道|看[见到看]|蒙|背|保佑|原谅|上路|下葬|最后)/;
const pivot: Construction = (head, after) => {
  if (head === "有" && /^在[^，]{1,3}(?:开路|带路|领|撑|挡|守|盯)/.test(after)) return "blocker";
  if (!BIDS.test(head) || /[想愿]|再也|没有?人|不[能该肯]/.test(head.slice(-5))) return undefined;
  if (head.endsWith("轮到") && /^(?:了|时|的时候)?，/.test(after))
    return predicateOf(sequelOf(after) ?? after.replace(/^[^，]*，/, ""));
  if (!(isPlainAct(after) || SENT.test(after)) || AT_PEACE.test(after)) return undefined;
  return predicateOf(after) && "blocker";
};

/** In 她把碗递给沈砚，他接了过去 the name is an object, but of something done only to the living. */
const ADDRESSED = /(?:[递塞推抛扔丢]给|[看望转走]向|围着|[冲朝]|[拍推捅瞪拉踢碰看瞥]了[拍推捅拉踢碰]?|问|叫住|叫醒)$/;
const addressed: Construction = (head, after) => {
  const sequel = sequelOf(after);
  if (!sequel || /[静躺闭像似脸]/.test(firstClause(sequel))) return undefined;
  const isOther = /^[^，的]*，(?:对方|后者)/.test(after) && !/[提起杀害是像]/.test(head);
  const isInHand = /[握捏攥拿抓]在$/.test(head) && /^手[里中上]，/.test(after) && sequel.startsWith("正");
  if (/[看望盯]着$/.test(head) && /^，[都只]?等着?[他她]/.test(after)) return "blocker";
  if (/^的名字，[他她][^，]{0,3}[应答]/.test(after)) return "blocker";
  if (/[靠趴伏]在$/.test(head) && /^的?(?:肩|背|怀)/.test(after))
    return goesOn(sequel) || /，只是/.test(sequel) ? "blocker" : null;
  // To be left no choice is to choose, and the one just cornered is the one who yields.
  const isCornered = /[把将]$/.test(head) && /^[围堵拦缠逼问]/.test(after) && /^只[好得]/.test(sequel);
  if (
    isOther ||
    isInHand ||
    isCornered ||
    (ADDRESSED.test(head) && /^(?:[一两][眼下把脚句]|了|[喊叫招使挥努][^，]{1,4})?，/.test(after))
  )
    return predicateOf(sequel);
  return undefined;
};

/** A word that joins the name to another subject, and not to a verb such as 说 or 像 that wants a partner. */
const PARTNER = /^(?![^，]*[着了过到起得这那])[^，]{1,7}(?:[和与跟同]|、)$/;
const COMPARED = /^(?:一[样般模]|相[比似像识]|[长生]得|有关|无关|合葬|同[岁年乡窗门]|[^，]{0,6}的)/;
const TOGETHER = opening(
  "一[起同道前人左个问] 并[肩排] [两二]人 俩 对[视坐望] 同时 各自? 都 轮流 面对面 分头 相[视对] 互相 你一",
);
/** 船工和沈砚一前一后上了岸, 他跟沈砚碰了碰杯. */
const partner: Construction = (head, after) => {
  if (!/[和与跟同、]$/.test(head)) return undefined;
  if (COMPARED.test(after) || /^[^，]*[年辈]/.test(after)) return null;
  const isJoint = PARTNER.test(head) && (TOGETHER.test(after) || isPlainAct(after) || goesOn(after));
  return isJoint || (MOMENT.test(firstClause(after)) && !/心里|坟|墓/.test(head)) ? predicateOf(after) : null;
};

const CONSTRUCTIONS = [heard, encountered, inverted, agent, pivot, addressed, partner];

/** A name is the subject of what follows it, unless the words ahead of it govern it. */
export function roleOf(before: string, after: string): Ruling {
  // A comma may part 是 from the description that it completes.
  const head =
    before
      .replace(/的，(?=.{0,2}是)/, "的")
      .split(CLAUSE_BREAK)
      .at(-1) ?? "";
  for (const construction of CONSTRUCTIONS) {
    const verdict = construction(head, after);
    if (verdict !== undefined) return verdict;
  }
  if (OBJECT_OF.test(head) || BIDS.test(head)) return null;
  // A long description may part the subject from its verb with a comma.
  if (/.{4}的$/.test(head) && /^，(?:此[刻时]|这[时会]|[却竟正]|忽然|突然)/.test(after))
    return predicateOf(after.slice(1));
  if ((head.length <= LONGEST_LEAD_IN && LEAD_IN.test(head)) || /(?:的时候|之[后际]|以后)$/.test(head))
    return predicateOf(after);
  // In 门一开沈砚就进来了 the verb ahead of the name closes a clause of its own.
  if (GOVERNS.test(head))
    return /^(?:.{0,4}一.|.{1,4}[没未刚][^，]{1,2})$/.test(head) && /^[就便已]/.test(after) ? predicateOf(after) : null;
  return isPlainAct(after) || ADVERB.test(after) || (goesOn(after) && EVENT.test(after)) ? predicateOf(after) : null;
}

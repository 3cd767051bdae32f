import { anyOf } from "../reading.js";
import { ownerActs } from "./chinese-owner.js";
import { chainOf, EVENT, firstClause, goesOn, MOMENT, VERBS, type Ruling, words } from "./chinese-scene.js";

const afterAdverbs = (list: string): RegExp =>
  new RegExp(`^(?:[也都却就还便又虽既早已经确实的终究毕竟]|果然|真的|再也|永远){0,4}?${anyOf(list)}`);

/** A death, or a noun that the name only qualifies. Nothing later in the sentence makes an act of these. */
const NO_DOER = afterAdverbs(`
  的 之 所(?!幸) 者 乃 即是 [二两三]个?字 一[死生门族脉案事] 一家(?!一家) [^，]*之处$ 其人 此人
  时(?!不时|而) 死(?!死|活|命|盯|咬|撑|皮) 亡 殁 卒 薨 崩 逝 故(?![意作]) 丧(?!气|着) 殒 陨落 殉 新[亡丧] 身[死亡故] 去世 过世 离世 辞世 病[死逝故] 战死 阵亡 遇[害难] 出事 牺牲 停止了?(?:呼吸|心跳) [排列]在.{0,4}[行列页位名] 自[尽刎杀] 归[天西] 咽气 断气 [惨冤枉]死
  说得(?:对|没错|不错) 闭了?眼$ 遭 为.{1,5}所 下葬 出殡 入[土殓] 安[葬息] 长眠 埋(?![头怨着下首]) 葬 静静地?躺 不在(?![意乎]) 没了$ 走后 走了.{1,4}[年月天] 离[开去].{0,5}[年月后] 回不来
  若(?!有所|无其) 如果 要是 倘 在天 泉下 九泉 遗(?!憾) 尸 坟 墓 灵(?![机巧活]) 牌位 棺 骨灰 首级 头[七颅] 忌日 祠 庙 神[位像主] 画像 木像 名[字下] 旧 余[党部孽] 部[下将曲] 麾下 帐下 门[下人生] 后[人事代] 显[圣灵] 家(?!也|都) 府 宅 军(?![装帽靴礼]) 兵(?!分)
  [长次幼少养嫡]?子 女儿 儿子 [妻妾弟兄侄孙父母] 夫[人妇妻] 族 留给 传[下给]`);
/** What a person is like, or would do, is said of the dead too. Only a turn to this very day puts them in the scene. */
const HABIT = afterAdverbs(`
  曾 总[是爱说会把要在] 常 向来 一向 素 平[日时生素] 从[不来] 最(?![先后终]) 会(?![意心过]) 应该 一定 肯定 大概 想必 不可能 每 喜欢 爱 是个`);
const TODAY = new RegExp(
  `，(?:[他她]|[可但])?${anyOf("这会儿 此[刻时] 这一?[回次时] 今[天日晚] 只[好得] [连赶急]?忙 赶紧 索性 当即 随即 顿时 又.{0,4}了 .{0,2}一声 [翻起转]身 [抬低回扭点摇][起过了]?头 伸手")}(?![他她])|[，：]❞`,
);
/** These open a remark on the dead as readily as a scene, so the rest of the sentence decides. */
const UNDECIDED = afterAdverbs(`
  等(?![了着在得到他她不]) 是(?!(?:最后|第|头)一个|.着.的|不肯|不[说听理]) 系(?![好上紧着了]) 不是 并非 这(?:[个人辈两三]|一(?![拳掌刀剑脚下声笑问嗓回次])) 那[个人张双句些件把] 一[走去](?![进出近到过神])
  身后(?!跟) 手下 被 躺(?!在.{0,4}[椅炕发]上) 没了 走了$ 走得(?![很飞极]?[快慢稳]) 不会 不能 没来得及 没能 未能 再没 再不 本[该是来应] 以为 有(?![些点气意心条模说办主本经眼]|一[搭下句]) 留下(?!来)`);
export const isSpokenOf = (after: string): boolean => [NO_DOER, HABIT, UNDECIDED].some((it) => it.test(after));

const VERB = new RegExp(`[${VERBS}了着把将地]`);
/** 种的树, 留下的剑, 教她的曲子, and any 的那…: the name is inside a description of something else. */
const DESCRIBES = new RegExp(
  `^(?:[^了着把将的]{0,7}(?:[${VERBS}种栽用住教留赠造建酿织绣刻制传爱欢藏养欠定讲编配办修下][下来好成出上]?|过|[给教送欠][^的]{1,3})的|[^了着把将的起开出住过向进]{1,7}的[那这]|[和与跟同][^的了着]{1,3}的)`,
);
/** 接过她递来的茶: the first verb is complete, so the description is of its object. */
const TAKES_OBJECT = new RegExp(
  `^[^的]{0,5}(?:(?![说教写做带])[${VERBS}][过起开住向完掉出下上进回到紧](?![来去]的|[来去]?给)[^的]{2,}|[从往朝冲对][^的]{1,5})的`,
);
/** 说过 and 教过 look back, where 接过 and 转过 are movements. */
const LOOKS_BACK =
  /^.{0,4}[说讲教提救答应诺诉咐嘱见有住用爱写做唱]过(?![早午晚]?[饭膳茶])|过(?:很多|好几|无数|许多)|^教会|[之以]前$/;
/** 被呛得直咳, 被她逗笑了: what befalls only the living. */
const REACTS = /^被.{0,8}(?:[呛吓逗气烫噎问看说冻晃吵惊绊盯骂挤灌淋][得了笑乐住醒])/;

/** To hold back is a choice, which the dead do not have. */
const DECLINES = /[接理敢肯愿吭搭躲拦客追解反否]|[抬回]头|[作做]声|说话|以为然|耐烦|信|服/;

const WHEN = /(?:(?<![小按准及同多一暂临顿])时|时候|的工夫|的当[口儿]|之际)$/;
/** Comings, goings and gestures date a moment of a scene, where 教书的时候 dates a part of a life. */
const DATES_A_MOMENT = words(
  "进[门来屋去] [回出过下上]来 赶[到来回] 到[家达] 醒 推 开[口门] 说[这完到话] [抬低回转][起过]?[头身] 起身 [路经]过 [下上][车楼马船] 找到 [端递接放]",
);
const ANOTHER_AGE = /总|常|还[很小是没不只]|[岁年]|最后|第一次|从[不来]|每/;

/** A predicate that needs no help from its place in the sentence. */
const PLAIN_ACT = new RegExp(
  `^(?:[正便就才还也又却已都竟]|已经|一直|忽然|突然){0,2}(?:在.{0,6}[${VERBS}]|[把将朝冲]|.{1,5}地[${VERBS}]|.{0,3}[${VERBS}][了着得起]|[${VERBS}].了|[${VERBS}][下住开上出]|[${VERBS}]{2}.)`,
);
function verdictOnRemark(clause: string, after: string): Ruling {
  if (/[死杀害葬棺尸]|白布|门板/.test(after)) return null;
  if (HABIT.test(clause)) return TODAY.test(after) ? "blocker" : null;
  // What is carried or laid out is not thereby alive.
  if (/^.?被[^，]*[抬埋捞运]/.test(clause)) return null;
  const isOwn = !clause.startsWith("被") && MOMENT.test(clause) && !clause.includes("的");
  const isSequence = chainOf(after).some(
    (one) => (/^[便就才又]/.test(one) && /[^不]{2}了[^的]/.test(one)) || /^[气急吓乐疼]得/.test(one),
  );
  return isOwn || isSequence || goesOn(after) || TODAY.test(after) ? "blocker" : null;
}

/** Whether `after` tells of something that the name before it does, given that the name is a subject. */
export function predicateOf(after: string): Ruling {
  if (ownerActs(after) || REACTS.test(after)) return "blocker";
  const told = after
    .replace(/^[呢啊嘛]，/, "")
    .replace(/^，(?:连同|还有|以及|[这那][个位]|一[身袭脸手])[^，]{1,16}，/, "")
    .replace(/^(?:[和与跟同、][^，的、]{2,3}){1,2}(?=一[起同道前]|并肩|[两二三几]人)/, "")
    .replace(new RegExp(`^(?:、[^，的、]{2,3}){1,3}?(?:[和与跟同][^，的、]{2,3})?(?=.?[${VERBS}围都正])`), "");
  const [clause = ""] = firstClause(told).split("、", 1);
  if (!clause) return /^[：:]?❞/.test(after) ? "blocker" : null;
  if (NO_DOER.test(clause)) return null;
  if (/^[说问]的.{0,5}是[：，]?❞/.test(told) && !/最后/.test(clause)) return "blocker";
  if (WHEN.test(clause) && !HABIT.test(clause)) {
    if (ANOTHER_AGE.test(told)) return null;
    return DATES_A_MOMENT.test(clause) || /^[^，]*，[^，]{0,4}正/.test(told) || goesOn(told) ? "blocker" : null;
  }
  if (LOOKS_BACK.test(clause))
    return chainOf(told).some((one) => MOMENT.test(one) && EVENT.test(one)) ? "blocker" : null;
  if (DESCRIBES.test(clause) && !TAKES_OBJECT.test(clause))
    return MOMENT.test(clause.split("的", 1)[0] ?? "") ||
      /^[^的]*似的/.test(clause) ||
      (/^[和与跟同]/.test(clause) && MOMENT.test(clause))
      ? "blocker"
      : null;
  if (HABIT.test(clause) || UNDECIDED.test(clause)) return verdictOnRemark(clause, told);
  // Not to answer, move or come back is just what is said of the dead.
  if (/^(?:再也|也|却)?(?:没有?|不|未)[^地]{0,4}$/.test(clause) && !/[，,].{2}|❞/.test(after))
    return DECLINES.test(clause) ? "blocker" : "warning";
  const isShortAct = /^(?:沉[默吟]|颔首|无[奈语]|大[怒喜惊]|默然|[同满]意|想$|很|越)/.test(clause) || goesOn(told);
  return VERB.test(clause) || /❞/.test(after) || clause.length >= 4 || isShortAct ? "blocker" : "warning";
}

/** Whether the words can only be a predicate, whatever stands ahead of the name. */
export function isPlainAct(after: string): boolean {
  return PLAIN_ACT.test(after) || MOMENT.test(firstClause(after).split("的", 1)[0] ?? "");
}

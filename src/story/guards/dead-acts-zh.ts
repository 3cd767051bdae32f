import type { GuardFinding } from "./guard.js";
import { anyOf, type Setting } from "./reading.js";
import { simplified } from "./simplified.js";

const words = (list: string): RegExp => new RegExp(anyOf(list));

/** Ahead of the name or in its clause, these put the sentence outside the story's present. */
const ELSEWHEN = words(`
  生前 在世 在日 在时 活着 临终 临死 临去 死前 弥留 当年 那年 那时 当时 当初 从前 以前 早年 昔 (?<![像和跟同如比])(?:往日|往年|往常|以往) 先前 旧日 去年 前年
  小时候 儿时 幼时 年轻时 曾经 [年月天日]之?前 那[天日夜晚] 在(?:信|日记|遗书)[中里上]写 梦 记忆 回忆 幻觉 幻象 脑海`);
/** Ahead of the name, these make what follows a memory, a supposition or a record. */
const FRAMES = words(`
  想起 记得 记起 忆起 回想 想象 怀念 思念 恍惚 依稀 如果 要是 假如 假使 倘 要不是 换[作做了] 但愿
  照片 相片 遗像 画像 画[中里上] 录像 录音 视频 信[中里上] 日记 遗[书言嘱] 传说 据说 相传 魂 显圣 显灵 诗[曰云] 后人 ^初， ^原来 浮现`);
/** These reach no further than their own clause, or the next if they end theirs. */
const SUPPOSES = new RegExp(
  `${anyOf("(?<!没)想到 仿佛 好像 似乎 宛如 若 以为 希望 听说 原来")}(?:[^，]*|[^，]{0,3}[见到]，|，)$`,
);
const DEATH = words(
  "遗体 棺 灵柩 [坟墓][里中] 葬 祭 已死 死[了后去于] 去世 过世 既[死亡没] 身亡 殁 阵亡 遇害 魂 [元一二三四五六七八九十\\d]年[春夏秋冬]?，",
);
const DIES = words("死[了后去于]$ 而[死亡] 去世 过世 身亡 阵亡 遇害 咽了?气 断了?气 [棺坟墓][材木]?[里中] 魂");
const REVERIE = words(
  "想起 记得 记起 忆起 回想 回忆 记忆 梦 恍惚 幻[觉象] 当年 那年 那时 从前 小时候 生前 年前 魂 显圣 照片 录[像音]",
);

/** What may stand between the start of a clause and its subject. */
const LEAD_IN = new RegExp(
  `^[但可而]?${anyOf(`
    [只但却忽就便正]?[见听]得? 却说 且说 于是 然后 随[后即] 接着 紧接着 忽然 突然 [这此]时候? 此刻 这会儿 不料 谁知 哪知 没想到 [但可]是? 而 然而
    倒是 还是 只有 唯有 就?连 结果 最后 终于 原本 那 这 当下 少顷 须臾 片刻 半晌 一?[次翌今]日 第.[天日] [这那下]一[回次下刻秒] 整[个整].{1,3} 今[天晚早夜] 当[晚夜天] 清晨 一?大?早 傍晚 黄昏 入?夜里? 半夜
    .{1,8}(?:时分?|时候|[之以]?后|之际|间) .{0,4}[边旁头外里口前上后中面处侧]的? .{1,14}的 .{0,10}[看望瞧撞听瞥碰遇][见到] .{0,6}[看望]着 .{0,6}(?:[里中]|就)数 直到 等到? 待 趁 .{0,8}发现 .{0,10}[就却又便]?被`)}{0,2}$`,
);
const LONGEST_LEAD_IN = 18;
const OBJECT_OF = /(?:[对向给替为把将跟和与同朝往从比像]|关于|[死故去逝亡世].{0,3}的|[棺坟墓地]\S{0,3}的|那个|这个)$/;

/** What follows a name that is spoken of, and does nothing. */
const SPOKEN_OF = new RegExp(
  `^(?:[也都却就还便又虽既早已经确实的终究毕竟]|果然|真的|再也|永远){0,4}?${anyOf(`
    的 之 所 等(?![了着在得到他她不]) 者 是(?!(?:最后|第|头)一个|.着.的) 乃 系 即是 不是 并非 这[个人一辈两三] 那[个人张双句些件把] [二两三]个?字 一[死生走去家门族脉案事] 其人 此人
    时 死(?!死) 亡 殁 卒 薨 崩 逝 故(?![意作]) 丧 殒 陨落 殉 新[亡丧] 身[死亡故后] 去世 过世 离世 辞世 病[死逝故] 战死 阵亡 遇[害难] 出事 牺牲 自[尽刎杀] 归[天西] 咽气 断气 [惨冤枉]死
    被 遭 为.{1,5}所 下葬 入[土殓] 安[葬息] 长眠 [埋葬] 躺 静静地?躺 不在 没了 走[了后]$ 走后 走了.{1,4}[年月天] 走得 离[开去].{0,5}[年月后] 回不来 不会 不能 不可能 没能 未能 再没 再不
    曾 若(?!有所|无其) 如果 要是 倘 会(?![意心]) 本[该是来应] 应该 一定 肯定 大概 想必 总[是爱说] 常 以为 向来 一向 素 平[日时生素] 从[不来] 最(?![先后终]) 有(?![些点气意条模说]) 在天 泉下 九泉
    遗(?!憾) 尸 坟 墓 灵(?![机巧活]) 牌位 棺 骨灰 首级 头[七颅] 忌日 祠 庙 神[位像主] 画像 木像 名[字下] 旧 部[下将曲] 手下 麾下 帐下 门[下人生] 后[人事代] 显[圣灵] 家 府 宅 军 兵 故[居人]
    [长次幼少养嫡]?子 女儿 儿子 [妻妾弟兄侄孙父母] 夫[人妇妻] 族 留(?:下(?!来)|给) 传[下给]`)}`,
);
const VERBS =
  "说道曰问答喊叫笑哭叹骂喝吼唤念唱应走跑奔冲追赶退进出入回来去过起站坐立蹲跪趴靠倚跳跃翻爬转迈踏跨踱闯骑飞扑闪躲停到" +
  "拿取抓握提拎端捧抱扛背挑推拉拽扯拖抬举放搁摆扔丢抛甩递接送交拍敲打击砍劈刺挥拔抽掏摸擦抹揉捏按扶撑掀揭拨拂拧挽搂指伸收拾捡搬挂插拦挡拱摇点抖掂捻掰撕拆折挪撩披掸探" +
  "看望瞧盯瞪瞥瞅扫听闻吃咬嚼吞咽吐吹抿尝饮斟倒煮烧洗切写画读数算开关锁解系穿脱戴换卷铺添盛皱眯眨睁闭低仰俯弯侧咳哼啐踢踩蹬领带引率令命催勒纵挺拜磨缝补做买卖找寻";
const VERB = new RegExp(`[${VERBS}了着把将地]`);
/** 种的树, 留下的剑, 教她的曲子, and any 的那…: the name is inside a description of something else. */
const DESCRIBES = new RegExp(
  `^(?:[^了着把将的]{0,7}(?:[${VERBS}种栽用住教留赠造建酿织绣刻制传爱欢藏养欠定讲编配][下来好成出上]?|过|[给教送欠][^的]{1,3})的|[^了着把将的起开出住过向进]{1,7}的[那这])`,
);
/** 接过她递来的茶: the first verb is complete, so the description is of its object. */
const TAKES_OBJECT = new RegExp(`^[^的]{0,4}(?![说教写做带])[${VERBS}][过起开住向完掉][^的]{2,}的`);
/** A predicate that needs no help from its place in the sentence. */
const PLAIN_ACT = new RegExp(
  `^(?:[正便就才还也又却已都竟]|已经|一直|忽然|突然){0,2}(?:在.{0,6}[${VERBS}]|[把将朝冲]|.{1,5}地[${VERBS}]|.{0,3}[${VERBS}][了着得起]|[${VERBS}].了|[${VERBS}][下住开上出]|[${VERBS}]{2}.)`,
);
/** What befalls only the living: 被呛得直咳, 被她逗笑了. */
const REACTS = /^被.{0,8}(?:[呛吓逗气烫噎问看说冻晃吵惊绊][得了笑乐住醒])/;
const LIVING_PART = new RegExp(
  `^的${anyOf("声音 嗓[音门子] 笑[声容] 咳嗽声? 脚步声? 身[影形] [左右双]?手[指掌]? 指[尖节] 拳头 目光 视线 眼[神睛眶皮] 瞳孔 眉[头毛] 嘴[角唇] 喉结 肩膀? 脸色? 神[色情] 表情 语气 呼吸 动作 心(?:跳|头)? 肚子 耳[根朵]")}(?:忽然|突然|猛地|微微|骤然|渐渐|顿时|终于|不由|缓缓|轻轻|又|一){0,2}(?!.{0,4}(?:耳|心|脑|眼前|回[响荡]|冰|凉|冷|僵|闭|永远|再也|已))[从自在响传搭落沉变紧红亮缩顿颤动垂滚涨${VERBS}]`,
);
/** 放沈砚进了内院, 叫沈砚打断了. */
const BIDDEN = /(?:[叫让放请催扶邀唤]|招呼|示意|吩咐|轮到)$/;
const AT_PEACE = /^.{0,4}(?:安[息心]|瞑目|失望|白[死白]|放心|入土|走得|活|回来|知道|看[见到看]|蒙|背)/;
/** A verb that ends the words before a name has the name for its object. */
const GOVERNS = new RegExp(
  `[${VERBS}了着于为是有无似如若及以因自由在杀害斩救葬祭悼封赠谥立欠怨恨爱想忆梦怕学敬负失除擒诛破败降投事随效即乃称名谢辞害死灭亡伐攻]$`,
);
const HEARD = { head: /(?:传来|响起|传出)了?$/, after: /^的.{0,5}[声音]/ };
/** 走在最前头的是沈砚. */
const SINGLED_OUT =
  /(?:走在|进来|进门|开门|开口|说话|答话|应门|出声|站|坐|来|领头|带头|为首|打头|动手|赶车|掌[勺舵]|出来|赶到)[^的]{0,5}的人?[正竟却]?是$/;

type Verdict = GuardFinding["severity"] | null;

function predicateOf(after: string): Verdict {
  if (LIVING_PART.test(after) || REACTS.test(after)) return "blocker";
  const [clause = ""] = after
    .replace(/^，(?:连同|还有|以及|[这那][个位])[^，]{1,16}，/, "")
    .replace(/^(?:[和与跟同、][^，的、]{2,3}){1,2}(?=一[起同道前]|并肩|[两二三几]人)/, "")
    .split(/[，,；;：:、—…❞]/, 1);
  if (!clause) return /^[：:]?❞/.test(after) ? "blocker" : null;
  if (SPOKEN_OF.test(clause) || (DESCRIBES.test(clause) && !TAKES_OBJECT.test(clause))) return null;
  // 说过 and 教过 look back, where 接过 and 转过 are movements.
  if (/^.{0,4}[说讲教提救答应诺诉咐嘱见有住用爱写做]过|(?:时|时候|[之以]前)$/.test(clause)) return null;
  // Not to answer, move or come back is just what is said of the dead.
  if (/^(?:再也|也|却)?(?:没有?|不|未)[^地]{0,4}$/.test(clause) && !/[，,].{2}|❞/.test(after)) return "warning";
  return VERB.test(clause) || /❞/.test(after) || clause.length >= 4 ? "blocker" : "warning";
}

/** Verse tells of any time at all. It is known by a run of lines of one length, five or seven characters. */
function isVerse({ before, after, lead }: Setting): boolean {
  const [behind, ahead] = [(lead + before).split(/[，。；！？]/), after.split(/[，。；！？]/)];
  const others = [...behind.slice(-4, -1), ...ahead.slice(1, 3)].map((line) => line.length);
  return [5, 7].some((size) => others.length >= 3 && others.every((length) => length === size));
}

function roleOf(before: string, after: string): Verdict {
  const head = before.split(/[，,；;：:—…❞\s]/).at(-1) ?? "";
  if (HEARD.head.test(head) && HEARD.after.test(after)) return /耳|心/.test(head) ? null : "blocker";
  if (SINGLED_OUT.test(head) && /^(?:[，,]|$)/.test(after)) return "blocker";
  if (/^(?:[正竟却]|原来)?是$/.test(head) && /^，(?:[把正]|手[里上])/.test(after)) return "blocker";
  if (BIDDEN.test(head)) return PLAIN_ACT.test(after) && !AT_PEACE.test(after) ? predicateOf(after) : null;
  const isPartner =
    /^[^，的]{1,5}[和与跟同]$/.test(head) && /^(?:一[起同道前]|并肩|[两二]人|俩|对视|同时|各自?|都)/.test(after);
  if (!isPartner && OBJECT_OF.test(head)) return null;
  // After an opening that is not known, the name is still the subject if nothing governs it and an act plainly follows.
  const isOpened = isPartner || (head.length <= LONGEST_LEAD_IN && LEAD_IN.test(head));
  if (!isOpened && (GOVERNS.test(head) || !PLAIN_ACT.test(after))) return null;
  // 被沈砚救下 may be of any time, but 被沈砚一把拉住 is a moment's act.
  if (head.endsWith("被") && !/^(?:一[把脚拳掌下]|伸手|抬手|死死|猛地|[拦叫喊按拉拽扯挡])/.test(after)) return null;
  return predicateOf(after);
}

/** Whether the person named between `before` and `after` acts in the story's present. */
export function actsZh(setting: Setting): Verdict {
  const [before, after, lead] = [simplified(setting.before), simplified(setting.after), simplified(setting.lead)];
  const verdict = roleOf(before, after);
  const [clause = ""] = after.split(/[，,；;❞]/, 1);
  // What the subject recalls or speaks of may lie in the past, while the recalling does not.
  const [own = ""] = clause.split(/[想说提讲问记]起/, 1);
  if (!verdict || isVerse(setting) || FRAMES.test(before) || SUPPOSES.test(before)) return null;
  if (ELSEWHEN.test(before) || ELSEWHEN.test(own)) return null;
  return DEATH.test(before) || DIES.test(after) || REVERIE.test(lead.slice(-60)) ? "warning" : verdict;
}

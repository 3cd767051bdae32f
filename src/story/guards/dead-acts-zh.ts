import type { GuardFinding } from "./guard.js";
import { anyOf, type Setting } from "./reading.js";
import { simplified } from "./simplified.js";

const words = (list: string): RegExp => new RegExp(anyOf(list));

/** Ahead of the name or in its clause, these put the sentence outside the story's present. */
const ELSEWHEN = words(`
  生前 在世 在日 在时 活着 临终 临死 临去 死前 弥留 当年 那年 那时 当时 当初 从前(?![门面头排院厅台方后]) 以前 早年 昔 (?<![像和跟同如比])(?:往日|往年|往常|以往) 先前 旧日 去年 前年
  小时候 儿时 幼时 年轻时 曾经 [年月天日]之?前 那[天日夜晚] 那个[春夏秋冬][天季] 在(?:信|日记|遗书)[中里上]写 梦(?![中里]?惊?醒) 记忆 回忆 幻觉 幻象 脑海`);
/** Ahead of the name, these make what follows a memory, a supposition or a record. */
const FRAMES = words(`
  想起 记得 记起 忆起 回想 想象 怀念 思念 恍惚 依稀 如果 要是 假如 假使 倘 要不是 换[作做了] 但愿
  墙上的$ [镜相]框 照片 相片 遗像 画像 画[中里上] 录像 录音 语音 留言 磁带 报告 档案 卷宗 讣告 碑[上文] [书志谱史][上里]?记?载 视频 信[中里上] 日记 遗[书言嘱] 传说 据说 相传 魂 显圣 显灵 诗[曰云] 后人 ^初， ^原来 浮现`);
/** These reach no further than their own clause, or the next if they end theirs. */
const SUPPOSES = new RegExp(
  `${anyOf("(?<!没)想到 仿佛 好像 似乎 宛如 若 以为 希望 听说 原来")}(?:[^，]*|[^，]{0,3}[见到]，|，)$`,
);
const DEATH = words(
  "遗体 棺 灵柩 [坟墓][里中] 葬 祭 已死 死[了后去于] 去世 过世 既[死亡没] 身亡 殁 阵亡 遇害 魂 [元一二三四五六七八九十\\d]年[春夏秋冬]?，",
);
const DIES = words(
  "死[了后去于]$ 而[死亡] 去世 过世 身亡 阵亡 遇害 咽了?气 断了?气 (?:没了|没有了|停止了)(?:气息|呼吸|心跳) 血泊 [沉葬][进入在]了?[海江河湖]底 把命 [丢送丧]了性?命 再也?没有?(?:醒|起来|回来|睁) 归天 [棺坟墓][材木]?[里中] 魂",
);
const REVERIE = words(
  "想起 记得 记起 忆起 回想 回忆 记忆 梦 恍惚 幻[觉象] 当年 那年 那时 从前 小时候 生前 年前 魂 显圣 鬼 照片 录[像音]",
);

/** What may stand between the start of a clause and its subject. */
const LEAD_IN = new RegExp(
  `^[但可而]?${anyOf(`
    [只但却忽就便正]?[见听]得? 却说 且说 于是 然后 随[后即] 接着 紧接着 忽然 突然 [这此]时候? 此刻 这会儿 不料 谁知 哪知 没想到 [但可]是? 而 然而
    倒是 还是 多亏 幸[亏好而] 好在 偏偏? 反倒是? 到底 果然 只剩下? 因为 所以 虽然 尽管 一旁 只有 唯有 就?连 结果 最后 终于 原本 那 这 当下 少顷 须臾 片刻 半晌 一?[次翌今]日 第.[天日] [这那下]一[回次下刻秒] 整[个整].{1,3} 今[天晚早夜] 当[晚夜天] 清晨 一?大?早 傍晚 黄昏 入?夜里? 半夜
    .{1,8}(?:时分?|时候|[之以]?后|之际|间) .{0,4}[边旁头外里口前上后中面处侧]的? .{1,14}的 .{0,10}[看望瞧撞听瞥碰遇][见到] .{0,6}[看望]着 .{0,6}(?:[里中]|就)数 直到 等到? 待 趁 .{0,8}发现 .{0,10}[就却又便]?被`)}{0,2}$`,
);
const LONGEST_LEAD_IN = 18;
const OBJECT_OF = /(?:[对向给替为把将跟和与同朝往从比像]|关于|[死故去逝亡世].{0,3}的|[棺坟墓地]\S{0,3}的|那个|这个)$/;

/** What follows a name that is spoken of, and does nothing. */
const SPOKEN_OF = new RegExp(
  `^(?:[也都却就还便又虽既早已经确实的终究毕竟]|果然|真的|再也|永远){0,4}?${anyOf(`
    的 之 所 等(?![了着在得到他她不]) 者 是(?!(?:最后|第|头)一个|.着.的) 乃 系 即是 不是 并非 这(?:[个人辈两三]|一(?![拳掌刀剑脚下声笑问嗓回次])) 那[个人张双句些件把] [二两三]个?字 一[死生走去家门族脉案事](?![进出近到过]) 其人 此人
    时(?!不时|而) 死(?!死|活|命|盯|咬|撑) 亡 殁 卒 薨 崩 逝 故(?![意作]) 丧(?!气|着) 殒 陨落 殉 新[亡丧] 身[死亡故后] 去世 过世 离世 辞世 病[死逝故] 战死 阵亡 遇[害难] 出事 牺牲 停止了?(?:呼吸|心跳) [排列]在.{0,4}[行列页位名] 自[尽刎杀] 归[天西] 咽气 断气 [惨冤枉]死
    被 遭 为.{1,5}所 下葬 入[土殓] 安[葬息] 长眠 埋(?![头怨着下首]) 葬 躺(?!在.{0,4}[椅炕发]上) 静静地?躺 不在 没了 走[了后]$ 走后 走了.{1,4}[年月天] 走得(?![很飞极]?[快慢稳]) 离[开去].{0,5}[年月后] 回不来 不会 不能 不可能 没能 未能 再没 再不
    曾 若(?!有所|无其) 如果 要是 倘 会(?![意心]) 本[该是来应] 应该 一定 肯定 大概 想必 总[是爱说] 常 以为 向来 一向 素 平[日时生素] 从[不来] 最(?![先后终]) 有(?![些点气意条模说]) 在天 泉下 九泉
    遗(?!憾) 尸 坟 墓 灵(?![机巧活]) 牌位 棺 骨灰 首级 头[七颅] 忌日 祠 庙 神[位像主] 画像 木像 名[字下] 旧 余[党部孽] 部[下将曲] 手下 麾下 帐下 门[下人生] 后[人事代] 显[圣灵] 家(?!也|都) 府 宅 军 兵(?!分) 故[居人]
    [长次幼少养嫡]?子 女儿 儿子 [妻妾弟兄侄孙父母] 夫[人妇妻] 族 留(?:下(?!来)|给) 传[下给]`)}`,
);
const VERBS =
  "说道曰问扒蹚嚷嘀嘟呵吆喘舔嗅搓捶捂拢扣拈捞舀夹剥削扇甩晃耸撇努抄攥揣掐戳凑挤钻溜绕迎躬答喊叫笑哭叹骂喝吼唤念唱应走跑奔冲追赶退进出入回来去过起站坐立蹲跪趴靠倚跳跃翻爬转迈踏跨踱闯骑飞扑闪躲停到" +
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
/** An adverb follows a subject, and hardly ever an object. */
const ADVERB = /^(?:[就便才正又却竟]|已经|忽然|突然|终于|立刻|[连急]忙|一[边直把]|还在)/;
/** What befalls only the living: 被呛得直咳, 被她逗笑了. */
const REACTS = /^被.{0,8}(?:[呛吓逗气烫噎问看说冻晃吵惊绊][得了笑乐住醒])/;
const LIVING_PART = new RegExp(
  `^的${anyOf("声音 嗓[音门子] 笑[声容] 咳嗽声? 脚步声? 身[影形] [左右双]?手[指掌]? 指[尖节] 拳头 目光 视线 眼[神睛眶皮] 瞳孔 眉[头毛] 嘴[角唇] 喉结 肩膀? 脸色? 神[色情] 表情 语气 呼吸 动作 心(?:跳|头)? 肚子 耳[根朵] 话(?=[渐越多也还没音]) 鼻[子尖] 额[头角] 后?背(?!影) 脚 腿 膝盖 胳膊 下巴 胸口 太阳穴 身[子体] 头 嗓 筷子 笔尖 [刀剑枪][尖锋]")}(?:忽然|突然|猛地|微微|骤然|渐渐|不自觉地|一下子|立刻|慢慢|顿时|终于|不由|缓缓|轻轻|又|一){0,2}(?!.{0,4}(?:耳|心|脑|眼前|回[响荡]|冰|凉|冷|僵|闭|永远|再也|已))[多白音从自在响传搭落沉变紧红亮缩顿颤动垂滚涨${VERBS}]`,
);
/** 放沈砚进了内院, 叫沈砚打断了. */
const BIDDEN = /(?:[叫让放请催扶邀唤]|招呼|示意|吩咐|轮到|推举|打发|[跟陪拉领带随]着)$/;
const SENT = /^(?:[去来进出上下穿走往]|给.[了住])[^，的]+(?:，|$)/;
const AT_PEACE = /^.{0,4}(?:安[息心]|瞑目|失望|白[死白]|放心|入土|走得|活|回来|知道|看[见到看]|蒙|背)/;
/** A verb that ends the words before a name has the name for its object. */
const GOVERNS = new RegExp(
  `[${VERBS}了着于为是有无似如若及以因自由在杀害斩救葬祭悼封赠谥立欠怨恨爱想忆梦怕学敬负失除擒诛破败降投事随效即乃称名父谢辞害死灭亡伐攻]$`,
);
const HEARD = { head: /(?:传来|响起|传出)了?$/, after: /^的.{0,5}[声音]/ };
/** 最后上船的是沈砚 singles out a doer, unless it is a feeling, a likeness, a text or a death that points to them. */
const SINGLED_OUT = /的(?:人|那个|那位)?[正竟却就]?然?是$|(?:来人|来者|为首|当先|迎面).{0,4}[正竟却]是$/;
const POINTED_AT =
  /[想念爱恨怕疼欠敬服像似指说写刻画绣供祭拜埋葬躺死杀害提问找等梦记忘救烧]的|不[起下住]|最[^后先前早]|[碑坟墓棺]|第一个字/;
/** 门是沈砚开的 may be of any time, so it takes an act of the moment. */
const CLEFT_ACT =
  /^(?:[来去先]?(?:开|接|应|端|递|倒|拦|扶|叫醒|打断|打破).{0,3}的|刚刚?[发打送端递]|.{0,6}[进出回过上]来了|[在正])/;
/** 门口站着沈砚, 后面跟着沈砚. */
const PRESENTED = /(?:[站坐蹲跟靠倚跪]着|[走闪转跳钻冲][进出下]来?)(?:的|了|一个人?)?$/;
/** An act told as a noun: 一声冷笑, 在沈砚的搀扶下. */
const DEED =
  /^的(?:一声.{1,3}(?:，|$)|(?:搀扶|带领|陪同|催促|注视|指挥|示意|护送|追问)下|(?:语气|口气|声音|眼神?|目光)[里中](?:[带透闪满]))/;
/** Only the living meet a look, or hold out a hand to be taken. */
const MET = {
  head: /(?:[撞对迎碰]上|迎着|避开|躲[开过]|挣[开脱]|甩开|拍开|接[过住]|察觉到?|感觉到)了?$/,
  after: /^(?:的.{0,4}(?:目光|视线|眼[神睛]|手(?![稿札书迹机表])|拳|一[刀剑掌])|[递伸投扔抛射刺]过?来)/,
};
/** A word that joins the name to another subject, and not to a verb such as 说 or 像 that wants a partner. */
const PARTNER = /^(?![^，]*[着了过到起得这那])[^，]{1,7}(?:[和与跟同]|、)$/;
const COMPARED = /^(?:一[样般模]|相[比似像识]|[长生]得|有关|无关|合葬|同[岁年乡窗门]|[^，]{0,6}的)/;
/** 想起母亲，沈砚鼻子一酸: a clause with no subject of its own belongs to the name that follows it. */
const OWN_THOUGHT =
  /^(?:一|每每?|忽然|猛然)?(?:[想记忆]起|[想念]到|回想|[看望盯捧拿握翻]着|[看听读翻][完到罢])[^，]{1,14}，$/;
/** 那天下午 carries a story forward as often as it looks back. */
const THAT_DAY = /^(?:到了)?那[天日](?:[上中下]午|[早晚]上|傍晚|夜里|清晨|黄昏)，?$/;

const TOGETHER = /^(?:一[起同道前人左]|并肩|[两二]人|俩|对视|同时|各自?|都|轮流|面对面)/;
/** 是沈砚，手里拎着灯. */
const STILL_THERE = /^，[他她]?(?:[把正]|手[里上]|[^，]{0,3}[拎提端扛背披抱喘]着)/;
const OF_A_MOMENT =
  /^(?:一[把脚拳掌下口眼声句]|[伸抬反劈]手|死死|猛地|狠狠|轻轻|从[身背]?后|[拦叫喊喝按拉拽扯挡推拖揪扣攥瞪拍踢踹拎捂堵逗抢夺撞绊]|打断|看得|盯得)/;

type Verdict = GuardFinding["severity"] | null;

/** What a person is like, or cannot do, is said of the dead too. What follows shows whether they are in the scene. */
const DISPOSITION =
  /^[也却还倒]?(?:不会|不能|没能|以为|曾|本|总|常|向来|一向|素|平|从[不来]|最|有|会|是个|被|躺|那[双张只]|这[个人]|.{1,6}(?:时|时候)$)/;
const IN_THE_SCENE = new RegExp(
  `，(?:[他她]|[可但])?${anyOf("这会儿 此[刻时] 这[回次时] 今[天日晚] 只[好得] [连赶急]?忙 赶紧 索性 当即 随即 顿时 又.{0,4}了 .{0,2}一声 [翻起转]身 [抬低回扭点摇][起过了]?头 伸手")}(?![他她])|[，：]❞`,
);
/** 沈砚的剑已经出鞘, 沈砚那双手正编着竹筐: a thing of theirs is in motion. */
const IN_MOTION = new RegExp(
  `^(?:的|那[双只把柄])(?![^，]{0,4}(?:[尸遗棺灵坟墓照像名死魂儿女妻父母弟兄妹姐徒友人们子娘爹]))[^，]{0,6}(?:[手眼刀剑枪拳鞭掌棍]正|(?:回答|答复|语气|口气|声音|话)[^，]{0,8}[：，]?❞|[刀剑枪拳鞭掌棍头](?:已经?|又|却|便|就)?(?:出鞘|[刺劈砍扫抵架砸挥到]))`,
);

function predicateOf(after: string): Verdict {
  if (LIVING_PART.test(after) || REACTS.test(after) || IN_MOTION.test(after)) return "blocker";
  const [clause = ""] = after
    .replace(/^，(?:连同|还有|以及|[这那][个位]|一[身袭脸手])[^，]{1,16}，/, "")
    .replace(/^(?:[和与跟同、][^，的、]{2,3}){1,2}(?=一[起同道前]|并肩|[两二三几]人)/, "")
    .split(/[，,；;：:、—…❞]/, 1);
  if (!clause) return /^[：:]?❞/.test(after) ? "blocker" : null;
  if (DISPOSITION.test(clause) && IN_THE_SCENE.test(after) && !/[死杀害葬棺尸]|一辈子|一生/.test(after))
    return "blocker";
  if (SPOKEN_OF.test(clause) || (DESCRIBES.test(clause) && !TAKES_OBJECT.test(clause))) return null;
  // 说过 and 教过 look back, where 接过 and 转过 are movements.
  if (/^.{0,4}[说讲教提救答应诺诉咐嘱见有住用爱写做]过|[之以]前$/.test(clause)) return null;
  if (/时候?$/.test(clause)) return /^[^，]*，[^，]{0,4}正/.test(after) ? "blocker" : null;
  // Not to answer, move or come back is just what is said of the dead.
  if (/^(?:再也|也|却)?(?:没有?|不|未)[^地]{0,4}$/.test(clause) && !/[，,].{2}|❞/.test(after)) return "warning";
  return VERB.test(clause) || /❞/.test(after) || clause.length >= 4 ? "blocker" : "warning";
}

/** In 她把碗递给沈砚，他接了过去 the name is an object, but of something done only to the living. */
const ADDRESSED = /(?:[递塞推抛扔]给|轮到|[看望转走]向|围着|[拍推捅瞪拉]了[拍推捅拉]?|问)$/;
const TAKES_TURN = /^(?:一[眼下把]|了)?，(?:[看听等]?[他她]|对方|后者)(?![们的])([^，]*)/;

/** Verse tells of any time at all. It is known by a run of lines of one length, five or seven characters. */
function isVerse({ before, after, lead }: Setting): boolean {
  const [behind, ahead] = [(lead + before).split(/[，。；！？]/), after.split(/[，。；！？]/)];
  const others = [...behind.slice(-4, -1), ...ahead.slice(1, 3)].map((line) => line.length);
  return [5, 7].some((size) => others.length >= 3 && others.every((length) => length === size));
}

/** What the words ahead of a name make of it when it is no subject: undefined if they leave that open. */
function asComplement(head: string, after: string): Verdict | undefined {
  const standsAlone = /^(?:[，,：—]|$)/.test(after);
  if (HEARD.head.test(head) && HEARD.after.test(after)) return /耳|心/.test(head) ? null : "blocker";
  if (MET.head.test(head) && MET.after.test(after)) return "blocker";
  if (standsAlone && SINGLED_OUT.test(head)) return POINTED_AT.test(head.replace(/[说问]话/, "")) ? null : "blocker";
  if (standsAlone && PRESENTED.test(head) && !/^[跟靠]|[他她就想要]跟|[全就只]靠/.test(head)) return "blocker";
  if (/^[^不像]{0,4}是$/.test(head) && (CLEFT_ACT.test(after) || STILL_THERE.test(after)))
    return SPOKEN_OF.test(after) ? null : "blocker";
  if (standsAlone && /^(?:[正竟却]|竟然|居然)是$/.test(head)) return "blocker";
  if (head === "是" && after === "") return "warning";
  if (DEED.test(after) && !/[想记学像起过]/.test(head)) return "blocker";
  if (/[挨吃中]了$/.test(head) && /^的?一[记拳掌脚刀剑棍鞭巴]/.test(after)) return "blocker";
  if (/(?<![自理缘来])由$/.test(head))
    return /^(?:亲自|来|主持|带[队路]|掌|领|驾|陪)[^，的]*(?:，|$)/.test(after) ? "blocker" : null;
  const [, response] = (ADDRESSED.test(head) && TAKES_TURN.exec(after)) || [];
  if (response && !/[静躺闭像似脸]/.test(response)) return predicateOf(response);
  if (BIDDEN.test(head))
    return (PLAIN_ACT.test(after) || SENT.test(after)) && !AT_PEACE.test(after) ? predicateOf(after) : null;
  // 被沈砚救下 may be of any time, but 被沈砚一把拉住 is a moment's act.
  if (head.endsWith("被")) return OF_A_MOMENT.test(after) ? predicateOf(after) : null;
  return undefined;
}

/** A name is the subject of what follows it, unless the words ahead of it govern it. */
function roleOf(before: string, after: string): Verdict {
  const head = before.split(/[，,；;：:—…❞\s]/).at(-1) ?? "";
  const complement = asComplement(head, after);
  if (complement !== undefined) return complement;
  if (PARTNER.test(head))
    return COMPARED.test(after) || (!PLAIN_ACT.test(after.replace(TOGETHER, "")) && !TOGETHER.test(after))
      ? null
      : predicateOf(after);
  if (OBJECT_OF.test(head)) return null;
  // A long description may part the subject from its verb with a comma.
  if (/.{4}的$/.test(head) && /^，(?:此[刻时]|这[时会]|[却竟正]|忽然|突然)/.test(after))
    return predicateOf(after.slice(1));
  if (head.length <= LONGEST_LEAD_IN && LEAD_IN.test(head)) return predicateOf(after);
  // In 门一开沈砚就进来了 the verb ahead of the name closes a clause of its own.
  if (GOVERNS.test(head))
    return /^(?:.{0,4}一.|.{1,4}[没未][^，]{1,2})$/.test(head) && /^[就便已]/.test(after) ? predicateOf(after) : null;
  const verdict = predicateOf(after);
  const isPlain = PLAIN_ACT.test(after) || ADVERB.test(after) || IN_THE_SCENE.test(after);
  return isPlain ? verdict : null;
}

/** Whether the person named between `before` and `after` acts in the story's present. */
export function actsZh(setting: Setting): Verdict {
  const [before, after, lead] = [simplified(setting.before), simplified(setting.after), simplified(setting.lead)];
  const verdict = roleOf(before, after);
  const isForward = THAT_DAY.test(before) && !/^[还也就本]|最后|再[也没]/.test(after);
  const frame =
    isForward || (OWN_THOUGHT.test(before) && !/[那当][年天日时]|那个.[天晚]|从前|以前|时候/.test(before))
      ? ""
      : before;
  const [clause = ""] = after.split(/[，,；;❞]/, 1);
  // What the subject recalls or speaks of may lie in the past, while the recalling does not.
  const [own = ""] = clause.split(/[想说提讲问记]起/, 1);
  if (!verdict || isVerse(setting) || FRAMES.test(frame) || SUPPOSES.test(frame)) return null;
  if (ELSEWHEN.test(frame) || ELSEWHEN.test(own)) return null;
  return DEATH.test(frame) || DIES.test(after) || REVERIE.test(lead.slice(-60)) ? "warning" : verdict;
}

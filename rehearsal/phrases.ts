import type { Language } from "../domain/text/language.js";

/** The stock that filler is made from. In a frame, N is a person, P a place, T a thing, W a time and V an act. */
export interface Phrases {
  people: string[];
  surnames: string[];
  givenNames: string[];
  places: string[];
  things: string[];
  times: string[];
  acts: string[];
  qualities: string[];
  ranks: string[];
  narration: string[];
  speech: string[];
  space: string;
  /** Characters of a typical field, as a share of its schema's ceiling. */
  fill: number;
  fullName(surname: string, given: string): string;
  title(quality: string, thing: string): string;
  placed(title: string, place: string): string;
  /** These find what a prompt asks for. */
  length: RegExp;
  wantedOutlines: RegExp;
  lastChapter: RegExp;
  threadToPay: RegExp;
  threadToPlant: RegExp;
  unplottedThreads: RegExp;
}

const split = (words: string): string[] => words.split("|");

export const PHRASES: Record<Language, Phrases> = {
  zh: {
    people: split("邱守田|阿禾|葛三娘|闵怀礼|佟小满|裴炳坤|宋腊梅|骆秋生|屠玉兰|温长庚|戚巧云|尤福海"),
    surnames: split("鲍|岑|丁|房|甘|霍|纪|孔|雷|毛|倪|潘|屈|任|邵|谭|万|奚|严|祝"),
    givenNames: split(
      "宝山|春桃|德贵|凤英|广才|荷生|金锁|来娣|茂林|念祖|培根|庆余|瑞芳|顺发|铁柱|望舒|喜妹|永年|招弟|子厚",
    ),
    places: split("渡口|后街|粮站|旧戏台|河堤|药铺|钟楼|柴房|南门外|茶棚|晒场|库房"),
    things: split("账本|铜钥匙|怀表|油灯|信封|竹篮|雨伞|算盘|木箱|船票|印章|棉袄|药罐|剪刀|门闩|收据"),
    times: split("天刚亮|晌午|雨停以后|掌灯时分|第二天一早|散集的时候|后半夜|过了三天"),
    acts: split("擦了两遍|翻过来看了看|搁回原处|揣进怀里|推到桌子当中|用布包好|掂了掂|递了过去|锁进抽屉|数了一遍"),
    qualities: split("旧|借来的|最后一只|没人认的|受潮的|第二把|压箱底的|迟到的"),
    ranks: split("学徒|伙计|师傅|掌柜|会首"),
    narration: split(
      "W，N到了P，把TV。|N在P站了一会儿，才把TV。|P没有别人，T还在老地方。|N没接话，把TV，又朝P那边望了望。|W，P传来消息，说T的事有人问起过。|从P回来的路上，N一直惦记着T。|N把TV，说好W再来。",
    ),
    speech: split(
      "“T是谁送到P的？”N问。|“W我在P等你。”N说，“带上T。”|“这事跟T不相干。”N说。|N说：“你先去P，T我来想办法。”",
    ),
    space: "",
    fill: 0.17,
    fullName: (surname, given) => surname + given,
    title: (quality, thing) => quality + thing,
    length: /约(\d+)字/g,
    placed: (title, place) => `${place}的${title}`,
    wantedOutlines: /不并章：(.+)/,
    lastChapter: /这是最后一章/,
    threadToPay: /^- \[(.+?)\] (?:已逾期|到期该收|本章该收)/gm,
    threadToPlant: /^- \[(.+?)\] (?:未埋|本章该埋)/gm,
    unplottedThreads: /还没人想过谜底：(.+?)。在 threads/,
  },
  en: {
    people: split(
      "Odile Marsh|Bram Tolliver|Hester Quill|Jory Penhale|Nan Corrigan|Walt Jessop|Greta Lund|Amos Fairley|Ruth Okoro|Cyril Dunmore|Tamsin Yeo|Perry Ashby",
    ),
    surnames: split(
      "Abbot|Birch|Cope|Dray|Eames|Frome|Gault|Hobb|Innes|Judd|Keel|Lowe|Mott|Noakes|Orr|Platt|Rudd|Stroud|Tuck|Wynn",
    ),
    givenNames: split(
      "Agnes|Basil|Clem|Dora|Edwin|Freda|Giles|Hilda|Jonah|Kit|Lottie|Milo|Nesta|Oswin|Prue|Rolf|Sybil|Tobit|Una|Vera",
    ),
    places: split(
      "ferry landing|back street|grain store|old theatre|sea wall|dispensary|clock tower|woodshed|south gate|tea stall|drying yard|customs house",
    ),
    things: split(
      "ledger|brass key|pocket watch|oil lamp|envelope|basket|umbrella|tide table|tin box|ticket|seal|overcoat|medicine jar|chisel|door bolt|receipt",
    ),
    times: split(
      "at first light|toward noon|after the rain|at dusk|the next morning|when the market closed|past midnight|three days later",
    ),
    acts: split(
      "wiped|turned over|put back|pocketed|pushed aside|wrapped up|weighed|handed over|locked away|looked for",
    ),
    qualities: split("Old|Borrowed|Last|Unclaimed|Damp|Second|Hidden|Late"),
    ranks: split("apprentice|journeyman|master|warden|provost"),
    narration: split(
      "N reached the P W and V the T.|N stood a while at the P, then V the T.|There was nobody at the P, and the T lay where it had been left.|Without answering, N V the T and looked toward the P.|Word came from the P W that someone had been asking about the T.|All the way back from the P, N thought about the T.|N V the T and promised to come again W.",
    ),
    speech: split(
      "“Who brought the T to the P?” N asked.|“Meet me at the P W,” N said. “Bring the T.”|“This has nothing to do with the T,” N said.|N said, “You go to the P, and leave the T to me.”",
    ),
    space: " ",
    fill: 0.5,
    fullName: (surname, given) => `${given} ${surname}`,
    title: (quality, thing) => `The ${quality} ${thing.replace(/\b\w/g, (letter) => letter.toUpperCase())}`,
    length: /about (\d+) (?:more )?words/g,
    placed: (title, place) => `${title} at the ${place}`,
    wantedOutlines: /none skipped or merged: (.+)/,
    lastChapter: /It ends the book/,
    threadToPay: /^- \[(.+?)\] (?:overdue|due now|meant to be paid off here)/gm,
    threadToPlant: /^- \[(.+?)\] (?:not yet planted|meant to be planted here)/gm,
    unplottedThreads: /decided what they mean: (.+?)\. In `threads`/,
  },
};

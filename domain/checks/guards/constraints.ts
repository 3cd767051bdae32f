import type { Entity } from "../../bible/bible.js";
import type { Language } from "../../text/language.js";
import { entitiesCalled } from "./called.js";

type Named = Pick<Entity, "kind" | "name" | "aliases">;
type Demand = "forbid" | "require";

interface Wording {
  /** What may surround an order without changing it. */
  padding: RegExp;
  /** Each must match a whole clause, and captures what the order is about. */
  forbid: RegExp[];
  require: RegExp[];
  /** What divides a list. */
  and: RegExp;
  /** What says that a quoted thing is a word. */
  label: RegExp;
  /** Whether words that are neither quoted nor in the bible can only be a name. */
  isName(words: string): boolean;
}

const whole = (...patterns: string[]): RegExp[] => patterns.map((pattern) => new RegExp(`^(?:${pattern})$`, "i"));

const NO_ZH = "(?:不要|不许|不准|不得|不能|不可以?|不用|不必|不|别|禁止|严禁|避免|切?勿)再?";
const MUST_ZH = "(?:必须要?|一定要|务必要?|需要|记得|要|得)";
const APPEAR_ZH = "(?:出场|出现|登场|露面|上场|现身)";
const SURNAMES =
  "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖萧田董袁潘蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦傅方白邹孟熊秦邱江尹薛阎段雷侯龙史陶黎贺顾毛郝龚邵万钱严武戴莫孔汤温楚柳裴葛闵佟骆屠戚尤凌洛慕霍纪祝岑";
const NAME_ZH = new RegExp(`^(?:(?:[${SURNAMES}阿]|欧阳|司马|诸葛|上官)\\p{sc=Han}{1,2}|[老小][${SURNAMES}])$`, "u");
const TITLE_ZH = new RegExp(`^[${SURNAMES}]?[大二三小]?(?:师[姐兄妹弟父傅尊叔伯娘]|掌柜|掌门|长老|管家)$`);
const WORDS_ZH = new Intl.Segmenter("zh", { granularity: "word" });
const isWordZh = (words: string): boolean => WORDS_ZH.segment(words).containing(0)?.segment === words;
/** Things that an author may well ban, and that begin as a name would. */
const NO_NAME_ZH =
  /[的了得太很些戏景情节写话事史色式法言]|[死伤哭笑走来去说赢输]$|^(?:方言|黄昏|江湖|金句|金钱|金手指|武打|武功|武器|任务|任何|高潮|温度|周围|白天|夏天|马上|严肃|陈述|陈词|许多|段落|段子|余韵|雷雨|雷同|程度)/;

const NO_EN = "(?:do not|don['’]t|never|must not|mustn['’]t)";
const APPEAR_EN = "(?:appear|show up|turn up|feature|be mentioned|be used|be present|be in it)";

const WORDING: Record<Language, Wording> = {
  zh: {
    padding:
      /^(?:请你?|麻烦|另外|还有|而且|但是?|也|先|暂时|千万|绝对)+|在?(?:[本这下]一?章节?|正文|文中)[里中内]?(?:先|暂时|都|就|千万|绝对)*|[了吧啊哦]$/g,
    forbid: whole(
      `${NO_ZH}(?:让|安排|叫)(.+?)再?${APPEAR_ZH}`,
      `${NO_ZH}(?:写到?|提[到及起]?|出现|使?用|有)(.+)`,
      `(?:让)?(.+?)(?:先|暂时?|都)?${NO_ZH}(?:${APPEAR_ZH}|写|提|用)`,
      "禁用(.+)",
    ),
    require: whole(
      `${MUST_ZH}?(?:让|安排)(.+?)${APPEAR_ZH}`,
      `${MUST_ZH}(?:出现|写到|提[到及]|用[上到]|使用|包含|有(?=⟦))(.+)`,
      `(.+?)都?${MUST_ZH}${APPEAR_ZH}`,
    ),
    and: /[、和与]|或者?|以及/,
    label: /这[一两三几]?个?(?:词语?|字眼?|人物?|角色|名字)$|[一二两]个?[词字]$|^词语/g,
    isName: (words) => TITLE_ZH.test(words) || (NAME_ZH.test(words) && !NO_NAME_ZH.test(words) && !isWordZh(words)),
  },
  en: {
    padding:
      /^(?:(?:please|also|and|but|just)\b,? ?)+|\b(?:(?:in|from|of|for) )?(?:this|the|the next) chapter\b,?|\b(?:at all|anywhere|entirely|altogether|again|for now|this time|here|please)$/gi,
    forbid: whole(
      "(?:leave|keep) (.+?) (?:out|off ?stage|off the page)(?: of it)?",
      `${NO_EN} (?:use|mention|include|write|write about|say|show|name|feature|bring in|bring up) (.+)`,
      `${NO_EN} (?:let|have) (.+?) ${APPEAR_EN}`,
      `(.+?) (?:must not|mustn['’]t|should not|shouldn['’]t|does not|doesn['’]t|may not|cannot|can['’]t|is not to|must never) (?:${APPEAR_EN}|be)`,
      "(?:leave out|omit|exclude|ban|avoid(?: using| mentioning)?|stop using|no(?: mention of| more)?) (.+)",
    ),
    require: whole(
      `(.+?) (?:must|should|has to|have to|needs? to) (?:${APPEAR_EN}|be)`,
      "(?:(?:you |it )?must |be sure to |make sure (?:to|you) )?(?:include|mention|use|feature|contain|bring in) (.+)",
      "make sure (?:that )?(.+?) (?:appears?|shows? up|is mentioned)",
    ),
    and: /,? (?:and|or|nor) |, /i,
    label: /^the (?:words?|phrases?|names?|terms?) /gi,
    isName: (words) =>
      /^\p{Lu}[\p{Ll}.-]+(?: \p{Lu}[\p{L}-]+){0,2}$/u.test(words) &&
      !/^(?:He|She|It|They|Him|Her|Them|This|That|\w+(?:thing|one|body)|English|Chinese|French|Latin|Markdown|American|British)\b|(?:ing|ence|ance|tion|ogue|[bkmpt]s)$/.test(
        words,
      ),
  },
};

const QUOTED =
  /“([^”\n]{1,60})”|"([^"\n]{1,60})"|「([^」\n]{1,60})」|『([^』\n]{1,60})』|(?<![a-z])['‘]([^\n]{1,60}?)['’](?![a-z])/gi;
/** With one of these, a sentence's order holds only sometimes, or only in part of the chapter. */
const QUALIFIED =
  /如果|要是|除非|除了|假如|[若否]|之[前后]|以[前后]|直到|开头|结尾|前半|后半|对[话白][里中]|第.{1,4}章|尽量|[吗？?]|\b(?:if|unless|until|except|before|after|when|only|opening|ending|scene|chapter \d+)\b/i;
const LONGEST_CLAUSE = 200;

function subjectsOf(list: string, wording: Wording, quotes: string[], entities: Named[]): string[] {
  const bare = list.replace(wording.label, "").trim();
  const isKnown = (name: string): boolean => entitiesCalled([name], entities).size > 0;
  if (isKnown(bare)) return [bare];
  const isCalledWord = bare !== list.trim() && /word|[词字]/i.test(list);
  const subjects = bare
    .replace(/(?<=⟧)(?=⟦)/g, "\n")
    .split(new RegExp(`\n|${wording.and.source}`, "i"))
    .map((item) => {
      const words = item.trim();
      const quote = /^⟦(\d+)⟧$/.exec(words);
      if (quote) return quotes[Number(quote[1])];
      const isWord = isCalledWord && /^[\p{L}'’-]+$/u.test(words);
      return (
        [words, words.replace(/^the /i, "")].find(isKnown) ?? (isWord || wording.isName(words) ? words : undefined)
      );
    });
  return subjects.every((subject): subject is string => Boolean(subject)) ? subjects : [];
}

/**
 * The words and names that an override in plain words bans or demands. A wrong constraint would block good drafts,
 * so a clause counts only if all of it is understood. The rest is left to the checker.
 */
export function constraintsIn(text: string, entities: Named[]): Record<Demand, string[]> {
  const quotes: string[] = [];
  const masked = text.replace(/[⟦⟧]/g, "").replace(QUOTED, (...groups: (string | undefined)[]) => {
    const quote = groups.slice(1, 6).find(Boolean) ?? "";
    return `⟦${quotes.push(quote.trim().replace(/[.,，。]$/, "")) - 1}⟧${/[.。]$/.test(quote) ? "。" : ""}`;
  });
  const clauses = masked
    .split(/[。！!；;\n]|(?<=[？?])|(?<!\b(?:Mrs?|Ms|Dr|St))\.(?!\w)/)
    .filter((sentence) => !QUALIFIED.test(sentence))
    .flatMap((sentence) =>
      sentence.split(
        /，|(?<=[\p{sc=Han}]),|(?:,| and| but) (?=(?:and |but )?(?:do|don|never|leave|keep|make|avoid|no|please)\b)/u,
      ),
    )
    .filter((clause) => clause.length <= LONGEST_CLAUSE);

  const found = { forbid: new Set<string>(), require: new Set<string>() };
  for (const clause of clauses) {
    const wording = WORDING[/\p{sc=Han}/u.test(clause) && !/^\s*[a-z']+ [a-z]/i.test(clause) ? "zh" : "en"];
    const tidy = (words: string): string => words.replace(/\s+/g, " ").trim().replace(wording.padding, "").trim();
    const order = tidy(tidy(clause)).replace(/,$/, "");
    for (const demand of ["forbid", "require"] as const)
      for (const pattern of wording[demand]) {
        const list = pattern.exec(order)?.[1];
        if (list) for (const subject of subjectsOf(list, wording, quotes, entities)) found[demand].add(subject);
      }
  }
  return { forbid: [...found.forbid], require: [...found.require].filter((word) => !found.forbid.has(word)) };
}

import type { Language } from "./language.js";

/**
 * Sets of words that can stand in each other's place. A slip puts one for another, so that two sentences which disagree
 * about a colour share no colour, but both have one. Chinese is listed by the character, in both scripts.
 */
export const VALUE_WORDS: Record<Language, Record<string, string>> = {
  en: {
    colour: `black white grey gray red blue green brown yellow purple pink orange violet scarlet crimson amber hazel
      auburn blond blonde golden dark pale`,
    number: `two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
      eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million dozen twice
      second third fourth fifth sixth seventh eighth ninth tenth`,
    side: "left right north south east west",
    kin: `father mother son daughter brother sister uncle aunt cousin nephew niece husband wife grandfather grandmother
      grandson granddaughter stepfather stepmother dad mom mum grandpa grandma`,
    material: "gold silver brass copper bronze iron steel tin wooden oak pine glass leather silk wool ivory jade",
    date: `monday tuesday wednesday thursday friday saturday sunday january february april june july august september
      october november december spring summer autumn winter`,
  },
  zh: {
    colour: "黑白灰红紅蓝藍绿綠黄黃紫青棕褐粉赤乌烏碧",
    number: "二两兩三四五六七八九十百千万萬",
    side: "左右东東西南北",
    kin: "父母爹娘妈媽爸兄哥弟姐姊妹叔伯舅姑姨婶嬸侄甥爷爺奶婆妻嫂",
    material: "金银銀铜銅铁鐵钢鋼锡錫玉木竹瓷绸綢",
    date: "春夏秋冬",
  },
};

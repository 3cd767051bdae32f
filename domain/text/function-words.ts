import type { Language } from "./language.js";

const ENGLISH = `a about after again against all also am an and any anything are as at away back be because been before
being both but by came can can't come could couldn't day did didn't do does don't down each even ever every few first
for from get go going good got great had hadn't has have he he'd he's her here herself him himself his how i i'd i'll
i'm i've if in into is isn't it it's its just knew know last let like little long made make many may me might more most
much must my myself never next no nor not nothing now of off on once one only or other our out over own said same say
shall she she'd she's should so some something still such than that that's the their them then there these they thing
things think this those though through time to too two under until up upon us very was wasn't way we well went were what
when where which while who whom why will with without would wouldn't yet you you're your`;

const CHINESE = `的地得了着过是在有和与及或而且但却就也都还又再才只已经曾便并不没无非我你您他她它们咱自己这那哪此其之所
谁什么怎样为因以于从到向对把被让给将比跟同如果虽然可能会要想应该一二两三几个些种次点里上下中前后面边时候现来去起出
说道问知看见吗呢吧啊呀么很太更最多少大小好人事儿子`;

/** Words, or in Chinese characters, that any prose is full of. A phrase made of them is nobody's habit. */
export const FUNCTION_WORDS: Record<Language, ReadonlySet<string>> = {
  en: new Set(ENGLISH.split(/\s+/)),
  zh: new Set(CHINESE.replace(/\s/g, "")),
};

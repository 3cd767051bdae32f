import { pinyin } from "pinyin-pro";
import { EVERYDAY_ZH } from "../../../text/common-names.js";
import { MOST_SETTINGS } from "../reading.js";
import type { Drift, Names } from "./drift.js";

const WORDS = new Intl.Segmenter("zh", { granularity: "word" });
/** Characters that are far likelier to be the next word of a sentence than a part of a name. */
const GRAMMAR =
  /[的了着过是在有和与及同把被将从向对给为以于之其这那就也都又还不没无未已要会能可去来到说道曰问见听看们个一上下里中而则即亦皆乃所使何吧吗呢啊他她它我你著過與從對給為於這還沒無會來說問見聽們個裡則嗎]/;
/** 葛三娘 and 葛三爷, or 王师兄 and 王师姐, are different people by design. */
const ADDRESS = /[爷娘哥姐弟妹兄叔伯婶嫂姨公婆母父子儿氏家府老小大二三四五六七八九十]/;
const COMPOUND_SURNAME =
  /^(?:欧阳|司马|诸葛|夏侯|上官|慕容|公孙|皇甫|令狐|东方|南宫|司徒|宇文|长孙|尉迟|独孤|端木|轩辕|西门)/;
/** Characters of names that are mistaken for each other by their shape. */
const LOOKALIKES =
  "砚现观 沈沉 瑜愉 田由甲 己已巳 未末 土士 侯候 晴睛 梁粱 茶荼 凌陵 峰锋蜂 璃离 婉碗 琳淋 辰晨 昊吴 炎淡 宇字 玉王 萧箫 薇微 苓芩 崇祟 微徽 延廷 霜箱 瑶摇 禾木".split(
    " ",
  );

const HAN_NAME = /^[\u4e00-\u9fff]{2,5}$/;
/** No name is held against more of its neighbours than this, however many the bible has. */
const MOST_NEIGHBOURS = 30;

interface Target {
  name: string;
  /** An alias or a given name has no surname to anchor it, so that chance comes near to it more often. */
  isMain: boolean;
}

type Sounds = (character: string) => { exact: string; rough: string };

/** The rough sound is without tone, and without the distinctions that many speakers do not make. */
function soundsOnce(): Sounds {
  const heard = new Map<string, ReturnType<Sounds>>();
  return (character) => {
    const known = heard.get(character);
    if (known) return known;
    const exact = pinyin(character, { toneType: "num", surname: "head" });
    const rough = exact
      .replace(/\d$/, "")
      .replace(/^([zcs])h/, "$1")
      .replace(/([ei])ng$/, "$1n");
    heard.set(character, { exact, rough });
    return { exact, rough };
  };
}

function swapped(name: string): string {
  return name.slice(0, -2) + name.slice(-1) + name.slice(-2, -1);
}

/** A name with each character in turn left open, by which its near misses are looked up. */
function keysOf(name: string): string[] {
  return Array.from(name, (_, at) => `${name.slice(0, at)}*${name.slice(at + 1)}`);
}

function likeness(found: string, { name, isMain }: Target, sounds: Sounds): "close" | "loose" | null {
  if (name.length > 2 && found === swapped(name)) return "close";
  const changes = Array.from(found, (is, at) => ({ is, was: name[at] ?? "", at })).filter(({ is, was }) => is !== was);
  const isWeak = !isMain && name.length === 2;
  const isAlike = changes.every(({ is, was, at }) => {
    const isInside = at > 0 && at < name.length - 1;
    if ((GRAMMAR.test(is) && !isInside) || (isWeak && at === 0)) return false;
    const ear = isWeak || (name.length === 2 && at === 0) ? "exact" : "rough";
    return (
      sounds(is)[ear] === sounds(was)[ear] || LOOKALIKES.some((group) => group.includes(is) && group.includes(was))
    );
  });
  if (isAlike) return "close";
  const [change, another] = changes;
  if (!change || another || !isMain || change.at === 0 || name.replace(COMPOUND_SURNAME, "*").length < 3) return null;
  return GRAMMAR.test(change.is) || ADDRESS.test(change.is + change.was) ? null : "loose";
}

/** Whether the dictionary reads the changed characters as part of some ordinary word. */
function isOrdinary(text: string, { start, end, name }: Drift, how: "close" | "loose"): boolean {
  const from = Math.max(0, start - 4);
  const isChanged = (at: number): boolean => text[at] !== name[at - start];
  return Array.from(WORDS.segment(text.slice(from, end + 4))).some(({ segment, index }) => {
    const [first, last] = [from + index, from + index + segment.length];
    if (segment.length < 2 || last <= start || first >= end) return false;
    if (first <= start && last >= end) return true;
    // Three characters that sound like a name are seldom chance, whatever word the last of them may join.
    if (name.length > 2) return first < start ? isChanged(start) : last > end && how === "loose";
    return (
      (first < start && isChanged(start)) || (last > end && isChanged(end - 1)) || (first < start && last === end - 1)
    );
  });
}

export function driftsZh(text: string, { main, aliases, known }: Names): Drift[] {
  const sounds = soundsOnce();
  const givenNames = main
    .filter((name) => name.length === 3 && !COMPOUND_SURNAME.test(name))
    .map((name) => name.slice(1));
  const targets = [
    ...main.map((name) => ({ name, isMain: true })),
    ...[...aliases, ...givenNames].map((name) => ({ name, isMain: false })),
  ].filter(({ name }) => HAN_NAME.test(name) && !EVERYDAY_ZH.has(name));

  const neighbours = new Map<string, Target[]>();
  for (const target of targets) {
    const { name } = target;
    for (const key of name.length === 3 ? [...keysOf(name), `${name[0]}**`] : keysOf(name)) {
      const filed = neighbours.get(key) ?? [];
      if (filed.length < MOST_NEIGHBOURS) neighbours.set(key, [...filed, target]);
    }
  }
  const heads = new Set(targets.map(({ name }) => name[0]));
  const seconds = new Set(targets.map(({ name }) => name[1]));
  const sizes = [...new Set(targets.map(({ name }) => name.length))].sort((a, b) => b - a);
  const rightful = new Set(givenNames);

  const taken = new Uint8Array(text.length);
  for (const name of new Set(known.filter((one) => one.length > 1)))
    for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length))
      taken.fill(1, at, at + name.length);

  const drifts: Drift[] = [];
  let [weighed, lookedUp] = [0, 0];
  for (let start = 0; start < text.length && weighed < MOST_SETTINGS * 100 && lookedUp < MOST_SETTINGS; start++) {
    if (!heads.has(text[start]) && !seconds.has(text[start + 1])) continue;
    for (const size of sizes) {
      const [found, end] = [text.slice(start, start + size), start + size];
      // A known given name may be a part of a drifted whole (肖景行), but no known name may be cut through.
      const isCut = taken[start] || (taken[end - 1] && (size === 2 || !taken[start + 1] || taken[end]));
      if (isCut || end > text.length || !HAN_NAME.test(found) || EVERYDAY_ZH.has(found) || rightful.has(found))
        continue;
      const near = (size === 3 ? [...keysOf(found), `${found[0]}**`] : keysOf(found))
        .flatMap((key) => neighbours.get(key) ?? [])
        .find((target) => {
          weighed++;
          const how = likeness(found, target, sounds);
          lookedUp += Number(how !== null);
          return how && !isOrdinary(text, { start, end, name: target.name }, how);
        });
      if (!near) continue;
      drifts.push({ start, end, name: near.name });
      taken.fill(1, start, end);
    }
  }
  return drifts;
}

import { readdir } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join, parse } from "node:path";
import type { Script } from "../book.js";

export type Weight = "bold" | "regular";

export function systemFontFolders(): string[] {
  const home = homedir();
  const folders: Partial<Record<NodeJS.Platform, string[]>> = {
    darwin: [join(home, "Library/Fonts"), "/Library/Fonts", "/System/Library/Fonts"],
    win32: [join(home, "AppData/Local/Microsoft/Windows/Fonts"), join(parse(home).root, "Windows/Fonts")],
  };
  const others = [join(home, ".local/share/fonts"), join(home, ".fonts"), "/usr/local/share/fonts", "/usr/share/fonts"];
  return folders[process.platform] ?? others;
}

// Families by the names of their files, the best for a cover first. Any other font is tried after these.
const LATIN = [
  /^(eb)?garamond/,
  /baskerville/,
  /^(palatino|pala[bi]*\.)/,
  /^georgia/,
  /^notoserif[-[]/,
  /^liberationserif/,
  /^times/,
  /^dejavuserif/,
];
const HAN_SERIF = [/^(notoserifcjk|sourcehanserif)/, /^songti/];
const HAN_SANS = [/^(notosanscjk|sourcehansans)/, /^(pingfang|hiragino sans gb|stheiti|wqy)/];

const FAMILIES: Record<Script, RegExp[]> = {
  "zh-Hans": [/^notoserifsc/, ...HAN_SERIF, /^(stzhongs|simsun\.|msyh)/, ...HAN_SANS, ...LATIN],
  "zh-Hant": [/^notoseriftc/, ...HAN_SERIF, /^(mingliu\.|msjh)/, ...HAN_SANS, ...LATIN],
  en: [...LATIN, ...HAN_SERIF, /^(simsun\.|msyh)/, ...HAN_SANS],
};

/** These claim every character and draw a box for it, or put pictures where letters should be. */
const PLACEHOLDERS = /lastresort|last-resort|notdef|unifont|tofu|wingding|webding|dingbat/;

function rank(name: string, script: Script, weight: Weight): number {
  const family = FAMILIES[script].findIndex((pattern) => pattern.test(name));
  const isUnusual = /italic|oblique|mono|narrow|condensed|light|thin|black|^(georgia|pala|times)b?[iz]\./.test(name);
  const isBold = /bold|(bd|^georgiab|^palab)\./.test(name);
  return (family < 0 ? 100 : family) * 4 + (isUnusual ? 2 : 0) + (isBold === (weight === "bold") ? 0 : 1);
}

/** The font files in and below these folders, the most suitable first. A folder that cannot be read has none. */
export async function fontFiles(folders: string[], script: Script, weight: Weight): Promise<string[]> {
  const listings = folders.map(async (folder) =>
    (await readdir(folder, { recursive: true }).catch(() => [])).map((file) => join(folder, file)).sort(),
  );
  return (await Promise.all(listings))
    .flat()
    .map((path) => ({ path, name: basename(path).toLowerCase() }))
    .filter(({ name }) => /\.(ttf|otf|ttc|otc)$/.test(name) && !PLACEHOLDERS.test(name))
    .sort((one, other) => rank(one.name, script, weight) - rank(other.name, script, weight))
    .map(({ path }) => path);
}

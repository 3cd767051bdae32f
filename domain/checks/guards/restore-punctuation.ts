import type { Language } from "../../text/language.js";

const HAN = /\p{sc=Han}/u;
/** A line of dialogue that is all marks, and so has no character to show its language. */
const SPEECHLESS = /^\s*["“][.…?!]+["”]\s*$/;
const FULL_WIDTH: Record<string, string> = { ",": "，", ".": "。", "?": "？", "!": "！", ":": "：", ";": "；" };
/** An address, or words and numbers with the marks inside them: 3.5, 12:30, "Hello, Mr. Li", f(x). */
const FOREIGN =
  /(?:https?:\/\/|www\.)[!#-&*-~]*[\w/=#]|[\p{sc=Latin}\d](?:[\p{sc=Latin}\d]|\(\w{0,20}\)|[ ,.:;!?'&@/_+-]{1,4}(?=[\p{sc=Latin}\d]))*/gu;
/** Stands for each character of such a stretch while the marks around it are mended. */
const KEPT = "a";

function pairQuotes(line: string, mark: string, [open, close]: string): string {
  const marks = new RegExp(`[${mark}${open}${close}]`, "g");
  const places = Array.from(line.matchAll(marks), ({ index }) => index);
  let [isOpen, seen] = [false, 0];
  return line.replace(marks, (found, at: number) => {
    const next = places[++seen];
    const hasPartner = next !== undefined && (places.length - seen) % 2 === 1 && line[next - 1] !== KEPT;
    // A lone mark after a number means inches or feet, and one after a word is an apostrophe.
    if (found === mark && !isOpen && line[at - 1] === KEPT && !hasPartner) return found;
    const endsLine = at === line.length - 1;
    isOpen = found === mark ? !isOpen && !endsLine : found === open;
    return (isOpen ? open : close) ?? found;
  });
}

function restoreLine(line: string): string {
  if (!HAN.test(line) && !SPEECHLESS.test(line)) return line;
  const kept: string[] = [];
  const masked = line.replace(FOREIGN, (stretch) => (kept.push(stretch), KEPT));
  const mended = pairQuotes(pairQuotes(masked, '"', "“”"), "'", "‘’")
    .replace(/\(([^()（）]{1,200})\)/g, (whole, inner: string) => (HAN.test(inner) ? `（${inner}）` : whole))
    .replace(/\.{3,}|-{2,}|[,.?!:;]+ */g, (marks, at: number, all: string) => {
      const [before, after] = [all[at - 1] ?? "", all[at + marks.length] ?? ""];
      // The mark belongs to the English phrase that it ends: “Who?”, a list's "1. ", "Inc.公司".
      if (
        before === KEPT &&
        (/[”’)]/.test(after) || (marks[0] === "." && after !== "" && (at === 1 || marks.trim() === ".")))
      )
        return marks;
      if (after === KEPT && /^(?:\.|--)$/.test(marks) && !HAN.test(before)) return marks;
      if (/^\.{3}/.test(marks)) return "……";
      if (marks[0] === "-") return "——";
      return marks.trimEnd().replace(/\.{3,}|./g, (mark) => FULL_WIDTH[mark] ?? "……");
    });
  let next = 0;
  return mended.replace(/。{3,}/g, "……").replaceAll(KEPT, () => kept[next++] ?? "");
}

const RESTORERS: Record<Language, (text: string) => string> = {
  zh: (text) => text.replace(/[^\r\n]+/g, restoreLine),
  en: (text) => text,
};

/** Gives Chinese prose its own punctuation where a model has slipped into ASCII. Numbers, addresses and English stay. */
export function restorePunctuation(text: string, language: Language): string {
  return RESTORERS[language](text);
}

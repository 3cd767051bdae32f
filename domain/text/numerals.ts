import Nzh from "nzh";

const HAN_DIGITS = "零一二三四五六七八九";
const FORMAL = "壹贰叁肆伍陆柒捌玖拾佰仟貳參陸";
const HAN_VARIANTS = `${FORMAL}叄〇○ＯO两兩萬`;
const HAN_PLAIN = "一二三四五六七八九十百千二三六三零零零零二二万";
const HAN_TENS: Record<string, string> = { 廿: "二十", 卅: "三十", 卌: "四十" };

const ONES = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ODD_ORDINALS: Record<string, string> = {
  one: "first",
  two: "second",
  three: "third",
  five: "fifth",
  eight: "eighth",
  nine: "ninth",
  twelve: "twelfth",
};

function ordinal(word: string): string {
  return ODD_ORDINALS[word] ?? `${word.replace(/y$/, "ie")}th`;
}

const CARDINALS = new Map<string, number>([
  ...ONES.map((word, index) => [word, index] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
  ["hundred", 100],
  ["thousand", 1000],
]);
const WORDS = new Map([...CARDINALS, ...Array.from(CARDINALS, ([word, value]) => [ordinal(word), value] as const)]);

const ROMAN = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});

function anyOf(words: string[]): string {
  return `(?:${words.toSorted((a, b) => b.length - a.length).join("|")})\\b`;
}

const SMALL = [...ONES, ...ONES.map(ordinal)];
const UNDER_100 = `(?:${anyOf(TENS)}[- ]${anyOf(SMALL.filter((word) => (WORDS.get(word) ?? 0) < 10))}|${anyOf([...SMALL, ...TENS, ...TENS.map(ordinal)])})`;

/** Sources of regular expressions. The Latin ones need the flag that ignores case. */
export const NUMERALS = {
  arabic: "[0-9０-９]{1,6}",
  han: `[${HAN_DIGITS}十百千万廿卅卌${HAN_VARIANTS.replace("O", "")}][${HAN_DIGITS}十百千万廿卅卌${HAN_VARIANTS}]{0,11}`,
  roman: "(?:[IVXLCDM]{1,15}\\b|[Ⅰ-Ⅻ])",
  words: `${UNDER_100}(?:[- ](?:hundred|thousand)(?:th)?\\b(?:(?: and)?[- ]${UNDER_100})?){0,2}`,
};

interface Notation {
  pattern: RegExp;
  read(numeral: string): number | null;
  /** `models` are the book's own numerals in this notation, the latest last. */
  write(value: number, models: string[]): string;
}

function readHan(numeral: string): number {
  const plain = numeral.replace(/./g, (sign) => HAN_TENS[sign] ?? HAN_PLAIN[HAN_VARIANTS.indexOf(sign)] ?? sign);
  if (/[十百千万]/.test(plain)) return Number(Nzh.cn.decodeS(plain));
  return Number(plain.replace(/./g, (sign) => String(HAN_DIGITS.indexOf(sign))));
}

function writeHan(value: number, models: string[]): string {
  const last = models.at(-1) ?? "";
  const all = models.join("");
  if (last.length > 1 && !/[十百千万萬拾佰仟廿卅卌]/.test(last)) {
    const zero = all.match(/[零〇○ＯO]/g)?.at(-1) ?? "〇";
    return String(value).replace(/\d/g, (digit) => (digit === "0" ? zero : HAN_DIGITS.charAt(Number(digit))));
  }
  if (Array.from(FORMAL).some((sign) => last.includes(sign)))
    return (/[貳參陸]/.test(all) ? Nzh.hk : Nzh.cn).encodeB(value, { tenMin: !all.includes("壹拾") });
  const plain = Nzh.cn.encodeS(value);
  return plain.replace(/^二(?=[百千])/, /^[两兩]/.exec(last)?.[0] ?? "二");
}

function toRoman(value: number): string {
  let rest = value;
  return ROMAN.map(([sign, worth]) => {
    const times = Math.floor(rest / worth);
    rest -= times * worth;
    return sign.repeat(times);
  }).join("");
}

function readRoman(numeral: string): number | null {
  const plain = numeral.normalize("NFKC").toUpperCase();
  const worths = new Map(ROMAN);
  const value = (plain.match(/C[MD]|X[CL]|I[XV]|./g) ?? []).reduce((sum, sign) => sum + (worths.get(sign) ?? 0), 0);
  // Words such as "mild" and "civil" are made of the same letters.
  return toRoman(value) === plain ? value : null;
}

function readWords(numeral: string): number {
  return numeral
    .toLowerCase()
    .split(/[- ]/)
    .map((word) => WORDS.get(word) ?? 0)
    .reduce((sum, worth) => (worth < 100 ? sum + worth : sum - (sum % 1000) + (sum % 1000) * worth), 0);
}

function toWords(value: number, hyphen: string, and: string): string {
  if (value < 20) return ONES[value] ?? "";
  const [size, join] = value < 100 ? [10, hyphen] : [value < 1000 ? 100 : 1000, " "];
  const count = Math.floor(value / size);
  const rest = value % size;
  const head =
    size === 10 ? TENS[count - 2] : `${toWords(count, hyphen, and)} ${size === 100 ? "hundred" : "thousand"}`;
  return rest === 0 ? `${head}` : `${head}${size > 10 && rest < 100 ? and : join}${toWords(rest, hyphen, and)}`;
}

function writeWords(value: number, models: string[]): string {
  const last = models.at(-1) ?? "";
  const hyphen = /ty [a-z]/i.test(models.join()) ? " " : "-";
  const cardinal = toWords(value, hyphen, / and /i.test(models.join()) ? " and " : " ");
  const isOrdinal = !CARDINALS.has(last.toLowerCase().split(/[- ]/).at(-1) ?? "");
  const words = isOrdinal ? cardinal.replace(/\w+$/, ordinal) : cardinal;
  if (last === last.toUpperCase()) return words.toUpperCase();
  if (last === last.toLowerCase()) return words;
  const capitals = /-[a-z]/.test(models.join()) ? /(?<![\w-])(?!and)\w/g : /\b(?!and)\w/g;
  return words.replace(capitals, (letter) => letter.toUpperCase());
}

function writeArabic(value: number, models: string[]): string {
  const last = models.at(-1) ?? "";
  const digits = String(value).padStart(last.length, "0");
  return /\d/.test(last) ? digits : digits.replace(/\d/g, (digit) => "０１２３４５６７８９".charAt(Number(digit)));
}

function whole(source: string): RegExp {
  return new RegExp(`^(?:${source})$`, "i");
}

const NOTATIONS: Notation[] = [
  { pattern: whole(NUMERALS.arabic), read: (numeral) => Number(numeral.normalize("NFKC")), write: writeArabic },
  { pattern: whole(NUMERALS.han), read: readHan, write: writeHan },
  {
    pattern: whole(NUMERALS.roman),
    read: readRoman,
    write: (value, models) => (/[a-z]/.test(models.at(-1) ?? "") ? toRoman(value).toLowerCase() : toRoman(value)),
  },
  { pattern: whole(NUMERALS.words), read: readWords, write: writeWords },
];

/** The value of 12, １２, 十二, 一二, 拾贰, XII, twelve or twelfth. */
export function readNumeral(numeral: string): number | null {
  return NOTATIONS.find(({ pattern }) => pattern.test(numeral))?.read(numeral) ?? null;
}

/** A number written like the last of `models`. The earlier ones settle what it leaves open, such as the sign for zero. */
export function writeNumeral(value: number, models: string[]): string {
  const notation = NOTATIONS.find(({ pattern }) => pattern.test(models.at(-1) ?? ""));
  return (
    notation?.write(
      value,
      models.filter((model) => notation.pattern.test(model)),
    ) ?? String(value)
  );
}

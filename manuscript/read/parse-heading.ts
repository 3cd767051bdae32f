import { NUMERALS, readNumeral } from "../../domain/text/numerals.js";
import { oneLine } from "../../domain/text/strings.js";

export interface Heading {
  kind: "chapter" | "volume" | "matter";
  label: string;
  title: string;
  /** Headings that are counted together: a unit such as 章, a notation for bare numbers, "named", or "" for none. */
  series: string;
  number: number | null;
  /** How unlike prose the line is. A weak one is a heading only where the numbers around it call for one. */
  strength: "strong" | "fair" | "weak";
  /** A volume's heading on the same line. */
  volume?: string;
  /** A second printing of the label on the same line, which the title leaves out. */
  inner?: Heading;
}

export const LONGEST_HEADING = 200;

const { arabic, han, roman, words } = NUMERALS;
const ZH = `(?<numeral>${arabic}|${han})`;
const EN = `(?<numeral>${arabic}|${words}|${roman})`;

const UNIT_FORMS = [
  `^第 ?${ZH} ?(?<unit>[章回节節集话話幕卷部篇册冊])`,
  `^(?<unit>卷)之? ?${ZH}`,
  `^(?<unit>chapter|chap\\.?|ch\\.?|letter|stave|episode|canto|book|part|volume|vol\\.?)(?: (?:the )?|(?=\\d)|(?<=\\.))${EN}(?![\\da-z]|[.:]\\d)`,
  `^(?<numeral>${arabic}) ?(?<unit>[章回话話])(?=$|[ :：、.．])`,
  `^(?<numeral>[0０]${arabic})(?<unit>章)`,
  `^(?<unit>章)之? ?${ZH}(?=$|[ :：、.．])`,
  `^(?:the )?(?<numeral>${words})(?<=st|nd|rd|th) (?<unit>chapter)(?=$|[.:]| ?[—–-])`,
].map((source) => new RegExp(source, "i"));
const UNITS: Record<string, string> = { 節: "节", 話: "话", 冊: "册", chap: "chapter", ch: "chapter", vol: "volume" };
const VOLUME_UNITS = new Set(["卷", "部", "篇", "册", "book", "part", "volume"]);

/** A unit's character as the start of an ordinary word: a round of a fight, a lesson, a part. */
const ORDINARY_WORD =
  /^(回[合中来去到头事]|[节節][课課车車目日]|部[分门門队隊电電]|集[团團中]|话[题音]|章[程中里的]|.[的是])/;

const BARE_FORMS = Object.entries({ arabic, han, roman, words }).map(([notation, source]) => ({
  series: `bare ${notation}`,
  pattern: new RegExp(`^(?<numeral>${source})(?=$|[ 、]|[.．:：](?![\\d０-９]))`, notation === "roman" ? "" : "i"),
}));

const NAMED = [
  `^(?:楔 ?子|引 ?子|序 ?[章幕曲]|序(?=[ :：](?!言$).)|[终終] ?章|尾 ?[声聲]|[后後] ?[记記]|大[结結]局|(?:番 ?外篇?|外[传傳])(?: ?(?:${arabic}|${han})(?=$|[ :：、.（(]))?)`,
  `^(?:prologue|prelude|epilogue|interlude|afterword|chapter the last)(?: (?:${arabic}|${words}|${roman})(?=$|[:.]| [—–-]))?\\b`,
].map((source) => new RegExp(source, "i"));
const UNNUMBERED_VOLUME = /^(?:[上中下][卷部篇册冊]|[终終]卷)(?=$|[ :：])/;

const MATTER =
  /^(?:(?:table of )?contents|cover|title ?page|half ?title|copyright(?: page| notice)?|dedication|epigraph|preface|foreword|introduction|acknowledge?ments?|about the (?:author|publisher|book)|(?:also|(?:other |more )?books) by .+|(?:advance )?praise for .+|author['’]s notes?|newsletter|appendix(?: \w{1,3})?|glossary|colophon|imprint|(?:foot|end)notes|transcriber['’]s notes?|synopsis|blurb|readme|licen[cs]e|目 ?[录錄次]|封 ?面|扉[页頁]|[书書]名[页頁]|版[权權](?:信息|[页頁]|[声聲]明)?|(?:[内內]容|作品|作者)?(?:[简簡]介|介[绍紹]|提要)|文案|前 ?言|[自代]?序言?|附[录錄].?|致[谢謝]|作品相[关關]|制作[说說]明)[.:：]?$/i;

const SEPARATOR = /^(?: ?(?:\.?[:：]|[.．、·]|[—–－-]{1,2}) ?| )/;
const PLEA =
  / ?[（(【[][^（(【[]*(?:求.{0,3}(?:票|收藏|订阅|訂閱|推荐|推薦|追读|首订|打赏|支持)|月票|加更|盟主|第?[一二三四五六七八九十\d]更(?=[）)】\]，,！! ]))[^（(【[]*[）)】\]]$/;
const BARE_PLEA = /[ ，,]求(?:月票|推[荐薦]票?|收藏|[订訂][阅閱])[！!~～]*$/;
const BRACKETED = /^[【[〖〔（(《]([^】\]〗〕）)》]+)[】\]〗〕）)》](.*)$/;

export function undecorated(line: string): string {
  const bare = line
    .replace(/^#{1,6} ?| #+$/g, "")
    .replace(/^([*_=~—–-]+|[☆★◆◇●■]+) ?(.+?) ?\1$/, "$2")
    .replace(/^[☆★◆◇●■§]+[、.]? ?/, "")
    .replace(/^(?:正文卷?|章[节節]目[录錄]|VIP(?:章节|卷)|【(?:正文|VIP)】)[ :：_]*(?=.)/i, "");
  return bare.replace(BRACKETED, "$1 $2").trim();
}

export function withoutPleas(title: string): string {
  const shorter = title.replace(PLEA, "").replace(BARE_PLEA, "");
  return shorter === title ? title : withoutPleas(shorter);
}

export function titleIn(rest: string): string {
  return withoutPleas(rest.replace(SEPARATOR, "")).trim();
}

/** Ends as prose does. A title may well be a question or a cry, or be set in capitals with a full stop. */
export function isSentence(text: string): boolean {
  if (/[。，；：,;:][”’」』"']?$|。/.test(text)) return true;
  return /[^.]\.["'”’_]?$/.test(text) && /(?:^| )(?!(?:and|the|for|with|from|into|upon)\b)\p{Ll}{3}/u.test(text);
}

/** Judges by what follows the label. `runsOn` says that the label's last word reads on into it as prose does. */
function strengthOf(rest: string, runsOn: boolean): Heading["strength"] {
  const title = titleIn(rest);
  if (title === "") return "strong";
  if (runsOn) return "weak";
  const isApart = SEPARATOR.test(rest) || /^[（(【《]/.test(rest);
  if (!isApart) return isSentence(title) || /^\p{P}/u.test(title) || title.length > 30 ? "weak" : "fair";
  if (!isSentence(title)) return "strong";
  return title.length > 40 && /^ \p{Script=Han}/u.test(rest) ? "weak" : "fair";
}

function readsOn(label: string, rest: string): boolean {
  return /^\w/.test(label) && /^ \p{Ll}/u.test(rest);
}

function byUnit(text: string): Heading | null {
  const match = UNIT_FORMS.reduce<RegExpExecArray | null>((found, form) => found ?? form.exec(text), null);
  const number = readNumeral(match?.groups?.numeral ?? "");
  if (!match || number === null) return null;
  const unit = (match.groups?.unit ?? "").toLowerCase().replace(".", "");
  const series = UNITS[unit] ?? unit;
  const rest = text.slice(match[0].length);
  const heading: Heading = {
    kind: VOLUME_UNITS.has(series) ? "volume" : "chapter",
    label: /^[a-z]/.test(unit) ? match[0] : match[0].replaceAll(" ", ""),
    title: titleIn(rest),
    series,
    number,
    strength: strengthOf(rest, readsOn(text, rest) || ORDINARY_WORD.test(unit + rest)),
  };
  return heading.strength === "weak" ? heading : withInnerHeading(heading, text);
}

/** Sites print a volume before each chapter, or their own count before the author's. */
function withInnerHeading(outer: Heading, text: string): Heading {
  const isVolume = outer.kind === "volume" || outer.series === "集";
  const at = outer.title.search(isVolume ? /(?<![^ ])(?:第|chapter )/i : /^第/);
  const inner = at < 0 ? null : byUnit(outer.title.slice(at));
  if (inner?.kind !== "chapter" || inner.strength === "weak") return outer;
  if (!isVolume)
    return inner.number === outer.number && inner.series === outer.series
      ? { ...outer, title: inner.title, inner }
      : outer;
  const volume = text.slice(0, text.lastIndexOf(outer.title) + at).replace(/[ ,:：—-]+$/, "");
  return { ...inner, volume };
}

function byName(text: string): Heading | null {
  const [name] = NAMED.flatMap((form) => form.exec(text) ?? []);
  const [volume] = UNNUMBERED_VOLUME.exec(text) ?? [];
  const label = name ?? volume;
  if (!label) return null;
  const rest = text.slice(label.length);
  const strength = strengthOf(rest, readsOn(label, rest) || (/^\p{L}/u.test(rest) && !label.startsWith("番外")));
  const printed = /^[a-z]/i.test(label) ? label : label.replaceAll(" ", "");
  return {
    kind: name ? "chapter" : "volume",
    label: printed,
    title: titleIn(rest),
    series: "named",
    number: null,
    strength,
  };
}

function byBareNumber(text: string): Heading | null {
  for (const { series, pattern } of BARE_FORMS) {
    const [label] = pattern.exec(text) ?? [];
    const number = readNumeral(label ?? "");
    if (!label || number === null) continue;
    const rest = text.slice(label.length);
    // "First." and "Two." are what a character says.
    if (series === "bare words" && (/(st|nd|rd|th)$/i.test(label) || /^\p{L}+\p{Ll}\.$/u.test(text))) return null;
    // "One Summer Night" and "I Remember" are titles through and through.
    if (/^[a-z]/i.test(label) && /^ (?![—–-])/.test(rest) && (series === "bare words" || label.length === 1))
      return null;
    const strength = strengthOf(rest, readsOn(label, rest)) === "strong" && rest.length < 80 ? "fair" : "weak";
    return { kind: "chapter", label, title: titleIn(rest), series, number, strength };
  }
  return null;
}

/** A heading that is all title. */
export function titled(title: string, kind: Heading["kind"] = "chapter"): Heading {
  return { kind, label: "", title, series: "", number: null, strength: "fair" };
}

/** What a line says if it is a heading. Whether it is one depends on the lines around it. */
export function parseHeading(line: string): Heading | null {
  if (line.length > LONGEST_HEADING) return null;
  const text = undecorated(oneLine(line));
  if (MATTER.test(text)) return titled(text, "matter");
  const heading = byUnit(text) ?? byName(text) ?? byBareNumber(text);
  if (heading || !/^[☆★]、./.test(line)) return heading;
  return { ...titled(withoutPleas(text)), series: "named", strength: "strong" };
}

/** Reads a line that is known to be a heading. */
export function readHeading(line: string): Heading {
  const heading = parseHeading(line);
  const rest = line.slice(heading?.label.length);
  const isApart = SEPARATOR.test(rest) && !readsOn(line, rest);
  if (heading && (heading.strength !== "weak" || isApart)) return heading;
  return titled(line.length > LONGEST_HEADING ? oneLine(line) : withoutPleas(oneLine(line)));
}

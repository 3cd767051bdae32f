import { isSceneBreak, type StyledText, textOf } from "../../domain/text/marks.js";
import { emphasisOf, parseStyleSheet, type StyleSheet } from "./css-emphasis.js";
import { type Emphasis, withRuns } from "./emphasis.js";
import { addLine, type Line, printable } from "./source.js";
import { type Attributes, walk } from "./xml.js";

export interface HtmlPage {
  lines: Line[];
  /** The line at or after each element that has an id. */
  anchors: Map<string, number>;
  hasImages: boolean;
}

const BLOCKS = new Set(
  `p div h1 h2 h3 h4 h5 h6 li dt dd tr blockquote section article aside header footer nav figure figcaption caption pre
  hr table ul ol center address body`.split(/\s+/),
);
const UNSEEN = new Set(["head", "title", "script", "style", "rt", "rp"]);
const MATTER =
  /\b(?:frontmatter|backmatter|cover|(?:half)?titlepage|toc|landmarks|copyright-page|colophon|imprint|dedication|acknowledgments|foreword|preface|appendix|glossary|(?:foot|end|rear)notes?|pg-boilerplate)\b/;
const STORY = /\b(?:chapter|prologue|epilogue|afterword)\b/;
/** Each is asked about every element of the page. */
const MOST_SHEETS = 20;
const HAN = /[\u2e80-\u9fff\uff00-\uffef]/;

const ORNAMENT = /^(?:[*＊※⁂❦❧◇◆•·~#§—–✦✧❖☆★-]\s*)+$/;
const NAMED_BREAK =
  /^(?:(?:scene|section|text|space)[ -]?break|break|separator|divider|ornament|dinkus|asterism|fleuron|分[隔割][线線符]?)$/i;
const NOTE_LINK = /noteref|footnote|endnote|fnanchor|fnref/i;
const NOTE_MARK = /^[\s[(（【〔]*(?:[注註]?\d{0,4}|[a-z]|[ivx]{2,5}|[*†‡§①-⑳¹²³⁰⁴-⁹]{1,4})[\s\])）】〕]*$/;

interface Context {
  level?: number;
  aside?: boolean;
  unseen?: boolean;
  isPre?: boolean;
  isRaised?: boolean;
  isLink?: boolean;
  isNoteLink?: boolean;
  emphasis?: Emphasis;
  /** The text so far of a style element. */
  css?: string;
}

/** A link to a note may be set on words of the story, so only a number or a sign counts as its mark. */
function isNoteMark(text: string, { aside, isRaised, isLink, isNoteLink }: Context): boolean {
  if (aside || !(isNoteLink || isLink) || text.length > 20 || !text.trim()) return false;
  return NOTE_MARK.test(text) && (isNoteLink || isRaised || /^\s*[[【〔]/.test(text));
}

function isUnseen(name: string, attributes: Attributes): boolean {
  return (
    UNSEEN.has(name) ||
    /pagebreak/.test(attributes["epub:type"] ?? "") ||
    /\bpage(?:num|no)\b/.test(attributes.class ?? "")
  );
}

function isMatter(name: string, attributes: Attributes): boolean {
  const boilerplate = attributes.class?.includes("pg-boilerplate") ? "pg-boilerplate" : "";
  return (
    name === "nav" || (BLOCKS.has(name) && MATTER.test(`${attributes["epub:type"]} ${attributes.role} ${boilerplate}`))
  );
}

/** A line break in the source is a space, except between Han characters. */
function collapsed(text: string): string {
  return text.replace(/[ \t\r\n]+/g, (run, at: number) => {
    const isWrap = run.includes("\n") && (HAN.test(text.charAt(at - 1)) || HAN.test(text.charAt(at + run.length)));
    if (isWrap) return "";
    return /[\r\n]/.test(run) ? " " : run;
  });
}

/** `linked` gives the style sheet at an address in the page. */
export function pageOf(html: string, linked: (href: string) => StyleSheet | undefined): HtmlPage {
  const page: HtmlPage = { lines: [], anchors: new Map(), hasImages: false };
  const outer: Context[] = [];
  let within: Context = {};
  const sheets: StyleSheet[] = [];
  let pending: StyledText[] = [];
  let [gap, isBlank] = [1, true];

  const add = (text: string): void => {
    pending.push({ text, ...within.emphasis });
    isBlank &&= text.trim() === "";
  };

  const addSheet = (sheet: StyleSheet | undefined): void => {
    if (sheet?.size && sheets.length < MOST_SHEETS) sheets.push(sheet);
  };

  const flush = (nextGap: number): void => {
    const text = printable(collapsed(textOf(pending))).trim();
    const lines = text ? [{ text, indent: 0, gap, level: within.level, aside: within.aside }] : [];
    for (const line of withRuns(lines, pending)) addLine(page.lines, line);
    [pending, gap, isBlank] = [[], text ? nextGap : 1, true];
  };

  const rule = (): void => addLine(page.lines, { text: "* * *", indent: 0, gap: 1, rule: true, aside: within.aside });

  const image = ({ alt = "", role }: Attributes): void => {
    page.hasImages = true;
    if (within.unseen || within.isNoteLink || alt.length > 100) return;
    const [text, isAlone] = [alt.trim(), isBlank];
    // A picture of one letter is a drop capital, or a character that fonts lack.
    if (/^\p{L}$/u.test(text)) add(text);
    // At the head of a page, an ornament decorates the chapter's heading.
    const divides =
      isAlone && page.lines.length > 0 && (role === "separator" || ORNAMENT.test(text) || NAMED_BREAK.test(text));
    if (within.level !== undefined || !(divides || isSceneBreak(text))) return;
    flush(1);
    if (!page.lines.at(-1)?.rule) rule();
  };

  // The HTML parser takes <title/> and <script/> for the start of raw text that never ends.
  walk(html.replace(/<(?:title|script|style)\b[^<>]{0,300}\/>/gi, ""), "html", {
    open: (name, attributes) => {
      if (BLOCKS.has(name) && within.level === undefined) flush(1);
      else if (name === "br" && within.level === undefined) flush(0);
      else if (BLOCKS.has(name) || ["br", "td", "th"].includes(name)) add(" ");
      if (name === "hr") rule();
      if (name === "img" || name === "image") image(attributes);
      if (name === "link") addSheet(linked(attributes.href ?? ""));
      const id = attributes.id ?? attributes.name;
      if (id) page.anchors.set(id, page.lines.length);
      outer.push(within);
      within = {
        level: /^h[1-6]$/.test(name) ? Number(name[1]) : within.level,
        aside: !STORY.test(attributes["epub:type"] ?? "") && (within.aside || isMatter(name, attributes)),
        unseen: name !== "body" && (within.unseen || isUnseen(name, attributes)),
        emphasis: { ...within.emphasis, ...emphasisOf(name, attributes, sheets) },
        css: name === "style" ? "" : undefined,
        isPre: within.isPre || name === "pre",
        isRaised: within.isRaised || name === "sup",
        isLink: within.isLink || (name === "a" && attributes.href?.includes("#")),
        isNoteLink:
          within.isNoteLink ||
          (!BLOCKS.has(name) && NOTE_LINK.test(`${attributes["epub:type"]} ${attributes.role} ${attributes.class}`)),
      };
    },
    text: (text) => {
      if (within.css !== undefined) within.css += text;
      if (within.unseen || isNoteMark(text, within)) return;
      const [first = "", ...rest] = within.isPre ? text.split("\n") : [text];
      add(first);
      for (const line of rest) {
        flush(0);
        add(line);
      }
    },
    close: (name) => {
      if (BLOCKS.has(name) && outer.at(-1)?.level === undefined) flush(1);
      if (within.css) addSheet(parseStyleSheet(within.css));
      within = outer.pop() ?? {};
    },
  });
  flush(1);
  return page;
}

import { Parser } from "htmlparser2";
import { isSceneBreak, type StyledText, textOf, withMarks } from "../../../domain/text/marks.js";
import { SCENE_BREAK, type Styles } from "../../../domain/text/styled-edits.js";
import { emphasisOf, parseStyleSheet, type StyleSheet } from "../../../manuscript/read/css-emphasis.js";

const BLOCK = /^(?:p|div|h[1-6]|li|dt|dd|tr|blockquote|section|article|pre|br|hr)$/;
const UNSEEN = /^(?:title|script|style|xml|del|rt|rp|svg|template|noscript)$/;
/** What is hidden, and the bullets, comments and notes of Word and WPS. */
const JUNK_STYLE = /display:\s*none|mso-hide:\s*all|mso-list:\s*ignore|mso-element:\s*(?:comment|footnote|endnote)/i;
/** Safari takes Word's own styles out, and leaves its classes. The last two are tracked deletions. */
const JUNK_CLASS =
  /\b(?:mso(?:comment|footnote|endnote)(?:reference|text)|msocom(?:anchor|off|txt)|msodel|trackchangetextdeletion)\b/i;

function isJunk(name: string, { style = "", class: classes = "", width }: Record<string, string>): boolean {
  // The short rule above Word's notes is no scene break.
  const isAboveNotes = name === "hr" && width === "33%";
  return UNSEEN.test(name) || JUNK_STYLE.test(style) || JUNK_CLASS.test(classes) || isAboveNotes;
}

interface Within extends Styles {
  isJunk?: boolean;
  keepsLines?: boolean;
  isSheet?: boolean;
}

/** A line break in the source is a space, except beside a Chinese character. An indent of U+3000 is text. */
function paragraphOf(runs: StyledText[]): string {
  let before = " ";
  const spaced = runs.map((run) => {
    const text = run.text
      .replace(/[\0\u00ad\u200b\ufeff]/g, "")
      .replace(/(?<=[\u2e80-\u9fff\uff00-\uffef])[\r\n]+|[\r\n]+(?=[\u2e80-\u9fff\uff00-\uffef])/g, "")
      .replace(/[ \t\r\n\u00a0]+/g, " ")
      .replace(/^ /, before === " " ? "" : " ");
    before = text.at(-1) ?? before;
    return { ...run, text };
  });
  const plain = textOf(spaced).trim();
  return isSceneBreak(plain) || plain === "#" ? SCENE_BREAK : withMarks(spaced).trimEnd();
}

/** The paragraphs of what a word processor or a web page put on the clipboard, with their italics and bold alone. */
export function paragraphsOfHtml(html: string): string[] {
  const [paragraphs, sheets, outer]: [string[], StyleSheet[], Within[]] = [[], [], []];
  let within: Within = {};
  let runs: StyledText[] = [];
  const flush = (): void => {
    paragraphs.push(paragraphOf(runs));
    runs = [];
  };
  const parser = new Parser({
    onopentag(name, attributes) {
      outer.push(within);
      within = {
        ...within,
        ...emphasisOf(name, attributes, sheets),
        isSheet: name === "style",
        isJunk: within.isJunk || isJunk(name, attributes),
        keepsLines: within.keepsLines || name === "pre" || /white-space:\s*pre/.test(attributes.style ?? ""),
      };
      if (within.isJunk) return;
      if (BLOCK.test(name)) flush();
      if (name === "hr") paragraphs.push(SCENE_BREAK);
      if (name === "td" || name === "th") runs.push({ text: " " });
    },
    ontext(text) {
      if (within.isSheet) sheets.push(parseStyleSheet(text.replace("<!--", "")));
      if (within.isJunk) return;
      for (const [index, line] of (within.keepsLines ? text.split("\n") : [text]).entries()) {
        if (index > 0) flush();
        runs.push({ text: line, italic: within.italic, bold: within.bold });
      }
    },
    onclosetag(name) {
      if (BLOCK.test(name) && !within.isJunk) flush();
      within = outer.pop() ?? {};
    },
  });
  parser.end(html);
  flush();
  return paragraphs.filter(Boolean);
}

import { isRule } from "./marks.js";
import type { Line } from "./source.js";

const HEADER_END = /^\*{3} ?START OF (?:THE|THIS) PROJECT GUTENBERG|^\*END\*.{0,3}THE SMALL PRINT/i;
const FOOTER_START = /^(?:\*{3} ?)?End of (?:the |this )?Project Gutenberg/i;

/** Matched from the start of a line, so that a paragraph of the story with a notice inside it stays in the story. */
const NOTICE =
  /^[【[（(]?(?:(?:免[责責]|版[权權])?[声聲]明[:：】]|本(?:[书書]|作品|电子书|文件?)(?:由|来自|來自|下载|仅供|僅供|版[权權])|版[权權](?:所有|[归歸])|更多(?:精彩|精校|好书|好看|免费|电子书|小说|txt)|copyright (?:©|\(c\)|\d{4})|©|all rights reserved|this (?:work|e-?book) is licen[cs]ed|(?:https?:\/\/|www\.)\S+$)/i;

function footerStart(lines: Line[]): number {
  const marked = lines.findIndex(({ text }) => FOOTER_START.test(text));
  if (marked >= 0) return marked;
  const story = lines.findLastIndex((line) => !isRule(line) && !(line.text.length < 300 && NOTICE.test(line.text)));
  return story >= 0 && lines.slice(story + 1).some((line) => !isRule(line)) ? story + 1 : lines.length;
}

/** Flags the licence and the site's notices at either end of a text. */
export function setLicencesAside(lines: Line[]): void {
  // Anthologies are made by joining whole files, so a footer runs only as far as the next header's end.
  const footer = footerStart(lines);
  const header = lines.findIndex(({ text }) => HEADER_END.test(text));
  let isAside = header >= 0 && header < footer;
  for (const [at, line] of lines.entries()) {
    if (at === footer || FOOTER_START.test(line.text)) isAside = true;
    // An export carries an old licence in its front matter, where the next real heading ends it.
    const isOwnHeading = line.level !== undefined && !/gutenberg|licen[cs]e|^section \d/i.test(line.text);
    if (isOwnHeading && at > header) isAside = false;
    if (isAside && !isOwnHeading) line.aside = true;
    if (HEADER_END.test(line.text)) isAside = false;
  }
}

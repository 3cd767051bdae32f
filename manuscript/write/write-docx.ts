import type { Language } from "../../domain/text/language.js";
import { countWords } from "../../domain/text/lengths.js";
import { isSceneBreak, parseMarks, type StyledText } from "../../domain/text/marks.js";
import { paragraphsOf } from "../../domain/text/paragraphs.js";
import { clip, oneLine } from "../../domain/text/strings.js";
import { type Book, headingOf, scriptOf } from "../book.js";
import { packDocx } from "./docx-package.js";
import { docxPageSetup, docxStyles, type StyleId } from "./docx-styles.js";
import { backMatter, bylines, titleNotes } from "./front-matter.js";
import { wordingOf } from "./wording.js";
import { escapeXml, xmlTime } from "./xml.js";

// The XML is written as text. A document library keeps a tree of objects for every paragraph, which for a long
// serial costs a gigabyte and holds the event loop for many seconds.

/** Quotes, dashes and ellipses belong to both scripts. Unless told, Word sets them narrow, in the Latin font. */
const FONT_HINTS: Record<Language, string> = { zh: '<w:rFonts w:hint="eastAsia"/>', en: "" };

const PAGE_BREAK = '<w:p><w:r><w:br w:type="page"/></w:r></w:p>\n';
const PAGE_NUMBER = '<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>';

function run({ text, italic, bold }: StyledText, language: Language): string {
  const content = escapeXml(text).replaceAll("\t", '</w:t><w:tab/><w:t xml:space="preserve">');
  const format = FONT_HINTS[language] + (bold ? "<w:b/>" : "") + (italic ? "<w:i/>" : "");
  return `<w:r>${format && `<w:rPr>${format}</w:rPr>`}<w:t xml:space="preserve">${content}</w:t></w:r>`;
}

function paragraph(style: StyleId, text: string | StyledText[], language: Language, after = ""): string {
  const runs = (typeof text === "string" ? [{ text }] : text).map((one) => run(one, language));
  return `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${runs.join("")}${after}</w:p>\n`;
}

function prose(style: StyleId, text: string, language: Language): string {
  return paragraphsOf(text)
    .map(({ text: line }) => paragraph(isSceneBreak(line) ? "SceneBreak" : style, parseMarks(line.trimEnd()), language))
    .join("");
}

function frontPages(book: Book, words: number): string {
  const { language } = book;
  return [
    paragraph("Length", wordingOf(book).length(words), language),
    paragraph("Title", oneLine(book.title), language),
    ...bylines(book).map((byline) => paragraph("Subtitle", byline, language)),
    ...titleNotes(book).map((note) => prose("Quote", note, language)),
    book.front.trim() ? PAGE_BREAK + prose("Quote", book.front, language) : "",
  ].join("");
}

function header(book: Book): string {
  const names = [book.rehearsal ? wordingOf(book).rehearsal : "", book.author ?? "", book.title].filter(Boolean);
  return paragraph("Header", names.map((name) => `${clip(oneLine(name), 40)} / `).join(""), book.language, PAGE_NUMBER);
}

function properties(book: Book): string {
  return [
    `<dc:title>${escapeXml(oneLine(book.title))}</dc:title>`,
    `<dc:creator>${escapeXml(oneLine(book.author ?? ""))}</dc:creator>`,
    `<dc:language>${scriptOf(book)}</dc:language>`,
    `<dcterms:modified xsi:type="dcterms:W3CDTF">${xmlTime(book.modified)}</dcterms:modified>`,
  ].join("");
}

export async function writeDocx(book: Book): Promise<Uint8Array> {
  const { language } = book;
  const chapterStyle = book.chapters.some(({ volume }) => volume) ? "Heading2" : "Heading1";
  const chapters = book.chapters.map((chapter) => {
    const volume = chapter.volume ? paragraph("Heading1", oneLine(chapter.volume), language) : "";
    const heading = paragraph(chapterStyle, headingOf(chapter, language), language);
    return Buffer.from(volume + heading + prose("BodyText", chapter.text, language));
  });
  const back = backMatter(book).map(({ heading, text }) =>
    Buffer.from(paragraph("Heading1", heading, language) + prose("BodyText", text, language)),
  );
  const lengths = book.chapters.map(({ text }) => countWords(text, language));
  const words = lengths.reduce((sum, length) => sum + length, 0);
  return packDocx({
    body: [Buffer.from(frontPages(book, words)), ...chapters, ...back, Buffer.from(docxPageSetup(scriptOf(book)))],
    styles: docxStyles(scriptOf(book)),
    header: header(book),
    properties: properties(book),
  });
}

import { isSceneBreak, parseMarks } from "../../domain/text/marks.js";
import { paragraphsOf } from "../../domain/text/paragraphs.js";
import { oneLine } from "../../domain/text/strings.js";
import { type Book, type BookChapter, headingOf, scriptOf } from "../book.js";
import { backMatter, bylines, titleNotes } from "./front-matter.js";
import { nestedStyles, withTags } from "./nested-styles.js";
import { wordingOf } from "./wording.js";
import { escapeXml, XML_DECLARATION } from "./xml.js";

export interface EpubPage {
  /** Its id in the package, and its file's name without the ending. */
  id: string;
  kind: "cover" | "titlepage" | "toc" | "front" | "back" | "volume" | "chapter";
  /** Escaped. */
  title: string;
  body: string;
}

const EPUB_TYPES: Record<EpubPage["kind"], string> = {
  cover: "frontmatter cover",
  titlepage: "frontmatter titlepage",
  toc: "frontmatter",
  front: "frontmatter",
  back: "backmatter",
  volume: "bodymatter part",
  chapter: "bodymatter chapter",
};

/** A title may consist of nothing but characters that XML forbids, and EPUB allows no empty one. */
export function escapeTitle(title: string): string {
  return escapeXml(title).trim() || "—";
}

function paragraphs(text: string): string {
  return paragraphsOf(text)
    .map(({ text: line }) => {
      const content = withTags(nestedStyles(parseMarks(line.trimEnd())), escapeXml);
      return `<p${isSceneBreak(line) ? ' class="break"' : ""}>${content}</p>`;
    })
    .join("\n");
}

export function coverPage(book: Book): EpubPage {
  const body = `<div class="cover"><img src="cover.png" alt="${escapeTitle(oneLine(book.title))}"/></div>`;
  return { id: "cover", kind: "cover", title: wordingOf(book).cover, body };
}

export function titlePage(book: Book): EpubPage {
  const title = escapeTitle(oneLine(book.title));
  const parts = [
    `<h1>${title}</h1>`,
    ...bylines(book).map((byline) => `<p class="byline">${escapeXml(byline)}</p>`),
    ...titleNotes(book).map((note) => `<blockquote>${paragraphs(note)}</blockquote>`),
  ];
  return { id: "title", kind: "titlepage", title, body: parts.join("\n") };
}

export function frontPages(book: Book): EpubPage[] {
  const body = `<blockquote>${paragraphs(book.front)}</blockquote>`;
  return book.front.trim() ? [{ id: "front", kind: "front", title: wordingOf(book).front, body }] : [];
}

export function backPages(book: Book): EpubPage[] {
  return backMatter(book).map(({ heading, text }) => {
    const title = escapeTitle(heading);
    return { id: "back", kind: "back", title, body: `<h2>${title}</h2>\n${paragraphs(text)}` };
  });
}

/** The chapter's page, after that of the volume which it opens. */
export function chapterPages(chapter: BookChapter, book: Book): EpubPage[] {
  const serial = String(chapter.number).padStart(4, "0");
  const title = escapeTitle(headingOf(chapter, book.language));
  const body = `<h2>${title}</h2>\n${paragraphs(chapter.text)}`;
  const page: EpubPage = { id: `chapter-${serial}`, kind: "chapter", title, body };
  if (!chapter.volume) return [page];
  const volume = escapeTitle(oneLine(chapter.volume));
  return [{ id: `volume-${serial}`, kind: "volume", title: volume, body: `<h1>${volume}</h1>` }, page];
}

export function xhtmlOf({ kind, title, body }: EpubPage, book: Book): string {
  const tag = scriptOf(book);
  return `${XML_DECLARATION}
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="${tag}" xml:lang="${tag}">
<head><title>${title}</title><link rel="stylesheet" type="text/css" href="style.css"/></head>
<body><section epub:type="${EPUB_TYPES[kind]}">
${body}
</section></body>
</html>
`;
}

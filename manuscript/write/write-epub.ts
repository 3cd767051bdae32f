import { withoutMarks } from "../../domain/text/marks.js";
import { oneLine } from "../../domain/text/strings.js";
import { type Book, scriptOf } from "../book.js";
import { contentsPage } from "./epub-contents.js";
import {
  backPages,
  chapterPages,
  coverPage,
  escapeTitle,
  frontPages,
  type EpubPage,
  titlePage,
  xhtmlOf,
} from "./epub-pages.js";
import { epubStyle } from "./epub-style.js";
import { titleNotes } from "./front-matter.js";
import { escapeXml, XML_DECLARATION, xmlTime } from "./xml.js";
import { zipFiles } from "./zip.js";

const CONTAINER = `${XML_DECLARATION}
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="EPUB/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>
`;

function optional(name: string, text: string): string {
  const content = escapeXml(text).trim();
  return content && `<${name}>${content}</${name}>`;
}

function packageDocument(book: Book, pages: EpubPage[]): string {
  const metadata = [
    `<dc:identifier id="book-id">urn:uuid:${escapeXml(book.id)}</dc:identifier>`,
    `<dc:title>${escapeTitle(oneLine(book.title))}</dc:title>`,
    `<dc:language>${scriptOf(book)}</dc:language>`,
    optional("dc:creator", oneLine(book.author ?? "")),
    optional("dc:description", withoutMarks(titleNotes(book).join("\n"))),
    `<meta property="dcterms:modified">${xmlTime(book.modified)}</meta>`,
    // Older readers find the cover only by this EPUB 2 entry.
    book.cover ? '<meta name="cover" content="cover-image"/>' : "",
  ];
  const manifest = [
    '<item id="style" href="style.css" media-type="text/css"/>',
    book.cover ? '<item id="cover-image" href="cover.png" media-type="image/png" properties="cover-image"/>' : "",
    ...pages.map(({ id, kind }) => {
      const properties = kind === "toc" ? ' properties="nav"' : "";
      return `<item id="${id}" href="${id}.xhtml" media-type="application/xhtml+xml"${properties}/>`;
    }),
  ];
  return `${XML_DECLARATION}
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="book-id" xml:lang="${scriptOf(book)}">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
${metadata.filter(Boolean).join("\n")}
</metadata>
<manifest>
${manifest.filter(Boolean).join("\n")}
</manifest>
<spine>
${pages.map(({ id }) => `<itemref idref="${id}"/>`).join("\n")}
</spine>
</package>
`;
}

export async function writeEpub(book: Book): Promise<Uint8Array> {
  const story = book.chapters.flatMap((chapter) => chapterPages(chapter, book));
  const title = titlePage(book);
  const pages = [
    ...(book.cover ? [coverPage(book)] : []),
    title,
    ...frontPages(book),
    contentsPage(story, title, book),
    ...story,
    ...backPages(book),
  ];
  return zipFiles({
    mimetype: "application/epub+zip",
    "META-INF/container.xml": CONTAINER,
    "EPUB/package.opf": packageDocument(book, pages),
    "EPUB/style.css": epubStyle(scriptOf(book)),
    ...(book.cover && { "EPUB/cover.png": book.cover }),
    ...Object.fromEntries(pages.map((page) => [`EPUB/${page.id}.xhtml`, xhtmlOf(page, book)])),
  });
}

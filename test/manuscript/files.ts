import { zipSync } from "fflate";
import iconv from "iconv-lite";
import { type Manuscript, readManuscript, type ReadOptions } from "../../manuscript/read/read-manuscript.js";

export function read(file: string | Uint8Array, options: ReadOptions = {}): Promise<Manuscript> {
  return readManuscript(typeof file === "string" ? Buffer.from(file) : file, options);
}

/** Each chapter as "label|title|text". */
export function outline({ chapters }: Manuscript): string[] {
  return chapters.map(({ label, title, text }) => `${label}|${title}|${text}`);
}

export function codes({ warnings }: Manuscript): string[] {
  return warnings.map(({ code }) => code);
}

export function zip(files: Record<string, string | Uint8Array>): Buffer {
  const entries = Object.entries(files).map(([name, file]) => [name, Buffer.from(file)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

/** A zip as Windows makes it, with its names in a code page. */
export function legacyZip(files: Record<string, string | Uint8Array>, encoding: string): Buffer {
  const entries = Object.entries(files).map(([name, file], index) => {
    const bytes = iconv.encode(name, encoding);
    return { bytes, file, standIn: `${index}`.padEnd(bytes.length, "~") };
  });
  const archive = zip(Object.fromEntries(entries.map(({ standIn, file }) => [standIn, file])));
  for (const { standIn, bytes } of entries)
    for (const at of [archive.indexOf(standIn), archive.lastIndexOf(standIn)]) bytes.copy(archive, at);
  return archive;
}

interface EpubParts {
  /** The body of each page, in reading order. */
  pages: Record<string, string>;
  /** The items of the navigation document's list. */
  nav?: string;
  /** The entries of an NCX, by where they point. */
  ncx?: Record<string, string>;
  extra?: Record<string, string | Uint8Array>;
}

function xhtml(body: string): string {
  return `<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml"><head><title/></head><body>${body}</body></html>`;
}

export function epub({ pages, nav, ncx, extra }: EpubParts): Buffer {
  const names = Object.keys(pages);
  const items = names.map(
    (name, id) => `<item id="p${id}" href="${encodeURI(name)}" media-type="application/xhtml+xml"/>`,
  );
  const points = Object.entries(ncx ?? {}).map(
    ([src, text]) => `<navPoint><navLabel><text>${text}</text></navLabel><content src="${src}"/></navPoint>`,
  );
  return zip({
    mimetype: "application/epub+zip",
    "META-INF/container.xml": '<container><rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles></container>',
    "OPS/book.opf": `<package><metadata><dc:title>Salt</dc:title><dc:creator>Ann Reed</dc:creator></metadata><manifest>
      ${items.toReversed().join("")}
      <item id="nav" href="nav.xhtml" properties="nav" media-type="application/xhtml+xml"/>
      <item id="ncx" href="toc.ncx" media-type="application/x-dtbncx+xml"/>
      </manifest><spine>${names.map((_, id) => `<itemref idref="p${id}"/>`).join("")}</spine></package>`,
    ...(nav && { "OPS/nav.xhtml": xhtml(`<nav epub:type="toc"><ol>${nav}</ol></nav>`) }),
    ...(ncx && { "OPS/toc.ncx": `<ncx><navMap>${points.join("")}</navMap></ncx>` }),
    ...Object.fromEntries(names.toSorted().map((name) => [`OPS/${name}`, xhtml(pages[name] ?? "")])),
    ...extra,
  });
}

export function paragraph(text: string, style?: string): string {
  return `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ""}<w:r><w:t>${text}</w:t></w:r></w:p>`;
}

/** Its first heading style has the id "1", as in Word's Chinese edition. */
export function docx(paragraphs: string[], extra: Record<string, string> = {}): Buffer {
  return zip({
    "[Content_Types].xml": "<Types/>",
    "word/styles.xml": `<w:styles><w:style w:styleId="1"><w:name w:val="heading 1"/></w:style>
      <w:style w:styleId="Mine"><w:name w:val="Mine"/><w:basedOn w:val="1"/></w:style></w:styles>`,
    "word/document.xml": `<w:document><w:body>${paragraphs.join("")}</w:body></w:document>`,
    ...extra,
  });
}

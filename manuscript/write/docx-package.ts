import { XML_DECLARATION } from "./xml.js";
import { zipFiles } from "./zip.js";

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const WORD_NAMESPACES = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:r="${RELATIONS}"`;
const WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml";

const CONTENT_TYPES = `${XML_DECLARATION}
<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/docProps/core.xml" ContentType="application/vnd.openxmlformats-package.core-properties+xml"/>
<Override PartName="/word/document.xml" ContentType="${WORD_TYPE}.document.main+xml"/>
<Override PartName="/word/styles.xml" ContentType="${WORD_TYPE}.styles+xml"/>
<Override PartName="/word/settings.xml" ContentType="${WORD_TYPE}.settings+xml"/>
<Override PartName="/word/header.xml" ContentType="${WORD_TYPE}.header+xml"/>
</Types>`;

/** Without this, Word opens the file in its compatibility mode. */
const SETTINGS =
  '<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>';

function relationships(links: { id: string; type: string; target: string }[]): string {
  const items = links.map(({ id, type, target }) => `<Relationship Id="${id}" Type="${type}" Target="${target}"/>`);
  return `${XML_DECLARATION}
<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items.join("")}</Relationships>`;
}

function wordPart(root: string, content: string): string {
  return `${XML_DECLARATION}\n<w:${root} ${WORD_NAMESPACES}>${content}</w:${root}>`;
}

/** Packs the contents of a Word file's parts. The body comes in pieces of UTF-8, since it is as long as the book. */
export function packDocx(parts: {
  body: Uint8Array[];
  styles: string;
  header: string;
  properties: string;
}): Promise<Uint8Array> {
  return zipFiles({
    "[Content_Types].xml": CONTENT_TYPES,
    "_rels/.rels": relationships([
      { id: "document", type: `${RELATIONS}/officeDocument`, target: "word/document.xml" },
      {
        id: "core",
        type: `${SCHEMAS}/package/2006/relationships/metadata/core-properties`,
        target: "docProps/core.xml",
      },
    ]),
    "docProps/core.xml": `${XML_DECLARATION}
<cp:coreProperties xmlns:cp="${SCHEMAS}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:dcterms="http://purl.org/dc/terms/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">${parts.properties}</cp:coreProperties>`,
    "word/_rels/document.xml.rels": relationships(
      ["styles", "settings", "header"].map((id) => ({ id, type: `${RELATIONS}/${id}`, target: `${id}.xml` })),
    ),
    "word/document.xml": Buffer.concat([
      Buffer.from(`${XML_DECLARATION}\n<w:document ${WORD_NAMESPACES}><w:body>`),
      ...parts.body,
      Buffer.from("</w:body></w:document>"),
    ]),
    "word/styles.xml": wordPart("styles", parts.styles),
    "word/settings.xml": wordPart("settings", SETTINGS),
    "word/header.xml": wordPart("hdr", parts.header),
  });
}

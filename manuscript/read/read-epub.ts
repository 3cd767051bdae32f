import { parseStyleSheet, type StyleSheet } from "./css-emphasis.js";
import { decode } from "./decode.js";
import { entriesOf, type Entry, resolve, withEntries } from "./epub-contents.js";
import { pageOf } from "./html-lines.js";
import { corrupt, unreadable } from "./refusals.js";
import { addLine, type Line, type Source } from "./source.js";
import type { Archive } from "./unzip.js";
import { type Attributes, type Element, elementsOf } from "./xml.js";

interface Item {
  id: string;
  path: string;
  type: string;
  properties: string[];
}

const GUIDE_MATTER = /^(cover|title-page|toc|copyright-page|colophon|dedication|acknowledgements)$/;

function named(elements: Element[], wanted: string): Attributes[] {
  return elements.filter(({ name }) => name === wanted).map(({ attributes }) => attributes);
}

/** Publishers also list obfuscated fonts as encrypted, so only an encrypted page counts. */
async function refuseLocked(archive: Archive, pages: Set<string>): Promise<void> {
  const encrypted = named(await elementsOf(archive.get("META-INF/encryption.xml")), "CipherReference");
  if (encrypted.some(({ URI = "" }) => pages.has(resolve("", URI).path)))
    throw unreadable(
      "file-locked",
      "The EPUB is locked with DRM, so its text cannot be read. Import a copy without DRM.",
    );
}

async function contentsOf(archive: Archive, items: Item[]): Promise<Map<string, Entry[]>> {
  const nav = items.find(({ properties }) => properties.includes("nav"));
  const ncx = items.find(({ type }) => type === "application/x-dtbncx+xml");
  const listed = await entriesOf(archive, nav?.path ?? "");
  const entries = listed.length > 0 ? listed : await entriesOf(archive, ncx?.path ?? "");
  const byPage = new Map<string, Entry[]>();
  for (const entry of entries) if (!byPage.get(entry.path)?.push(entry)) byPage.set(entry.path, [entry]);
  return byPage;
}

async function styleSheetsIn(archive: Archive): Promise<Map<string, StyleSheet>> {
  const sheets = new Map<string, StyleSheet>();
  for (const [path, file] of archive)
    if (/\.css$/i.test(path)) sheets.set(path, parseStyleSheet(new TextDecoder().decode(await file.read())));
  return sheets;
}

export async function readEpub(archive: Archive, wanted?: string): Promise<Source> {
  const root = named(await elementsOf(archive.get("META-INF/container.xml")), "rootfile")[0]?.["full-path"] ?? "";
  const opf = await elementsOf(archive.get(root));
  const items = named(opf, "item").map(({ id = "", href = "", properties = "", "media-type": type = "" }) => ({
    id,
    path: resolve(root, href).path,
    type,
    properties: properties.split(" "),
  }));
  const byId = new Map(items.map((item) => [item.id, item]));
  // Keyed by path, so that a spine cannot multiply a page past the limit on size.
  const spine = new Map(
    named(opf, "itemref").flatMap(({ idref = "", linear }) => {
      const item = byId.get(idref);
      return item ? [[item.path, { item, isLinear: linear !== "no" }] as const] : [];
    }),
  );
  if (spine.size === 0) throw corrupt("the EPUB has no list of its pages");
  await refuseLocked(archive, new Set(spine.keys()));

  const contents = await contentsOf(archive, items);
  const matter = new Set(
    named(opf, "reference")
      .filter(({ type = "", href = "" }) => GUIDE_MATTER.test(type) && !href.includes("#"))
      .map(({ href = "" }) => resolve(root, href).path),
  );
  const source: Source = { format: "epub", encoding: "utf-8", lines: [], warnings: [] };
  const sheets = await styleSheetsIn(archive);
  let hasImages = false;
  for (const [path, { item, isLinear }] of spine) {
    const file = archive.get(path);
    if (!file) throw corrupt(`the EPUB's page "${path}" is missing`);
    const isImage = item.type.startsWith("image/");
    const { text, encoding, warnings } = await decode(isImage ? new Uint8Array() : await file.read(), wanted);
    const page = pageOf(text, (href) => sheets.get(resolve(path, href).path));
    const entries = contents.get(path) ?? [];
    const isMatter =
      !isLinear || item.properties.includes("nav") || (matter.has(path) && entries.length < 2 && spine.size > 1);
    const isPicture = page.lines.length === 0 && source.lines.length === 0;
    const lines: Line[] = withEntries(page, isPicture && !/\d|第/.test(entries[0]?.text ?? "") ? [] : entries);
    if (lines[0]) lines[0].opensPage = true;
    for (const line of lines) addLine(source.lines, isMatter ? { ...line, aside: true } : line);
    source.warnings.push(...warnings);
    if (encoding !== "utf-8") source.encoding = encoding;
    hasImages ||= isImage || page.hasImages;
  }
  if (hasImages && source.lines.every((line) => line.aside || line.rule || line.level !== undefined))
    throw unreadable("file-image-only", "The EPUB has images but no text. Run it through text recognition first.");

  const [title, author] = ["title", "creator"].map((field) => opf.find(({ name }) => name === field)?.text.trim());
  return { ...source, title, author };
}

import { refuseForeignFormat } from "./foreign-formats.js";
import { readText } from "./read-text.js";
import { unreadable } from "./refusals.js";
import type { Source } from "./source.js";
import type { Archive } from "./unzip.js";

/** Reads an archive that is one document. Gives null for a plain zip of files. */
export async function readPackage(archive: Archive, encoding?: string): Promise<Source | null> {
  const names = [...archive.keys()];
  if (archive.has("META-INF/container.xml") || names.some((name) => name.endsWith(".opf")))
    return (await import("./read-epub.js")).readEpub(withoutOuterFolder(archive), encoding);
  if (names.some((name) => /^word\/.+\.xml$/.test(name))) return (await import("./read-docx.js")).readDocx(archive);
  if (archive.has("[Content_Types].xml") || archive.has("content.xml") || names.some((name) => name.endsWith(".iwa")))
    throw unreadable(
      "file-unsupported",
      "The file is an office document other than a DOCX, which cannot be imported. Save it as DOCX.",
    );
  return null;
}

/** An unpacked EPUB that was zipped again often has its folder around it. */
function withoutOuterFolder(archive: Archive): Archive {
  const container = "META-INF/container.xml";
  const folder = [...archive.keys()].find((name) => name.endsWith(container))?.slice(0, -container.length) ?? "";
  return new Map(
    [...archive].filter(([name]) => name.startsWith(folder)).map(([name, entry]) => [name.slice(folder.length), entry]),
  );
}

/** Reads a file that is no archive. */
export function readPlainFile(bytes: Uint8Array, filename: string, encoding?: string): Promise<Source> {
  refuseForeignFormat(bytes);
  return readText(bytes, filename, encoding);
}

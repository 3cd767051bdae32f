/* oxlint-disable no-control-regex -- the signatures of binary formats */
import { unreadable } from "./refusals.js";

const IMAGE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP|II\*\0|MM\0\*)/;
const COMPOUND_FILE = /^\xd0\xcf\x11\xe0/;

const UNSUPPORTED: [signature: RegExp, what: string, remedy: string][] = [
  [/^\s*%PDF-/, "a PDF", "Import the document that it was made from, or save its text as TXT or DOCX"],
  [COMPOUND_FILE, "a .doc file or another old Office file", "Save it as DOCX"],
  [/^\{\\rtf/, "an RTF document", "Save it as DOCX"],
  [/^[^]{60}BOOKMOBI/, "a Kindle book", "Convert it to EPUB"],
  [
    /^(Rar!\x1a|7z\xbc\xaf|\x1f\x8b|\xfd7zXZ|BZh\d1AY|[^]{257}ustar[\0 ])/,
    "an archive other than a zip",
    "Unpack it first",
  ],
  [/^(\xef\xbb\xbf)?\s*(<\?xml|<!doctype html|<html[\s>])/i, "a web page or an XML file", "Save it as TXT or DOCX"],
  [/^(\xff\xfe\0\0|\0\0\xfe\xff)/, "text in UTF-32", "Save it as UTF-8"],
];

/** Refuses by name the formats that people mistake for a manuscript. */
export function refuseForeignFormat(bytes: Uint8Array): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const start = file.toString("latin1", 0, 512);
  if (IMAGE.test(start))
    throw unreadable("file-image-only", "The file is an image, with no text. Run it through text recognition first.");
  // Word wraps a DOCX that has a password in its old container.
  if (COMPOUND_FILE.test(start) && file.includes("EncryptedPackage", 0, "utf16le"))
    throw unreadable("file-locked", "The document is locked with a password. Save a copy without one.");
  const [, what, remedy] = UNSUPPORTED.find(([signature]) => signature.test(start)) ?? [];
  if (what) throw unreadable("file-unsupported", `The file is ${what}, which cannot be imported. ${remedy}.`);
}

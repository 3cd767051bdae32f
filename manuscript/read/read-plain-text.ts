import { encodingNamed } from "./decode.js";
import { readPackage, readPlainFile } from "./read-file.js";
import { unreadable } from "./refusals.js";
import { isZip, unzip } from "./unzip.js";

/** All the words of a file that is no book, such as a source. Nothing is taken for a heading, or kept aside. */
export async function readPlainText(bytes: Uint8Array, filename: string, encoding?: string): Promise<string> {
  const named = encoding ? encodingNamed(encoding) : undefined;
  const source = isZip(bytes)
    ? await readPackage(await unzip(bytes), named)
    : await readPlainFile(bytes, filename, named);
  if (!source)
    throw unreadable("file-unsupported", "The file is a zip of several. Unpack it, and send each by itself.");
  if (source.lines.length === 0) throw unreadable("file-empty", "The file is empty: it has no text.");
  return source.lines.map(({ text, gap }, at) => (at > 0 && gap > 0 ? `\n${text}` : text)).join("\n");
}

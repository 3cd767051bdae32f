import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";

/** Strict readers refuse an EPUB whose opening `mimetype` is packed, has an extra field, or has its size after its data. */
const OPTIONS = { dataDescriptor: false, extendedTimestamp: false, useWebWorkers: false };
const STORED = /^mimetype$|\.png$/;

/** Zips the files in the order given. Texts are written as UTF-8. */
export async function zipFiles(files: Record<string, string | Uint8Array>): Promise<Uint8Array<ArrayBuffer>> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), OPTIONS);
  for (const [name, content] of Object.entries(files)) {
    const bytes = typeof content === "string" ? Buffer.from(content) : content;
    // Node's CompressionStream is slow to set up for each of a thousand small files.
    const options = { useCompressionStream: false, level: STORED.test(name) ? 0 : 6 };
    await writer.add(name, new Uint8ArrayReader(bytes), options);
  }
  return writer.close();
}

import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import * as zip from "@zip.js/zip.js";
import { detectEncoding, isGarbled } from "./decode.js";
import { corrupt, megabytes, MOST_BYTES, tooLarge, unreadable } from "./refusals.js";

export interface ZipEntry {
  /** Unpacked, in bytes. `read` gives exactly this many, or refuses. */
  size: number;
  read(): Promise<Uint8Array>;
}

export type Archive = Map<string, ZipEntry>;

/** Room for the longest book with a file, a picture and a macOS shadow of both for each chapter. */
const MOST_ENTRIES = 25_000;

/** Tolerant of odd names and headers, since nothing is written to disk and the checksum vouches for the content. */
const OPTIONS = { strictness: "tolerant", checkCrc32: true, useWebWorkers: false } as const;

const LOCKED = "The archive is locked with a password. Unpack it, and import its files.";
const NAMELESS = "The encoding of the archive's file names cannot be told. Unpack it, and import its files.";

async function entriesOf(bytes: Uint8Array): Promise<zip.Entry[]> {
  const entries: zip.Entry[] = [];
  try {
    for await (const entry of new zip.ZipReader(new zip.Uint8ArrayReader(bytes), OPTIONS).getEntriesGenerator())
      if (entries.push(entry) > MOST_ENTRIES) break;
  } catch (error) {
    const { message } = error as Error;
    if (message === zip.ERR_ENCRYPTED_CENTRAL_DIRECTORY) throw unreadable("file-locked", LOCKED);
    const fault = message === zip.ERR_EOCDR_NOT_FOUND ? "missing, as when a download is cut short" : "damaged";
    throw corrupt(`the archive's list of files is ${fault}`);
  }
  if (entries.length > MOST_ENTRIES) throw tooLarge(`it holds more files than the limit of ${MOST_ENTRIES}`);
  return entries;
}

async function unpack(entry: zip.FileEntry, name: string): Promise<Uint8Array> {
  if (entry.encrypted) throw unreadable("file-locked", LOCKED);
  try {
    return new Uint8Array(await entry.arrayBuffer());
  } catch (error) {
    const { message } = error as Error;
    if (message === zip.ERR_UNSUPPORTED_COMPRESSION)
      throw unreadable("file-unsupported", `"${name}" is packed by a method other than Deflate. Make an ordinary zip.`);
    if (message === zip.ERR_INVALID_UNCOMPRESSED_SIZE)
      throw tooLarge(`"${name}" does not unpack to the ${entry.uncompressedSize} bytes that it declares`);
    throw corrupt(`"${name}" ${message === zip.ERR_INVALID_CRC32 ? "fails its checksum" : "cannot be unpacked"}`);
  }
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && [3, 5, 7].includes(bytes[2] ?? 0);
}

export function unpackedSize(archive: Archive): number {
  return Array.from(archive.values()).reduce((sum, entry) => sum + entry.size, 0);
}

/** An archive's files by name, each inflated when it is read. Together they never give more than `limit` bytes. */
export async function unzip(bytes: Uint8Array, limit = MOST_BYTES): Promise<Archive> {
  const entries = await entriesOf(bytes);
  const total = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  if (total > limit) throw tooLarge(`it unpacks to ${megabytes(total)}, over the limit of ${megabytes(limit)}`);
  if (entries.reduce((sum, { compressedSize }) => sum + compressedSize, 0) > bytes.length)
    throw corrupt("the archive's files overlap");

  // Windows writes names in the system's code page, and does not say which.
  const legacy = entries.flatMap(({ rawFilename }) => (isUtf8(rawFilename) ? [] : [rawFilename, Buffer.from("\n")]));
  const names = Buffer.concat(legacy);
  const { encoding } = detectEncoding(names);
  const areGarbled = isGarbled(legacyHookDecode(names, encoding), encoding);
  const archive: Archive = new Map();
  for (const entry of entries) {
    const { rawFilename } = entry;
    const name = legacyHookDecode(rawFilename, isUtf8(rawFilename) ? "utf-8" : encoding).replaceAll("\\", "/");
    if (entry.directory || name.endsWith("/")) continue;
    // Refused only when it is read, so that a picture's name does not cost the book.
    const isNameless = areGarbled && !isUtf8(rawFilename);
    const read = (): Promise<Uint8Array> =>
      isNameless ? Promise.reject(unreadable("file-undecodable", NAMELESS)) : unpack(entry, name);
    archive.set(name, { size: entry.uncompressedSize, read });
  }
  return archive;
}

import { isUtf8 } from "node:buffer";
import { crc32, inflateRawSync } from "node:zlib";
import { decodeAs, guessEncoding } from "./decode.js";
import { corrupt, megabytes, MOST_BYTES, tooLarge, unreadable } from "./refusals.js";

export interface ZipEntry {
  /** Unpacked, in bytes. `read` gives exactly this many, or refuses. */
  size: number;
  read(): Uint8Array;
}

export type Archive = Map<string, ZipEntry>;

/** Room for the longest book with a file, a picture and a macOS shadow of both for each chapter. */
const MOST_ENTRIES = 25_000;
const SIGNATURES = {
  end: "PK\x05\x06",
  end64: 0x06064b50,
  locator64: 0x07064b50,
  central: 0x02014b50,
  local: 0x04034b50,
};
const IN_ZIP64 = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];

interface Header {
  name: Buffer;
  isLocked: boolean;
  method: number;
  checksum: number;
  size: number;
  packed: number;
  offset: number;
}

function directoryOf(file: Buffer): { count: number; start: number } {
  const end = file.lastIndexOf(SIGNATURES.end, undefined, "latin1");
  if (end < 0) throw corrupt("the archive's list of files is missing, as when a download is cut short");
  if (end < 20 || file.readUInt32LE(end - 20) !== SIGNATURES.locator64)
    return { count: file.readUInt16LE(end + 10), start: file.readUInt32LE(end + 16) };
  const end64 = Number(file.readBigUInt64LE(end - 12));
  if (file.readUInt32LE(end64) !== SIGNATURES.end64) throw corrupt("the archive's list of files is damaged");
  return { count: Number(file.readBigUInt64LE(end64 + 32)), start: Number(file.readBigUInt64LE(end64 + 48)) };
}

/** Zip64 moves the fields that overflow into an extra field, in their order. */
function widened(fields: number[], extra: Buffer): number[] {
  if (!fields.includes(IN_ZIP64)) return fields;
  let at = 0;
  while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  at -= 4;
  return fields.map((field) => (field === IN_ZIP64 ? Number(extra.readBigUInt64LE((at += 8))) : field));
}

function headersOf(file: Buffer): Header[] {
  const { count, start } = directoryOf(file);
  if (count > MOST_ENTRIES) throw tooLarge(`it holds ${count} files, over the limit of ${MOST_ENTRIES}`);
  let next = start;
  return Array.from({ length: count }, () => {
    const at = next;
    if (file.readUInt32LE(at) !== SIGNATURES.central) throw corrupt("the archive's list of files is damaged");
    const nameEnd = at + 46 + file.readUInt16LE(at + 28);
    const extraEnd = nameEnd + file.readUInt16LE(at + 30);
    next = extraEnd + file.readUInt16LE(at + 32);
    const fields = [24, 20, 42].map((field) => file.readUInt32LE(at + field));
    const [size = 0, packed = 0, offset = 0] = widened(fields, file.subarray(nameEnd, extraEnd));
    return {
      name: file.subarray(at + 46, nameEnd),
      isLocked: (file.readUInt16LE(at + 8) & 1) === 1,
      method: file.readUInt16LE(at + 10),
      checksum: file.readUInt32LE(at + 16),
      size,
      packed,
      offset,
    };
  });
}

// Inflated by zlib, which stops at a given size. fflate works through the whole of a stream that understates its size.
function unpack(file: Buffer, header: Header, name: string): Uint8Array {
  const { method, size, offset } = header;
  if (header.isLocked)
    throw unreadable("file-locked", "The archive is locked with a password. Unpack it, and import its files.");
  if (method !== STORED && method !== DEFLATED)
    throw unreadable("file-unsupported", `"${name}" is packed by a method other than Deflate. Make an ordinary zip.`);
  if (offset + 30 > file.length || file.readUInt32LE(offset) !== SIGNATURES.local)
    throw corrupt(`"${name}" is missing`);
  const start = offset + 30 + file.readUInt16LE(offset + 26) + file.readUInt16LE(offset + 28);
  let bytes = file.subarray(start, start + header.packed);
  try {
    if (method === DEFLATED && bytes.length > 0) bytes = inflateRawSync(bytes, { maxOutputLength: size + 1 });
  } catch (error) {
    if (error instanceof RangeError)
      throw tooLarge(`"${name}" unpacks to more than the ${size} bytes that it declares`);
    throw corrupt(`"${name}" cannot be unpacked`);
  }
  if (bytes.length !== size || crc32(bytes) !== header.checksum) throw corrupt(`"${name}" fails its checksum`);
  return bytes;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && [3, 5, 7].includes(bytes[2] ?? 0);
}

export function unpackedSize(archive: Archive): number {
  return Array.from(archive.values()).reduce((sum, entry) => sum + entry.size, 0);
}

/** An archive's files by name, each inflated when it is read. Together they never give more than `limit` bytes. */
export function unzip(bytes: Uint8Array, limit = MOST_BYTES): Archive {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let headers: Header[];
  try {
    headers = headersOf(file);
  } catch (error) {
    throw error instanceof RangeError ? corrupt("the archive's list of files is damaged") : error;
  }
  const total = headers.reduce((sum, { size }) => sum + size, 0);
  if (total > limit) throw tooLarge(`it unpacks to ${megabytes(total)}, over the limit of ${megabytes(limit)}`);
  if (headers.reduce((sum, { packed }) => sum + packed, 0) > file.length) throw corrupt("the archive's files overlap");

  // Windows writes names in the system's code page, and does not say which.
  const legacy = headers.flatMap(({ name }) => (isUtf8(name) ? [] : [name, Buffer.from("\n")]));
  const { encoding } = guessEncoding(Buffer.concat(legacy));
  const archive: Archive = new Map();
  for (const header of headers) {
    const name = decodeAs(header.name, isUtf8(header.name) ? "utf-8" : encoding).replaceAll("\\", "/");
    if (!name.endsWith("/")) archive.set(name, { size: header.size, read: () => unpack(file, header, name) });
  }
  return archive;
}

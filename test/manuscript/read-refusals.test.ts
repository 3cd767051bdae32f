import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { MOST_BYTES } from "../../manuscript/read/read-manuscript.js";
import { unzip } from "../../manuscript/read/unzip.js";
import { docx, epub, read, zip } from "./files.js";

const NOISE = createHash("shake256", { outputLength: 4000 }).update("noise").digest();
const OLD_OFFICE = Buffer.from("d0cf11e0a1b11ae1", "hex");
const TEXT = "It rained. ".repeat(500);

/** A zip of one file, with a field of its directory overwritten. */
function forged(field: number, value: number): Buffer {
  const archive = zip({ "a.txt": TEXT });
  archive.writeUInt32LE(value, archive.indexOf("PK\x01\x02") + field);
  return archive;
}

test.each([
  ["no bytes", "", "file-empty", /empty/],
  ["only space", "\ufeff \r\n　", "file-empty", /empty/],
  ["only headings", "第一章\n第二章", "file-empty", /headings/],
  ["an empty zip", zip({}), "file-empty", /no manuscript/],
  ["noise", NOISE, "file-binary", /binary/],
  ["noise behind a byte order mark", Buffer.concat([Buffer.from([0xff, 0xfe]), NOISE]), "file-binary", /binary/],
  ["zeros", Buffer.alloc(100), "file-binary", /binary/],
  ["a PDF", "%PDF-1.7", "file-unsupported", /PDF/],
  ["a .doc", OLD_OFFICE, "file-unsupported", /\.doc/],
  ["a spreadsheet", zip({ "[Content_Types].xml": "", "xl/a.xml": "" }), "file-unsupported", /office/],
  [
    "a DOCX with a password",
    Buffer.concat([OLD_OFFICE, Buffer.from("EncryptedPackage", "utf16le")]),
    "file-locked",
    /password/,
  ],
  ["a zip with a password", forged(8, 0x80001), "file-locked", /password/],
  ["half a zip", zip({ "a.txt": TEXT }).subarray(0, 60), "file-corrupt", /cut short/],
  ["a wrong checksum", forged(16, 1), "file-corrupt", /checksum/],
  ["an EPUB without its package", zip({ "META-INF/container.xml": "<container/>" }), "file-corrupt", /EPUB/],
  ["a picture", Buffer.from("89504e47", "hex"), "file-image-only", /image/],
  ["a scanned EPUB", epub({ pages: { a: '<img src="a.png"/>' }, ncx: { a: "Page 1" } }), "file-image-only", /images/],
  ["a scanned DOCX", docx(["<w:p><w:drawing/></w:p>"], { "word/media/a.png": "" }), "file-image-only", /images/],
  ["a zip of scans", zip({ "1.jpg": "" }), "file-image-only", /images/],
  ["a zip that unpacks too large", forged(24, MOST_BYTES + 1), "file-too-large", /unpacks to/],
  ["a zip that understates its size", forged(24, 10), "file-too-large", /declares/],
])("%s is refused by name", async (_, file, code, message) => {
  const kind = code === "file-too-large" ? "too-large" : "unreadable";
  await expect(read(file)).rejects.toMatchObject({ kind, code, message: expect.stringMatching(message) });
});

test("too many bytes, files or chapters are refused", async () => {
  await expect(read(new Uint8Array(MOST_BYTES + 1))).rejects.toMatchObject({ kind: "too-large" });
  const crowded = zip(Object.fromEntries(Array.from({ length: 25_001 }, (_, index) => [`${index}.png`, ""])));
  await expect(read(crowded)).rejects.toMatchObject({ kind: "too-large" });
  const chapters = Array.from({ length: MAX_CHAPTERS + 1 }, (_, index) => `第${index + 1}章\n船来了。`);
  await expect(read(chapters.join("\n"))).rejects.toMatchObject({ code: "too-many-chapters" });
});

test("an archive gives its files by name, within the caller's limit", async () => {
  const archive = zip({ "a/b.json": TEXT });
  expect(Buffer.from((await (await unzip(archive)).get("a/b.json")?.read()) ?? []).toString()).toBe(TEXT);
  await expect(unzip(archive, 100)).rejects.toThrow(/over the limit/);
});

test("damage to any byte of an archive ends in a book or a refusal", async () => {
  const whole = epub({ pages: { a: "<h1>Chapter 1</h1><p>Text.</p>" } });
  for (let at = 0; at < whole.length; at++) {
    const damaged = Buffer.from(whole).fill(0xff, at, at + 1);
    await read(damaged).catch((error: unknown) => expect(error).toHaveProperty("kind"));
  }
});

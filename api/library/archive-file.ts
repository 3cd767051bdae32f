import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { Refusal } from "../../domain/refusal.js";
import { damaged } from "../../services/library/archive.js";

export const ARCHIVE_ENDING = "longhand";
/** An archive holds every prompt and reply, and so is many times the size of its book. */
export const ARCHIVE_LIMITS = { packed: 2 ** 31, line: 2 ** 27 };
/** No real archive packs this well, so one that does is not unpacked further. */
const MOST_SHRINKING = 200;

export async function isGzip(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
  return buffer.toString("hex") === "1f8b";
}

export async function* linesOfGzip(path: string): AsyncGenerator<string, void> {
  const gunzip = createGunzip({ chunkSize: 256 * 1024 });
  const text = pipeline(createReadStream(path), gunzip, () => {}).setEncoding("utf8") as AsyncIterable<string>;
  let [rest, size] = ["", 0];
  try {
    for await (const piece of text) {
      size += piece.length;
      if (rest.length > ARCHIVE_LIMITS.line || size > 2 ** 25 + gunzip.bytesWritten * MOST_SHRINKING)
        throw new Refusal(
          "too-large",
          "file-too-large",
          "The file unpacks to far more than any archive of its size. Nothing was stored.",
        );
      const [first = "", ...others] = piece.split("\n");
      const lines = [rest + first, ...others];
      rest = lines.pop() ?? "";
      yield* lines;
    }
  } catch (error) {
    throw error instanceof Refusal ? error : damaged((error as Error).message);
  }
  if (rest) yield rest;
}

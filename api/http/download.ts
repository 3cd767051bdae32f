import { createReadStream, createWriteStream } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type { FastifyReply } from "fastify";
import type { Novel } from "../../db/novels/novels.js";
import { fileNameFor } from "../../manuscript/file-name.js";
import { withScratch } from "./scratch.js";

export function asFile(
  reply: FastifyReply,
  { title, rehearsal }: Novel,
  type: string,
  ending: string,
  disposition = "attachment",
): FastifyReply {
  const name = encodeURIComponent(fileNameFor(title, rehearsal ? `rehearsal.${ending}` : ending));
  return reply
    .type(type.startsWith("text/") ? `${type}; charset=utf-8` : type)
    .header("content-disposition", `${disposition}; filename="novel.${ending}"; filename*=UTF-8''${name}`);
}

export type WriteLines = (lines: AsyncIterable<string>, options?: { gzip: true }) => Promise<void>;

/** Sends a file that is too large to hold in memory. It is made whole first, so that a failure is an error and never a short file. */
export function sendLines(
  reply: FastifyReply,
  send: (body: unknown) => FastifyReply,
  make: (write: WriteLines) => Promise<void>,
): Promise<void> {
  return withScratch(async (folder) => {
    const path = join(folder, "export");
    await make((lines, options) =>
      options?.gzip ? pipeline(lines, createGzip(), createWriteStream(path)) : pipeline(lines, createWriteStream(path)),
    );
    void reply.header("content-length", (await stat(path)).size);
    await send(createReadStream(path));
  });
}

import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import multipart from "@fastify/multipart";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { Refusal } from "../../domain/refusal.js";
import { clip, oneLine, storable } from "../../domain/text/strings.js";
import type { App } from "../deps.js";
import { withScratch } from "./scratch.js";

export interface Upload {
  name: string;
  path: string;
  digest: string;
}

/** For a route's schema. */
export const TAKES_FILE = {
  consumes: ["application/octet-stream", "multipart/form-data"],
  body: z.any().meta({ type: "string", format: "binary" }),
};

/** Adds routes whose body is a file, whatever type the client gives it. They read it themselves, with `withUploads`. */
export function withFileBodies(app: App, addRoutes: (scope: App) => void): void {
  void app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", (_request, _payload, done) => done(null));
    await scope.register(multipart, { limits: { fileSize: Number.MAX_SAFE_INTEGER, fieldSize: 1000 } });
    addRoutes(scope as unknown as App);
  });
}

export interface UploadRules {
  /** The name of a file that is sent bare. */
  filename: string | undefined;
  mostFiles: number;
  mostBytes: (name: string) => number;
}

function tooLarge(most: number): Refusal {
  return new Refusal(
    "too-large",
    "file-too-large",
    `The file is over the limit of ${most / 2 ** 20} MB. Nothing was stored. Send it in parts.`,
  );
}

async function save(stream: Readable, path: string, sentName: string, rules: UploadRules): Promise<Upload> {
  const name = clip(oneLine(storable(sentName.split(/[\\/]/).at(-1) ?? "")), 255);
  const hash = createHash("sha256");
  await pipeline(async function* () {
    let size = 0;
    // Destroying the request would close the connection before a refusal could be sent.
    for await (const piece of stream.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if ((size += piece.length) > rules.mostBytes(name)) throw tooLarge(rules.mostBytes(name));
      hash.update(piece);
      yield piece;
    }
  }, createWriteStream(path));
  return { name, path, digest: hash.digest("hex") };
}

async function receive(request: FastifyRequest, folder: string, rules: UploadRules): Promise<Upload[]> {
  const { filename = "", mostFiles, mostBytes } = rules;
  if (!request.isMultipart()) {
    if (Number(request.headers["content-length"]) > mostBytes(filename)) throw tooLarge(mostBytes(filename));
    return [await save(request.raw, join(folder, "0"), filename, rules)];
  }
  const uploads: Upload[] = [];
  try {
    for await (const part of request.parts()) {
      if (part.type === "field")
        throw new Refusal(
          "invalid",
          "invalid-request",
          `The form's field "${part.fieldname}" is no file. Give settings in the query string.`,
        );
      if (uploads.length === mostFiles)
        throw new Refusal(
          "invalid",
          "too-many-files",
          `The form has more than ${mostFiles === 1 ? "one file. Zip them" : `${mostFiles} files`}.`,
        );
      uploads.push(await save(part.file, join(folder, String(uploads.length)), filename || part.filename, rules));
    }
  } catch (error) {
    if (error instanceof Refusal || "syscall" in (error as object)) throw error;
    throw new Refusal(
      "invalid",
      "malformed-form",
      `The multipart form cannot be read (${(error as Error).message}). Send it again.`,
    );
  }
  return uploads;
}

/** Saves the request's files for as long as `work` takes. There is at least one. */
export function withUploads<Result>(
  request: FastifyRequest,
  rules: UploadRules,
  work: (uploads: [Upload, ...Upload[]]) => Promise<Result>,
): Promise<Result> {
  return withScratch(async (folder) => {
    const [first, ...others] = await receive(request, folder, rules).finally(() => request.raw.unpipe().resume());
    if (!first) throw new Refusal("invalid", "file-missing", "The form holds no file. Add one, under any field name.");
    return work([first, ...others]);
  });
}

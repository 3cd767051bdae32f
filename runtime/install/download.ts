import { createHash } from "node:crypto";
import { proxiedFetch } from "../../settings/proxy.js";
import type { Host } from "../host.js";
import type { Report } from "../report.js";
import { messageOf } from "../setup-error.js";

export interface ReleaseFile {
  /** The address of the folder that holds a release's files. */
  release: string;
  file: string;
  /** Holds a bare SHA-256, or lines in the form that sha256sum prints. */
  checksumFile: string;
}

const SILENCE_MS = 30_000;

/** The file's bytes, only if they match the checksum that its makers published. */
export async function downloadVerified(source: ReleaseFile, host: Host, report: Report): Promise<Buffer> {
  const { file, checksumFile } = source;
  const release = source.release.replace(/\/+$/, "");
  const expected = checksumOf(file, (await download(`${release}/${checksumFile}`, host)).toString());
  if (!expected) throw new Error(`${release}/${checksumFile} has no checksum for ${file}.`);

  const bytes = await download(`${release}/${file}`, host, (amount) =>
    report.progress(`Downloading ${file}: ${amount}`),
  );
  if (createHash("sha256").update(bytes).digest("hex") !== expected) {
    throw new Error(`${release}/${file} does not match its published checksum, so it was thrown away.`);
  }
  return bytes;
}

function checksumOf(file: string, listing: string): string | undefined {
  for (const line of listing.split("\n")) {
    const [, digest, name = file] = /^([\da-f]{64})(?:\s+\*?(.+))?$/i.exec(line.trim()) ?? [];
    if (digest && name === file) return digest.toLowerCase();
  }
  return undefined;
}

async function download(url: string, host: Host, onProgress?: (amount: string) => void): Promise<Buffer> {
  try {
    const response = await proxiedFetch(host.env, SILENCE_MS)(url);
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const total = Number(response.headers.get("content-length"));
    const chunks: Uint8Array[] = [];
    let received = 0;
    let shown = "";
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      chunks.push(chunk);
      received += chunk.length;
      const amount = `${megabytes(received)}${total ? ` of ${megabytes(total)}` : ""} MB`;
      if (amount !== shown) onProgress?.((shown = amount));
    }
    return Buffer.concat(chunks);
  } catch (error) {
    // fetch says only "fetch failed", and keeps the reason in the cause.
    const reason = error instanceof Error && error.cause ? error.cause : error;
    throw new Error(`${url} could not be downloaded (${messageOf(reason)}).`, { cause: error });
  }
}

function megabytes(bytes: number): number {
  return Math.round(bytes / 1e6);
}

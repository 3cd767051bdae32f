import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { FastifyReply } from "fastify";
import { Refusal } from "../../domain/refusal.js";
import { PACKAGE_ROOT } from "../../settings/package-root.js";
import type { App } from "../deps.js";

const BUILT = pathToFileURL(join(PACKAGE_ROOT, "dist", "studio", "/"));
const ASSET_NAME = /^[\w-]+(\.[\w-]+)+$/;
const TYPES: Record<string, string> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** The nonce is for the style sheet that the editor makes. Covers are blobs, since an image cannot send the token. */
function policy(nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' blob:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; ");
}

async function readBuilt(name: string, remedy: string): Promise<Buffer> {
  try {
    return await readFile(new URL(name, BUILT));
  } catch {
    throw new Refusal("not-found", "studio-file-not-found", `The studio has no such file. ${remedy}`);
  }
}

async function sendPage(reply: FastifyReply): Promise<FastifyReply> {
  const page = await readBuilt("index.html", "Run `npm run build`.");
  const nonce = randomBytes(16).toString("base64");
  return reply
    .type("text/html; charset=utf-8")
    .headers({
      "content-security-policy": policy(nonce),
      "cache-control": "no-store",
      "referrer-policy": "same-origin",
    })
    .send(page.toString().replace("{nonce}", nonce));
}

export function studioRoutes(app: App): void {
  const hidden = { schema: { hide: true } };
  for (const path of ["/", "/studio", "/studio/*"]) app.get(path, hidden, (_request, reply) => sendPage(reply));

  app.get<{ Params: { name: string } }>("/studio/assets/:name", hidden, async ({ params: { name } }, reply) => {
    const type = TYPES[extname(name)];
    if (!type || !ASSET_NAME.test(name)) return reply.callNotFound();
    const file = await readBuilt(`assets/${name}`, "Reload the page.");
    // Each name holds a hash of its content.
    return reply.type(type).header("cache-control", "public, max-age=31536000, immutable").send(file);
  });
}

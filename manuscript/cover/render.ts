import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { tag, WIDTH } from "./svg.js";

// The renderer has a process of its own. When it panics it aborts the process that it is in, a small file can decode
// to gigabytes, and it encodes PNG only on the calling thread. It loads no fonts: all lettering arrives as outlines.
const RENDERER = `
  const [library, output] = process.argv.slice(1);
  const { Resvg } = require(library);
  require("node:stream/consumers").buffer(process.stdin).then((svg) => {
    const image = new Resvg(svg, { font: { loadSystemFonts: false }, logLevel: "off" }).render();
    process.stdout.write(output === "png" ? image.asPng() : image.pixels);
  });
`;

const OPTIONS = { encoding: "buffer", maxBuffer: 64 * 2 ** 20, timeout: 60_000, windowsHide: true } as const;

/** Draws SVG elements that are laid out in cover units. */
export async function render(
  content: string,
  pixels: { width: number; height: number },
  output: "png" | "rgba",
): Promise<Buffer> {
  const library = createRequire(import.meta.url).resolve("@resvg/resvg-js");
  const viewBox = `0 0 ${WIDTH} ${(WIDTH * pixels.height) / pixels.width}`;
  const rendering = promisify(execFile)(process.execPath, ["-e", RENDERER, library, output], OPTIONS);
  // A renderer that dies breaks the pipe as well. Its exit is the error worth reporting.
  rendering.child.stdin?.on("error", () => {});
  rendering.child.stdin?.end(tag("svg", { xmlns: "http://www.w3.org/2000/svg", ...pixels, viewBox }, content));
  return (await rendering).stdout;
}

/** Whether `render` failed on what it was given to draw, and not for want of a working renderer. */
export function isCrash(error: unknown): boolean {
  return error instanceof Error && "signal" in error && error.signal !== null;
}

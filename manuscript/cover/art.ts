import { imageTypeOf } from "./image-type.js";
import { isCrash, render } from "./render.js";
import { tag, WIDTH } from "./svg.js";

const SAMPLE_WIDTH = 60;

/** The picture, cropped about its centre to fill a cover of this height. */
export function artElement(art: Uint8Array, height: number): string {
  const href = `data:${imageTypeOf(art)};base64,${Buffer.from(art).toString("base64")}`;
  return tag("image", { href, width: WIDTH, height, preserveAspectRatio: "xMidYMid slice" });
}

/** The lightness of the cropped picture, from 0 to 1, in rows of samples. Null if nothing of it is drawn. */
export async function sampleArt(art: Uint8Array, height: number): Promise<number[][] | null> {
  if (!imageTypeOf(art)) return null;
  const rows = Math.round((height * SAMPLE_WIDTH) / WIDTH);
  const pixels = await render(artElement(art, height), { width: SAMPLE_WIDTH, height: rows }, "rgba").catch(
    (error: unknown) => {
      if (isCrash(error)) return null;
      throw error;
    },
  );
  if (!pixels || pixels.every((byte) => byte === 0)) return null;
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: SAMPLE_WIDTH }, (_, column) => {
      const at = (row * SAMPLE_WIDTH + column) * 4;
      const [red = 0, green = 0, blue = 0] = pixels.subarray(at, at + 3);
      return (0.2126 * red + 0.7152 * green + 0.0722 * blue) / 255;
    }),
  );
}

/** Whether the bytes are a PNG or JPEG that can be drawn. The renderer skips a damaged one without a word. */
export async function artDraws(art: Uint8Array): Promise<boolean> {
  return (await sampleArt(art, WIDTH)) !== null;
}

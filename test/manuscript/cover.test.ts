import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { expect, onTestFinished, test } from "vitest";
import { type CoverBrief, Motif, Palette } from "../../domain/novels/cover.js";
import { artDraws } from "../../manuscript/cover/art.js";
import { evenLines, piecesOf } from "../../manuscript/cover/break-lines.js";
import { type Cover, COVER_SIZES, drawCover } from "../../manuscript/cover/draw-cover.js";
import { findFonts } from "../../manuscript/cover/find-fonts.js";
import { fontFiles, systemFontFolders } from "../../manuscript/cover/font-files.js";
import { imageTypeOf } from "../../manuscript/cover/image-type.js";
import { MOTIF_HEIGHT, MOTIFS } from "../../manuscript/cover/motifs.js";
import { PALETTES, smallPrint } from "../../manuscript/cover/palettes.js";

const BRIEF: CoverBrief = { scene: "A ferry at dawn.", palette: "noir", motif: "waves", tagline: "" };
const ENGLISH: Cover = {
  title: "The Ferry",
  author: "Ada Marsh",
  language: "en",
  traditional: false,
  rehearsal: false,
  brief: BRIEF,
  art: null,
};
const CHINESE: Cover = { ...ENGLISH, title: "渡口", author: "沈舟", language: "zh" };

const installed = await findFonts("A渡", "en", "bold", [systemFontFolders()]);
const withLatin = test.skipIf(!installed.has("A"));
const withChinese = test.skipIf(!installed.has("渡"));

function emptyFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "longhand-fonts-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function picture(content: string, width = 600, height = 800): ReturnType<Resvg["render"]> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`;
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render();
}

function plainArt(fill: string): Buffer {
  return picture(`<rect width="90" height="30" fill="${fill}"/>`, 90, 30).asPng();
}

async function drawn(cover: Cover): Promise<string> {
  return Buffer.from(await drawCover(cover, "platform", [])).toString("base64");
}

/** The darkest and lightest green in an area of a cover, from 0 to 255. */
function range(png: string, x: number, y: number, width: number, height: number): [number, number] {
  const image = `<image x="${-x}" y="${-y}" width="600" height="800" href="data:image/png;base64,${png}"/>`;
  const greens = picture(image, width, height)
    .pixels.filter((_, index) => index % 4 === 1)
    .sort();
  return [greens[0] ?? 0, greens.at(-1) ?? 0];
}

function luminance(colour: string): number {
  const channels = [...Buffer.from(colour.slice(1), "hex")].map((byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4);
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => sum + weight * (channels[index] ?? 0), 0);
}

test("with no font, the refusal names the characters and the remedy, whatever else the folder holds", async () => {
  const folder = emptyFolder();
  writeFileSync(join(folder, "damaged.ttf"), "not a font");
  const drawing = drawCover(CHINESE, "platform", [folder, join(folder, "absent")], []);
  await expect(drawing).rejects.toMatchObject({ kind: "conflict", code: "font-missing" });
  await expect(drawing).rejects.toThrow(/Chinese characters 渡 口 沈 舟.*fonts-noto-cjk/);
  await expect(drawing).rejects.toThrow(folder);
  await expect(drawCover(ENGLISH, "platform", [], [])).rejects.toThrow(/the characters T H E/);
});

test("a title of emoji alone is refused", async () => {
  await expect(drawCover({ ...ENGLISH, title: "🔥", author: null }, "platform", [], [])).rejects.toThrow(/Add a word/);
});

test("a font that draws a box for every character is never tried", async () => {
  const folder = emptyFolder();
  for (const name of ["LastResort.otf", "Arial.ttf", "Georgia Italic.ttf", "Georgia Bold.ttf"])
    writeFileSync(join(folder, name), "");
  expect(await fontFiles([folder], "en", "bold")).toEqual(
    ["Georgia Bold.ttf", "Georgia Italic.ttf", "Arial.ttf"].map((name) => join(folder, name)),
  );
});

test("a picture is known by its bytes, and one that is cut short does not pass", async () => {
  const art = plainArt("black");
  expect([art, Buffer.from("ffd8ffe0", "hex"), Buffer.from("<svg/>")].map(imageTypeOf)).toEqual([
    "image/png",
    "image/jpeg",
    null,
  ]);
  expect(await artDraws(art)).toBe(true);
  for (const damaged of [art.subarray(0, 50), Buffer.from("ffd8ffe0", "hex"), Buffer.alloc(0)])
    expect(await artDraws(damaged)).toBe(false);
});

test.each([
  ["A Winter of Small Lies", ["A Winter of", "Small Lies"]],
  ["退婚之后，她成了首富", ["退婚之后，", "她成了首富"]],
  ["他说：“走吧”", ["他说：", "“走吧”"]],
])("%s is divided evenly, with its punctuation in place", (title, lines) => {
  expect(evenLines(piecesOf(title), 2, (piece) => piece.length).at(-1)).toEqual(lines);
});

test.each(Palette.options)("lettering is legible in the palette %s", (name) => {
  const colours = PALETTES[name];
  for (const ink of [colours.ink, smallPrint(colours)]) {
    const [one, other] = [luminance(ink) + 0.05, luminance(colours.sky) + 0.05];
    expect(Math.max(one / other, other / one)).toBeGreaterThan(4.5);
  }
});

test.each(Motif.options)("the motif %s draws, and keeps out of the lettering above it", (name) => {
  const motif = MOTIFS[name](PALETTES.jade, (min) => min);
  expect(picture(motif, 600, MOTIF_HEIGHT).pixels.some(Boolean)).toBe(true);
  expect(picture(`<g transform="translate(0 110)">${motif}</g>`, 600, 100).pixels.some(Boolean)).toBe(false);
});

withLatin.each(["platform", "ebook"] as const)("a cover for the %s has its size", async (size) => {
  const png = Buffer.from(await drawCover(ENGLISH, size, []));
  expect({ width: png.readUInt32BE(16), height: png.readUInt32BE(20) }).toEqual(COVER_SIZES[size]);
});

withLatin("a font that is put in the given folder is used", async () => {
  const folder = emptyFolder();
  const [font = ""] = await fontFiles(systemFontFolders(), "en", "bold");
  mkdirSync(join(folder, "mine"));
  copyFileSync(font, join(folder, "mine", "Mine.TTF"));
  expect(imageTypeOf(await drawCover(ENGLISH, "platform", [folder], []))).toBe("image/png");
});

withLatin("without a brief, a title always gets the same cover", async () => {
  expect(await drawn({ ...ENGLISH, brief: null })).toBe(await drawn({ ...ENGLISH, brief: null }));
});

withLatin("a character that no font has is reported in a title, and costs a tagline its place", async () => {
  const unassigned = "\u{50000}";
  await expect(drawn({ ...ENGLISH, title: `Salt ${unassigned}` })).rejects.toThrow(`characters ${unassigned}.`);
  expect(await drawn({ ...ENGLISH, brief: { ...BRIEF, tagline: `Salt ${unassigned}` } })).toBe(await drawn(ENGLISH));
});

withLatin("emoji are left out", async () => {
  const art = plainArt("navy");
  expect(await drawn({ ...ENGLISH, art, title: "🔥 The 👩‍👩‍👧 Ferry ❤️" })).toBe(await drawn({ ...ENGLISH, art }));
});

withLatin("a rehearsal has a band across its foot, painted or not", async () => {
  for (const art of [null, plainArt("black")]) {
    expect(range(await drawn({ ...ENGLISH, art, rehearsal: true }), 0, 765, 20, 30)[0]).toBeGreaterThan(180);
    expect(range(await drawn({ ...ENGLISH, art }), 0, 765, 20, 30)[1]).toBeLessThan(100);
  }
});

withLatin.each(["white", "black", "gray"])("a title stands out from a %s picture", async (fill) => {
  const [darkest, lightest] = range(await drawn({ ...ENGLISH, art: plainArt(fill) }), 60, 60, 480, 60);
  expect(lightest - darkest).toBeGreaterThan(140);
});

withLatin("a damaged picture is refused, not left blank", async () => {
  const art = plainArt("red").subarray(0, 50);
  await expect(drawn({ ...ENGLISH, art })).rejects.toMatchObject({ code: "art-unreadable" });
});

async function expectWithinMargins(cover: Cover): Promise<void> {
  const png = await drawn(cover);
  expect(range(png, 50, 50, 500, 460)[1]).toBeGreaterThan(200);
  for (const margin of [range(png, 0, 0, 50, 520), range(png, 550, 0, 50, 520), range(png, 0, 0, 600, 50)])
    expect(margin[1]).toBeLessThan(80);
}

withLatin.each(["I", "<b>&", "W".repeat(200), "A long way down, ".repeat(12)])("the title %s fits", (title) =>
  expectWithinMargins({ ...ENGLISH, title }),
);

withChinese.each(["雪", "风起，云归处", "我的AI女友2077", "重生之后，她“躺平”了！".repeat(16)])(
  "the title %s fits",
  (title) => expectWithinMargins({ ...CHINESE, title }),
);

import { gunzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { docx, paragraph, zip } from "../manuscript/files.js";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();
const FORMATS = ["md", "txt", "epub", "docx", "chapters", "workspace", "finetune"];
const BOOK = "The Ferry\n\nby Ada Marsh\n\nChapter 1: Mud\n\nIt rained.\n\nChapter 2: Salt\n\nIt stopped.\n";
const WITH_NOTES = zip({
  "characters.docx": docx([paragraph("Ivo is the killer.")]),
  "manuscript.txt": BOOK,
  "outline.docx": docx([paragraph("Ivo hangs in the end.")]),
});

async function filesOf(novel, format) {
  const bytes = await longhand.download(`${novel.path}/export?format=${format}`);
  return bytes.subarray(0, 2).toString() === "PK" ? unzipSync(bytes) : { book: bytes };
}

async function exported(novel, format) {
  return Object.values(await filesOf(novel, format))
    .map((file) => strFromU8(file))
    .join("\n");
}

const patch = (novel, body) => longhand.send("PATCH", `${novel.path}/matter`, body);

test("notes that were imported beside a manuscript can be read, and are in no export", async () => {
  const novel = await longhand.imported(WITH_NOTES, { filename: "ferry.zip" });
  expect(JSON.stringify(await novel.get("/matter"))).toMatch(/Ivo is the killer[^]*Ivo hangs/);
  for (const format of FORMATS) expect(await exported(novel, format), format).not.toContain("Ivo");
  expect(await exported(novel, "epub")).toContain("It rained.");
});

test("notes that were removed are not in the archive either", async () => {
  const novel = await longhand.imported(WITH_NOTES, { filename: "ferry.zip" });
  const isInArchive = async () =>
    gunzipSync(await longhand.download(`${novel.path}/export?format=archive`)).includes("Ivo");
  expect(await isInArchive()).toBe(true);
  await patch(novel, { front: "", back: "" });
  expect(await isInArchive()).toBe(false);
});

test("a book that goes out and comes in again has its title and byline once, and does not grow", async () => {
  const first = await exported(await longhand.imported(BOOK), "md");
  expect(first).toBe(
    "# The Ferry\n\nby Ada Marsh\n\n## Chapter 1: Mud\n\nIt rained.\n\n## Chapter 2: Salt\n\nIt stopped.\n",
  );
  expect(await exported(await longhand.imported(first), "md")).toBe(first);
});

test("only what the author chooses is printed, and what is kept aside can be removed", async () => {
  const novel = await longhand.imported(WITH_NOTES, { filename: "ferry.zip" });
  await patch(novel, { printed: { front: "For my mother" } });
  await patch(novel, { printed: { back: "She lives by the river." } });
  for (const format of FORMATS.slice(0, 4))
    expect(await exported(novel, format), format).toMatch(/^(?![^]*Ivo)[^]*For my mother[^]*It stopped[^]*She lives/);
  expect(await exported(novel, "md&from=2")).not.toContain("For my mother");

  const { body } = await patch(novel, { front: "", back: "" });
  expect(body).toEqual({ front: "", back: "", printed: { front: "For my mother", back: "She lives by the river." } });
});

test("no agent reads what is kept aside until the author makes it material", async () => {
  const novel = await longhand.imported(WITH_NOTES, { filename: "ferry.zip" });
  await novel.post("resume", { chapters: 3, checkpoints: false });
  await novel.completed();
  expect(longhand.model.calls.filter(({ prompt }) => prompt.includes("Ivo"))).toEqual([]);

  expect((await novel.post("matter/material")).body).toMatchObject({ front: "", back: "" });
  expect((await novel.post("matter/material")).body.code).toBe("nothing-kept-aside");
  await novel.post("resume", { chapters: 4 });
  await novel.completed();
  expect(longhand.model.to("planner", 4)[0].prompt).toContain("Ivo is the killer.");
  expect(await exported(novel, "md")).not.toContain("is the killer");
});

test("notes that are too long to be material stay where they are", async () => {
  const novel = await longhand.imported(BOOK);
  await patch(novel, { front: "note ".repeat(20_000) });
  expect((await novel.post("matter/material", { side: "front" })).body.code).toBe("material-too-long");
  expect((await novel.get("/matter")).front).toHaveLength(100_000);
});

test("markup in any field is text in the working papers, for every Markdown reader", async () => {
  const script = "<script>alert(1)</script>";
  const novel = await longhand.start({ premise: script, title: script, material: { notes: script } });
  await novel.completed();
  await novel.post("entities", { kind: "character", name: script, description: script });
  const pages = Object.entries(await filesOf(novel, "workspace")).filter(([name]) => name.endsWith(".md"));
  expect(pages.filter(([, file]) => strFromU8(file).includes("<script")).map(([name]) => name)).toEqual([]);
  expect(await exported(novel, "workspace")).toContain("&lt;script>alert(1)");
});

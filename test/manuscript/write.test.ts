import { expect, test } from "vitest";
import { fileNameFor } from "../../src/manuscript/file-name.js";
import { writeMarkdown } from "../../src/manuscript/write-markdown.js";

test("markup in prose stays text in Markdown, and a scene break stays a break", () => {
  const text = "<script>x</script> [a](b) &amp; AT&T\n    - not a list\n1. Nor this\n***\n> nor a quote";
  const book = {
    title: "T\n# U",
    blurb: null,
    language: "en",
    rehearsal: false,
    chapters: [{ label: "Chapter 1", title: "", text }],
  };
  expect(writeMarkdown(book).trim().split("\n\n")).toEqual([
    "# T \\# U",
    "## Chapter 1",
    "\\<script>x\\</script> \\[a\\](b) \\&amp; AT&T",
    "\\- not a list",
    "1\\. Nor this",
    "* * *",
    "\\> nor a quote",
  ]);
});

test.each([
  ["../../etc/passwd", "etc-passwd.md"],
  ["--force", "force.md"],
  ["《最后一单》", "最后一单.md"],
  ["CON", "novelCON.md"],
  ["???", "novel.md"],
])("a novel called %j is saved as %s", (title, name) => {
  expect(fileNameFor(title, "md")).toBe(name);
});

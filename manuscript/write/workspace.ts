import { stringify } from "yaml";
import { oneLine } from "../../domain/text/strings.js";
import type { Book } from "../book.js";
import { escape, writeMarkdown } from "./write-markdown.js";
import { zipFiles } from "./zip.js";

function isEmpty(value: unknown): boolean {
  return (
    value === undefined ||
    value === null ||
    value === "" ||
    (value instanceof Object && Object.values(value).every(isEmpty))
  );
}

const plain = (value: unknown): string => escape(oneLine(String(value)));
const inWords = (key: string): string => plain(key.replace(/[A-Z]/g, " $&").toLowerCase());

function fieldsOf(value: object): [string, unknown][] {
  return Object.entries(value).filter(([, inner]) => !isEmpty(inner));
}

/** Whatever names a thing stands first, as its heading. */
function headed(item: object): [heading: string, rest: object] {
  const { chapter, name, title, ...rest } = item as Record<string, unknown>;
  return [
    [chapter, name, title]
      .filter((part) => !isEmpty(part))
      .map(plain)
      .join(" "),
    rest,
  ];
}

function bullets(value: object, indent = ""): string[] {
  return fieldsOf(value).flatMap(([key, inner]) => {
    const label = Array.isArray(value) ? "" : `**${inWords(key)}**: `;
    if (!(inner instanceof Object)) return `${indent}- ${label}${plain(inner)}`;
    const [heading, rest] = Array.isArray(inner) ? ["", inner] : headed(inner);
    return [
      `${indent}- ${label}${heading || (label ? "" : Number(key) + 1)}`.trimEnd(),
      ...bullets(rest, `${indent}  `),
    ];
  });
}

function sections(value: object): string[] {
  const entries = fieldsOf(value);
  if (Array.isArray(value) && entries.every(([, item]) => !(item instanceof Object)))
    return [bullets(value).join("\n")];
  return entries.map(([key, inner]) => {
    const [heading, body] = Array.isArray(value) ? headed(inner as object) : [inWords(key), inner];
    const text = body instanceof Object ? bullets(body).join("\n") : String(body).split(/\n+/).map(plain).join("\n\n");
    return `## ${heading || Number(key) + 1}\n\n${text}`;
  });
}

function render(path: string, value: unknown, { title }: Book): string {
  if (path.endsWith(".json")) return `${JSON.stringify(value, null, 2)}\n`;
  if (path.endsWith(".yaml")) return stringify(value, { aliasDuplicateObjects: false, lineWidth: 0 });
  return `${[`# ${plain(title)}: ${plain(path.replace(/\.md$/, ""))}`, ...sections(value as object)].join("\n\n").trimEnd()}\n`;
}

/** A zip of files that a person can read: `records` by their paths, a draft for each chapter, and the whole book. */
export async function writeWorkspace(book: Book, records: Record<string, unknown>): Promise<Uint8Array> {
  const files: Record<string, string | Uint8Array> = {};
  for (const [path, value] of Object.entries(records)) files[path] = render(path, value, book);
  const digits = Math.max(2, String(book.chapters.at(-1)?.number).length);
  for (const chapter of book.chapters) {
    const alone = { ...book, blurb: null, front: "", back: "", chapters: [chapter] };
    files[`draft/chapter_${String(chapter.number).padStart(digits, "0")}.md`] = await writeMarkdown(alone);
  }
  return zipFiles({ ...files, "out/novel_final.md": await writeMarkdown(book) });
}

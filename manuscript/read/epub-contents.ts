import { posix } from "node:path";
import { oneLine } from "../../domain/text/strings.js";
import { decode } from "./decode.js";
import type { HtmlPage } from "./html-lines.js";
import { LONGEST_HEADING, parseHeading } from "./parse-heading.js";
import { lettersOf, type Line, printable } from "./source.js";
import type { Archive } from "./unzip.js";
import { walk } from "./xml.js";

export interface Entry {
  path: string;
  anchor: string;
  text: string;
  depth: number;
}

/** Added to the level of a heading that the contents do not list, which puts it below all that they do. */
const UNLISTED = 100;

function unescaped(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}

export function resolve(from: string, href: string): { path: string; anchor: string } {
  const [path = "", anchor = ""] = href.split("#").map(unescaped);
  return { path: path ? posix.join(posix.dirname(from), path) : from, anchor };
}

/** The entries of a navigation document or of an NCX. */
export async function entriesOf(archive: Archive, path: string): Promise<Entry[]> {
  const file = archive.get(path);
  const entries: Entry[] = [];
  let [depth, isListing, isLabel, text, href] = [0, false, false, "", ""];
  const add = (): void => {
    entries.push({ ...resolve(path, href), text: oneLine(printable(text)), depth });
  };
  walk(file ? (await decode(await file.read())).text : "", "html", {
    open: (name, attributes) => {
      if (name === "navmap" || name === "nav")
        isListing = entries.length === 0 && /^$|toc/.test(attributes["epub:type"] ?? "");
      if (!isListing) return;
      if (name === "navpoint" || name === "li") depth++;
      if (name === "navlabel" || name === "a") [isLabel, text] = [true, ""];
      href = attributes.href ?? attributes.src ?? href;
      if (name === "content") add();
    },
    text: (more) => {
      if (isLabel) text += more;
    },
    close: (name) => {
      if (!isListing) return;
      if (name === "navpoint" || name === "li") depth--;
      if (name === "navlabel" || name === "a") isLabel = false;
      if (name === "a") add();
      if (name === "navmap" || name === "nav") isListing = false;
    },
  });
  // Calibre gives a book that has no contents this one entry.
  if (entries.length === 1 && /^(start|[开開]始)$/i.test(entries[0]?.text ?? "")) return [];
  return entries.filter((entry) => entry.text !== "");
}

/** The heading for an entry, and how many of the page's lines print it. */
function headingFor(entry: Entry, lines: Line[]): { text: string; span: number } {
  const short = lines.map((line) => (line.text.length > 2 * LONGEST_HEADING ? "\0" : lettersOf(line.text)));
  const wanted = lettersOf(entry.text);
  const span = short.findIndex((_, index) => short.slice(0, index + 1).join("") === wanted) + 1;
  if (span > 0) return { text: entry.text, span };
  const [first] = lines;
  const [own, listed] = [parseHeading(first?.text ?? ""), parseHeading(entry.text)];
  const isSame = own?.strength === "strong" && (own.number === listed?.number || short[0]?.includes(wanted));
  if (!first || (first.level === undefined && !isSame)) return { text: entry.text, span: 0 };
  if (listed?.kind === "volume" && own?.kind !== "volume") return { text: entry.text, span: 0 };
  if (wanted.includes(short[0] ?? "")) return { text: entry.text, span: 1 };
  return own?.label || !listed ? { text: first.text, span: 1 } : { text: entry.text, span: 0 };
}

/** A page's lines, with a heading of the entry's depth wherever the contents point. */
export function withEntries(page: HtmlPage, entries: Entry[]): Line[] {
  const targets = new Map<number, Entry[]>();
  for (const entry of entries) {
    const at = entry.anchor ? page.anchors.get(entry.anchor) : 0;
    const place = at ?? (entries.length === 1 ? 0 : -1);
    if (!targets.get(place)?.push(entry)) targets.set(place, [entry]);
  }
  const lines: Line[] = [];
  let unused = 0;
  for (let at = 0; at <= page.lines.length; at++) {
    const here = targets.get(at) ?? [];
    unused = Math.max(unused, at);
    for (const entry of here) {
      const next = page.lines.slice(unused, unused + 3);
      const { text, span } = headingFor(entry, next);
      // An outer entry that shares its target leaves the page's heading to the inner one.
      const isShared = entry !== here.at(-1) && text !== entry.text;
      lines.push({ text: isShared ? entry.text : text, indent: 0, gap: 1, level: entry.depth, aside: next[0]?.aside });
      if (!isShared) unused += span;
    }
    const line = unused > at ? undefined : page.lines[at];
    if (line) lines.push(line.level === undefined ? line : { ...line, level: line.level + UNLISTED });
  }
  return lines;
}

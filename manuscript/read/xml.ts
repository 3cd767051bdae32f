import { Parser } from "htmlparser2";
import { decode } from "./decode.js";
import { corrupt } from "./refusals.js";
import type { ZipEntry } from "./unzip.js";

export type Attributes = Record<string, string>;

/** Names come without their namespace's prefix, which a file is free to choose. */
export interface Visitor {
  open(name: string, attributes: Attributes): void;
  text(text: string): void;
  close(name: string): void;
}

export interface Element {
  name: string;
  attributes: Attributes;
  /** Its own text, without that of its children. */
  text: string;
  parent: Element | undefined;
}

/** The parser's cost for each tag grows with the depth. */
const DEEPEST = 2000;
const MOST_ELEMENTS = 500_000;

function local(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** Streams, because the tree of a long book would take gigabytes. */
export function walk(markup: string, dialect: "xml" | "html", visitor: Visitor): void {
  let depth = 0;
  const parser = new Parser(
    {
      onopentag: (name, attributes) => {
        if (++depth > DEEPEST) throw corrupt("its markup is nested without end");
        visitor.open(local(name), attributes);
      },
      ontext: (text) => visitor.text(text),
      onclosetag: (name) => {
        depth--;
        visitor.close(local(name));
      },
    },
    { xmlMode: dialect === "xml", recognizeSelfClosing: true, recognizeCDATA: true },
  );
  parser.end(markup);
}

export function attribute(attributes: Attributes, name: string): string | undefined {
  return attributes[name] ?? Object.entries(attributes).find(([key]) => local(key) === name)?.[1];
}

/** The elements of a small XML file, in order; none if the file is missing. */
export async function elementsOf(entry: ZipEntry | undefined): Promise<Element[]> {
  const elements: Element[] = [];
  let current: Element | undefined;
  walk(entry ? (await decode(await entry.read())).text : "", "xml", {
    open: (name, attributes) => {
      current = { name, attributes, text: "", parent: current };
      if (elements.push(current) > MOST_ELEMENTS) throw corrupt("its list of contents or styles has no end");
    },
    text: (text) => {
      if (current) current.text += text;
    },
    close: () => {
      current = current?.parent;
    },
  });
  return elements;
}

import { DomUtils, parseDocument } from "htmlparser2";
import { oneLine } from "../../domain/text/strings.js";
import { type Field, fieldCalled, type Listed, listedInGrid, listedInJson, richest } from "./fields.js";

type Element = ReturnType<typeof DomUtils.findAll>[number];

const FEWEST_ITEMS = 2;

const textOf = (element: Element | undefined): string => (element ? oneLine(DomUtils.innerText(element)) : "");
const within = (element: Element, test: (inner: Element) => boolean): Element[] =>
  DomUtils.findAll(test, element.children);
const linksIn = (element: Element): Element[] => within(element, ({ name }) => name === "a");

function childrenOf({ children }: Pick<Element, "children">): Element[] {
  return children.filter((child) => "attribs" in child);
}

/** By a class such as `book-title` or `tags`, whole or by its last word. */
function fieldOf({ attribs }: Element): Field | undefined {
  const classes = `${attribs.itemprop ?? ""} ${attribs.class ?? ""}`.split(/\s+/).filter(Boolean);
  return classes.flatMap((name) => fieldCalled(name) ?? fieldCalled(name.split(/[-_]/).at(-1) ?? "") ?? [])[0];
}

function listedInItem(item: Element): Listed {
  const marked = (field: Field): Element[] => within(item, (inner) => fieldOf(inner) === field && textOf(inner) !== "");
  const [heading] = within(item, ({ name }) => /^h[1-6]$/.test(name));
  const [byline] = marked("author");
  const title = heading ?? marked("title").find((one) => one.parent !== byline) ?? linksIn(item).find(textOf);
  // Qidian's byline holds the author, the genre and a sub-genre, each as a link.
  const [author = textOf(byline), genre = "", ...more] = (byline ? linksIn(byline) : []).map(textOf);
  const tags = marked("tags").flatMap((one) => (childrenOf(one).length > 0 ? childrenOf(one) : [one]).map(textOf));
  return {
    title: textOf((title && linksIn(title)[0]) ?? title),
    author,
    genre: genre || textOf(marked("genre")[0]),
    tags: [...more, ...tags].join(","),
    blurb: textOf(marked("blurb")[0]),
  };
}

/** Runs of sibling elements of one kind, each of which may be a book. */
function repeatedItems(parent: Element): Listed[][] {
  const kinds = new Map<string, Element[]>();
  for (const child of childrenOf(parent)) {
    const kind = `${child.name} ${child.attribs.class?.split(" ")[0] ?? ""}`;
    kinds
      .set(kind, kinds.get(kind) ?? [])
      .get(kind)
      ?.push(child);
  }
  return [...kinds.values()]
    .filter((items) => items.length >= FEWEST_ITEMS)
    .map((items) => items.map(listedInItem).filter(({ title, ...rest }) => title && Object.values(rest).some(Boolean)));
}

function gridOf(table: Element): string[][] {
  return within(table, ({ name }) => name === "tr").map((row) => childrenOf(row).map(textOf));
}

function dataIn(script: Element): Listed[] {
  const code = DomUtils.textContent(script);
  try {
    return listedInJson(
      JSON.parse(code.slice(code.search(/[[{]/), Math.max(code.lastIndexOf("}"), code.lastIndexOf("]")) + 1)),
    );
  } catch {
    return [];
  }
}

/** A page keeps its list in a table, in repeated elements, or as data in a script. Nothing in it is run or fetched. */
export function listedInPage(html: string): Listed[] {
  const elements = DomUtils.findAll(() => true, parseDocument(html).children);
  return richest(
    elements.flatMap((element) =>
      element.name === "table"
        ? [listedInGrid(gridOf(element))]
        : element.name === "script"
          ? [dataIn(element)]
          : repeatedItems(element),
    ),
  );
}

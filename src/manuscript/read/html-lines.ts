import { addLine, type Line, printable } from "./source.js";
import { type Attributes, walk } from "./xml.js";

export interface Page {
  lines: Line[];
  /** The line at or after each element that has an id. */
  anchors: Map<string, number>;
  hasImages: boolean;
}

const BLOCKS = new Set(
  `p div h1 h2 h3 h4 h5 h6 li dt dd tr blockquote section article aside header footer nav figure figcaption caption pre
  hr table ul ol center address body`.split(/\s+/),
);
const UNSEEN = new Set(["head", "title", "script", "style", "rt", "rp"]);
const MATTER =
  /\b(?:frontmatter|backmatter|cover|(?:half)?titlepage|toc|landmarks|copyright-page|colophon|imprint|dedication|acknowledgments|foreword|preface|appendix|glossary|(?:foot|end|rear)notes?|pg-boilerplate)\b/;
const STORY = /\b(?:chapter|prologue|epilogue|afterword)\b/;
const HAN = /[\u2e80-\u9fff\uff00-\uffef]/;

function isUnseen(name: string, attributes: Attributes): boolean {
  return (
    UNSEEN.has(name) ||
    /pagebreak/.test(attributes["epub:type"] ?? "") ||
    /\bpage(?:num|no)\b/.test(attributes.class ?? "")
  );
}

function isMatter(name: string, attributes: Attributes): boolean {
  const boilerplate = attributes.class?.includes("pg-boilerplate") ? "pg-boilerplate" : "";
  return (
    name === "nav" || (BLOCKS.has(name) && MATTER.test(`${attributes["epub:type"]} ${attributes.role} ${boilerplate}`))
  );
}

/** A line break in the source is a space, except between Han characters. */
function collapsed(text: string): string {
  return text.replace(/[ \t\r\n]+/g, (run, at: number) => {
    const isWrap = run.includes("\n") && (HAN.test(text.charAt(at - 1)) || HAN.test(text.charAt(at + run.length)));
    if (isWrap) return "";
    return /[\r\n]/.test(run) ? " " : run;
  });
}

export function pageOf(html: string): Page {
  const page: Page = { lines: [], anchors: new Map(), hasImages: false };
  const outer: { level?: number; aside?: boolean; unseen?: boolean; isPre?: boolean }[] = [];
  let within: (typeof outer)[number] = {};
  let [pending, gap] = ["", 1];

  const flush = (nextGap: number): void => {
    const text = printable(collapsed(pending)).trim();
    if (text) addLine(page.lines, { text, indent: 0, gap, level: within.level, aside: within.aside });
    [pending, gap] = ["", text ? nextGap : 1];
  };

  // The HTML parser takes <title/> and <script/> for the start of raw text that never ends.
  walk(html.replace(/<(?:title|script|style)\b[^<>]{0,300}\/>/gi, ""), "html", {
    open: (name, attributes) => {
      if (BLOCKS.has(name) && within.level === undefined) flush(1);
      else if (name === "br" && within.level === undefined) flush(0);
      else if (BLOCKS.has(name) || ["br", "td", "th"].includes(name)) pending += " ";
      if (name === "hr") addLine(page.lines, { text: "* * *", indent: 0, gap: 1, rule: true, aside: within.aside });
      if (name === "img" || name === "image") page.hasImages = true;
      const id = attributes.id ?? attributes.name;
      if (id) page.anchors.set(id, page.lines.length);
      outer.push(within);
      within = {
        level: /^h[1-6]$/.test(name) ? Number(name[1]) : within.level,
        aside: !STORY.test(attributes["epub:type"] ?? "") && (within.aside || isMatter(name, attributes)),
        unseen: name !== "body" && (within.unseen || isUnseen(name, attributes)),
        isPre: within.isPre || name === "pre",
      };
    },
    text: (text) => {
      if (within.unseen) return;
      const [first = "", ...rest] = within.isPre ? text.split("\n") : [text];
      pending += first;
      for (const line of rest) {
        flush(0);
        pending = line;
      }
    },
    close: (name) => {
      if (BLOCKS.has(name) && outer.at(-1)?.level === undefined) flush(1);
      within = outer.pop() ?? {};
    },
  });
  flush(1);
  return page;
}

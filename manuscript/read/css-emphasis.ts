import type { Emphasis } from "./emphasis.js";
import type { Attributes } from "./xml.js";

/** What a style sheet says of italics and bold, by selector. Only `tag`, `.class` and `tag.class` are looked up. */
export type StyleSheet = Map<string, Emphasis>;

const BY_TAG = new Map<string, Emphasis>([
  ...["i", "em", "cite", "dfn"].map((tag) => [tag, { italic: true }] as const),
  ...["b", "strong"].map((tag) => [tag, { bold: true }] as const),
]);
/** A chapter's large first letter is bold as an ornament. */
const DROP_CAPITAL = /drop-?cap|first-?letter/i;

function declared(declarations: string): Emphasis {
  const emphasis: Emphasis = {};
  for (const declaration of declarations.toLowerCase().split(";")) {
    const [property, value = ""] = declaration.split(":").map((part) => part.trim());
    if (value.startsWith("inherit")) continue;
    if (property === "font" || property === "font-style") emphasis.italic = /\b(?:italic|oblique)\b/.test(value);
    if (property === "font" || property === "font-weight") emphasis.bold = /\b(?:bold(?:er)?|[6-9]00)\b/.test(value);
  }
  return emphasis;
}

export function parseStyleSheet(css: string): StyleSheet {
  const sheet: StyleSheet = new Map();
  for (const rule of css.replace(/\/\*[^]*?(?:\*\/|$)/g, "").split("}")) {
    const [declarations = "", before = ""] = rule.split("{").reverse();
    const emphasis = declared(declarations);
    if (Object.keys(emphasis).length === 0) continue;
    const selectors = before.slice(before.lastIndexOf(";") + 1).split(",");
    for (const selector of selectors.map((one) => one.trim()))
      sheet.set(selector, { ...sheet.get(selector), ...emphasis });
  }
  return sheet;
}

/** What an element changes of the emphasis around it. The later and the more specific rule wins. */
export function emphasisOf(tag: string, attributes: Attributes, sheets: StyleSheet[]): Emphasis {
  if (DROP_CAPITAL.test(attributes.class ?? "")) return {};
  const classes = attributes.class?.match(/\S+/g) ?? [];
  const selectors = [tag, ...classes.map((name) => `.${name}`), ...classes.map((name) => `${tag}.${name}`)];
  const emphasis = { ...BY_TAG.get(tag) };
  for (const selector of selectors) for (const sheet of sheets) Object.assign(emphasis, sheet.get(selector));
  return attributes.style ? { ...emphasis, ...declared(attributes.style) } : emphasis;
}

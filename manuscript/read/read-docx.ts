import { decode } from "./decode.js";
import { corrupt, unreadable } from "./refusals.js";
import { addLine, type Line, linesOf, type Source } from "./source.js";
import type { Archive } from "./unzip.js";
import { attribute, elementsOf, walk } from "./xml.js";

/** What a paragraph is, by its style. */
interface Role {
  level?: number;
  aside?: boolean;
  quoted?: boolean;
  isTitle?: boolean;
}

/** Deleted and moved-away text, superseded formatting, second copies of text boxes, and phonetic guides. */
const UNSEEN = new Set(["del", "moveFrom", "pPrChange", "rPrChange", "Fallback", "rt", "tabs"]);
const SIGNS: Record<string, string> = { br: "\n", cr: "\n", tab: "\t", noBreakHyphen: "-" };
const BODY_TEXT = 9;

function roleOfName(name: string): Role | undefined {
  const level = /^(?:heading|[标標][题題]) ?(\d)$/i.exec(name)?.[1];
  if (level) return { level: Number(level) };
  if (/^title$/i.test(name)) return { isTitle: true };
  if (/^quote$/i.test(name)) return { quoted: true };
  return /^toc ?(\d|heading)$/i.test(name) ? { aside: true } : undefined;
}

function roleOfOutline(value: string | undefined): Role {
  return Number(value) < BODY_TEXT ? { level: Number(value) + 1 } : {};
}

/** A style's id is in the user's language, so its name, its outline level and the style that it is based on decide. */
async function stylesOf(archive: Archive): Promise<(id: string) => Role> {
  const styles = new Map<string, Record<string, string | undefined>>();
  let current: Record<string, string | undefined> = {};
  for (const { name, attributes } of await elementsOf(archive.get("word/styles.xml"))) {
    if (name === "style") styles.set(attribute(attributes, "styleId") ?? "", (current = {}));
    else current[name] = attribute(attributes, "val");
  }
  const roleOf = (id: string, depth: number): Role => {
    const { name, outlineLvl, basedOn } = styles.get(id) ?? {};
    const own = roleOfName(name ?? id) ?? (outlineLvl ? roleOfOutline(outlineLvl) : undefined);
    return own ?? (basedOn && depth < 10 ? { ...roleOf(basedOn, depth + 1), isTitle: false } : {});
  };
  return (id) => roleOf(id, 0);
}

function paragraphsIn(
  xml: string,
  roleOf: (id: string) => Role,
): { lines: Line[]; title?: string; isTracked: boolean } {
  const found: ReturnType<typeof paragraphsIn> = { lines: [], isTracked: false };
  const open: { text: string; role: Role; runsOn?: boolean }[] = [];
  let [unseen, isText, carried, isInProperties] = [0, false, "", false];

  const finish = (text: string, { level, aside, quoted, isTitle }: Role): void => {
    const whole = level || isTitle ? text.replaceAll("\n", " ") : text;
    if (isTitle && found.lines.length < 5) found.title ||= whole.trim();
    for (const [index, line] of linesOf(whole).entries())
      addLine(found.lines, { ...line, gap: index === 0 || line.gap > 0 ? 1 : 0, level, aside, quoted });
  };

  walk(xml, "xml", {
    open: (name, attributes) => {
      const paragraph = open.at(-1);
      if (name === "del" || name === "ins" || name === "moveFrom") found.isTracked = true;
      // A deleted paragraph mark joins the paragraph to the next.
      if (name === "del" && isInProperties && paragraph) paragraph.runsOn = true;
      if (unseen > 0 || UNSEEN.has(name)) unseen++;
      else if (name === "p") {
        open.push({ text: carried, role: {} });
        carried = "";
      } else if (name === "pPr") isInProperties = true;
      else if (name === "t") isText = true;
      else if (!paragraph) return;
      else if (name === "pStyle") paragraph.role = roleOf(attribute(attributes, "val") ?? "");
      else if (name === "outlineLvl")
        paragraph.role = { ...paragraph.role, level: roleOfOutline(attribute(attributes, "val")).level };
      else if (Object.hasOwn(SIGNS, name)) paragraph.text += SIGNS[name];
    },
    text: (text) => {
      const paragraph = open.at(-1);
      if (isText && paragraph) paragraph.text += text;
    },
    close: (name) => {
      if (unseen > 0) unseen--;
      else if (name === "t") isText = false;
      else if (name === "pPr") isInProperties = false;
      else if (name === "p") {
        const { text = "", role = {}, runsOn } = open.pop() ?? {};
        if (runsOn) carried = text;
        else finish(text, role);
      }
    },
  });
  finish(carried, {});
  return found;
}

export function documentIn(archive: Archive): string | undefined {
  return [...archive.keys()].find((name) => /^word\/document\d*\.xml$/.test(name));
}

export async function readDocx(archive: Archive): Promise<Source> {
  const entry = archive.get(documentIn(archive) ?? "");
  if (!entry) throw corrupt("the DOCX has no document in it");
  const roleOf = await stylesOf(archive);
  const { text, encoding, warnings } = await decode(await entry.read());
  if (!/<\/(\w+:)?document>/.test(text.slice(-1000))) throw corrupt("the DOCX's document is cut short");
  const { lines, title, isTracked } = paragraphsIn(text, roleOf);
  if (lines.length === 0 && [...archive.keys()].some((name) => name.includes("media/")))
    throw unreadable("file-image-only", "The document has images but no text. Run it through text recognition first.");

  for (const notes of [archive.get("word/footnotes.xml"), archive.get("word/endnotes.xml")])
    for (const line of notes ? paragraphsIn((await decode(await notes.read())).text, roleOf).lines : [])
      addLine(lines, { ...line, aside: true });
  if (isTracked) {
    const message =
      "The document has tracked changes, which were read as accepted. Reject in Word any that you do not want.";
    warnings.push({ code: "tracked-changes", message });
  }
  const properties = await elementsOf(archive.get("docProps/core.xml"));
  const property = (wanted: string): string | undefined => properties.find(({ name }) => name === wanted)?.text.trim();
  // Word fills in the creator with the name of the computer's account, so it counts only beside a title that someone gave.
  const author = property("title")
    ? property("creator")?.replace(/^(un-?named|administrator|admin|user)$/i, "")
    : undefined;
  return { format: "docx", encoding, warnings, lines, title: title || property("title"), author };
}

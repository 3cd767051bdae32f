import { type StyledText, textOf } from "../../domain/text/marks.js";
import { decode } from "./decode.js";
import { type Emphasis, withRuns } from "./emphasis.js";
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

interface Styles {
  roleOf: (id: string) => Role;
  emphasisOf: (id: string) => Emphasis;
}

function isOn(value = "1"): boolean {
  return !["0", "false", "off"].includes(value);
}

/** In Word an italic character style within an italic paragraph style is upright. What is set by hand overrules both. */
function combined(paragraph: Emphasis, character: Emphasis, byHand: Emphasis): Emphasis {
  return { italic: !paragraph.italic !== !character.italic, bold: !paragraph.bold !== !character.bold, ...byHand };
}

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
async function stylesOf(archive: Archive): Promise<Styles> {
  const styles = new Map<string, Record<string, string | undefined>>();
  let current: Record<string, string | undefined> = {};
  for (const { name, attributes } of await elementsOf(archive.get("word/styles.xml"))) {
    if (name === "style") styles.set(attribute(attributes, "styleId") ?? "", (current = {}));
    else current[name] = attribute(attributes, "val") ?? (name === "i" || name === "b" ? "1" : undefined);
  }
  const roleOf = (id: string, depth: number): Role => {
    const { name, outlineLvl, basedOn } = styles.get(id) ?? {};
    const own = roleOfName(name ?? id) ?? (outlineLvl ? roleOfOutline(outlineLvl) : undefined);
    return own ?? (basedOn && depth < 10 ? { ...roleOf(basedOn, depth + 1), isTitle: false } : {});
  };
  const emphasisOf = (id: string, depth: number): Emphasis => {
    const { i, b, basedOn } = styles.get(id) ?? {};
    const base = basedOn && depth < 10 ? emphasisOf(basedOn, depth + 1) : {};
    return { italic: i ? isOn(i) : base.italic, bold: b ? isOn(b) : base.bold };
  };
  return { roleOf: (id) => roleOf(id, 0), emphasisOf: (id) => emphasisOf(id, 0) };
}

function paragraphsIn(
  xml: string,
  { roleOf, emphasisOf }: Styles,
): { lines: Line[]; title?: string; isTracked: boolean } {
  const found: ReturnType<typeof paragraphsIn> = { lines: [], isTracked: false };
  const open: { runs: StyledText[]; role: Role; emphasis: Emphasis; runsOn?: boolean }[] = [];
  let [unseen, isText, isInProperties] = [0, false, false];
  let carried: StyledText[] = [];
  let run: { style: Emphasis; byHand: Emphasis } = { style: {}, byHand: {} };

  const add = (text: string): void => {
    const paragraph = open.at(-1);
    paragraph?.runs.push({ text, ...combined(paragraph.emphasis, run.style, run.byHand) });
  };

  const finish = (runs: StyledText[], { level, aside, quoted, isTitle }: Role): void => {
    const text = textOf(runs);
    const whole = level || isTitle ? text.replaceAll("\n", " ") : text;
    if (isTitle && found.lines.length < 5) found.title ||= whole.trim();
    for (const [index, line] of withRuns(linesOf(whole), runs).entries())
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
        open.push({ runs: carried, role: {}, emphasis: {} });
        carried = [];
      } else if (name === "pPr") isInProperties = true;
      else if (name === "t") isText = true;
      else if (!paragraph) return;
      else if (name === "r") run = { style: {}, byHand: {} };
      else if (name === "rStyle") run.style = emphasisOf(attribute(attributes, "val") ?? "");
      else if (name === "i" || name === "b")
        run.byHand[name === "i" ? "italic" : "bold"] = isOn(attribute(attributes, "val"));
      else if (name === "pStyle") {
        const id = attribute(attributes, "val") ?? "";
        [paragraph.role, paragraph.emphasis] = [roleOf(id), emphasisOf(id)];
      } else if (name === "outlineLvl")
        paragraph.role = { ...paragraph.role, level: roleOfOutline(attribute(attributes, "val")).level };
      else if (Object.hasOwn(SIGNS, name)) add(SIGNS[name] ?? "");
    },
    text: (text) => {
      if (isText) add(text);
    },
    close: (name) => {
      if (unseen > 0) unseen--;
      else if (name === "t") isText = false;
      else if (name === "pPr") isInProperties = false;
      else if (name === "p") {
        const { runs = [], role = {}, runsOn } = open.pop() ?? {};
        if (runsOn) carried = runs;
        else finish(runs, role);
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
  const styles = await stylesOf(archive);
  const { text, encoding, warnings } = await decode(await entry.read());
  if (!/<\/(\w+:)?document>/.test(text.slice(-1000))) throw corrupt("the DOCX's document is cut short");
  const { lines, title, isTracked } = paragraphsIn(text, styles);
  if (lines.length === 0 && [...archive.keys()].some((name) => name.includes("media/")))
    throw unreadable("file-image-only", "The document has images but no text. Run it through text recognition first.");

  for (const notes of [archive.get("word/footnotes.xml"), archive.get("word/endnotes.xml")])
    for (const line of notes ? paragraphsIn((await decode(await notes.read())).text, styles).lines : [])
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

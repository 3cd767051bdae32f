import type { Script } from "../book.js";

// Lengths are in twentieths of a point, 1440 to the inch. Type sizes are in half points.

interface Conventions {
  paper: { width: number; height: number };
  eastAsianFont: string;
  languages: string;
  indent: string;
}

const A4 = { width: 11906, height: 16838 };
const TWO_CHARACTERS = 'w:firstLineChars="200" w:firstLine="480"';

const CONVENTIONS: Record<Script, Conventions> = {
  "zh-Hans": { paper: A4, eastAsianFont: "SimSun", languages: 'w:eastAsia="zh-CN"', indent: TWO_CHARACTERS },
  "zh-Hant": { paper: A4, eastAsianFont: "PMingLiU", languages: 'w:eastAsia="zh-TW"', indent: TWO_CHARACTERS },
  en: { paper: { width: 12240, height: 15840 }, eastAsianFont: "SimSun", languages: "", indent: 'w:firstLine="720"' },
};

export type StyleId =
  "BodyText" | "SceneBreak" | "Title" | "Subtitle" | "Heading1" | "Heading2" | "Length" | "Quote" | "Header";

const CENTRED = '<w:jc w:val="center"/>';
const RIGHT = '<w:jc w:val="right"/>';
const SINGLE = '<w:spacing w:after="120" w:line="240" w:lineRule="auto"/>';
const NEW_PAGE = "<w:keepNext/><w:pageBreakBefore/>";

function heading(level: number): string {
  return `${NEW_PAGE}<w:spacing w:before="2880" w:after="480"/>${CENTRED}<w:outlineLvl w:val="${level - 1}"/>`;
}

/** Word knows its built-in styles by these names, and insists on the order of their properties. */
function styles(indent: string): Record<StyleId, { name: string; paragraph: string; bold?: true }> {
  return {
    BodyText: { name: "Body Text", paragraph: `<w:ind ${indent}/>` },
    SceneBreak: { name: "Scene Break", paragraph: `<w:keepNext/>${CENTRED}` },
    Title: { name: "Title", paragraph: `<w:spacing w:before="4320"/>${CENTRED}`, bold: true },
    Subtitle: { name: "Subtitle", paragraph: `<w:spacing w:after="480"/>${CENTRED}` },
    Heading1: { name: "heading 1", paragraph: heading(1), bold: true },
    Heading2: { name: "heading 2", paragraph: heading(2), bold: true },
    Length: { name: "Length", paragraph: RIGHT },
    Quote: { name: "Quote", paragraph: `${SINGLE}<w:ind w:left="720" w:right="720"/>` },
    Header: { name: "header", paragraph: `${SINGLE}${RIGHT}` },
  };
}

/** The content of the styles part: standard manuscript format, 12 point and double spaced. */
export function docxStyles(script: Script): string {
  const { eastAsianFont, languages, indent } = CONVENTIONS[script];
  const fonts = `<w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman" w:eastAsia="${eastAsianFont}"/>`;
  const declared = Object.entries(styles(indent)).map(
    ([id, { name, paragraph, bold }]) =>
      `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/><w:basedOn w:val="Normal"/>` +
      `<w:next w:val="BodyText"/><w:qFormat/><w:pPr>${paragraph}</w:pPr>${bold ? "<w:rPr><w:b/></w:rPr>" : ""}</w:style>`,
  );
  return `<w:docDefaults>
<w:rPrDefault><w:rPr>${fonts}<w:sz w:val="24"/><w:lang w:val="en-US" ${languages}/></w:rPr></w:rPrDefault>
<w:pPrDefault><w:pPr><w:widowControl/><w:spacing w:after="0" w:line="480" w:lineRule="auto"/></w:pPr></w:pPrDefault>
</w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>
${declared.join("\n")}`;
}

/** Margins of an inch. The title page has no header and counts as page 0. */
export function docxPageSetup(script: Script): string {
  const { width, height } = CONVENTIONS[script].paper;
  return `<w:sectPr><w:headerReference w:type="default" r:id="header"/><w:pgSz w:w="${width}" w:h="${height}"/>
<w:pgMar w:top="1440" w:right="1440" w:bottom="1440" w:left="1440" w:header="720" w:footer="720" w:gutter="0"/>
<w:pgNumType w:start="0"/><w:titlePg/></w:sectPr>`;
}

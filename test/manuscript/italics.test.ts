import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { withMarks, withoutMarks } from "../../domain/text/marks.js";
import type { Book } from "../../manuscript/book.js";
import { BOOK_FORMATS } from "../../manuscript/write/formats.js";
import { docx, epub, outline, read } from "./files.js";

function bookOf(text: string): Book {
  return {
    id: "0f8fad5b-d9cb-469f-a165-70867728950e",
    title: "Salt",
    author: null,
    blurb: null,
    language: "en",
    traditional: false,
    rehearsal: false,
    modified: new Date(1e12),
    front: "",
    back: "",
    cover: null,
    chapters: [{ number: 1, label: "Chapter 1", title: "Rain", volume: null, text }],
  };
}

const run = (text: string, format = ""): string => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
const p = (content: string, format = ""): string => `<w:p><w:pPr>${format}</w:pPr>${content}</w:p>`;

describe("an import keeps italics and bold, and its headings have none", () => {
  test("DOCX", async () => {
    const styles = `<w:styles><w:style w:styleId="Em"><w:rPr><w:i/></w:rPr></w:style>
      <w:style w:styleId="Thought"><w:basedOn w:val="Em"/></w:style></w:styles>`;
    const file = docx(
      [
        p(run("Chapter 1: The ", "<w:b/>") + run("Mary", "<w:b/><w:i/>")),
        p(
          run("I") +
            run(" ne", "<w:i/>") +
            run("ver ", "<w:i/>") +
            run("said", '<w:i w:val="0"/>') +
            run(" so.", "<w:b/>"),
        ),
        p(run("Go, ", '<w:rStyle w:val="Thought"/>') + run("she thought."), "<w:rPr><w:b/></w:rPr>"),
        p(run("We sail on the ") + run("Mary", '<w:rStyle w:val="Em"/>'), '<w:pStyle w:val="Thought"/>'),
        p(run("* * *", "<w:b/>")),
        p(run("He typed *sigh*.")),
        p(run("It was 5 * 3.")),
      ],
      { "word/styles.xml": styles },
    );
    expect(outline(await read(file))).toEqual([
      "Chapter 1|The Mary|I *never* said **so.**\n\n*Go,* she thought.\n\n*We sail on the* Mary\n\n* * *\n\nHe typed \\*sigh\\*.\n\nIt was 5 * 3.",
    ]);
  });

  test("EPUB", async () => {
    const page = `<link rel="stylesheet" href="css/a.css"/><style>.loud { font-weight: 700 }</style>
      <h1>Chapter 1: The <i>Mary</i></h1>
      <p><span class="dropcap loud">I</span> <em>never\n  <b>ever</b></em> said <span class="x it">so</span>.</p>
      <p class="letter">Dear <span style="font-style: normal">Ann</span><br/>Come <span class="loud">home</span></p>
      <p>He typed *sigh*.</p>`;
    const css = "@charset 'utf-8'; /* } */ .it, p.letter { margin: 0; font-style: italic }";
    expect(outline(await read(epub({ pages: { "1.xhtml": page }, extra: { "OPS/css/a.css": css } })))).toEqual([
      "Chapter 1|The Mary|I *never **ever*** said *so*.\n\n*Dear* Ann\n\n*Come **home***\n\nHe typed \\*sigh\\*.",
    ]);
  });

  test("Markdown", async () => {
    const file =
      "## Chapter 1: The _Mary_\n\nI _never_ said __so__, <i>ever</i>, to snake_case_name.\n\n### *Noon*\n\n\\_No\\_, f\\*\\*\\*.";
    expect(outline(await read(file, { filename: "a.md" }))).toEqual([
      "Chapter 1|The Mary|I *never* said **so**, *ever*, to snake_case_name.\n\nNoon\n\n_No_, f***.",
    ]);
  });

  test("Markdown that is hard-wrapped within its italics", async () => {
    const wrapped =
      "She had never in all her life seen _such a\nriver as the one that_ ran under the bridge\nthat night.";
    const { chapters } = await read(`## Chapter 1\n\n${`${wrapped}\n\n`.repeat(4)}`, { filename: "a.md" });
    expect(chapters[0]?.text).toContain("seen *such a river as the one that* ran");
  });
});

describe("an export", () => {
  const TEXT = "I *never **ever*** said <b> \\*so\\*.\n\n*快走。*他说。";

  test.each([
    ["epub", "EPUB/chapter-0001.xhtml", "<p>I <em>never <strong>ever</strong></em> said &lt;b&gt; *so*.</p>"],
    ["docx", "word/document.xml", '<w:r><w:rPr><w:b/><w:i/></w:rPr><w:t xml:space="preserve">ever</w:t></w:r>'],
    ["chapters", "0001 Chapter 1 Rain.txt", "I never ever said <b> *so*.\n\n快走。他说。"],
  ] as const)("as %s has its format's own styles", async (format, path, expected) => {
    const files = unzipSync(await BOOK_FORMATS[format].write(bookOf(TEXT)));
    expect(strFromU8(files[path] ?? new Uint8Array())).toContain(expected);
  });

  test("as Markdown has tags only where CommonMark would print the asterisks", async () => {
    expect(strFromU8(await BOOK_FORMATS.md.write(bookOf(TEXT)))).toContain(
      "I *never **ever*** said &lt;b> \\*so\\*.\n\n<em>快走。</em>他说。",
    );
  });

  const piece = fc.constantFrom(..."rain|I| | |他|快走|。|“|”|,|—|*|**|_|\\|<em>|&|5|😀".split("|"));
  const runs = fc.array(fc.record({ text: piece, italic: fc.boolean(), bold: fc.boolean() }), { maxLength: 12 });
  const paragraph = runs.map((some) => withMarks([{ text: "So " }, ...some, { text: " it went." }]));
  const chapter = fc.array(paragraph, { minLength: 1, maxLength: 8 }).map((all) => all.join("\n\n* * *\n\n"));

  test.each(Object.entries(BOOK_FORMATS))("as %s imports as the same text", async (format, { write, ending }) => {
    const comesBack = async (text: string): Promise<void> => {
      const { chapters } = await read(await write(bookOf(text)), { filename: `Salt.${ending}` });
      expect(chapters.map((one) => one.text)).toEqual([
        ["txt", "chapters"].includes(format) ? withoutMarks(text) : text,
      ]);
    };
    await fc.assert(fc.asyncProperty(chapter, comesBack), { seed: 1, numRuns: 100 });
  });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { lengthNamedIn } from "../../../domain/text/named-length.js";
import { withoutMarks } from "../../../domain/text/marks.js";
import { mergeTexts } from "../../../domain/text/merge.js";
import { findAll, replaceAll } from "../../../domain/text/replace.js";
import { insertSceneBreak, replaceStyled, stylesAt } from "../../../domain/text/styled-edits.js";
import { paragraphsOfHtml } from "../../../studio/chapters/editor/pasted-html.js";

test.each([
  ["*Too late[]* now", "\n", "*Too late*\n now"],
  ["*Too []late* now", "\n", "*Too* \n*late* now"],
  ["*Too [late* no]w", "", "*Too* w"],
  ["a *[b]* c", "", "a  c"],
  ["*他[]*说", "，", "*他，*说"],
  ["*One.*[\n\n]*Two.*", "", "*One.Two.*"],
  ["One.\n\n* * *[]", "T", "One.\n\n* * *\n\nT"],
  ["* * *[\n]Two.", "", "Two."],
  ["\u3000\u3000他*的[]", "。", "\u3000\u3000他*的。"],
])("typing in %j leaves no half of a pair", (marked, typed, expected) => {
  const [text, span] = [marked.replace(/[[\]]/g, ""), { start: marked.indexOf("["), end: marked.indexOf("]") - 1 }];
  expect(replaceStyled(text, span, typed ? [{ text: typed, ...stylesAt(text, span) }] : []).text).toBe(expected);
});

test("whatever is typed anywhere, a reader sees just that change", () => {
  const text = "*Too late.* It was **5 pence**, 沈*青禾*说。\n\n***No***, she *never* said so.";
  const offset = fc.nat(text.length);
  fc.assert(
    fc.property(offset, offset, fc.constantFrom("", " ", "x", "，", "\n", "好 "), (a, b, typed) => {
      const span = { start: Math.min(a, b), end: Math.max(a, b) };
      const seen = (text.slice(0, span.start) + typed + text.slice(span.end)).replaceAll("*", "");
      expect(withoutMarks(replaceStyled(text, span, [{ text: typed, ...stylesAt(text, span) }]).text)).toBe(seen);
    }),
    { numRuns: 2000 },
  );
});

test("a scene break takes the text's own gaps, and keeps an indent", () => {
  expect(insertSceneBreak("*One. Two.*", 5).text).toBe("*One.*\n\n* * *\n\n*Two.*");
  expect(insertSceneBreak("\u3000一。\n\u3000二。", 3).text).toBe("\u3000一。\n* * *\n\u3000二。");
});

test("words are found across marks, and replaced in their style", () => {
  const text = "沈*青禾*来了。*Ann’s* Annex, ann.";
  expect(findAll(text, { find: "沈青禾" }).map(({ start, end }) => text.slice(start, end))).toEqual(["沈*青禾*"]);
  expect(findAll(text, { find: "Ann's" })).toHaveLength(1);
  expect(replaceAll(text, { find: "Ann", matchCase: true, wholeWords: true }, "$&")).toBe(
    "沈*青禾*来了。*$&’s* Annex, ann.",
  );
  expect(replaceAll("a (b) c", { find: "(b)" }, "")).toBe("a  c");
});

test.each([
  ["One.\n\nTwo.", "One!\n\nTwo.", "One.\n\nTwo.\n\nThree.", "One!\n\nTwo.\n\nThree.", false],
  ["Moira came in.", "Moira came in. She sat.", "Helen came in.", "Helen came in. She sat.", false],
  ["船到了。", "船到了。他没动。", "小船到了。", "小船到了。他没动。", false],
  ["One.", "One. Mine.", "One. Theirs.", "One. Mine.\n\nOne. Theirs.", true],
  ["One.", "One.\n\nMine.", "One.\n\nTheirs.", "One.\n\nMine.\n\nTheirs.", true],
  ["One.\n\nTwo.", "One.\n\nTwo and more.", "One.", "One.\n\nTwo and more.", true],
])("two sets of changes to %j are both kept", (base, mine, theirs, text, keptBoth) => {
  expect(mergeTexts(base, mine, theirs)).toEqual({ text, keptBoth });
});

test("a merge drops no word that either side added", () => {
  const base = "a b c\n\nd e\n\nf g h\n\na b".match(/\s+|\S+/g);
  const edits = fc.array(fc.tuple(fc.nat(base.length), fc.nat(4), fc.constantFrom(" ", "\n\n")), { maxLength: 3 });
  const edited = (list, name) =>
    list.reduce((pieces, [at, gone, gap], n) => pieces.toSpliced(at, gone, `${gap}${name}${n}${gap}`), base).join("");
  fc.assert(
    fc.property(edits, edits, (ours, others) => {
      const [mine, theirs] = [edited(ours, "mine"), edited(others, "theirs")];
      const { text } = mergeTexts(base.join(""), mine, theirs);
      for (const [word] of (mine + theirs).matchAll(/(?:mine|theirs)\d/g)) expect(text).toContain(word);
      expect(mergeTexts(base.join(""), mine, base.join("")).text).toBe(mine);
    }),
    { numRuns: 1000 },
  );
});

test("of what Word copies, the paragraphs and their styles are kept, and nothing else", () => {
  const html = `<html><head><xml><o:Words>3</o:Words></xml><style><!--
    p.MsoQuote, li.MsoQuote {mso-style-name:Quote; font-style:italic;} --></style></head><body><!--StartFragment-->
    <p class=MsoNormal>She <i style='mso-bidi-font-style:normal'>never </i>said\r\nso.<a href="#_ftn1"><span
    class=MsoFootnoteReference>[1]</span></a><span class=msoDel><del>Cut.</del></span><o:p></o:p></p>
    <p class=MsoNormal><o:p>&nbsp;</o:p></p><p align=center>***</p><p class=MsoQuote>Too late.</p>
    <p><![if !supportLists]><span style='mso-list:Ignore'>·&nbsp;</span><![endif]>5 * 3 &lt;b&gt;</p>
    <p><b style="font-weight:normal">\u3000\u3000船\n到了，<span style="font-weight:700">快</span>。</b></p>
    <div style='mso-element:footnote-list'><p>A note.</p></div><!--EndFragment--></body></html>`;
  expect(paragraphsOfHtml(html)).toEqual([
    "She *never* said so.",
    "* * *",
    "*Too late.*",
    "5 * 3 <b>",
    "\u3000\u3000船到了，**快**。",
  ]);
});

test.each([
  ["Expand to about 200 words.", 200],
  ["Make it a 1,000-word scene", 1000],
  ["扩写到两百字左右", 200],
  ["写到 300 多字", 300],
  ["Too many words; he is 20.", null],
])("the length that the note %j names", (message, words) => {
  expect(lengthNamedIn(message)).toBe(words);
});

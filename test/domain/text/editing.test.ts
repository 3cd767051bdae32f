import fc from "fast-check";
import { expect, test } from "vitest";
import { lengthNamedIn } from "../../../domain/text/named-length.js";
import { withoutMarks } from "../../../domain/text/marks.js";
import { mergeTexts, placeIn } from "../../../domain/text/merge.js";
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
  ["One.", "One. Mine.", "One.\n\nTwo.", "One. Mine.\n\nTwo.", false],
  ["二。", "一。\n二。", "先是二。", "一。\n先是二。", false],
  ["One.", "One. Mine.", "One. Theirs.", "One. Mine.\n\nOne. Theirs.", true],
  ["One.", "One.\n\nMine.", "One.\n\nTheirs.", "One.\n\nMine.\n\nTheirs.", true],
  ["One.\n\nTwo.", "One.\n\nTwo and more.", "One.", "One.\n\nTwo and more.", true],
])("two sets of changes to %j are both kept", (base, mine, theirs, text, keptBoth) => {
  expect(mergeTexts(base, mine, theirs)).toEqual({ text, keptBoth });
});

test.each([
  ["A b.\n\n|C d.", "A b. More.\n\n|C d."],
  ["A b.\n\n|C d.", "A b.\n\n|Now C d.\n\nE."],
  ["A b.\n\n|C d.", "New.\n\nA b!\n\n|C e."],
  ["船到了。|他没动。", "小船到了。|他没有动。"],
  ["船到了。|他没动。", "全改过"],
])("the place in %j is found in %j", (base, edited) => {
  const [was, is] = [base, edited].map((text) => text.replace("|", ""));
  expect(placeIn(was, is, base.indexOf("|")) ?? -1).toBe(edited.indexOf("|"));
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

// The markup is as each program's clipboard has it in public test data and pasted pages. The words are ours.
test.each([
  [
    "Word, with a comment",
    `<p class=MsoNormal><span lang=EN-GB>The <a style='mso-comment-reference:AB_1'>rope</a></span><span\r
    class=MsoCommentReference><![if !supportAnnotations]><a class=msocomanchor href="#_msocom_1">[AB1]</a><![endif]><span
    style='mso-special-character:comment'>&nbsp;</span></span><span style='mso-spacerun:yes'>\u00a0 </span><i
    style='mso-bidi-font-style:\r\nnormal'>held</i>.<o:p></o:p></p><div style='mso-element:comment-list'><hr
    class=msocomoff align=left size=1 width="33%"><p class=MsoCommentText>Which rope?</p></div>`,
    ["The rope *held*."],
  ],
  [
    "Word through Safari, with a footnote",
    `<p class="MsoNormal" style="font-style: normal; font-weight: normal; white-space: normal;"><span>The rope<span
    class="Apple-converted-space">\u00a0</span><i>held</i>.<a href="applewebdata://0#_ftn1" name="_ftnref1"><span
    class="MsoFootnoteReference">[1]</span></a><o:p></o:p></span></p><div style="caret-color: rgb(0, 0, 0);"><br
    clear="all"><hr align="left" size="1" width="33%"><div id="ftn1"><p class="MsoFootnoteText"><a name="_ftn1"><span
    class="MsoFootnoteReference">[1]</span></a> It was hemp.</p></div></div>`,
    ["The rope *held*."],
  ],
  [
    "Word for the web, with a tracked change",
    `<div class="OutlineElement Ltr"><p class="Paragraph"><span class="TextRun"><span class="NormalTextRun">The rope
    </span></span><span class="TrackChangeTextDeletionMarker TrackedChange"><span class="TextRun"><span
    class="NormalTextRun TrackChangeTextDeletion">gave</span></span></span><span class="TrackChangeTextInsertion
    TrackedChange"><span class="TextRun" style="font-style: italic;">held</span></span><span class="TextRun">.</span><span
    class="LineBreakBlob BlobObject DragDrop"><span>&nbsp;</span><br></span><span class="TextRun">So.</span><span
    class="EOP">&nbsp;</span></p></div>`,
    ["The rope *held*.", "So."],
  ],
  [
    "WPS",
    `<p class=MsoNormal  style="text-indent:21.0000pt;mso-char-indent-count:2.0000;" ><span
    style="mso-spacerun:'yes';font-family:宋体;font-size:10.5000pt;" >&nbsp;&nbsp;<font face="宋体" >他说</font>&#8220;</span><b
    style="mso-bidi-font-weight:normal" ><span style="font-family:宋体;mso-ansi-font-weight:bold;" ><font
    face="宋体" >快</font></span></b><span style="font-family:宋体;" >&#8221;。<o:p></o:p></span></p><p class=MsoNormal ><span
    style="mso-spacerun:'yes';" ><o:p>&nbsp;</o:p></span></p><p class=21  style="mso-list:l0 level1 lfo1;" ><![if !supportLists]><span
    style="font-family:宋体;" ><span style='mso-list:Ignore;' >1.<span>&nbsp;</span></span></span><![endif]><span>船到了。</span></p>`,
    ["他说“**快**”。", "船到了。"],
  ],
  [
    "Google Docs",
    `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><p dir="ltr"><span
    style="font-weight:400;font-style:normal;white-space:pre;white-space:pre-wrap;">The rope </span><span
    style="font-weight:400;font-style:italic;white-space:pre;white-space:pre-wrap;">held</span></p><br><p dir="ltr"><hr></p><p
    dir="ltr"><span style="font-weight:700;font-style:normal;white-space:pre-wrap;">So.</span></p></b><br
    class="Apple-interchange-newline">`,
    ["The rope *held*", "* * *", "**So.**"],
  ],
])("a paste from %s keeps the story's words and their styles alone", (_program, html, paragraphs) => {
  expect(paragraphsOfHtml(html)).toEqual(paragraphs);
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

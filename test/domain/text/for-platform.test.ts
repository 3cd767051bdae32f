import { expect, test } from "vitest";
import { forPlatform } from "../../../domain/text/for-platform.js";

test("a Chinese chapter is copied a paragraph to a line, with no indents and no marks", () => {
  expect(forPlatform("\u3000\u3000他*没*走。\r\n\r\n* * *\n\n  “他*的！”\n", "zh").text).toBe(
    "他没走。\n◇ ◇ ◇\n“他*的！”",
  );
});

test("an English chapter keeps its styles for a rich-text box, and its own signs stay text", () => {
  expect(forPlatform("She *knew* <b> & **left**.\n* * *\n5 \\* 3", "en")).toEqual({
    text: "She knew <b> & left.\n\n• • •\n\n5 * 3",
    html: "<p>She <em>knew</em> &lt;b&gt; &amp; <strong>left</strong>.</p><p>• • •</p><p>5 * 3</p>",
  });
});

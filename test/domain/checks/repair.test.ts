import { describe, expect, test } from "vitest";
import {
  excerptsOf,
  joinFaults,
  mendBetween,
  moved,
  paragraphsAround,
  quoteAfter,
} from "../../../domain/checks/mending.js";
import { withNumbers } from "../../../domain/checks/numbered-edits.js";
import { readWholeReply } from "../../../domain/checks/replies/read-reply.js";
import { editsOf, rewriteFault } from "../../../domain/checks/replies/rewrite-faults.js";
import { recheckOf } from "../../../domain/checks/rereading.js";
import { faultyParagraphs, type Finding } from "../../../domain/checks/review.js";
import { keepsTheRest, resizableParagraphs, tightenings } from "../../../domain/checks/rewriting.js";
import { countWords } from "../../../domain/text/lengths.js";
import { paragraphsOf } from "../../../domain/text/paragraphs.js";
import { spliced } from "../../../domain/text/quotes.js";
import { Filler } from "../../../rehearsal/filler.js";

const lines = (...paragraphs: string[]): string => paragraphs.join("\n\n");
const prose = (words: number, seed = "repair"): string => new Filler(seed, "zh", []).prose(words);

function found(text: string, quote: string, more: Partial<Finding> = {}): Finding {
  const start = text.lastIndexOf(quote);
  const finding = {
    by: "checker",
    rule: "detail",
    severity: "blocker",
    message: "",
    fix: "",
    reach: "passage",
  } as const;
  return { ...finding, start, end: start + quote.length, quote, ...more };
}

describe("a mend", () => {
  const text = lines("天黑了。", "* * *", "她摘下手套。", "她戴着手套开了门。", "屋里没人。", "灯还亮着。");
  const fault = found(text, "她戴着手套开了门。") as Finding & { start: number; end: number };
  const open = paragraphsAround(text, fault, "zh", [found(text, "灯还亮着") as typeof fault]);
  const replaces = { text, start: fault.start, end: fault.end, open };
  const after = (reply: string): string => {
    const { story } = readWholeReply(reply, { titles: [], original: fault.quote }, "zh");
    return rewriteFault(story, replaces, 20, "zh") ? text : spliced(text, editsOf(story, replaces));
  };

  test("is offered the paragraphs around the fault, as far as the scene's edge or the next fault", () => {
    expect(withNumbers(text, open)).toBe(
      lines("天黑了。", "* * *", "[1] 她摘下手套。", "[2] 她戴着手套开了门。", "[3] 屋里没人。", "灯还亮着。"),
    );
  });

  test.each([
    ["[1] 她紧了紧手套。", text.replace("她摘下", "她紧了紧")],
    ["【1】她紧了紧手套。\n\n【3】屋里有人。", text.replace("她摘下", "她紧了紧").replace("没人", "有人")],
    ["[1-2] 她开了门。\n\n门轴响了。", text.replace(/她摘[^]*门。/, "她开了门。\n\n门轴响了。")],
    ["以下是修改后的段落：\n\n[2] 她开了门。", text.replace("戴着手套", "")],
    ["她开了门。", text.replace("戴着手套", "")],
  ])("changes what it names, or with no number the fault itself: %j", (reply, mended) => {
    expect(after(reply)).toBe(mended);
  });

  test.each(["[4] 灯灭了。", "[3-9] 屋里有人。", "[2]", "[1] 她紧了紧手套。\n\n[2] She opened the door."])(
    "changes nothing if it reaches too far, or any part of it is unusable: %j",
    (reply) => expect(after(reply)).toBe(text),
  );

  test("takes faults that follow one another together", () => {
    const faults = faultyParagraphs(text, [found(text, "摘下手套。\n\n她戴着"), found(text, "灯还")]);
    expect(joinFaults(text, faults, () => false).map((one) => [one.text, one.findings.length])).toEqual([
      ["她摘下手套。\n\n她戴着手套开了门。", 1],
      ["灯还亮着。", 1],
    ]);
  });
});

describe("after a mend", () => {
  const before = lines("He waited.", "Her eyes were green, and cold.", "Happy writing!", "He waited. He waited.");
  const after = lines(
    "He waited.",
    "It rained.",
    "In that light her eyes were grey, and cold.",
    "He waited. He waited.",
  );
  const mend = mendBetween(before, after);

  test("a finding moves with its own words, and goes when they do", () => {
    const findings = ["He waited.", "and cold", "green", "Happy"].map((quote) => found(before, quote));
    const whole = found(before, "", { start: null, end: null });
    expect(moved([...findings, whole], mend)).toEqual([found(after, "He waited."), found(after, "and cold"), whole]);
    expect([quoteAfter("He waited", mend), quoteAfter("were green", mend)]).toEqual([
      "He waited",
      lines("It rained.", "In that light her eyes were grey, and cold."),
    ]);
  });

  test("the checker keeps its warnings, and is asked only the doubts that are new or were rewritten", () => {
    const doubts = (text: string, ...quotes: string[]): Finding[] =>
      quotes.map((quote) => found(text, quote, { by: "guard", severity: "warning" }));
    const [objection, warning] = [found(before, "green"), found(before, "He waited.", { severity: "warning" })];
    const { standing, objections, open } = recheckOf(
      {
        screening: doubts(before, "cold", "waited"),
        review: { findings: [], doubts: [1, 2].map((number) => ({ number, real: false })) },
        judgement: { findings: [objection, warning, { ...objection, by: "editor" }], score: 70, consistency: 60 },
      },
      mend,
      doubts(after, "rained", "cold", "waited"),
    );
    expect(objections).toEqual([objection]);
    expect(open.map(({ number }) => number)).toEqual([1, 2]);
    expect(standing).toEqual({
      findings: [],
      carried: [found(after, "He waited.", { severity: "warning" })],
      doubts: [{ number: 3, real: false }],
    });
  });

  test("the checker is shown the change, and a far line that leans on what was taken out, but not the whole chapter", () => {
    const text = lines(
      prose(1200),
      "她把翡翠扳指揣进兜里。",
      prose(1200, "later"),
      "当铺收下了翡翠扳指。",
      prose(600, "end"),
    );
    const shown = excerptsOf(mendBetween(text, text.replace("她把翡翠扳指揣进兜里", "她什么也没拿")), [], "zh").join(
      "",
    );
    expect([shown.includes("她什么也没拿"), shown.includes("当铺收下了翡翠扳指")]).toEqual([true, true]);
    expect(shown.length).toBeLessThan(text.length / 3);
  });
});

describe("fitting a chapter's length", () => {
  const [slam, cliff] = [
    lines("“出去。”", "门摔上了，墙灰落了一地。"),
    lines("电话响了。", "是那个三年前就注销的号码。"),
  ];
  const [first, second] = [prose(900), prose(500, "second")];
  const text = lines(first, "* * *", slam, "* * *", second, "* * *", cliff);

  test("leaves a brief scene and a closing cliffhanger alone", () => {
    expect(lines(...resizableParagraphs(text, "zh").map((one) => one.text))).toBe(lines(first, second));
  });

  test("leaves the hook alone when no break sets it apart", () => {
    const open = resizableParagraphs(lines(first, cliff), "zh");
    expect(open.at(-1)?.end).toSatisfy((end: number) => end <= first.length && end > first.length / 2);
  });

  test("may deepen any scene of a chapter whose scenes are all thin", () => {
    expect(resizableParagraphs(lines(slam, "* * *", slam, "* * *", cliff), "zh")).toHaveLength(5);
  });

  test("takes a chapter that was written out again only if those parts are as they were", () => {
    const open = resizableParagraphs(text, "zh");
    const again = [lines("起风了。", text), text.replace("墙灰", "陈年的墙灰"), lines(text, "她接了。")];
    expect(again.map((one) => keepsTheRest(text, one, open))).toEqual([true, false, false]);
  });

  test("tightens all the rest of a chapter that was drafted long", () => {
    const cut = tightenings(text, countWords(text, "zh") - 200, "zh");
    expect(cut.map(({ start, end }) => text.slice(start, end))).toEqual([first, second]);
    expect(tightenings(paragraphsOf(cliff)[0]?.text ?? "", 1, "zh")).toEqual([]);
  });
});

import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readComments } from "../../manuscript/lists/read-comments.js";
import { readRankings } from "../../manuscript/lists/read-rankings.js";
import { decode } from "../../manuscript/read/decode.js";

const CHINESE = "天还没有亮，渡口已经站满了人。老艄公蹲在石阶上抽完一袋烟，才慢慢解开缆绳。\n";
const ENGLISH = "“It’s the café,” she said—twice.\n";

function damaged(text: string, encoding: string): Buffer {
  return Buffer.concat([iconv.encode(text, encoding), Buffer.from([0xff, 0x0a]), iconv.encode(text, encoding)]);
}

test.each([
  ["English in GBK", iconv.encode(ENGLISH, "gbk"), "gbk", ENGLISH],
  ["GBK that is damaged near its start", damaged(CHINESE, "gbk"), "gbk", `${CHINESE}\ufffd\n${CHINESE}`],
  ["English in damaged UTF-8", damaged("It’s late.\n", "utf-8"), "utf-8", "It’s late.\n\ufffd\nIt’s late.\n"],
  ["Russian", iconv.encode("Паром пришёл утром.", "windows-1251"), "windows-1251", "Паром пришёл утром."],
])("%s is refused, not misread, and is read once its encoding is set", async (_, bytes, encoding, text) => {
  await expect(decode(bytes)).rejects.toMatchObject({
    code: "file-undecodable",
    message: expect.stringContaining("Set the encoding"),
  });
  expect((await decode(bytes, encoding)).text).toBe(text);
});

test("a GBK book that is damaged further in is read, with a warning", async () => {
  expect(await decode(damaged(CHINESE.repeat(400), "gbk"))).toMatchObject({
    encoding: "gb18030",
    warnings: [{ code: "bytes-undecodable" }],
  });
});

test.each(["utf-8", "windows-1252"])("a book in %s may have its first accent far in", async (encoding) => {
  const text = "She waited for the ferry.\n".repeat(20_000) + ENGLISH;
  expect(await decode(iconv.encode(text, encoding))).toEqual({ text, encoding, warnings: [] });
});

test("a text that opens like a binary format is still text", async () => {
  const text = "OTTO came home.\n";
  expect(await decode(Buffer.from(text))).toEqual({ text, encoding: "utf-8", warnings: [] });
});

test("a byte order mark outranks the encoding that was set", async () => {
  const bytes = iconv.encode(CHINESE, "utf-16be", { addBOM: true });
  expect(await decode(bytes, "gbk")).toEqual({ text: CHINESE, encoding: "utf-16be", warnings: [] });
});

test("a ranking list with undecodable bytes says so", async () => {
  const { warnings } = await readRankings([{ name: "list.csv", bytes: damaged("书名,作者\n渡口,沈舟\n", "utf-8") }]);
  expect(warnings).toMatchObject([{ message: expect.stringMatching(/^list\.csv: .*not valid utf-8/) }]);
});

test("comments with undecodable bytes are refused, but a reader may write \ufffd", async () => {
  await expect(readComments(iconv.encode(CHINESE, "gbk"), "utf-8")).rejects.toMatchObject({ code: "file-undecodable" });
  expect(await readComments(Buffer.from("Good \ufffd"))).toEqual([{ number: 1, text: "Good \ufffd", chapter: "" }]);
});

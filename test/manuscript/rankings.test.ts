import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { countTrends } from "../../domain/research/rankings.js";
import { readRankings } from "../../manuscript/lists/read-rankings.js";

const read = (text, encoding = "utf-8") =>
  readRankings([{ name: "list", bytes: iconv.encode(text, encoding, { addBOM: true }) }]);

const BOOKS = [
  { rank: 1, title: "从渡口开始修仙", author: "沈舟", genre: "仙侠", tags: ["凡人流"] },
  { rank: 2, title: "重生后，我修仙了", author: "阿禾", genre: "都市", tags: ["重生"] },
];
const grid = (separator) =>
  ["排名", "书名", "作者", "分类", "标签"].join(separator) +
  BOOKS.map((book) => `\r\n${Object.values(book).map(String).join(separator)}`).join("");
const each = (show) => BOOKS.map(show).join("");

test.each([
  ["CSV in GBK", grid(","), "gbk"],
  ["CSV with semicolons under a caption", `sep=;\r\n月票榜;;;;\r\n;;;;\r\n${grid(";")}\r\n;;;;\r\n`],
  ["Unicode text", grid("\t"), "utf-16le"],
  [
    "JSON within an envelope",
    JSON.stringify({
      data: {
        menu: [{ name: "首页" }],
        list: BOOKS.map(({ title, author, genre, tags }) => ({
          bookName: title,
          authorName: author,
          category: { name: genre },
          tags,
        })),
      },
    }),
  ],
  ["JSON Lines", each((book) => `${JSON.stringify(book)}\n`)],
  [
    "a table in a page",
    `<html><table><tr><td>${grid("</td><td>").replaceAll("\r\n", "</td></tr><tr><td>")}</td></tr></table>`,
  ],
  [
    "a list in a page",
    `<!doctype html><ul class="nav">${"<li><a>菜单</a></li>".repeat(20)}</ul><ul>${each(
      ({ title, author, genre, tags }) =>
        `<li><h2><a>${title}</a></h2><p class="author"><a class="name">${author}</a>|<a>${genre}</a><a>${tags[0]}</a></p></li>`,
    )}</ul>`,
  ],
  ["data in a page's script", `<html><script>window.STATE = ${JSON.stringify({ books: BOOKS })};</script>`],
])("%s gives the same rows", async (_, text, encoding) => {
  expect(await read(text, encoding)).toMatchObject({ rows: BOOKS, warnings: [] });
});

test("a file with no list says what it needs, and a scrambled page says so", async () => {
  await expect(read("a,b\n1,2")).rejects.toThrow('a column called "title"');
  await expect(read('[{"title": ')).rejects.toThrow("not valid JSON");
  expect((await read("title,genre\n\ue123之主,玄幻\n,都市")).warnings).toMatchObject([
    { message: expect.stringContaining("1 rows have no title") },
    { message: expect.stringContaining("scrambles") },
  ]);
});

test("a book on two lists counts once, with the shapes and words that titles share", async () => {
  const { rows } = await read(`${grid(",")}\r\n3,从渡口开始修仙,沈舟,仙侠,`);
  const trends = countTrends(rows);
  expect(trends).toMatchObject({ books: 2, titleWords: [{ name: "修仙", count: 2, rows: [1, 2] }] });
  expect(trends.titlePatterns.filter(({ rows: cited }) => cited.includes(1)).map(({ name }) => name)).toEqual([
    "从……开始",
  ]);
});

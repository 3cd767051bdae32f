// Times the reading of a long TXT: node bench/manuscripts.mjs [megabytes] [encoding] [wrap width]
import iconv from "iconv-lite";
import { readManuscript } from "../dist/manuscript/read/read-manuscript.js";

const [megabytes = 30, encoding = "utf-8", width = 1000] = process.argv.slice(2);
const CHAPTERS_PER_MEGABYTE = 100;
const PARAGRAPH = "　　天还没有亮，渡口已经站满了人。挑担的、牵驴的、抱着孩子的，都朝河心望着，谁也不肯先开口。";

const paragraph = iconv.encode(`${PARAGRAPH.match(new RegExp(`.{1,${width}}`, "g")).join("\r\n")}\r\n`, encoding);
const text = Buffer.concat(Array(Math.ceil(2 ** 20 / CHAPTERS_PER_MEGABYTE / paragraph.length)).fill(paragraph));
const headings = Array.from({ length: megabytes * CHAPTERS_PER_MEGABYTE }, (_, index) => `第${index + 1}章 渡口\r\n`);
const file = Buffer.concat(headings.flatMap((heading) => [iconv.encode(heading, encoding), text]));

const began = performance.now();
const { chapters } = await readManuscript(file, {});
const seconds = ((performance.now() - began) / 1000).toFixed(1);
const peak = Math.round(process.resourceUsage().maxRSS / 1024);
console.log(
  `${megabytes} MB of ${encoding}: ${chapters.length} chapters in ${seconds} s, at most ${peak} MB of memory`,
);

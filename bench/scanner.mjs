import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { countWords } from "../dist/domain/text/lengths.js";
import { RedLineFile } from "../dist/domain/checks/red-lines/rules.js";
import { createScanner } from "../dist/domain/checks/red-lines/scan.js";
import { show } from "./measure.mjs";
import { readText } from "./texts.mjs";

/** Written by the model that wrote the rules, so its figure is weak evidence. */
const SAMPLE = fileURLToPath(new URL("samples/model-fiction-zh.jsonl", import.meta.url));
const TEN_MB = 10 * 1024 * 1024;

const FILLERS = {
  en: { prose: "She took a deep breath and carried the lamp down to the boat.\n\n", last: "Her breath hitched." },
  zh: { prose: "她深吸一口气，提着灯下了台阶，往渡口走去。\n\n", last: "他心中一凛。" },
};

function defaultScanner(language) {
  const yaml = readFileSync(new URL(`../prompts/${language}/red-lines.yaml`, import.meta.url), "utf8");
  return createScanner(RedLineFile.parse(parse(yaml)), language, { isBuiltIn: true });
}

/** Each story is scanned alone, since each has an ending. */
function showDensity(label, stories, language, scan) {
  const hits = stories.flatMap((story) => scan(story).hits);
  const words = stories.reduce((sum, story) => sum + countWords(story, language), 0);
  const counts = new Map();
  for (const { rule } of hits) counts.set(rule, (counts.get(rule) ?? 0) + 1);
  const [top] = [...counts].sort((a, b) => b[1] - a[1]);
  const share = top ? `; top rule ${top[0]}, ${Math.round((100 * top[1]) / hits.length)}%` : "";
  show(label, `${((1000 * hits.length) / words).toFixed(2)} per 1,000 (${hits.length} in ${words})${share}`);
}

function showSpeed(language, files, scan) {
  const { prose, last } = FILLERS[language];
  const source = files.length > 0 ? files.map(({ text }) => `${text}\n\n`).join("") : prose;
  const bytes = Buffer.from(source.repeat(Math.ceil(TEN_MB / Buffer.byteLength(source))));
  const text = `${bytes.toString("utf8", 0, TEN_MB)}\n\n${last}`;

  const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
  const { hits } = scan(text);
  const [elapsed, { user, system }] = [performance.now() - started, process.cpuUsage(cpuBefore)];
  const reachesEnd = hits.at(-1)?.start >= text.length - last.length;
  show(
    `${language}: 10 MB of ${files.length > 0 ? "these texts" : "one sentence, repeated"}`,
    `${Math.round(elapsed)} ms (CPU ${Math.round((user + system) / 1000)} ms); last hit ${reachesEnd ? "found" : "MISSED"}`,
  );
}

export async function run({ texts }) {
  const all = [...texts, SAMPLE].map((path) => readText(path));
  for (const language of Object.keys(FILLERS)) {
    const scan = defaultScanner(language);
    const files = all.filter((file) => file.language === language);
    for (const { path, parts } of files) {
      const label = path === SAMPLE ? "sample by the rules' own model (weak evidence)" : basename(path);
      showDensity(`${language}: ${label}`, parts, language, scan);
      if (parts.length < 2 || path === SAMPLE) continue;
      for (const [half, remainder] of Object.entries({ even: 0, odd: 1 })) {
        const stories = parts.filter((_, index) => (index + 1) % 2 === remainder);
        showDensity(`  ${half} stories, counting from 1`, stories, language, scan);
      }
    }
    showSpeed(language, files, scan);
  }
}

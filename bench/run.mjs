import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { installAndBuild } from "../scripts/prepare-checkout.mjs";

const BENCHMARKS = [
  "speed",
  "fleet",
  "long-novel",
  "chapter-cost",
  "recall",
  "contradictions",
  "guards",
  "guard-speed",
  "replies",
  "scanner",
  "imports",
  "studio",
  "streams",
  "assists",
];
const USAGE = `Usage: npm run bench -- [${BENCHMARKS.join("] [")}] [--text FILE]... [--chapters N] [--novels N] [--seed N] [--slips FILE] [--prompts DIR]`;

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      text: { type: "string", multiple: true, default: [] },
      chapters: { type: "string", default: "1000" },
      novels: { type: "string", default: "100" },
      seed: { type: "string", default: "1" },
      slips: { type: "string" },
      prompts: { type: "string" },
    },
  });
  const unknown = positionals.find((name) => !BENCHMARKS.includes(name));
  const missing = [...values.text, values.slips].find((path) => path !== undefined && !existsSync(path));
  if (unknown) throw new Error(`There is no benchmark ${unknown}.`);
  if (missing) throw new Error(`There is no file ${missing}.`);
  if (!/^\d+$/.test(values.chapters) || values.chapters < 110 || values.chapters > 4999)
    throw new Error("--chapters must be from 110 to 4999.");
  if (!/^[1-9]\d*$/.test(values.novels)) throw new Error("--novels must be a whole number from 1.");
  const names = positionals.length > 0 ? positionals : BENCHMARKS;
  return {
    names,
    options: {
      texts: values.text,
      chapters: Number(values.chapters),
      novels: Number(values.novels),
      seed: values.seed,
      slips: values.slips,
      prompts: values.prompts,
    },
  };
}

let request;
try {
  request = readArguments();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(1);
}

installAndBuild();
for (const name of request.names) {
  console.log(`\n# ${name}`);
  const { run } = await import(`./${name}.mjs`);
  await run(request.options);
}
process.exit(0);

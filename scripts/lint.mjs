// Runs oxlint with the rules of .oxlintrc.json, and with import rules that are made from the tables below.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./prepare-checkout.mjs";

/** What each folder may import besides itself. An entry is a folder or one file, and `type` allows only its types. */
const LAYERS = {
  domain: [],
  settings: ["domain"],
  db: ["domain"],
  manuscript: ["domain", "settings/package-root"],
  model: ["domain", "settings", "db"],
  services: ["domain", "settings", "db", "manuscript"],
  activities: ["domain", "settings", "db", "manuscript", "model", "services"],
  workflows: ["type domain", "type activities"],
  worker: ["activities", "settings/package-root"],
  api: [
    "domain",
    "settings",
    "manuscript",
    "services",
    "type db",
    "db/connect",
    "workflows/messages",
    "workflows/payload-converter",
  ],
  runtime: ["settings/proxy"],
  rehearsal: ["domain"],
  server: [
    "domain",
    "settings",
    "db",
    "model",
    "activities",
    "worker",
    "api",
    "runtime",
    "rehearsal",
    "workflows/messages",
    "workflows/payload-converter",
  ],
  client: ["type domain"],
  cli: [
    "domain",
    "settings",
    "db",
    "manuscript",
    "model",
    "activities",
    "runtime",
    "rehearsal",
    "server",
    "client",
    // What a command does in its own process, with no server.
    "services/novels/craft",
    "services/runs/estimate",
    "api/mcp/server",
    "api/mcp/tool",
    "api/operations/models",
  ],
  studio: [
    "client",
    "type domain",
    "domain/assists/selection",
    "domain/text/marks",
    "domain/text/paragraphs",
    "domain/text/sensitive-words",
    "domain/text/for-platform",
    "domain/text/styled-edits",
    "domain/text/replace",
    "domain/text/lengths",
    "domain/chapters/merge-typing",
    "manuscript/read/css-emphasis",
    "domain/bible/ids",
    "domain/bible/main-cards",
  ],
};

/** A feature may import only those before it. Files beside the features come first of all. */
const FEATURES = {
  domain:
    "text calls chapters bible planning context checks assists research impacts revising proposals novels comparing jobs runs",
  services:
    "novels calls takes jobs impacts bible chapters drafts planning context research checks assists revising serials reordering proposals runs comparing steering library operations",
};

function layerPatterns(layer) {
  const allowed = LAYERS[layer];
  const message = `${layer}/ may import: ${allowed.join(", ") || "no other folder"}.`;
  return Object.keys(LAYERS)
    .filter((other) => other !== layer && !allowed.includes(other))
    .map((other) => ({
      group: [
        ...["../", "../../", "../../../", "../../../../"].map((up) => `${up}${other}/**`),
        ...allowed.filter((one) => one.startsWith(`${other}/`)).map((file) => `!**/${file}.js`),
      ],
      allowTypeImports: allowed.includes(`type ${other}`),
      message,
    }))
    .concat(layer === "domain" ? [{ regex: "^node:", message: "domain/ does no I/O." }] : []);
}

function restrict(files, patterns) {
  return { files: [files], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

function featureOverrides(layer) {
  const order = FEATURES[layer].split(" ");
  const folders = readdirSync(join(ROOT, layer), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const unlisted = folders.find(({ name }) => !order.includes(name));
  if (unlisted) throw new Error(`Give ${layer}/${unlisted.name} its place in scripts/lint.mjs.`);
  const forbid = (files, prefix, later) =>
    restrict(files, [
      ...layerPatterns(layer),
      {
        regex: `^${prefix}(${later.join("|")})/`,
        message: `The features of ${layer}/ import only earlier ones: ${order.join(", ")}.`,
      },
    ]);
  return [
    forbid(`${layer}/*.ts`, "\\./", order),
    ...order.slice(0, -1).map((feature, at) => forbid(`${layer}/${feature}/**`, "(\\.\\./)+", order.slice(at + 1))),
  ];
}

const config = JSON.parse(readFileSync(join(ROOT, ".oxlintrc.json"), "utf8"));
config.overrides.push(
  ...Object.keys(LAYERS).map((layer) => restrict(`${layer}/**`, layerPatterns(layer))),
  ...Object.keys(FEATURES).flatMap(featureOverrides),
);

// Patterns of files are relative to the configuration, so it must stand in the root.
const path = join(ROOT, `.oxlintrc.${process.pid}.json`);
writeFileSync(path, JSON.stringify(config));
const oxlint = join(ROOT, "node_modules", "oxlint", "bin", "oxlint");
const flags = ["--config", path, "--type-aware", "--deny-warnings", ...process.argv.slice(2)];
const { status } = spawnSync(process.execPath, [oxlint, ...flags], { cwd: ROOT, stdio: "inherit" });
rmSync(path);
process.exit(status ?? 1);

// Writes client/schema.d.ts from the OpenAPI document. With --check it only says whether that file is up to date.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { install, ROOT } from "./prepare-checkout.mjs";

install();
// Version 7 prints through the JavaScript API of TypeScript 5, which TypeScript 7 does not have.
const { default: openapiTS } = await import("openapi-typescript");
const { pino } = await import("pino");
const { Registry } = await import("prom-client");
const { runnerImport } = await import("vite");

// From the source, since the build needs these types.
const { module } = await runnerImport(join(ROOT, "api", "app.ts"), { root: ROOT });
// No request is served, so nothing reaches for a database or a workflow.
const app = await module.buildApp(
  { metrics: new Registry() },
  { access: {}, version: "", log: pino({ enabled: false }), outdated: new AbortController().signal },
);
await app.ready();
const types = await openapiTS(app.swagger(), {
  commentHeader: "// Made from the OpenAPI document by `npm run api-types`. Do not edit.\n/* oxlint-disable */\n\n",
  transform: ({ format }) => (format === "binary" ? "Blob | FormData" : undefined),
});
await app.close();

const path = join(ROOT, "client", "schema.d.ts");
if (!process.argv.includes("--check")) writeFileSync(path, types);
else if (readFileSync(path, "utf8") !== types) {
  console.error("client/schema.d.ts is behind the API. Run `npm run api-types`.");
  process.exitCode = 1;
}

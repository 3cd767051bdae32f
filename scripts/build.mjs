import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILD_STAMP, install, ROOT, sourceDigest } from "./prepare-checkout.mjs";

install();
const digest = sourceDigest();
const dist = join(ROOT, "dist");
rmSync(dist, { recursive: true, force: true });

const tsc = spawnSync(process.execPath, [join(ROOT, "node_modules", "typescript", "bin", "tsc")], {
  cwd: ROOT,
  stdio: "inherit",
});
if (tsc.status !== 0) process.exit(tsc.status ?? 1);
cpSync(join(ROOT, "db", "migrations"), join(dist, "db", "migrations"), { recursive: true });
chmodSync(join(dist, "cli", "main.js"), 0o755);

// Bundled here, so that a worker starts quickly and runs the very code that was tested.
const { bundleWorkflowCode, DefaultLogger } = await import("@temporalio/worker");
const { code } = await bundleWorkflowCode({
  workflowsPath: join(dist, "workflows", "workflows.js"),
  payloadConverterPath: join(dist, "workflows", "payload-converter.js"),
  logger: new DefaultLogger("WARN"),
});
writeFileSync(join(dist, "workflow-bundle.js"), code);

const vite = await import("vite");
await vite.build({
  configFile: false,
  root: join(ROOT, "studio"),
  base: "/studio/",
  logLevel: "warn",
  // The content security policy refuses inlined files. The large chunks load only with the views that need them.
  build: {
    outDir: join(dist, "studio"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
writeFileSync(BUILD_STAMP, digest);

import { defineConfig } from "vitest/config";

/** The tests that need neither Postgres nor Temporal. */
const QUICK = [
  "test/{domain,manuscript,settings,rehearsal,model/replies}/**/*.test.ts",
  "test/{upgrade/broken-promises,cli/api-types,studio/live}.test.ts",
];

const servers = {
  name: "servers",
  include: [process.env.RECORD_FIXTURES ? "test/upgrade/record.ts" : "test/**/*.test.ts"],
  exclude: QUICK,
  globalSetup: "test/support/global-setup.ts",
};

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: servers },
      { extends: true, test: { name: "quick", include: process.env.RECORD_FIXTURES ? [] : QUICK } },
    ],
    // Much of a test's time is spent waiting on servers, so even two cores carry more than one file at once.
    maxWorkers: 3,
    // Loading the product and warming it up costs seconds, so a process keeps it from one file to the next.
    isolate: false,
    execArgv: ["--max-semi-space-size=64"],
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});

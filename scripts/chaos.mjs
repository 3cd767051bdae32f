import { parseArgs } from "node:util";

const { values } = parseArgs({
  options: { kills: { type: "string", default: "100" }, seed: { type: "string", default: "1" } },
});
if (![values.kills, values.seed].every((value) => /^\d+$/.test(value))) {
  console.error("Usage: npm run chaos -- [--kills N] [--seed N]");
  process.exit(1);
}
Object.assign(process.env, { CHAOS_KILLS: values.kills, CHAOS_SEED: values.seed });
process.argv.splice(2, Infinity, "test/chaos", "--disable-console-intercept");
await import("./test.mjs");

import { followNpm } from "./follow-npm.mjs";
import { installAndBuild } from "./prepare-checkout.mjs";

if (process.env.npm_lifecycle_event === "start") followNpm();
installAndBuild();

// npm runs scripts in the checkout, but relative paths on the command line mean the folder that the user is in.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
const [first = "--"] = process.argv.slice(2);
if (first.startsWith("-") && !["-h", "--help", "-V", "--version"].includes(first)) process.argv.splice(2, 0, "up");

await import("../dist/cli/main.js");

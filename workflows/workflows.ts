// The entry point of the workflow bundle.
export { job } from "./job.js";
export { novel } from "./novel.js";

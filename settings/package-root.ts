import { createRequire } from "node:module";
import { dirname } from "node:path";

/** The folder of package.json, whether this module runs from the source or from dist/. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve("#package"));

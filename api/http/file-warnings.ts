import { z } from "zod";
import { Cause } from "../../domain/causes.js";
import type { Warning } from "../../manuscript/read/source.js";

export const FileWarnings = z.object({
  warnings: z.array(z.string()),
  warningCauses: z.array(Cause).describe("The same warnings as codes."),
});

export function viewWarnings(warnings: Warning[]): z.infer<typeof FileWarnings> {
  return {
    warnings: warnings.map(({ message }) => message),
    warningCauses: warnings.map(({ code, chapter, quote, more }) =>
      more ? { code: "more-warnings", more } : { code, chapter, quote },
    ),
  };
}

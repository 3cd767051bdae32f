import { z } from "zod";
import { remark } from "./reply-fields.js";

export const Check = z.object({ name: z.string(), passed: z.boolean() });
export type Check = z.infer<typeof Check>;

/** What an agent says of its own work. */
export const OwnNote = z.object({ saw: remark(120), hard: remark(120), decided: remark(160), did: remark(120) });

export const WorkNote = z.object({
  role: z.string(),
  saw: z.string(),
  hard: z.string(),
  decided: z.string().describe("What it decided, and why."),
  did: z.string(),
});
export type WorkNote = z.infer<typeof WorkNote>;

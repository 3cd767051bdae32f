import { z } from "zod";
import { line, list } from "./reply-fields.js";

export const Scene = z.object({ setting: line(160), action: line(500), details: list(line(100), 0, 3).default([]) });
export type Scene = z.infer<typeof Scene>;

export const Plan = z.object({
  title: line(80),
  goal: line(300),
  conflict: line(300),
  cast: list(z.object({ name: line(40), mood: line(120) }), 1, 6),
  scenes: z.array(Scene),
  plant: list(line(60), 0, 3).default([]),
  resolve: list(line(60), 0, 6).default([]),
  ending: line(300),
});
export type Plan = z.infer<typeof Plan>;

import { roleOf } from "./dead-acts-zh-role.js";
import type { Verdict } from "./dead-acts-zh-scene.js";
import { presentZh } from "./dead-acts-zh-time.js";
import type { Setting } from "./reading.js";
import { simplified } from "./simplified.js";

/** Whether the person named between `before` and `after` acts in the story's present. A doubt of either is a warning. */
export function actsZh(setting: Setting): Verdict {
  const [before, after, lead] = [simplified(setting.before), simplified(setting.after), simplified(setting.lead)];
  const acts = roleOf(before, after);
  const isPresent = acts && presentZh({ before, after, lead });
  return isPresent === "blocker" ? acts : isPresent;
}

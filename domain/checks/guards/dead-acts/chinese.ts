import { simplified } from "../../../text/simplified.js";
import type { Setting } from "../reading.js";
import { roleOf } from "./chinese-role.js";
import type { Ruling } from "./chinese-scene.js";
import { presentZh } from "./chinese-time.js";

/** Whether the person named between `before` and `after` acts in the story's present. A doubt of either is a warning. */
export function actsZh(setting: Setting): Ruling {
  const [before, after, lead] = [simplified(setting.before), simplified(setting.after), simplified(setting.lead)];
  const acts = roleOf(before, after);
  const isPresent = acts && presentZh({ before, after, lead });
  return isPresent === "blocker" ? acts : isPresent;
}

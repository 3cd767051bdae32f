import type { CauseIn, FieldFaults } from "../../domain/causes.js";
import { common } from "./terms.js";
import { wording } from "./wording.js";
import { words } from "./words.js";

const t = words({
  tick: ["Tick this to go on.", "勾选后才能继续。"],
  number: ["Give a number.", "请填数字。"],
  unusable: ["This cannot be used as it is written.", "这样填写用不了，请检查一下。"],
});

export const wordFieldFault = wording<FieldFaults>({
  required: ["This is needed.", "这一项不能空着。"],
  "not-whole": ["Give a whole number.", "请填整数。"],
  "too-small": [({ least }) => `It must be at least ${least}.`, ({ least }) => `不能小于 ${least}。`],
  "too-big": [({ most }) => `It must be at most ${most}.`, ({ most }) => `不能大于 ${most}。`],
  "too-long": [({ most }) => `At most ${most} characters fit here.`, ({ most }) => `最多 ${most} 个字符。`],
  "too-many": [({ most }) => `At most ${most} fit here.`, ({ most }) => `最多 ${most} 条。`],
  "needs-phrases": ["Give at least one phrase, or a pattern.", "请至少写一个词句，或者写一个正则。"],
  "bad-pattern": ["This pattern cannot be read, or is too heavy.", "这个正则写得不对，或者太复杂。"],
  "out-of-order": ["The start must not come after the end.", "起点不能晚于终点。"],
  "too-early": ["That is before it comes into the story.", "那时它还没有在故事里出现。"],
  "not-written": ["That chapter is not written yet.", "那一章还没有写。"],
  "same-person": ["Choose two different people.", "请选两个不同的人。"],
  contradicts: ["Someone here is also among those who know.", "这里有人同时也在知情者之列。"],
  "empty-side": ["Both parts need some text.", "拆开后两边都要有正文。"],
});

/** What the browser has against a field's value. */
export function describeInvalid(control: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement): string {
  const { validity, validationMessage, type } = control;
  const say = (cause: CauseIn<FieldFaults>): string => wordFieldFault(cause, common.chapter)!;
  if (validity.customError) return validationMessage;
  if (validity.badInput) return t.number;
  if (validity.valueMissing) return type === "checkbox" ? t.tick : say({ code: "required" });
  if (validity.rangeUnderflow) return say({ code: "too-small", least: Number(control.getAttribute("min")) });
  if (validity.rangeOverflow) return say({ code: "too-big", most: Number(control.getAttribute("max")) });
  return validity.stepMismatch ? say({ code: "not-whole" }) : t.unusable;
}

import type { FieldError } from "../../domain/refusal.js";
import { words } from "./words.js";

const t = words({
  required: ["This is needed.", "这一项不能空着。"],
  tick: ["Tick this to go on.", "勾选后才能继续。"],
  number: ["Give a number.", "请填数字。"],
  whole: ["Give a whole number.", "请填整数。"],
  least: [(min: string): string => `It must be at least ${min}.`, (min: string): string => `不能小于 ${min}。`],
  most: [(max: string): string => `It must be at most ${max}.`, (max: string): string => `不能大于 ${max}。`],
  unusable: ["This cannot be used as it is written.", "这样写用不了，请检查格式。"],
});

/** What the browser has against a field's value. */
export function describeInvalid(control: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement): string {
  const { validity, validationMessage, type } = control;
  if (validity.customError) return validationMessage;
  if (validity.badInput) return t.number;
  if (validity.valueMissing) return type === "checkbox" ? t.tick : t.required;
  if (validity.rangeUnderflow) return t.least(control.getAttribute("min")!);
  if (validity.rangeOverflow) return t.most(control.getAttribute("max")!);
  return validity.stepMismatch ? t.whole : t.unusable;
}

export function describeFieldError({ message }: FieldError): string {
  return message;
}

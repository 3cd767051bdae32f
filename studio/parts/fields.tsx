import type { ComponentProps, ReactNode } from "react";
import { common } from "../words/terms.js";
import { TICKED } from "./control.js";
import { FieldFrame, type Labelled } from "./field-frame.js";

type Held = Pick<ComponentProps<"input">, "name" | "value" | "defaultValue">;

function heldBy({ name, value, defaultValue = "" }: Held): { name: string | undefined; stored: string | null } {
  return { name, stored: value === undefined ? String(defaultValue) : null };
}

export function Field({ label, hint, suggested, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <FieldFrame {...{ label, hint, suggested }} {...heldBy(input)}>
      {(ids) => <input autoComplete="off" {...ids} {...input} />}
    </FieldFrame>
  );
}

export function Area({ label, hint, suggested, ...area }: Labelled & ComponentProps<"textarea">): ReactNode {
  return (
    <FieldFrame {...{ label, hint, suggested }} {...heldBy(area)}>
      {(ids) => <textarea rows={3} {...ids} {...area} />}
    </FieldFrame>
  );
}

type ChoiceProps = Labelled & ComponentProps<"select"> & { options: Record<string, string>; unchosen?: boolean };

export function Choice({ label, hint, suggested, options, unchosen, ...select }: ChoiceProps): ReactNode {
  return (
    <FieldFrame {...{ label, hint, suggested }} {...heldBy(select)} show={(value) => options[value] ?? value}>
      {(ids) => (
        <select {...ids} {...select}>
          {unchosen && <option value="">—</option>}
          {Object.entries(options).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </FieldFrame>
  );
}

export function Tick({ label, ...input }: { label: ReactNode } & ComponentProps<"input">): ReactNode {
  const { name, checked, defaultChecked, type } = input;
  const isRadio = type === "radio";
  const stored = checked === undefined ? (defaultChecked && !isRadio ? TICKED : "") : null;
  return (
    <FieldFrame name={name} stored={stored} suggested={isRadio} show={(value) => (value ? common.on : common.off)}>
      {(ids) => (
        <label className="tick">
          <input type="checkbox" {...ids} {...input} />
          <span>{label}</span>
        </label>
      )}
    </FieldFrame>
  );
}

/** What a form holds. A blank field is undefined, and so is left out of a JSON body. */
export interface Values {
  text(name: string): string | undefined;
  /** Of a field that the form does not let be blank. */
  required(name: string): string;
  /** The key that was chosen among a `Choice`'s options. */
  choice<Key extends string>(name: string, options: Record<Key, string>): Key;
  number(name: string): number | undefined;
  requiredNumber(name: string): number;
  lines(name: string): string[];
  flag(name: string): boolean;
  all(name: string): string[];
  data: FormData;
}

export function valuesOf(form: HTMLFormElement): Values {
  const data = new FormData(form);
  const all = (name: string): string[] => data.getAll(name).filter((value) => typeof value === "string");
  const text = (name: string): string | undefined => all(name)[0]?.trim() || undefined;
  return {
    data,
    all,
    text,
    required: (name) => text(name) ?? "",
    choice: <Key extends string>(name: string, options: Record<Key, string>) => {
      const key = text(name) ?? "";
      if (!(key in options)) throw new Error(`The form has no choice of ${name}.`);
      return key as Key;
    },
    number: (name) => (text(name) === undefined ? undefined : Number(text(name))),
    requiredNumber: (name) => Number(text(name)),
    lines: (name) => text(name)?.split(/\s*\n\s*/) ?? [],
    flag: (name) => data.has(name),
  };
}

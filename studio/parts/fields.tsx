import { type ComponentProps, type ReactNode, useId } from "react";

interface Labelled {
  label: string;
  hint?: string;
}

interface FrameProps extends Labelled {
  children: (ids: { id: string; "aria-describedby"?: string }) => ReactNode;
}

function Frame({ label, hint, children }: FrameProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Field({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return <Frame {...{ label, hint }}>{(ids) => <input autoComplete="off" {...ids} {...input} />}</Frame>;
}

export function Area({ label, hint, ...area }: Labelled & ComponentProps<"textarea">): ReactNode {
  return <Frame {...{ label, hint }}>{(ids) => <textarea rows={3} {...ids} {...area} />}</Frame>;
}

type ChoiceProps = Labelled & ComponentProps<"select"> & { options: Record<string, string>; unchosen?: boolean };

export function Choice({ label, hint, options, unchosen, ...select }: ChoiceProps): ReactNode {
  return (
    <Frame {...{ label, hint }}>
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
    </Frame>
  );
}

export function Tick({ label, ...input }: { label: ReactNode } & ComponentProps<"input">): ReactNode {
  return (
    <label className="tick">
      <input type="checkbox" {...input} />
      <span>{label}</span>
    </label>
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

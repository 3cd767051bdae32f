// A field's element, read and set as one string whatever its type.

export type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export const TICKED = "ticked";

export function readControl(control: Control): string {
  if (control.type !== "checkbox") return control.value;
  return (control as HTMLInputElement).checked ? TICKED : "";
}

/** Sets it as the author would, so that its view's `onChange` hears of it. */
export function writeControl(control: Control, value: string): void {
  if (control.type === "radio") {
    if (control.value === value) control.click();
  } else if (readControl(control) === value) return;
  else if (control.type === "checkbox") control.click();
  else if (control instanceof HTMLSelectElement) {
    control.value = value;
    if (control.selectedIndex < 0) control.selectedIndex = 0;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  } else {
    // React tells of no change that was made through the element's own setter, which it replaces.
    Reflect.set(Object.getPrototypeOf(control) as object, "value", value, control);
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/** Tells it from the other fields of its form, in either language. The buttons of a radio group are one field. */
export function nameControl(control: Control): string {
  const { name, type, value, form } = control;
  if (type === "radio") return name;
  if (type === "checkbox") return `${name}=${value}`;
  const namesakes = [...(form?.elements ?? [])].filter((other) => (other as Control).name === name);
  return `${name}#${namesakes.indexOf(control)}`;
}

/** A secret is never stored, and a consent is given anew. */
export function mayBeKept({ name, type, required }: Control): boolean {
  return name !== "" && type !== "password" && type !== "file" && !(type === "checkbox" && required);
}

export function openFoldsAround(element: Element): void {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
}

/** Whether an error's path, such as `redLines.add.1.phrases`, ends in a field's name. */
export function isFieldOf(path: string, name: string | undefined): boolean {
  return Boolean(name) && `.${path.replace(/(\.\d+)+$/, "")}`.endsWith(`.${name}`);
}

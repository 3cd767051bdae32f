import { createContext } from "react";

export interface TypedField {
  /** Called as the form is sent. Returns what to call once that has worked. */
  onSend(): () => void;
  discard(): void;
}

/** What a `Form` and its fields know of each other. */
export interface FormState {
  /** Where its typing is kept. Null keeps none. */
  key: string | null;
  /** Its key is its own. Otherwise it may share it with the forms of a list's other rows. */
  isNamed: boolean;
  fields: Set<TypedField>;
  /** What the server had against the last write. */
  errors: { path: string; text: string }[];
  onRestored(): void;
  /** Null unless the last write was refused as stale. A field that shows a conflict says more than that does. */
  dismissStale: (() => void) | null;
}

export const FormContext = createContext<FormState | null>(null);

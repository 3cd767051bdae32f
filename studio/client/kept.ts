import { useState } from "react";
import { recall, remember, rememberedKeys } from "./storage.js";

const PREFIX = "kept:";
const KEPT_MS = 30 * 24 * 3600_000;

interface Kept<Value> {
  value: Value;
  at: number;
}

export function recallKept<Value>(key: string): Value | null {
  return recall<Kept<Value>>(PREFIX + key)?.value ?? null;
}

/** Keeps what the author has typed or chosen, and not yet sent. Null forgets. */
export function keep(key: string, value: unknown): void {
  remember(PREFIX + key, value === null ? null : { value, at: Date.now() });
}

/** A form that is never sent would otherwise hold its room in the browser for good. */
export function forgetOldKept(): void {
  for (const key of rememberedKeys().filter((one) => one.startsWith(PREFIX)))
    if (Date.now() - (recall<Kept<unknown>>(key)?.at ?? 0) > KEPT_MS) remember(key, null);
}

/** State that outlives a visit to another view and a reload, for a choice that is no field of a `Form`. */
export function useKept<Value>(key: string): [Value | null, (value: Value | null) => void] {
  const [held, setHeld] = useState<{ key: string; value: Value | null }>(() => ({ key, value: recallKept(key) }));
  if (held.key !== key) setHeld({ key, value: recallKept(key) });
  return [
    held.value,
    (value) => {
      setHeld({ key, value });
      keep(key, value);
    },
  ];
}

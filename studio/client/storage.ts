import { useState } from "react";

const PREFIX = "longhand:";

/** A browser may refuse storage, or be full. The studio then works without it. */
export function recall<Value>(key: string): Value | null {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") as Value | null;
  } catch {
    return null;
  }
}

/** Null forgets. Says whether the browser took it. */
export function remember(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function rememberedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/** State that outlives a reload. A component that uses it must be mounted anew for another key. */
export function useRemembered<Value>(key: string): [Value | null, (value: Value | null) => boolean] {
  const [value, setValue] = useState(() => recall<Value>(key));
  return [
    value,
    (next) => {
      setValue(next);
      return remember(key, next);
    },
  ];
}

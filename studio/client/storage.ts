import { useState } from "react";

const PREFIX = "longhand:";

/** Who has a value: all of the browser's tabs, or only this one. */
type Reach = "browser" | "tab";

const storageOf = (reach: Reach): Storage => (reach === "tab" ? sessionStorage : localStorage);

/** A browser may refuse storage, or be full. The studio then works without it. */
export function recall<Value>(key: string, reach: Reach = "browser"): Value | null {
  try {
    return JSON.parse(storageOf(reach).getItem(PREFIX + key) ?? "null") as Value | null;
  } catch {
    return null;
  }
}

/** Null forgets. Says whether the browser took it. */
export function remember(key: string, value: unknown, reach: Reach = "browser"): boolean {
  try {
    if (value === null) storageOf(reach).removeItem(PREFIX + key);
    else storageOf(reach).setItem(PREFIX + key, JSON.stringify(value));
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

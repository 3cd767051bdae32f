/** A stored value that is no longer what a writer read. */
export interface ChangedValue {
  /** Within the request's `base`, with dots. */
  path: string;
  now: unknown;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Compares only what `base` names. A list that has another length has changed as a whole. Absent is null. */
export function findChanges(base: unknown, stored: unknown, path: string[] = []): ChangedValue[] {
  if (isRecord(base) && isRecord(stored))
    return Object.entries(base).flatMap(([key, value]) =>
      findChanges(value, Object.hasOwn(stored, key) ? stored[key] : null, [...path, key]),
    );
  if (Array.isArray(base) && Array.isArray(stored) && base.length === stored.length)
    return base.flatMap((value, index) => findChanges(value, stored[index], [...path, String(index)]));
  return (base ?? null) === (stored ?? null) ? [] : [{ path: path.join("."), now: stored ?? null }];
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function replacedBy(edit: unknown, read: unknown): unknown {
  if (!isRecord(edit) || !isRecord(read)) return read;
  const set = Object.entries(edit).filter(([, value]) => value !== undefined);
  return Object.fromEntries(set.map(([key, value]) => [key, replacedBy(value, read[key])]));
}

/** An edit, with the values that it replaces as the view read them. The server refuses it if they have changed. */
export function withBase<Edit extends object>(
  edit: Edit,
  read: object | undefined,
): Edit & { base?: Record<string, unknown> } {
  return { ...edit, base: replacedBy(edit, read) as Record<string, unknown> | undefined };
}

/** The `base` of a write that takes the place of a bible's entry: these of its values, as of a chapter. */
export function entryBase<Entry extends { id: string }>(
  asOf: number,
  entry: Entry | undefined,
  ...names: (keyof Entry)[]
): Record<string, unknown> | undefined {
  return entry && { asOf, entries: { [entry.id]: Object.fromEntries(names.map((name) => [name, entry[name]])) } };
}

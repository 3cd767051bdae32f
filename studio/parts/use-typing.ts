import { use, useEffect, useEffectEvent, useRef, useState } from "react";
import { digestOf } from "../client/digest.js";
import { keep, recallKept } from "../client/kept.js";
import { type Control, mayBeKept, nameControl, openFoldsAround, readControl, writeControl } from "./control.js";
import { FormContext, type TypedField } from "./form-context.js";

interface Typed {
  value: string;
  /** What was stored when the typing began. */
  base: string;
}

export interface Conflict {
  base: string;
  stored: string;
  keepMine: () => void;
  takeStored: () => void;
}

/** The server trims what it stores. */
const isSame = (a: string, b: string): boolean => a.replace(/\s+/g, " ").trim() === b.replace(/\s+/g, " ").trim();

/**
 * Keeps a field's typing until its form is sent. `stored` is what the field shows until it is typed in, and null if its
 * view holds the value. If that changes under the typing there is a conflict, unless it is only a suggestion.
 */
export function useTyping(
  find: () => Control,
  stored: string | null,
  isSuggestion: boolean,
): { onChange: () => void; conflict: Conflict | null } {
  const form = use(FormContext);
  const typed = useRef<(Typed & { key: string | null }) | null>(null);
  const sent = useRef<string>(null);
  const [conflictsWith, setConflictsWith] = useState<string | null>(null);

  function keyFor(base: string): string | null {
    if (!form?.key || !mayBeKept(find())) return null;
    // The rows of a list are then told apart by what is stored in them.
    return [form.key, nameControl(find()), form.isNamed || isSuggestion ? "" : digestOf(base)].join(":");
  }

  function setTyped(now: Typed | null): void {
    if (typed.current?.key) keep(typed.current.key, null);
    typed.current = now && { ...now, key: keyFor(now.base) };
    if (typed.current?.key) keep(typed.current.key, now);
    const isBehind = now && stored !== null && !isSame(now.base, stored) && !isSame(now.value, stored);
    setConflictsWith(isBehind && !isSuggestion && form?.key ? now.base : null);
  }

  function onChange(): void {
    if (!form || stored === null) return;
    const value = readControl(find());
    setTyped(value === stored ? null : { value, base: typed.current?.base ?? stored });
  }

  function discard(): void {
    if (!typed.current) return;
    writeControl(find(), stored ?? "");
    setTyped(null);
  }

  const restore = useEffectEvent(() => {
    const key = stored === null ? null : keyFor(stored);
    const kept = key && recallKept<Typed>(key);
    if (!kept || (find().type === "radio" && find().value !== kept.value)) return;
    setTyped(kept);
    if (kept.value === stored) return setTyped(null);
    writeControl(find(), kept.value);
    openFoldsAround(find());
    form?.onRestored();
  });

  const follow = useEffectEvent((now: string) => {
    if (!typed.current) return writeControl(find(), now);
    const { value, base } = typed.current;
    const isOwn = sent.current !== null && isSame(sent.current, now);
    setTyped(value === now ? null : { value, base: isOwn ? now : base });
  });

  const onSend = useEffectEvent(() => {
    const atSend = typed.current;
    sent.current = atSend?.value ?? null;
    // What was typed while the write was under way is still unsent.
    return () => {
      if (typed.current?.value === atSend?.value) setTyped(null);
    };
  });
  const onDiscard = useEffectEvent(discard);

  const fields = form?.fields;
  useEffect(() => {
    const field: TypedField = { onSend: () => onSend(), discard: () => onDiscard() };
    fields?.add(field);
    // oxlint-disable-next-line react/set-state-in-effect -- The key depends on the element's place in its form.
    restore();
    return () => void fields?.delete(field);
  }, [fields]);

  const shown = useRef(stored);
  useEffect(() => {
    if (fields && stored !== null && stored !== shown.current) follow(stored);
    shown.current = stored;
  }, [fields, stored]);

  const dismissStale = form?.dismissStale;
  useEffect(() => {
    if (conflictsWith !== null) dismissStale?.();
  }, [conflictsWith, dismissStale]);

  if (conflictsWith === null || stored === null) return { onChange, conflict: null };
  const keepMine = (): void => setTyped({ value: readControl(find()), base: stored });
  return { onChange, conflict: { base: conflictsWith, stored, keepMine, takeStored: discard } };
}

import { type ReactNode, use, useEffect, useId, useRef, useState } from "react";
import { describeInvalid } from "../words/field-errors.js";
import { words } from "../words/words.js";
import { type Control, isFieldOf, openFoldsAround } from "./control.js";
import { Difference } from "./difference.js";
import { FormContext } from "./form-context.js";
import { useTyping } from "./use-typing.js";

const t = words({
  changed: ["This was changed elsewhere after you began:", "你动笔之后，这一项在别处被改过："],
  keepMine: ["Keep mine", "保留我写的"],
  takeStored: ["Use the newer one", "改用别处的"],
  choose: ["Choose one of the two before you save.", "请先选一个再保存。"],
});

export interface Labelled {
  label: string;
  hint?: string;
  /** Its `defaultValue` is only a suggestion, and no stored value that could be changed elsewhere. */
  suggested?: boolean;
}

interface FrameProps extends Partial<Labelled> {
  name: string | undefined;
  /** Its `defaultValue`, or null if its view holds the value. */
  stored: string | null;
  /** A value in the reader's words. */
  show?: (value: string) => string;
  children: (attributes: { id: string; "aria-describedby"?: string; "aria-invalid"?: true }) => ReactNode;
}

/** What stands around a field's element: its label and hint, its error, and a change that was made under it. */
export function FieldFrame({ label, hint, suggested, name, stored, show = String, children }: FrameProps): ReactNode {
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const find = (): Control => frame.current!.querySelector<Control>("input, textarea, select")!;
  const { onChange, conflict } = useTyping(find, stored, suggested ?? false);
  const [invalid, setInvalid] = useState<string>();
  const refused = use(FormContext)?.errors.find(({ path }) => isFieldOf(path, name));
  const hasConflict = conflict !== null;

  useEffect(() => {
    find().setCustomValidity(hasConflict ? t.choose : "");
    return () => setInvalid(undefined);
  }, [hasConflict]);
  useEffect(() => {
    if (!refused) return;
    openFoldsAround(find());
    find().focus();
  }, [refused]);

  const error = invalid ?? refused?.text;
  const describedBy = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(" ");
  return (
    <div
      ref={frame}
      className="field"
      onChange={() => {
        onChange();
        setInvalid(undefined);
      }}
      onInvalid={(event) => {
        // The browser's own bubble is in the browser's language, and gone in a moment.
        event.preventDefault();
        setInvalid(describeInvalid(find()));
        openFoldsAround(find());
        if (find().form?.querySelector(":is(input, textarea, select):invalid") === find()) find().focus();
      }}
    >
      {label && <label htmlFor={id}>{label}</label>}
      {children({ id, "aria-describedby": describedBy || undefined, "aria-invalid": error ? true : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
      {conflict && (
        <div className="notice conflict stack tight" role="alert">
          {t.changed}
          <Difference before={show(conflict.base)} after={show(conflict.stored)} />
          <div className="row">
            <button type="button" className="link" onClick={conflict.keepMine}>
              {t.keepMine}
            </button>
            <button type="button" className="link" onClick={conflict.takeStored}>
              {t.takeStored}
            </button>
          </div>
        </div>
      )}
      {error && (
        <small id={`${id}-error`} className="bad" role="alert">
          {error}
        </small>
      )}
    </div>
  );
}

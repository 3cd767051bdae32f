import { type ReactNode, useId, useMemo, useRef, useState } from "react";
import { Problem } from "../client/http.js";
import { useWrite } from "../client/queries.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";
import { type Control, isFieldOf, openFoldsAround } from "./control.js";
import { type Values, valuesOf } from "./fields.js";
import { FormContext, type FormState, type TypedField } from "./form-context.js";
import { fieldErrorsOf } from "./refusal.js";
import { Failure } from "./states.js";

const t = words({
  restored: ["What you had typed is still here.", "上次没提交的内容还在。"],
  discard: ["Clear it", "清除"],
});

type Look = "primary" | "plain" | "link" | "danger" | "link danger";

interface ActionProps {
  run: () => Promise<unknown>;
  look?: Look;
  disabled?: boolean;
  children: ReactNode;
}

/** A button that makes one request, and shows beside itself why that failed. */
export function Action({ run, look = "plain", disabled, children }: ActionProps): ReactNode {
  const write = useWrite<void, unknown>(run);
  return (
    <>
      <button
        type="button"
        className={look}
        disabled={disabled}
        aria-busy={write.isPending}
        onClick={() => write.isPending || write.mutate()}
      >
        {children}
      </button>
      <Failure error={write.error} />
    </>
  );
}

interface FormProps {
  run: (values: Values) => Promise<unknown>;
  submit?: string;
  look?: Look;
  className?: string;
  /** Said once it has worked. */
  done?: string;
  /** Shown beside its button. */
  aside?: ReactNode;
  /** A name for what it edits, within the novel, under which its typing is kept. False keeps none. */
  keep?: string | false;
  /** With no `keep`, it is known by this and the page's address. */
  title?: string;
  onChange?: (form: HTMLFormElement) => void;
  onCancel?: () => void;
  children?: ReactNode;
}

function keyOf(keep: FormProps["keep"], title: string): string | null {
  if (keep === false) return null;
  return keep ? `${/\/novels\/([^/]+)/.exec(location.pathname)?.[1] ?? ""}:${keep}` : `${location.pathname}:${title}`;
}

function KeepingForm({
  run,
  submit = common.save,
  look = "plain",
  className = "stack",
  done,
  aside,
  keep,
  title = submit,
  onChange,
  onCancel,
  children,
}: FormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [key] = useState(() => keyOf(keep, title));
  const [fields] = useState(() => new Set<TypedField>());
  const [isRestored, setRestored] = useState(false);
  const [names, setNames] = useState<string[]>([]);
  const write = useWrite(async (values: Values) => {
    const sent = [...fields].map((field) => field.onSend());
    await run(values);
    for (const forget of sent) forget();
    setRestored(false);
  });
  const problem = write.error instanceof Problem ? write.error : null;
  const errors = useMemo(() => (problem ? fieldErrorsOf(problem) : []), [problem]);
  const isAtFields = errors.length > 0 && errors.every(({ path }) => names.some((name) => isFieldOf(path, name)));
  const state: FormState = {
    key,
    isNamed: Boolean(keep),
    fields,
    errors,
    onRestored: () => setRestored(true),
    dismissStale: problem?.code.startsWith("stale-") ? write.reset : null,
  };
  function discard(): void {
    for (const field of fields) field.discard();
    setRestored(false);
  }

  return (
    <form
      ref={form}
      className={className}
      onChange={({ nativeEvent }) => {
        // A field that follows a stored value is no answer to the last write.
        if (nativeEvent.isTrusted && !write.isPending) write.reset();
        onChange?.(form.current!);
      }}
      onInvalidCapture={({ target }) => openFoldsAround(target as Element)}
      onSubmit={(event) => {
        event.preventDefault();
        setNames(Array.from(event.currentTarget.querySelectorAll<Control>(".field [name]"), ({ name }) => name));
        if (!write.isPending) write.mutate(valuesOf(event.currentTarget));
      }}
    >
      <FormContext value={state}>{children}</FormContext>
      {isRestored && (
        <small className="restored">
          {t.restored}{" "}
          <button type="button" className="link" onClick={discard}>
            {t.discard}
          </button>
        </small>
      )}
      <div className="row buttons">
        {onCancel && (
          <button
            type="button"
            className="plain"
            onClick={() => {
              discard();
              onCancel();
            }}
          >
            {common.cancel}
          </button>
        )}
        <button className={look} aria-busy={write.isPending}>
          {submit}
        </button>
        {done && <small role="status">{write.isSuccess && done}</small>}
        {aside}
      </div>
      {!isAtFields && <Failure error={write.error} />}
    </form>
  );
}

/** Its fields' typing is kept until it is sent or cancelled. Under another name it is another form. */
export function Form(props: FormProps): ReactNode {
  return <KeepingForm key={String(props.keep)} {...props} />;
}

function openModal(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal();
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <dialog ref={openModal} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
    </dialog>
  );
}

interface FormDialogProps extends Pick<FormProps, "run" | "submit" | "look" | "keep" | "children"> {
  title: string;
  /** What tells its form from others of the same title. */
  name?: string;
  onClose: () => void;
}

/** A form in a dialog, which closes once that has worked, and gives the focus back. */
export function FormDialog({
  title,
  name = title,
  look = "primary",
  run,
  onClose,
  ...form
}: FormDialogProps): ReactNode {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  const close = (): void => {
    onClose();
    // The page stays inert until the dialog has gone.
    requestAnimationFrame(() => opener?.focus());
  };
  return (
    <Dialog title={title} onClose={close}>
      <Form {...form} run={(values) => run(values).then(close)} title={name} look={look} onCancel={close} />
    </Dialog>
  );
}

interface AskProps extends Pick<FormProps, "run" | "submit" | "look" | "keep" | "children"> {
  label: string;
  title?: string;
}

/** A button that opens a form in a dialog: for an edit, or to confirm what is hard to undo. */
export function Ask({ label, title = label, look = "link", ...form }: AskProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <FormDialog
          {...form}
          title={title}
          name={`${label}:${title}`}
          look={look.includes("danger") ? "danger" : "primary"}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

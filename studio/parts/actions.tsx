import { type ReactNode, useId, useState } from "react";
import { useWrite } from "../client/queries.js";
import { common } from "../words/terms.js";
import { type Values, valuesOf } from "./fields.js";
import { Failure } from "./states.js";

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
  onCancel?: () => void;
  children?: ReactNode;
}

export function Form({
  run,
  submit = common.save,
  look = "plain",
  className = "stack",
  done,
  onCancel,
  children,
}: FormProps): ReactNode {
  const write = useWrite(run);
  return (
    <form
      className={className}
      onChange={() => write.isPending || write.reset()}
      onSubmit={(event) => {
        event.preventDefault();
        if (!write.isPending) write.mutate(valuesOf(event.currentTarget));
      }}
    >
      {children}
      <div className="row buttons">
        {onCancel && (
          <button type="button" className="plain" onClick={onCancel}>
            {common.cancel}
          </button>
        )}
        <button className={look} aria-busy={write.isPending}>
          {submit}
        </button>
        {done && <small role="status">{write.isSuccess && done}</small>}
      </div>
      <Failure error={write.error} />
    </form>
  );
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

interface AskProps extends Pick<FormProps, "run" | "submit" | "look" | "children"> {
  label: string;
  title?: string;
}

/** A button that opens a form in a dialog: for an edit, or to confirm what is hard to undo. */
export function Ask({ label, title = label, look = "link", run, submit, children }: AskProps): ReactNode {
  const [opener, setOpener] = useState<HTMLElement | null>(null);
  const close = (): void => {
    setOpener(null);
    // The page stays inert until the dialog has gone.
    requestAnimationFrame(() => opener?.focus());
  };
  return (
    <>
      <button type="button" className={look} aria-haspopup="dialog" onClick={(event) => setOpener(event.currentTarget)}>
        {label}
      </button>
      {opener && (
        <Dialog title={title} onClose={close}>
          <Form
            run={(values) => run(values).then(close)}
            submit={submit}
            look={look.includes("danger") ? "danger" : "primary"}
            onCancel={close}
          >
            {children}
          </Form>
        </Dialog>
      )}
    </>
  );
}

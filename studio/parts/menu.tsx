import { type KeyboardEvent, type ReactNode, type ToggleEvent, useId, useRef, useState } from "react";

export interface MenuItem {
  label: string;
  run: () => void;
  isDanger?: boolean;
}

interface MenuProps {
  label: string;
  items: (MenuItem | false)[];
  tabIndex?: number;
}

const EDGE = 8;

function placeBeside(menu: HTMLElement, opener: DOMRect): void {
  const fitsBelow = opener.bottom + menu.offsetHeight + EDGE < innerHeight;
  menu.style.top = `${fitsBelow ? opener.bottom : Math.max(EDGE, opener.top - menu.offsetHeight)}px`;
  menu.style.left = `${Math.max(EDGE, opener.right - menu.offsetWidth)}px`;
}

/** A "more" button, with the acts that it keeps out of view. */
export function Menu({ label, items, tabIndex }: MenuProps): ReactNode {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  function show({ currentTarget: menu, newState }: ToggleEvent<HTMLElement>): void {
    if (newState !== "open") return;
    placeBeside(menu, opener.current!.getBoundingClientRect());
    menu.querySelector("button")?.focus({ preventScroll: true });
  }
  function close(): void {
    document.getElementById(id)?.hidePopover();
    opener.current?.focus({ preventScroll: true });
  }
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const all = [...event.currentTarget.querySelectorAll("button")];
    const at = all.indexOf(event.target as HTMLButtonElement);
    const to = { ArrowDown: (at + 1) % all.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (to !== undefined) all.at(to)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") close();
    else return;
    event.preventDefault();
  }
  return (
    <>
      <button
        ref={opener}
        type="button"
        className="more"
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        popoverTarget={id}
        tabIndex={tabIndex}
      >
        <svg viewBox="0 0 20 20" aria-hidden>
          <path d="M4 10h.1M10 10h.1M16 10h.1" />
        </svg>
      </button>
      <div
        id={id}
        popover="auto"
        role="menu"
        aria-label={label}
        className="menu"
        onBeforeToggle={({ newState }) => setOpen(newState === "open")}
        onToggle={show}
        onKeyDown={onKeyDown}
      >
        {isOpen &&
          items.map(
            (item) =>
              item && (
                <button
                  key={item.label}
                  type="button"
                  role="menuitem"
                  className={item.isDanger ? "bad" : undefined}
                  onClick={() => {
                    close();
                    item.run();
                  }}
                >
                  {item.label}
                </button>
              ),
          )}
      </div>
    </>
  );
}

import type { ReactNode } from "react";

/** On a phone, columns stand one below the other. These lead to the later ones, by the ids of their elements. */
export function Jumps({ to }: { to: Record<string, string> }): ReactNode {
  return (
    <div className="row jumps">
      {Object.entries(to).map(([id, label]) => (
        <button key={id} type="button" className="link" onClick={() => document.getElementById(id)?.scrollIntoView()}>
          {label} ↓
        </button>
      ))}
    </div>
  );
}

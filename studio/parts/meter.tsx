import type { ReactNode } from "react";

/** One row of a `.meters` grid. */
export function Meter({
  label,
  value,
  most,
  children,
}: {
  label: string;
  value: number;
  most: number;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <span>{label}</span>
      <progress value={value} max={most || 1} aria-hidden />
      <small>{children}</small>
    </>
  );
}

import { useLocation } from "@tanstack/react-router";
import { createContext, type ReactNode, use, useEffect, useMemo, useState } from "react";

/** What is in view besides the text. A narrow window shows the side and the margin only when they are asked for. */
export type View = "usual" | "side" | "margin" | "focus";

const ViewContext = createContext<[View, (view: View) => void]>(["usual", () => {}]);

export function usePageView(): [View, (view: View) => void] {
  return use(ViewContext);
}

export function PageLayout({ side, children }: { side: ReactNode; children: ReactNode }): ReactNode {
  const [view, setView] = useState<View>("usual");
  const { pathname } = useLocation();
  const [shownAt, setShownAt] = useState(pathname);
  if (shownAt !== pathname) {
    setShownAt(pathname);
    if (view !== "focus") setView("usual");
  }
  useEffect(() => {
    const leave = ({ key, isComposing, defaultPrevented }: KeyboardEvent): void => {
      if (key === "Escape" && !isComposing && !defaultPrevented && !document.querySelector("dialog[open]"))
        setView("usual");
    };
    addEventListener("keydown", leave);
    return () => removeEventListener("keydown", leave);
  }, []);
  return (
    <ViewContext value={useMemo(() => [view, setView], [view])}>
      <div
        className="writing"
        data-view={view}
        onClick={({ target }) => {
          const isLaidOver = view === "side" || view === "margin";
          if (isLaidOver && !(target as Element).closest(".side, .margin, .chapters, .to-margin")) setView("usual");
        }}
      >
        <div className="side">{side}</div>
        {children}
      </div>
    </ViewContext>
  );
}

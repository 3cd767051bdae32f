import { type ReactNode, useEffect, useState } from "react";
import { words } from "../words/words.js";

const t = words({
  copied: ["Copied.", "已复制。"],
  refused: ["The browser did not let it be copied.", "浏览器不允许复制。"],
});

const SHOWN_MS = 2500;

interface Copied {
  text: string;
  html?: string;
}

/** The newer clipboard API is missing where the studio is reached over plain HTTP, as from a phone at home. */
function copy({ text, html }: Copied): boolean {
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData("text/plain", text);
    if (html) event.clipboardData?.setData("text/html", html);
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("copy", fill, { capture: true });
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill, { capture: true });
  return isCopied;
}

async function copyBest(copied: Copied): Promise<boolean> {
  if (!isSecureContext) return copy(copied);
  const { text, html } = copied;
  const item = new ClipboardItem({ "text/plain": text, ...(html && { "text/html": html }) });
  return navigator.clipboard.write([item]).then(
    () => true,
    () => copy(copied),
  );
}

/** Buttons that each put something on the clipboard, as it is when they are pressed. */
export function CopyButtons({ choices }: { choices: [label: string, read: () => Copied][] }): ReactNode {
  const [said, setSaid] = useState({ text: "" });
  useEffect(() => {
    const timer = said.text === t.copied ? setTimeout(() => setSaid({ text: "" }), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [said]);
  return (
    <div className="row">
      {choices.map(([label, read]) => (
        <button
          key={label}
          type="button"
          className="link"
          onClick={() => void copyBest(read()).then((isCopied) => setSaid({ text: isCopied ? t.copied : t.refused }))}
        >
          {label}
        </button>
      ))}
      <small role="status">{said.text}</small>
    </div>
  );
}

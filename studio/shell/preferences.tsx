import { type ReactNode, useState } from "react";
import { recall, remember } from "../client/storage.js";
import { language, words } from "../words/words.js";

const t = words({
  other: ["中文", "English"],
  otherLang: ["zh-Hans", "en"],
  toDark: ["Switch to dark", "切换到深色"],
  toLight: ["Switch to light", "切换到浅色"],
  signOut: ["Sign out", "退出"],
});

type Theme = "light" | "dark";

const systemTheme = (): Theme => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

export function applyTheme(): void {
  document.documentElement.dataset.theme = recall<Theme>("theme") ?? "system";
}

function restartWith(key: string, value: string | null): void {
  remember(key, value);
  location.reload();
}

export function Preferences(): ReactNode {
  const [theme, setTheme] = useState(() => recall<Theme>("theme") ?? systemTheme());
  const label = theme === "dark" ? t.toLight : t.toDark;
  const toggle = (): void => {
    const next = theme === "dark" ? "light" : "dark";
    // Going back to the system's theme means following it again.
    remember("theme", next === systemTheme() ? null : next);
    setTheme(next);
    applyTheme();
  };
  return (
    <div className="row preferences">
      <button
        type="button"
        className="link"
        lang={t.otherLang}
        onClick={() => restartWith("language", language === "zh" ? "en" : "zh")}
      >
        {t.other}
      </button>
      <button type="button" className="link" aria-label={label} title={label} onClick={toggle}>
        <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden>
          <circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor" />
          <path d="M8 1.5a6.5 6.5 0 0 1 0 13z" fill="currentColor" />
        </svg>
      </button>
      {recall("token") !== null && (
        <button type="button" className="link" onClick={() => restartWith("token", null)}>
          {t.signOut}
        </button>
      )}
    </div>
  );
}

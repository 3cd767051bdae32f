import type { Script } from "../book.js";

// The size and colour of the text are left to the reader's own settings.
const COMMON = `h1, h2 { text-align: center; line-height: 1.35; page-break-after: avoid; }
h1 { font-size: 1.8em; margin: 25% 0 1em; }
h2 { font-size: 1.3em; margin: 3em 0 2em; }
p { margin: 0; text-align: justify; overflow-wrap: break-word; orphans: 2; widows: 2; }
p.break, p.byline { margin: 1.2em 0; text-align: center; text-indent: 0; }
blockquote { margin: 2em 1.5em; font-size: 0.9em; }
blockquote p { margin: 0.5em 0; text-indent: 0; }
nav h1 { margin-top: 1.5em; }
nav ol { list-style: none; padding-left: 1em; }
nav a { text-decoration: none; }
.cover { margin: 0; text-align: center; }
.cover img { max-width: 100%; max-height: 100vh; }
`;

function chinese(families: string): string {
  return `body { font-family: ${families}, serif; line-height: 1.75; line-break: strict; }
p { text-indent: 2em; }
`;
}

const BY_SCRIPT: Record<Script, string> = {
  "zh-Hans": chinese('"Songti SC", "Noto Serif CJK SC", "Source Han Serif SC", SimSun'),
  "zh-Hant": chinese('"Songti TC", "Noto Serif CJK TC", "Source Han Serif TC", PMingLiU'),
  en: `body { font-family: serif; line-height: 1.45; }
p { text-indent: 1.4em; -webkit-hyphens: auto; hyphens: auto; }
h2 + p, p.break + p { text-indent: 0; }
`,
};

export function epubStyle(script: Script): string {
  return BY_SCRIPT[script] + COMMON;
}

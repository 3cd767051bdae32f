import type { Terminal } from "../terminal.js";

export type Section = [heading: string, lines: string[]];

/** Those with nothing to say are left out. */
export function labelled(rows: [label: string, text: string | undefined][]): string[] {
  return rows.flatMap(([label, text]) => (text ? `${label}: ${text}` : []));
}

export function showSections(terminal: Terminal, sections: Section[]): void {
  for (const [heading, lines] of sections.filter(([, shown]) => shown.length > 0)) {
    terminal.line(`\n${heading}`, "bold");
    for (const line of lines) terminal.line(line && `  ${line}`);
  }
}

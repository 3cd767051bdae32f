import { styleText } from "node:util";
import type { Report } from "../runtime/report.js";
import { clip } from "../story/text.js";

/** Story text may hold escape codes, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "");
}

/** Lines that stay, above one line of progress that is redrawn. Piped, progress appears as lines, sparingly. */
export class Terminal implements Report {
  private status = "";
  private lastProgress = 0;

  constructor(private readonly out: NodeJS.WriteStream = process.stdout) {}

  private get isLive(): boolean {
    return this.out.isTTY && process.env.TERM !== "dumb";
  }

  line(text = "", style?: "bold" | "dim" | "yellow"): void {
    const plain = printable(text);
    const styled = style && this.isLive && this.out.hasColors() ? styleText(style, plain) : plain;
    this.out.write(`${this.status ? "\r\x1b[2K" : ""}${styled}\n${this.status}`);
  }

  /** Shown only on a terminal. */
  live(text: string): void {
    if (!this.isLive || (!text && !this.status)) return;
    let room = (this.out.columns || 80) - 2;
    const fitting = Array.from(printable(text).replace(/\s+/g, " ")).filter(
      (character) => (room -= character > "\u10ff" ? 2 : 1) >= 0,
    );
    this.status = fitting.join("");
    this.out.write(`\r\x1b[2K${this.status}`);
  }

  progress(text: string): void {
    if (this.isLive) return this.live(text);
    if (Date.now() - this.lastProgress > 3000) {
      this.line(clip(text, 200));
      this.lastProgress = Date.now();
    }
  }

  done(text: string): void {
    this.live("");
    this.lastProgress = 0;
    this.line(text);
  }

  warn(text: string): void {
    this.line(text, "yellow");
  }
}

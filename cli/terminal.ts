import { styleText } from "node:util";
import stringWidth from "string-width";
import { clip, oneLine } from "../domain/text/strings.js";
import type { Report } from "../runtime/report.js";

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

  /** The first row is the heading. A Chinese character takes two columns, and numbers stand to the right. */
  table(rows: (string | number)[][]): void {
    const cells = rows.map((row) =>
      row.map((cell) =>
        oneLine(printable(typeof cell === "number" ? cell.toLocaleString("en", { maximumFractionDigits: 4 }) : cell)),
      ),
    );
    const widths = (cells[0] ?? []).map((_, column) =>
      cells.reduce((most, row) => Math.max(most, stringWidth(row[column] ?? "")), 0),
    );
    for (const [index, row] of cells.entries()) {
      const padded = row.map((cell, column) => {
        const space = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
        return rows.some((one) => typeof one[column] === "number") ? space + cell : cell + space;
      });
      this.line(padded.join("  ").trimEnd(), index === 0 ? "dim" : undefined);
    }
  }

  /** Shown only on a terminal. */
  live(text: string): void {
    if (!this.isLive || (!text && !this.status)) return;
    let room = (this.out.columns || 80) - 2;
    const fitting = Array.from(printable(text).replace(/\s+/g, " ")).filter(
      (character) => (room -= stringWidth(character)) >= 0,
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

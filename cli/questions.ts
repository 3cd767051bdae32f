import { once } from "node:events";
import { createInterface, type Interface } from "node:readline";

/** Reads answers a line at a time, from a terminal or a pipe. Null means that there will be no more. */
export class Questions {
  private reader: { readline: Interface; lines: AsyncIterator<string> } | undefined;

  constructor(
    private readonly stopped: AbortSignal,
    private readonly out: NodeJS.WriteStream = process.stdout,
  ) {}

  async ask(question: string): Promise<string | null> {
    if (!this.reader) {
      // The terminal's own line editing handles input methods and Ctrl-C.
      const readline = createInterface({ input: process.stdin, terminal: false });
      this.reader = { readline, lines: readline[Symbol.asyncIterator]() };
    }
    if (this.stopped.aborted) return null;
    this.out.write(question);
    const answer = await Promise.race([this.reader.lines.next(), once(this.stopped, "abort").then(() => undefined)]);
    const line = answer && !answer.done ? answer.value.trim() : null;
    if (line === null || !process.stdin.isTTY) this.out.write("\n");
    return line;
  }

  close(): void {
    this.reader?.readline.close();
  }
}

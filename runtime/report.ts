/** How the runtime tells the user what it is doing. */
export interface Report {
  /** Work under way. Each line replaces the last, until `done`. */
  progress(line: string): void;
  done(line: string): void;
  warn(line: string): void;
}

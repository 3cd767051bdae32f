/** A word that a shell passes on as it is. */
export function quoted(word: string): string {
  if (/^[\w./:\\-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** What the user should type next, in the way that they started this. */
export function commandLine({ home }: { home?: string }, ...words: (string | false | undefined)[]): string {
  const program = process.env.npm_lifecycle_event === "start" ? "npm start --" : "longhand";
  return [program, ...words, home && `--home ${quoted(home)}`].filter(Boolean).join(" ");
}

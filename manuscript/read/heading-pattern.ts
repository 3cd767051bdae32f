import { compilePattern, straighten, weighPattern } from "../../domain/checks/red-lines/patterns.js";
import { Refusal } from "../../domain/refusal.js";
import { oneLine } from "../../domain/text/strings.js";
import { type Heading, LONGEST_HEADING, readHeading } from "./parse-heading.js";

/** Reads a line as a chapter's heading, if the author's pattern matches it. */
export type HeadingPattern = (line: string) => Heading | null;

export function headingPattern(pattern: string): HeadingPattern {
  const weight = weighPattern(pattern);
  if ("fault" in weight) throw new Refusal("invalid", "heading-invalid", `The heading pattern ${weight.fault}.`);
  const program = compilePattern(pattern);
  const groups = program.namedGroups();

  return (line) => {
    if (line.length > LONGEST_HEADING || !program.test(straighten(line))) return null;
    const matcher = program.matcher(straighten(line));
    matcher.find();
    const group = (name: string): string | undefined =>
      name in groups
        ? oneLine(line.slice(Math.max(0, matcher.start(name)), Math.max(0, matcher.end(name))))
        : undefined;
    const [label, title] = [group("label"), group("title")];
    const rest = label ? line.slice(matcher.end("label")).replace(/^[\s:：.、—–\]】）)-]+/, "") : undefined;
    const read = readHeading(label || line);
    return {
      ...read,
      kind: "chapter",
      strength: "strong",
      label: label ?? read.label,
      title: title ?? (rest === undefined ? read.title : oneLine(rest)),
    };
  };
}

import { RE2JS } from "re2js";

/** In instructions. Matching costs at most this much for each character. */
const LARGEST_PROGRAM = 1500;
/** Ignoring case makes the compiler visit every character of a range. This is about a dozen times [一-龥]. */
const WIDEST_RANGES = 500_000;
/** Between them these have every kind of edge at which an anchor alone could match. */
const PROBES = ["", "a", "aa a\n\n", " 字 "];

/** Lets one rule match both kinds of apostrophe. The length stays, so that offsets hold. */
export function straighten(text: string): string {
  return text.replaceAll("’", "'");
}

export function compilePattern(pattern: string): RE2JS {
  return RE2JS.compile(straighten(pattern), RE2JS.CASE_INSENSITIVE | RE2JS.MULTILINE);
}

function matchesNothing(program: RE2JS, probe: string): boolean {
  const matcher = program.matcher(probe);
  while (matcher.find()) if (matcher.start() === matcher.end()) return true;
  return false;
}

/** An upper bound: whatever follows a hyphen is taken for the end of a range that begins at zero. */
function widthOfRanges(pattern: string): number {
  const ends = Array.from(pattern.matchAll(/-(?=\\x\{([\da-f]+)\}|([^]))/giu), ([, hex, character = ""]) =>
    hex ? Number.parseInt(hex, 16) : (character.codePointAt(0) ?? 0),
  );
  return ends.reduce((sum, end) => sum + Math.min(end, 0x20000), 0);
}

/** The size of a pattern's program, or why the pattern cannot be used. */
export function weighPattern(pattern: string): { size: number } | { fault: string } {
  if (widthOfRanges(pattern) > WIDEST_RANGES)
    return { fault: "has too many wide character ranges; name a class instead, as \\p{Han} or \\p{L}" };
  let program: RE2JS;
  try {
    program = compilePattern(pattern);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    return { fault: `is not valid in RE2, which has no lookaround and no backreferences (${reason})` };
  }
  const size = program.programSize();
  if (size > LARGEST_PROGRAM)
    return {
      fault: `compiles to ${size} instructions, over the limit of ${LARGEST_PROGRAM}; use smaller repeat counts`,
    };
  if (PROBES.some((probe) => matchesNothing(program, probe)))
    return { fault: "matches the empty string, so it would hit everywhere; make some part of it required" };
  return { size };
}

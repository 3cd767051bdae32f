import { diffArrays } from "diff";
import type { ReactNode } from "react";

const UNIT = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+|[^]/gu;
const MOST_EDITS = 300;
/** Of unchanged text, so many units are shown on each side of a change. */
const AROUND = 30;

/** How a plain value changed. */
export function Difference({ before, after }: { before: string; after: string }): ReactNode {
  const parts = diffArrays<string>(before.match(UNIT) ?? [], after.match(UNIT) ?? [], { maxEditLength: MOST_EDITS });
  return (
    <span className="difference">
      {parts?.map(({ added, removed, value }, index) => {
        if (added) return <ins key={index}>{value.join("")}</ins>;
        if (removed) return <del key={index}>{value.join("")}</del>;
        return (value.length > 3 * AROUND ? [...value.slice(0, AROUND), " … ", ...value.slice(-AROUND)] : value).join(
          "",
        );
      }) ?? <ins>{after}</ins>}
    </span>
  );
}

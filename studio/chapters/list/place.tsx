import type { ReactNode } from "react";
import type { Side } from "../../../domain/chapters/move.js";
import { useNovel } from "../../client/novel.js";
import { useGet } from "../../client/queries.js";
import { Choice } from "../../parts/fields.js";
import { Loaded } from "../../parts/states.js";
import { headingOf } from "../../words/format.js";
import { words } from "../../words/words.js";

const t = words({
  where: ["Where", "放到哪里"],
  before: [(heading: string): string => `Before “${heading}”`, (heading: string): string => `“${heading}”之前`],
  after: [(heading: string): string => `After “${heading}”`, (heading: string): string => `“${heading}”之后`],
});

/** Beside a chapter, so that it means the same in any order. */
export type Place = `${"before" | "after"} ${string}`;

/** On the border between two volumes, a place is in the volume of the chapter that it names. */
export function locate(place: string, numberOf: (chapterId: string) => number): { after: number; side: Side } {
  const [beside, chapterId = ""] = place.split(" ");
  const number = numberOf(chapterId);
  return beside === "before" ? { after: number - 1, side: "later" } : { after: number, side: "earlier" };
}

interface PlaceChoiceProps {
  /** The id of a chapter that is to leave its own place. */
  without?: string;
  /** The words for choosing none, where that is allowed. */
  unchosen?: string;
}

export function PlaceChoice({ without, unchosen }: PlaceChoiceProps): ReactNode {
  const contents = useGet("/novels/{id}/contents", { path: useNovel().path });
  return (
    <Loaded query={contents}>
      {({ chapters, volumes }) => {
        const places = chapters
          .filter(({ id }) => id !== without)
          .flatMap((line, index): [Place, string][] => {
            const before: [Place, string] = [`before ${line.id}`, t.before(headingOf(line))];
            const after: [Place, string] = [`after ${line.id}`, t.after(headingOf(line))];
            return index === 0 || volumes.some(({ from }) => from === line.number) ? [before, after] : [after];
          });
        const options = { "": unchosen ?? "—", ...Object.fromEntries(places) };
        return <Choice label={t.where} name="place" required={!unchosen} options={options} />;
      }}
    </Loaded>
  );
}

import type { ReactNode } from "react";
import type { ProseOption } from "../../domain/assists/assist.js";
import type { Language } from "../../domain/text/language.js";
import { parseMarks, sliceWithMarks } from "../../domain/text/marks.js";
import { paragraphsOf, sentencesOf } from "../../domain/text/paragraphs.js";
import { langOf, useNovel } from "../client/novel.js";
import { Styled } from "../parts/prose.js";
import { words } from "../words/words.js";

const t = words({ all: ["Pick all of this one", "这一稿全要"] });

/** A sentence that the author has picked from an option. */
export interface Pick {
  key: string;
  text: string;
  /** It begins a paragraph of its option, other than the first. */
  opens: boolean;
}

export function joined(picks: Pick[], language: Language): string {
  const space = language === "en" ? " " : "";
  return picks.map(({ text, opens }, at) => (at === 0 ? "" : opens ? "\n\n" : space) + text).join("");
}

/** By paragraph. Speech is not divided, since half of it would leave a quotation mark unpaired. */
function piecesOf({ number, text }: ProseOption): Pick[][] {
  return paragraphsOf(text).map((paragraph, place) => {
    const pieces: Pick[] = [];
    let [start, end] = [0, 0];
    for (const sentence of sentencesOf(paragraph.text)) {
      end += sentence.length;
      const piece = sliceWithMarks(paragraph.text, { start, end }).trim();
      const isInSpeech = (piece.match(/["“”「」]/g)?.length ?? 0) % 2 === 1;
      if (isInSpeech && end < paragraph.text.length) continue;
      pieces.push({ key: `${number}:${place}:${start}`, text: piece, opens: place > 0 && start === 0 });
      start = end;
    }
    return pieces;
  });
}

interface SentencesProps {
  option: ProseOption;
  picks: Pick[];
  onChange: (picks: Pick[]) => void;
}

export function Sentences({ option, picks, onChange }: SentencesProps): ReactNode {
  const isPicked = ({ key }: Pick): boolean => picks.some((one) => one.key === key);
  const toggle = (piece: Pick): void =>
    onChange(isPicked(piece) ? picks.filter(({ key }) => key !== piece.key) : [...picks, piece]);
  const paragraphs = piecesOf(option);
  const rest = paragraphs.flat().filter((piece) => !isPicked(piece));
  return (
    <>
      <div className="prose" lang={langOf(useNovel())}>
        {paragraphs.map((pieces, place) => (
          <p key={place}>
            {pieces.map((piece) => (
              // A real button cannot run on from one line to the next.
              <span
                key={piece.key}
                role="checkbox"
                tabIndex={0}
                aria-checked={isPicked(piece)}
                onClick={() => toggle(piece)}
                onKeyDown={(event) => {
                  if (event.key !== " " && event.key !== "Enter") return;
                  event.preventDefault();
                  toggle(piece);
                }}
              >
                <Styled runs={parseMarks(piece.text)} />
              </span>
            ))}
          </p>
        ))}
      </div>
      <div className="row">
        <button
          type="button"
          className="link"
          disabled={rest.length === 0}
          onClick={() => onChange([...picks, ...rest])}
        >
          {t.all}
        </button>
      </div>
    </>
  );
}

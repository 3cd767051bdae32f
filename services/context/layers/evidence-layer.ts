import { pickEvidence, piecesOf, roomForEvidence } from "../../../domain/context/evidence.js";
import { countWords } from "../../../domain/text/lengths.js";
import { type Layer, ranked } from "./layer.js";
import { onstage } from "./people.js";

/** What the book has said of the things that the draft says, less what the prompt shows anyway. It sets its own size. */
export const evidence: Layer = {
  isExtra: true,
  priority: 70,
  floor: 8,
  gather(story, { wholeFrom }) {
    const { language } = story.brief;
    const onCards = new Set(onstage(story).flatMap(({ facts }) => facts.map(({ id }) => id)));
    const unseen = story.evidence.filter(
      ({ source }) => source.chapter < wholeFrom && !onCards.has(source.entryId ?? ""),
    );
    const room = roomForEvidence(
      countWords(story.text, language),
      language,
      story.isBudgetFixed ? story.budget : undefined,
    );
    return ranked(
      pickEvidence(unseen, room, language),
      ({ source, sentences, at }) => `${source.chapter}: ${sentences[at]}`,
      (kept) => ({ pieces: piecesOf(kept, language) }),
    );
  },
};

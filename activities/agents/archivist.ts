import { citedKey, Extraction, withNames } from "../../domain/bible/extraction.js";
import { omissionsIn } from "../../domain/bible/omissions.js";
import { peopleInText, plannedThreads } from "../../services/context/layers/bible-layers.js";
import { characters } from "../../services/context/layers/people.js";
import { defineAgent } from "../agent.js";

/** Reads the text, and of the plan only which threads to look for: what was meant to happen is no fact. */
export const archivist = defineAgent({
  name: "archivist",
  makes: "extraction",
  holdsFor: "storyRevision",
  temperature: 0,
  reads: ["known", "things", "secrets", "calendar", "timeline", "watch", "chapter"],
  budget: 0.3,
  room: 5000,
  output: (story) =>
    Extraction.transform((reply) => {
      const extraction = withNames(reply, characters(story));
      const keys = [...reply.events, ...story.events].map(({ key }) => key);
      const events = extraction.events.map((event) => ({
        ...event,
        causes: event.causes.flatMap((cause) => citedKey(cause, keys) ?? []),
      }));
      return { ...extraction, events };
    }),
  check: (extraction, story) =>
    omissionsIn(extraction, {
      language: story.brief.language,
      chapter: story.take.chapter,
      text: story.text,
      people: peopleInText(story),
      threads: plannedThreads(story),
      known: [...story.bible.entities, ...story.bible.threads],
    }),
});

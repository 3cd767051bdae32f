import { bareBookTitle } from "../../domain/chapters/titles.js";
import { Listing, Publication } from "../../domain/planning/foundation.js";
import { defineAgent } from "../agent.js";

export const publisher = defineAgent({
  name: "publisher",
  makes: "publication",
  temperature: 0.8,
  reads: ["premise", "charter", "style", "anchor", "history", "summary"],
  room: 1000,
  task: { name: "publish", variables: ({ title }) => ({ title }) },
  output: () => Publication,
  settle: (publication) => ({ ...publication, title: bareBookTitle(publication.title) }),
});

/** A serial is listed before it is written. */
export const lister = defineAgent({
  name: "publisher",
  makes: "listing",
  temperature: 0.9,
  reads: ["premise", "charter", "mains"],
  room: 1200,
  task: { name: "listing", variables: () => ({}) },
  output: () => Listing,
  settle: (listing) => ({ ...listing, titles: listing.titles.map(bareBookTitle) }),
});

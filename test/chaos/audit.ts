import { digest, wholeChapter } from "./story-model.js";

/** Compares what the product holds with what the model's server and the author saw happen. */
export async function audit({ db, model, books }) {
  const faults = {
    chaptersLostOrDoubled: 0,
    commandsLost: 0,
    callsSentAgain: 0,
    bibleMismatches: 0,
    requestsUncounted: 0,
  };
  const totals = { novels: books.length, chapters: 0, commands: 0, requests: model.calls.length, interrupted: 0 };
  const completedAt = new Map();

  for (const { novel, tag, acknowledged, seen } of books) {
    const { chaptersPlanned, usage } = await novel.get();
    const versions = await db.selectFrom("chapterVersions").selectAll().where("novelId", "=", novel.id).execute();
    const facts = await db
      .selectFrom("facts")
      .selectAll()
      .where("novelId", "=", novel.id)
      .where("source", "=", "chapter")
      .execute();
    const bible = (await novel.get("/bible")).entities.filter(({ name }) => name === "Tide");
    const saves = (await novel.events()).filter(({ type }) => type === "chapter");
    for (let number = 1; number <= chaptersPlanned; number++) {
      const own = versions.filter((version) => version.number === number);
      const isWhole =
        own.length === 1 &&
        own[0].text === wholeChapter(tag, number) &&
        saves.filter(({ chapter }) => chapter === number).length === 1;
      const isTheOneSeen = [undefined, own[0]?.createdAt.toISOString()].includes(seen.get(number));
      if (!isWhole || !isTheOneSeen) faults.chaptersLostOrDoubled++;
      const fact = bible[0]?.facts.find(({ attribute }) => attribute === `chapter ${number}`);
      if (fact?.value !== digest(own[0]?.text ?? "") || fact.since !== number) faults.bibleMismatches++;
    }
    faults.chaptersLostOrDoubled += versions.filter(({ number }) => number > chaptersPlanned).length;
    faults.bibleMismatches += Math.abs(facts.length - chaptersPlanned) + Math.abs(bible.length - 1);
    totals.chapters += chaptersPlanned;

    const obeyed = (await novel.all("/commands")).filter(({ dropped }) => !dropped).map(({ id }) => id);
    const stored = (await db.selectFrom("overrides").select("text").where("novelId", "=", novel.id).execute()).map(
      ({ text }) => text,
    );
    const isKept = ({ id, text }) =>
      obeyed.includes(id) && (!text || stored.filter((one) => one === text).length === 1);
    faults.commandsLost += acknowledged.filter((command) => !isKept(command)).length;
    totals.commands += acknowledged.length;

    for (const { request, outcome, endedAt } of (await novel.all("/calls")).flatMap((call) => call.attempts)) {
      const key = digest(JSON.stringify(request.messages));
      if (outcome === "completed")
        completedAt.set(key, Math.min(completedAt.get(key) ?? Infinity, Date.parse(endedAt)));
      else totals.interrupted++;
    }
    faults.requestsUncounted += Math.max(0, model.calls.filter((call) => call.tag === tag).length - usage.calls);
  }

  faults.callsSentAgain = model.calls.filter(
    ({ body, at }) => at > completedAt.get(digest(JSON.stringify(body.messages))),
  ).length;
  return { faults, totals };
}

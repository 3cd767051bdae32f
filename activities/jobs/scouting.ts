import { z } from "zod";
import { list } from "../../domain/calls/reply-fields.js";
import { countTrends, PremiseReply, type Ranking } from "../../domain/research/rankings.js";
import type { Language } from "../../domain/text/language.js";
import { clip, matchKey } from "../../domain/text/strings.js";
import type { StepRunner } from "../run-job.js";

const MOST = { rows: 120, blurb: 120 };

const OBJECTIONS: Record<Language, Record<"uncited" | "taken", (title: string) => string>> = {
  zh: {
    uncited: (title) => `《${title}》的 rows 里有榜单上没有的行号。请照抄方括号里的数字。`,
    taken: (title) => `《${title}》是榜上已有的书名，请另取一个。`,
  },
  en: {
    uncited: (title) => `"${title}" cites a row that is not in the lists. Copy the numbers in the brackets.`,
    taken: (title) => `"${title}" is the title of a listed book. Give it one of its own.`,
  },
};

/** Code does the counting, over every row. The scout is shown the counts and the top of each list. */
export const runScout: StepRunner<"scouting"> = async ({ job: { input }, ask }) => {
  const trends = countTrends(input.rows);
  const shown = input.rows
    .toSorted((a, b) => a.rank - b.rank)
    .slice(0, MOST.rows)
    .sort((a, b) => a.row - b.row);
  const cited = (numbers: number[]): Ranking[] => shown.filter(({ row }) => numbers.includes(row));
  const variables = {
    ...trends,
    wanted: input.premises,
    rows: shown.map((row) => ({ ...row, blurb: clip(row.blurb, MOST.blurb) })),
  };
  const say = OBJECTIONS[input.language];

  const { premises } = await ask({
    name: "scout",
    temperature: 0.9,
    reads: [],
    room: 600 + 700 * input.premises,
    task: { name: "scout", variables: () => variables },
    output: () => z.object({ premises: list(PremiseReply, input.premises, input.premises) }),
    checks: ["cites-real-rows", "own-title"],
    check: (reply) =>
      reply.premises.flatMap(({ title, rows }) => [
        ...(cited(rows).length < new Set(rows).size ? [{ fails: "cites-real-rows", message: say.uncited(title) }] : []),
        ...(input.rows.some((row) => matchKey(row.title) === matchKey(title))
          ? [{ fails: "own-title", message: say.taken(title) }]
          : []),
      ]),
  });
  return { result: { trends, premises: premises.map(({ rows, ...premise }) => ({ ...premise, cites: cited(rows) })) } };
};

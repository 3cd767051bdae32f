import { getTake, listWork } from "../../db/runs/takes.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import { locateWithProofs } from "../../domain/checks/earlier-quotes.js";
import { excerptsOf, moved } from "../../domain/checks/mending.js";
import { CheckerReply, unquoted } from "../../domain/checks/review.js";
import { withoutSecretsTold } from "../../domain/checks/secret-findings.js";
import { findRecheck } from "../../services/checks/carry-reviews.js";
import { brief } from "../../services/context/build-prompt.js";
import type { Reader } from "../../services/context/reader.js";
import type { AgentDeps } from "../agent.js";
import { askAgent, doWork, runAgent } from "../run-agent.js";
import { checker } from "./checker.js";

const RECHECKER: Reader = {
  name: "checker",
  instructions: "tasks/recheck-craft",
  reads: ["world", "cast", "things", "secrets", "author-secrets", "plan"],
  budget: 0.3,
};

const RecheckReply = CheckerReply.pick({ doubts: true, findings: true });

/** The checker reads a new draft whole. Of a mended one it reads what changed, beside what it had objected to. */
export async function runChecker(deps: AgentDeps, takeRef: TakeRef): Promise<void> {
  const { db } = deps.gateway;
  const { takeId, round } = takeRef;
  const recheck = round > 1 && findRecheck(await getTake(db, takeId), await listWork(db, takeId), round);
  if (!recheck) return runAgent(deps, checker, takeRef);

  const { mend, objections, open, standing } = recheck;
  const role = { ...checker, reads: [...RECHECKER.reads, "chapter" as const] };
  return doWork(deps, role, takeRef, async ({ story }, slot) => {
    const { language } = story.brief;
    const doubts = open.map(({ doubt }) => doubt);
    const excerpts = excerptsOf(mend, [...moved(objections, mend), ...doubts], language);
    const replaced = mend.changes.map(({ was }) => mend.before.slice(was.start, was.end)).filter(Boolean);
    // Only the people and things of the mend itself are looked up, and not the plan's whole cast.
    const text = mend.changes.map(({ now }) => mend.after.slice(now.start, now.end)).join("\n");
    const focus = objections.map(({ quote, message }) => `${quote} ${message}`).join("\n");
    const proofs = objections.flatMap(({ earlier }) =>
      earlier ? { chapter: earlier.chapter, text: earlier.quote } : [],
    );
    // The plan is needed only where it allows what the bible would forbid.
    const { plan } = story.work;
    const allows = plan && (plan.leaps.length > 0 || plan.cast.some(({ appears }) => appears !== "present"));
    const promptBuilder = brief(deps.prompts, RECHECKER, { ...story, work: allows ? { plan } : {}, text, focus });

    const reply = await askAgent(
      deps,
      {
        name: checker.name,
        temperature: checker.temperature,
        room: checker.room,
        task: { name: "recheck", variables: () => ({ objections, proofs, replaced, excerpts, doubts }) },
        output: () =>
          RecheckReply.transform((said) => ({
            ...said,
            findings: locateWithProofs(said.findings, { chapter: story.take.chapter, text: mend.after }, proofs),
          })),
        check: (said) => unquoted(said.findings, language),
      },
      promptBuilder,
      { ...slot, context: promptBuilder.report, overrideIds: promptBuilder.overrideIds },
    );
    const answers = reply.doubts.flatMap(({ number, real }) => {
      const asked = open[number - 1];
      return asked ? { number: asked.number, real } : [];
    });
    const findings = withoutSecretsTold(reply.findings, story.secretFilter, language);
    return { ...standing, findings, doubts: [...standing.doubts, ...answers] };
  });
}

import type { CheckpointView, DevelopmentView } from "../../client/views.js";
import { isReview } from "../../domain/novels/novel.js";
import { type ApiClient, ApiRefusal } from "../client/api-client.js";
import { shortId } from "../client/short-ids.js";
import { confirmRedo, findChapter } from "../confirm-chapter.js";
import type { Questions } from "../questions.js";
import type { Terminal } from "../terminal.js";
import { showCheckpoint } from "./show-checkpoint.js";

interface Choice {
  key: string;
  label: string;
  path: string;
  body: object;
  /** Fields to ask for, each with its question. */
  needs: Record<string, string>;
}

function conceptionChoices({ conceptions, chosen }: DevelopmentView, path: string, body: object): Choice[] {
  const usual = chosen ? `build on the critic's choice, ${chosen}` : "let the coordinator choose";
  return [
    { key: "a", label: usual, path, body, needs: {} },
    ...conceptions.map(({ number, title }) => ({
      key: String(number),
      label: `build on "${title}"`,
      path,
      body: { ...body, conception: number },
      needs: {},
    })),
    { key: "o", label: "give your own", path, body, needs: { conception: "Your story, from start to end: " } },
  ];
}

function choicesAt(view: CheckpointView, novelId: string): Choice[] {
  const choices = view.actions.flatMap(({ name, path, body, needs }): Choice[] => {
    if (name === "direct-next")
      return [
        { key: "d", label: `direct chapter ${String(body.chapter)}`, path, body, needs: { text: "Your direction: " } },
      ];
    if (view.development)
      return name === "approve"
        ? conceptionChoices(view.development, path, body)
        : [{ key: "m", label: "ask for more", path, body, needs: { text: "What should they be like? " } }];
    if (name === "redo") {
      const which = needs.includes("chapter") && { chapter: "Which chapter, counting from the first? " };
      return [
        {
          key: "r",
          label: which ? "redo a chapter" : "redo this",
          path,
          body,
          needs: { ...which, text: "What should change? " },
        },
      ];
    }
    const openings = (view.foundation?.style?.openings ?? []).map((_, index) => index + 1);
    const label = isReview(view.kind) ? "approve" : "try again";
    const decisions = (view.proposals.length > 0 ? ["accept", "reject"] : []).map((verb) => ({
      key: verb === "accept" ? "p" : "x",
      label: `${label}, and ${verb} all proposals`,
      path,
      body: { ...body, proposals: { [verb]: "all" } },
      needs: {},
    }));
    return [
      { key: "a", label, path, body, needs: {} },
      ...decisions,
      ...openings.map((opening) => ({
        key: String(opening),
        label: `approve with opening ${opening}`,
        path,
        body: { ...body, opening },
        needs: {},
      })),
    ];
  });
  if (view.kind !== "budget") return choices;
  return [
    ...choices,
    {
      key: "l",
      label: "lift the budget",
      path: `/novels/${novelId}/resume`,
      body: { budget: { tokens: null, cost: null } },
      needs: {},
    },
  ];
}

export interface AuthorSession {
  api: ApiClient;
  terminal: Terminal;
  questions: Questions;
}

/** Shows the open checkpoint and sends the author's answer. Returns false if they leave it open. */
export async function askAuthor({ api, terminal, questions }: AuthorSession, novelId: string): Promise<boolean> {
  const view = await api.get("/novels/{id}/checkpoint", { path: { id: novelId } });
  showCheckpoint(terminal, view);
  if (view.development)
    terminal.line(
      `To edit one, leave this for later and run approve ${shortId(novelId)} --conception N --edit.`,
      "dim",
    );
  const choices = choicesAt(view, novelId);
  const menu = [...choices, { key: "q", label: "leave it for later" }]
    .map(({ key, label }) => `  [${key}] ${label}`)
    .join("\n");

  asking: for (;;) {
    const answer = (await questions.ask(`${menu}\n> `))?.normalize("NFKC").toLowerCase() ?? "q";
    if (answer === "q") return false;
    const choice = choices.find(
      ({ key, label }) => answer === key || answer === label || (key === "a" && /^y(es)?$/.test(answer)),
    );
    if (!choice) continue;

    const body: Record<string, unknown> = { ...choice.body };
    for (const [field, question] of Object.entries(choice.needs)) {
      const value = await questions.ask(question);
      if (!value) continue asking;
      body[field] =
        field === "chapter" ? Number(value.normalize("NFKC")) : field === "conception" ? { story: value } : value;
    }
    const redone = choice.key === "r" && (await findChapter(api, { id: novelId }, body.chapter ?? view.chapter));
    if (redone && !(await confirmRedo(questions, redone))) continue;
    try {
      await api.follow("post", choice.path, body);
      if (choice.key !== "d") return true;
      terminal.line("Noted. Approve to go on.");
    } catch (error) {
      if (!(error instanceof ApiRefusal)) throw error;
      terminal.warn(error.message);
      if (error.problem.code === "stale-checkpoint") return true;
    }
  }
}

import { type ReactNode, use } from "react";
import type { Refusals } from "../../domain/causes.js";
import { api, type Problem } from "../client/http.js";
import { NovelContext, type OpenNovel } from "../client/novel.js";
import { useWrite } from "../client/queries.js";
import { words } from "../words/words.js";

const t = words({
  unlock: ["Unlock", "解锁"],
  restore: ["Make it a working novel", "放回书架"],
  done: ["Done. You can try again now.", "好了，现在可以再试一次。"],
});

interface Mending<Values> {
  label: string;
  run(novel: OpenNovel, values: Values): Promise<unknown>;
}

const restore: Mending<unknown> = { label: t.restore, run: ({ path }) => api.post("/novels/{id}/restore", { path }) };

const MENDS: { [Code in keyof Refusals]?: Mending<Refusals[Code]> } = {
  "chapter-released": {
    label: t.unlock,
    run: ({ path, unlocked }, { chapters }) =>
      api.put("/novels/{id}/release", { path, body: { unlocked: [...unlocked, ...chapters], base: { unlocked } } }),
  },
  "novel-in-bin": restore,
  "novel-on-shelf": restore,
};

/** The button that removes a refusal's cause, if one can. */
export function Mend({
  problem: { code, values },
  onFailure,
}: {
  problem: Pick<Problem, "code" | "values">;
  onFailure: (error: Error) => ReactNode;
}): ReactNode {
  const novel = use(NovelContext);
  const mending = (MENDS as Record<string, Mending<unknown> | undefined>)[code];
  const write = useWrite<void, unknown>(() => mending!.run(novel!, values));
  if (!novel || !mending) return null;
  if (write.isSuccess) return <b>{t.done}</b>;
  return (
    <>
      <button type="button" className="link" aria-busy={write.isPending} onClick={() => write.mutate()}>
        {mending.label}
      </button>
      {write.error && onFailure(write.error)}
    </>
  );
}

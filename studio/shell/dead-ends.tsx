import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Failure } from "../parts/states.js";
import { words } from "../words/words.js";
import { Page } from "./page.js";

const t = words({
  nothing: ["There is nothing at this address", "这个地址下没有内容"],
  back: ["Back to the shelf", "回到书架"],
  broken: ["This view could not be shown", "这个页面显示不出来"],
});

export function NotFound(): ReactNode {
  return (
    <div className="narrow stack">
      <h1>{t.nothing}</h1>
      <Link to="/">{t.back}</Link>
    </div>
  );
}

/** Outside a novel, no frame is around it yet. */
export function NotFoundPage(): ReactNode {
  return (
    <Page title={t.nothing}>
      <NotFound />
    </Page>
  );
}

/** A reload also mends the usual cause, which is an upgrade that has replaced the studio's files. */
export function Broken({ error }: { error: unknown }): ReactNode {
  return (
    <div className="narrow stack">
      <h1>{t.broken}</h1>
      <Failure error={error instanceof Error ? error : new Error(String(error))} retry={() => location.reload()} />
    </div>
  );
}

import type { ReactNode } from "react";
import type { ProviderWait } from "../../domain/calls/journal.js";
import { words } from "../words/words.js";
import { Action } from "./actions.js";
import { Particulars } from "./worded.js";

const t = words({
  waits: [
    (time: string): string =>
      `The provider is not answering. It is tried again at ${time}, and for as long as it takes.`,
    (time: string): string => `模型服务暂时没有响应。将在 ${time} 自动重试，直到恢复为止。`,
  ],
  now: ["Try now", "立即重试"],
});

export function WaitForProvider({ wait, retry }: { wait: ProviderWait; retry: () => Promise<unknown> }): ReactNode {
  return (
    <div className="notice stack">
      <p>{t.waits(new Date(wait.nextTryAt).toLocaleTimeString(document.documentElement.lang))}</p>
      <Particulars>{wait.reason}</Particulars>
      <div className="row">
        <Action run={retry}>{t.now}</Action>
      </div>
    </div>
  );
}

import type { ReactNode } from "react";
import { words } from "../words/words.js";
import { Fold } from "./blocks.js";

const t = words({
  how: ["How to connect a model", "怎样接入模型"],
  steps: [
    "Run npm start -- init, which asks for what it needs. Or put these lines in a file named .env where you start Longhand, and start it again. Any OpenAI-compatible endpoint will do.",
    "运行 npm start -- init，按提示填写。也可以在启动 Longhand 的目录里新建 .env 文件，写入下面几行，再重新启动。任何兼容 OpenAI 的接口都可以。",
  ],
  missing: ["Missing now: ", "目前缺少："],
});

const EXAMPLE = "OPENAI_BASE_URL=https://…/v1\nOPENAI_API_KEY=…\nLONGHAND_MODEL=…";

export function ConnectModel({ missing, open }: { missing: string; open?: boolean }): ReactNode {
  return (
    <Fold title={t.how} open={open}>
      <p>{t.steps}</p>
      <pre>{EXAMPLE}</pre>
      <small>
        {t.missing}
        <code>{missing}</code>
      </small>
    </Fold>
  );
}

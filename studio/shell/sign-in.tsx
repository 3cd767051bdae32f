import { type ReactNode, useState } from "react";
import { api, Problem } from "../client/http.js";
import { remember } from "../client/storage.js";
import { Form } from "../parts/actions.js";
import { Field, type Values } from "../parts/fields.js";
import { words } from "../words/words.js";
import { Page } from "./page.js";

const t = words({
  signIn: ["Sign in", "登录"],
  token: ["Access token", "访问令牌"],
  hint: [
    "The value of LONGHAND_TOKEN on the server, or else the contents of the file named token in Longhand's home folder. This browser keeps it until you sign out.",
    "即服务器上 LONGHAND_TOKEN 的值；没有设置的话，是 Longhand 主目录下 token 文件的内容。退出之前，这个浏览器会一直记着它。",
  ],
  wrong: ["That is not the token.", "令牌不对。"],
});

export function SignIn(): ReactNode {
  const [isWrong, setWrong] = useState(false);
  async function signIn(values: Values): Promise<void> {
    remember("token", values.text("token"));
    try {
      await api.get("/models");
    } catch (error) {
      remember("token", null);
      if (!(error instanceof Problem) || error.status !== 401) throw error;
      setWrong(true);
    }
  }
  return (
    <Page title={t.signIn} links={false}>
      <div className="narrow stack">
        <h1>{t.signIn}</h1>
        <Form keep={false} run={signIn} submit={t.signIn} look="primary">
          <Field
            label={t.token}
            hint={t.hint}
            name="token"
            type="password"
            autoComplete="current-password"
            pattern="\s*[!-~]+\s*"
            required
            autoFocus
          />
        </Form>
        {isWrong && (
          <p className="notice bad" role="alert">
            {t.wrong}
          </p>
        )}
      </div>
    </Page>
  );
}

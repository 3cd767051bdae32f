import type { ReactNode } from "react";
import type { RedLine, RedLineFile, RedLineSettings } from "../../domain/checks/red-lines/rules.js";
import { withBase } from "../client/base.js";
import { api } from "../client/http.js";
import { useNovel } from "../client/novel.js";
import { useGet } from "../client/queries.js";
import { Action, Ask, Form } from "../parts/actions.js";
import { Fold, Section } from "../parts/blocks.js";
import { Area, Field, Tick, type Values } from "../parts/fields.js";
import { Empty, Loaded } from "../parts/states.js";
import { listed } from "../words/format.js";
import { common } from "../words/terms.js";
import { words } from "../words/words.js";

const t = words({
  own: ["Your red lines", "你的红线"],
  add: ["Add a red line", "添加红线"],
  none: ["Add the phrases that you never want to read in this book.", "把你不想在这本书里看到的说法加进来。"],
  phrases: ["Phrases", "词句"],
  pattern: ["Or a pattern (RE2)", "或正则（RE2）"],
  advice: ["What to do instead", "应该怎么写"],
  exceptions: ["Exceptions and standing advice", "例外与守则"],
  exempt: ["Words that never count as a hit", "永不算作套话的词"],
  contract: ["What the prose should do", "你的行文守则"],
  skip: ["Leave dialogue alone", "不检查对话"],
  builtIn: ["Built-in red lines", "内置红线"],
  off: ["Switch off", "停用"],
  on: ["Switch on", "启用"],
});

function Rules({ settings, file }: { settings: RedLineSettings; file: RedLineFile }): ReactNode {
  const { path } = useNovel();
  const change = (redLines: Partial<RedLineSettings>): Promise<unknown> =>
    api.patch("/novels/{id}/craft", { path, body: withBase({ redLines }, { redLines: settings }) });
  const ruleForm = (rule?: RedLine): ReactNode => {
    const save = (values: Values): Promise<unknown> => {
      const phrases = values.text("phrases") ? values.lines("phrases") : undefined;
      const edited = {
        ...rule,
        name: values.text("name") ?? "",
        phrases,
        pattern: values.text("pattern"),
        advice: values.text("advice"),
      };
      return change({
        add: rule ? settings.add.map((one) => (one === rule ? edited : one)) : [...settings.add, edited],
      });
    };
    return (
      <Ask
        label={rule ? common.edit : common.add}
        title={rule?.name ?? t.add}
        keep={`red-line:${rule?.name ?? ""}`}
        run={save}
      >
        <Field label={common.name} name="name" required maxLength={60} defaultValue={rule?.name} />
        <Area label={t.phrases} hint={common.linePerItem} name="phrases" defaultValue={rule?.phrases?.join("\n")} />
        <Field label={t.pattern} name="pattern" defaultValue={rule?.pattern} />
        <Field label={t.advice} name="advice" defaultValue={rule?.advice} />
      </Ask>
    );
  };
  return (
    <div className="halves">
      <div className="stack">
        <Section title={t.own} tools={ruleForm()}>
          {settings.add.length === 0 && <Empty>{t.none}</Empty>}
          <ul className="ruled">
            {settings.add.map((rule) => (
              <li key={rule.name}>
                <div className="row spread">
                  <b>{rule.name}</b>
                  <div className="row tools">
                    {ruleForm(rule)}
                    <Ask
                      label={common.remove}
                      submit={common.remove}
                      look="link danger"
                      run={() => change({ add: settings.add.filter((one) => one !== rule) })}
                    >
                      <p>{rule.name}</p>
                    </Ask>
                  </div>
                </div>
                <p>{rule.phrases ? listed(rule.phrases) : <code>{rule.pattern}</code>}</p>
              </li>
            ))}
          </ul>
        </Section>
        <Section title={t.exceptions}>
          <Form
            keep="exceptions"
            done={common.saved}
            run={(values) =>
              change({
                exempt: values.lines("exempt"),
                contract: values.lines("contract"),
                skipDialogue: values.flag("skip"),
              })
            }
          >
            <Area label={t.exempt} hint={common.linePerItem} name="exempt" defaultValue={settings.exempt.join("\n")} />
            <Area
              label={t.contract}
              hint={common.linePerItem}
              name="contract"
              defaultValue={settings.contract.join("\n")}
            />
            <Tick label={t.skip} name="skip" defaultChecked={settings.skipDialogue} />
          </Form>
        </Section>
      </div>
      <Fold title={t.builtIn}>
        <ul className="ruled">
          {file.rules.map(({ name, phrases, example, advice }) => {
            const isOff = settings.remove.includes(name);
            const label = phrases ? listed(phrases.slice(0, 3)) : (example ?? name.replaceAll("-", " "));
            return (
              <li key={name}>
                <div className="row spread nowrap">
                  {isOff ? <s className="muted">{label}</s> : <span>{label}</span>}
                  <Action
                    look="link"
                    run={() =>
                      change({
                        remove: isOff ? settings.remove.filter((one) => one !== name) : [...settings.remove, name],
                      })
                    }
                  >
                    {isOff ? t.on : t.off}
                  </Action>
                </div>
                <small>{advice}</small>
              </li>
            );
          })}
        </ul>
      </Fold>
    </div>
  );
}

export function RedLines(): ReactNode {
  const { path, language } = useNovel();
  const craft = useGet("/novels/{id}/craft", { path });
  const defaults = useGet("/red-lines", { query: { language } });
  return (
    <Loaded query={craft}>
      {({ redLines }) => <Loaded query={defaults}>{(file) => <Rules settings={redLines} file={file} />}</Loaded>}
    </Loaded>
  );
}

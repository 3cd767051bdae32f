import type { ReactNode } from "react";
import type { Budget } from "../../domain/novels/brief.js";
import { words } from "../words/words.js";
import { Field, type Values } from "./fields.js";

const t = words({
  cost: ["Budget in money", "费用上限"],
  tokens: ["Budget in tokens", "token 上限"],
  none: ["No limit", "不限"],
  unchanged: ["As it is", "保持不变"],
});

/** Where the budget is not known, a blank field leaves that limit as it is. */
export function BudgetFields({ budget }: { budget?: Budget }): ReactNode {
  const placeholder = budget ? t.none : t.unchanged;
  return (
    <div className="fields">
      <Field
        label={t.cost}
        name="cost"
        type="number"
        min={0.0001}
        step="any"
        placeholder={placeholder}
        defaultValue={budget?.cost ?? ""}
      />
      <Field
        label={t.tokens}
        name="tokens"
        type="number"
        min={1}
        placeholder={placeholder}
        defaultValue={budget?.tokens ?? ""}
      />
    </div>
  );
}

/** For a write's `base`, which must also say that there was no limit. */
export function limitsOf({ cost = null, tokens = null }: Budget): Budget {
  return { cost, tokens };
}

/** `blank` is null to lift a limit that was left empty. */
export function budgetOf(values: Values, blank?: null): Budget {
  return { cost: values.number("cost") ?? blank, tokens: values.number("tokens") ?? blank };
}

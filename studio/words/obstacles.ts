import type { Obstacles } from "../../domain/causes.js";
import { count, money } from "./format.js";
import { agents } from "./terms.js";
import { wording } from "./wording.js";
import { nameIn } from "./words.js";

const amount = (value: number, unit: string, tokens: string): string =>
  unit === "tokens" ? `${count(value)} ${tokens}` : money(value, unit);

export const wordObstacle = wording<Obstacles>({
  "no-model": ["No model is set, and this is not a rehearsal.", "还没有接入模型，而这不是排练。"],
  moderation: [
    ({ model }) => `The content filter of ${model} refused this part of the story, and would again.`,
    ({ model }) => `${model} 的内容审核拒绝了这段故事，原样重试还会被拒。`,
  ],
  declined: [
    ({ model, said }) => `${model} declined to write this part of the story. It said: “${said}”`,
    ({ model, said }) => `${model} 不肯写这段故事。它说：“${said}”`,
  ],
  auth: [
    ({ model, setting }) => `The key for ${model} was not accepted. Check ${setting}.`,
    ({ model, setting }) => `${model} 的密钥没有通过验证，请检查 ${setting}。`,
  ],
  quota: [
    ({ model }) => `The account is out of money, or has no quota for ${model}. Top it up.`,
    ({ model }) => `账户余额不足，或者没有 ${model} 的额度，请先充值。`,
  ],
  region: [
    ({ model }) => `${model} is not offered in this region. If you reach it by a proxy, set HTTPS_PROXY.`,
    ({ model }) => `${model} 不向当前地区提供服务。如果你通过代理访问，请设置 HTTPS_PROXY。`,
  ],
  overflow: [
    ({ model }) => `${model} cannot hold even the shortest form of the prompt. Use a model with a larger context.`,
    ({ model }) => `提示词减到最短，${model} 也装不下。请换一个上下文更大的模型。`,
  ],
  "no-answer": [
    ({ model, setting }) => `Nothing answers at the address of ${model}. Check that its server is up, and ${setting}.`,
    ({ model, setting }) => `${model} 的地址一直没有回应。请确认服务已经启动，并检查 ${setting}。`,
  ],
  "model-failed": [
    ({ model }) => `${model} answered with an error. Check the model's name and its address.`,
    ({ model }) => `${model} 返回了错误，请检查模型名称和地址。`,
  ],
  "unusable-reply": [
    ({ model, agent }) =>
      `${model} gave no usable reply in several tries (${nameIn(agents, agent)}). If that recurs, use a more capable model.`,
    ({ model, agent }) =>
      `${model} 试了几次都没有给出可用的回复（${nameIn(agents, agent)}）。如果反复出现，请换一个更强的模型。`,
  ],
  "no-picture": [
    ({ model }) => `${model} gave no usable picture. Try again, or stop and keep the lettered cover.`,
    ({ model }) => `${model} 没有画出可用的图。可以重试，或者停止并保留文字封面。`,
  ],
  "too-few-cards": [
    ({ made, wanted }) =>
      `Research gave ${made} fact cards, and this form asks for ${wanted}. Add sources in the bible.`,
    ({ made, wanted }) => `考据只得到 ${made} 张资料卡，这种体例要求 ${wanted} 张。请在设定集里添加资料。`,
  ],
  "budget-spent": [
    ({ limit, spent, next, unit }) =>
      `Of ${amount(limit, unit, "tokens")}, ${amount(spent, unit, "tokens")} are spent, and the next call may take ${amount(next, unit, "tokens")}.`,
    ({ limit, spent, next, unit }) =>
      `预算 ${amount(limit, unit, "token")}，已用 ${amount(spent, unit, "token")}，下一次调用最多需要 ${amount(next, unit, "token")}。`,
  ],
  "budget-unpriced": [
    ({ model }) => `${model} has no price set, so a budget in money cannot be kept. Clear that budget, or set a price.`,
    ({ model }) => `${model} 没有设价格，没法按费用限额。请清空费用上限，或者给它设价格。`,
  ],
  "bad-settings": ["Longhand's settings have a mistake.", "Longhand 的配置有误。"],
  "own-fault": [
    "Longhand met a fault of its own. If it recurs, please report it.",
    "Longhand 自己出了错。如果反复出现，请反馈给我们。",
  ],
  refused: ["Something in the novel or its settings stands in the way.", "这部小说或它的设置里有一处挡住了去路。"],
  "novel-in-bin": ["The novel was moved to the bin. Bring it back first.", "这部小说被移入了回收站，请先放回书架。"],
});

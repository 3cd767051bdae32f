import { z } from "zod";
import { AgentName, AnyAgent, ChatAgent, OPTIONAL_AGENTS } from "../domain/calls/agents.js";
import { Price } from "../domain/calls/usage.js";
import { OwnLayer } from "../domain/checks/own-agents.js";
import { faultIn } from "./liquid.js";
import { providerNamed, PROVIDERS } from "./providers.js";

export const BaseUrl = z
  .url({ protocol: /^https?$/, error: "must be an address such as https://api.example.com/v1", abort: true })
  .refine(
    (url) => !/^\w+:\/\/[^/]*@|[?#]/.test(url),
    "must hold no user name, password or query; the key has its own setting",
  )
  .transform((url) => url.replace(/\/+$/, ""));

const Seconds = z.number().positive().max(86_400);
const ExtraBody = z.record(z.string(), z.unknown());

export const Endpoint = z.strictObject({
  baseUrl: BaseUrl,
  provider: z
    .string()
    .refine(providerNamed, `must be one of ${PROVIDERS.map(({ name }) => name).join(", ")}`)
    .transform(providerNamed)
    .optional(),
  apiKey: z.string().optional(),
  apiKeyEnv: z.string().optional(),
  concurrency: z.int().min(1).default(8),
  timeouts: z
    .strictObject({ firstToken: Seconds.default(600), idle: Seconds.default(120), total: Seconds.default(3600) })
    .prefault({}),
  extraBody: ExtraBody.optional(),
});
export type Endpoint = z.infer<typeof Endpoint>;

const Tuning = {
  temperature: z.number().min(0).max(2).optional(),
  maxTokens: z.int().min(16).optional(),
  extraBody: ExtraBody.optional(),
};

const Model = z.strictObject({
  endpoint: z.string().default("default"),
  model: z.string().min(1).optional(),
  contextWindow: z.int().min(1024).optional(),
  cache: z.boolean().optional(),
  price: Price.optional(),
  ...Tuning,
});

const Agent = z.strictObject({
  model: z.string().optional(),
  fallbacks: z.array(z.string()).optional(),
  enabled: z.boolean().optional(),
  ...Tuning,
  kind: z.enum(["reviewer", "pass"]).optional(),
  template: z.string().optional(),
  reads: z.array(OwnLayer).optional(),
  blocking: z.boolean().optional(),
});
export type Agent = z.infer<typeof Agent>;

export function isFileName(template: string): boolean {
  return /^.+\.(md|txt|liquid)$/.test(template);
}

const BUILT_IN = new Set<string>(["default", ...ChatAgent.options]);
/** Names that a finding, a change or an activity already goes by. */
const RESERVED = new Set<string>([
  ...AgentName.options,
  "author",
  "guard",
  "audit",
  "index",
  "submit",
  "screen",
  "verdict",
  "commit",
  "constructor",
]);

/** Each with the field that it concerns. */
function faultsOf(name: string, agent: Agent): [field: string[], message: string][] {
  const own = (["kind", "template", "reads", "blocking"] as const).filter((field) => agent[field] !== undefined);
  if (BUILT_IN.has(name)) {
    const isNeeded = agent.enabled === false && !OPTIONAL_AGENTS.some((one) => one === name);
    if (isNeeded) return [[["enabled"], `only these can be switched off: ${OPTIONAL_AGENTS.join(", ")}`]];
    return own.map((field) => [[field], "is only for an agent of your own, which needs another name"]);
  }
  if (RESERVED.has(name) || !AnyAgent.safeParse(name).success)
    return [[[], "needs a name of lower-case letters, digits and hyphens that Longhand does not use"]];
  if (!agent.kind)
    return [[[], "is no built-in agent. For one of your own, give a `kind` of reviewer or pass, and a `template`"]];
  const fault =
    agent.template === undefined
      ? "is needed: its instructions, or the name of a file that has them"
      : !isFileName(agent.template) && faultIn(agent.template);
  return fault ? [[["template"], fault]] : [];
}

const SearchEndpoint = z.strictObject({
  kind: z.enum(["searxng", "mediawiki"]),
  url: BaseUrl,
  contact: z
    .string()
    .regex(/^[ -'*-~]{1,200}$/, "must be an e-mail or web address, in ASCII and without brackets")
    .optional(),
});
export type SearchEndpoint = z.infer<typeof SearchEndpoint>;

export const Webhook = z.strictObject({
  url: z.url({ protocol: /^https?$/, error: "must be an address such as https://example.com/hook" }),
  secret: z.string("is needed to sign each notice").min(16, "must have at least 16 characters"),
});
export type Webhook = z.infer<typeof Webhook>;

export const ModelsFile = z
  .strictObject({
    endpoints: z.record(z.string(), Endpoint.partial({ baseUrl: true })).default({}),
    models: z.record(z.string(), Model).default({}),
    agents: z.record(z.string(), Agent).default({}),
    embeddings: z.string().optional(),
    images: z.string().optional(),
    webhook: Webhook.optional(),
    research: SearchEndpoint.optional(),
    currency: z
      .string()
      .regex(/^[A-Z]{3}$/, "must be a code such as USD or CNY")
      .default("USD"),
    retries: z
      .strictObject({ attempts: z.int().min(1).max(100).default(6), firstDelay: Seconds.default(2) })
      .prefault({}),
  })
  .superRefine((file, context) => {
    const complain = (path: string[], message: string): void => context.addIssue({ code: "custom", path, message });
    for (const [name, { baseUrl }] of Object.entries(file.endpoints)) {
      if (!baseUrl && name !== "default") complain(["endpoints", name], "needs a baseUrl");
    }
    for (const [name, { endpoint }] of Object.entries(file.models)) {
      if (endpoint === "default" || Object.hasOwn(file.endpoints, endpoint)) continue;
      complain(["models", name, "endpoint"], `"${endpoint}" is not among the endpoints`);
    }
    for (const use of ["embeddings", "images"] as const) {
      if (file[use] !== undefined && !Object.hasOwn(file.models, file[use]))
        complain([use], `"${file[use]}" is not among the models`);
    }
    for (const [name, agent] of Object.entries(file.agents)) {
      const { model, fallbacks = [] } = agent;
      for (const [field, message] of faultsOf(name, agent)) complain(["agents", name, ...field], message);
      const unknown = [model, ...fallbacks].find((used) => used !== undefined && !Object.hasOwn(file.models, used));
      if (unknown !== undefined) complain(["agents", name], `"${unknown}" is not among the models`);
    }
  });
export type ModelsFile = z.infer<typeof ModelsFile>;

import { ChatAgent, EXTRACTING_AGENTS } from "../domain/calls/agents.js";
import type { Quirks } from "../domain/calls/journal.js";
import type { Price } from "../domain/calls/usage.js";
import type { OwnAgent } from "../domain/checks/own-agents.js";
import { type Agent, BaseUrl, Endpoint, ModelsFile, Webhook } from "./models-file.js";
import { readOwnAgents } from "./own-agents.js";
import { parseYaml } from "./parse-yaml.js";
import { type Provider, providerAt } from "./providers.js";
import { type Fetch, proxiedFetch, proxyFor } from "./proxy.js";
import { readFirst } from "./read-first.js";
import { SettingsError } from "./settings-error.js";

export type Variables = Readonly<Record<string, string | undefined>>;

/** One way to reach a model, with everything that an agent's request needs. */
export interface Route extends Pick<Endpoint, "baseUrl" | "concurrency" | "timeouts"> {
  model: string;
  provider: Provider;
  fetch: Fetch;
  isProxied: boolean;
  apiKey: string | undefined;
  /** Where the user sets the address and the key, for the remedy in an error. */
  setBy: { baseUrl: string; apiKey: string };
  temperature?: number;
  maxTokens?: number;
  contextWindow?: number;
  /** Whether it caches prompts, if the user has said. */
  cache?: boolean;
  reasonsLittle?: boolean;
  extraBody: Record<string, unknown>;
  price: Price | null;
}

export interface Models extends Pick<ModelsFile, "currency" | "retries" | "research" | "webhook"> {
  /** For research and webhooks. */
  fetch: Fetch;
  /** The setting without which no real model can be called, if any. */
  missing: string | null;
  /** The agent's model, then its fallbacks. */
  routes(agent: string): Route[];
  isOff(agent: string): boolean;
  /** Those that are switched on, in the order of the file. */
  ownAgents: OwnAgent[];
  /** Why these are older settings than the files hold, if they are. */
  fault?: string;
}

const OPENAI = "https://api.openai.com/v1";

export function plainRoute(baseUrl: string, model: string, env: Variables = {}): Route {
  const setBy = { baseUrl: "OPENAI_BASE_URL", apiKey: "OPENAI_API_KEY" };
  const way = {
    provider: providerAt(baseUrl),
    fetch: proxiedFetch(env),
    isProxied: Boolean(proxyFor(new URL(baseUrl), env)),
  };
  return { ...Endpoint.parse({ baseUrl }), ...way, model, apiKey: undefined, setBy, extraBody: {}, price: null };
}

/** So many long prompts in a row, about three chapters' worth, and never a hit: the endpoint caches nothing. */
export const MOST_CACHE_MISSES = 12;

export function cachesPrompts({ cache, provider }: Route, { cacheMisses = 0 }: Quirks = {}): boolean {
  return cache ?? (!provider.cachesNothing && cacheMisses < MOST_CACHE_MISSES);
}

function webhookIn({ LONGHAND_WEBHOOK_URL: url, LONGHAND_WEBHOOK_SECRET: secret }: Variables): Webhook | undefined {
  if (url === undefined) return undefined;
  const { data, error } = Webhook.safeParse({ url, secret });
  const [issue] = error?.issues ?? [];
  if (issue) throw new SettingsError(`LONGHAND_WEBHOOK_${String(issue.path[0]).toUpperCase()} ${issue.message}.`);
  return data;
}

function resolveModels(file: ModelsFile, ownAgents: OwnAgent[], env: Variables): Models {
  const envUrl = BaseUrl.safeParse(env.OPENAI_BASE_URL ?? OPENAI);
  if (!envUrl.success) throw new SettingsError(`OPENAI_BASE_URL ${envUrl.error.issues[0]?.message}.`);

  const routeTo = (name: string, agent: Agent | undefined): Route => {
    const model = Object.hasOwn(file.models, name) ? file.models[name] : undefined;
    const endpointName = model?.endpoint ?? "default";
    const endpoint = file.endpoints[endpointName];
    const base = plainRoute(endpoint?.baseUrl ?? envUrl.data, model?.model ?? name, env);
    const provider = endpoint?.provider ?? base.provider;
    const price = model?.price;
    const inFile = (field: string): string => `endpoints.${endpointName}.${field} in longhand.yaml`;
    // OPENAI_API_KEY goes only to the address that is set beside it.
    const keyVariable = endpoint?.apiKeyEnv ?? (endpoint?.baseUrl ? undefined : base.setBy.apiKey);
    return {
      ...base,
      provider,
      concurrency: endpoint?.concurrency ?? base.concurrency,
      timeouts: endpoint?.timeouts ?? base.timeouts,
      apiKey: (endpoint?.apiKey ?? (keyVariable && env[keyVariable]))?.trim() || undefined,
      setBy: {
        baseUrl: endpoint?.baseUrl ? inFile("baseUrl") : base.setBy.baseUrl,
        apiKey: endpoint?.apiKey || !keyVariable ? inFile("apiKey") : keyVariable,
      },
      temperature: agent?.temperature ?? model?.temperature,
      maxTokens: agent?.maxTokens ?? model?.maxTokens,
      contextWindow: model?.contextWindow,
      cache: model?.cache,
      extraBody: { ...endpoint?.extraBody, ...model?.extraBody, ...agent?.extraBody },
      price: price ? { cacheWrite: price.input * provider.cacheWrite, ...price } : null,
    };
  };

  const defaultModel = file.agents.default?.model ?? env.LONGHAND_MODEL;
  const main = defaultModel === undefined ? undefined : routeTo(defaultModel, undefined);
  const lacksKey = main?.baseUrl === OPENAI && !main.apiKey;
  const missing = !main ? "LONGHAND_MODEL" : lacksKey ? main.setBy.apiKey : null;

  return {
    currency: file.currency,
    retries: file.retries,
    research: file.research,
    webhook: file.webhook ?? webhookIn(env),
    fetch: proxiedFetch(env),
    missing,
    ownAgents,
    isOff: (name) => file.agents[name]?.enabled === false,
    routes(name) {
      if (name === "librarian" || name === "painter") {
        const model = name === "librarian" ? file.embeddings : file.images;
        return model === undefined ? [] : [routeTo(model, undefined)];
      }
      const isLikeWriter = name === "plain-chat" && file.agents[name]?.model === undefined;
      const agent = { ...file.agents.default, ...(isLikeWriter && file.agents.writer), ...file.agents[name] };
      const names = [agent.model ?? defaultModel, ...(agent.fallbacks ?? [])].filter((model) => model !== undefined);
      const reasonsLittle = EXTRACTING_AGENTS.includes(name);
      return missing ? [] : [...new Set(names)].map((model) => ({ ...routeTo(model, agent), reasonsLittle }));
    },
  };
}

/** Each chat model that some agent may use, once. */
export function allRoutes(models: Models): Route[] {
  const routes = [...ChatAgent.options, ...models.ownAgents.map(({ name }) => name)].flatMap((agent) =>
    models.routes(agent),
  );
  return [
    ...new Map(
      routes.map((route) => [JSON.stringify([route.baseUrl, route.model, route.apiKey, route.price]), route]),
    ).values(),
  ];
}

interface ModelSources {
  /** Where longhand.yaml may be; the first that exists counts. */
  paths: string[];
  env(): Variables;
  warn(message: string): void;
}

/**
 * Returns a function that gives the settings as they stand. Bad settings are refused here, at the start;
 * later, when a file may be half saved, the last good ones stay in force.
 */
export function watchModels(sources: ModelSources): () => Models {
  let known: { text: string | undefined; file: ModelsFile } | undefined;
  const load = (): Models => {
    const found = readFirst(sources.paths);
    if (!known || known.text !== found?.text) {
      known = { text: found?.text, file: found ? parseYaml(found.path, found.text, ModelsFile) : ModelsFile.parse({}) };
    }
    return resolveModels(known.file, found ? readOwnAgents(found, known.file) : [], sources.env());
  };

  let models = load();
  return () => {
    try {
      models = load();
    } catch (error) {
      const fault = `${(error as Error).message}\nThe last good settings stay in force.`;
      if (fault !== models.fault) sources.warn(fault);
      models = { ...models, fault };
    }
    return models;
  };
}

import { chmod, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { autocomplete, isCancel, password, select, text } from "@clack/prompts";
import { listModels, nearestNames } from "../../model/list-models.js";
import { SetupError } from "../../runtime/setup-error.js";
import type { Environment } from "../../server/environment.js";
import { modelsOf } from "../../server/watch-models.js";
import { BaseUrl } from "../../settings/models-file.js";
import { plainRoute } from "../../settings/models.js";
import { providerNamed, PROVIDERS } from "../../settings/providers.js";
import { readFirst } from "../../settings/read-first.js";
import { Questions } from "../questions.js";
import { printable, Terminal } from "../terminal.js";

const OFFERED = PROVIDERS.filter(({ baseUrl }) => baseUrl);
const KEY_QUESTION = "API key (empty if the server needs none)";
const MODEL_QUESTION = "Model, as the provider names it";

/** The three questions. `provider` gives a provider's name or a base URL. */
interface Asker {
  provider(): Promise<string>;
  key(): Promise<string>;
  model(listed: string[]): Promise<string>;
}

function given(answer: string | symbol | null | undefined): string {
  if (answer === null || isCancel(answer)) throw new SetupError("Nothing was changed.");
  return String(answer ?? "").trim();
}

const AT_TERMINAL: Asker = {
  async provider() {
    const known = OFFERED.map(({ name, baseUrl }) => ({ value: name, hint: baseUrl }));
    const options = [...known, { value: "", label: "Another address" }];
    return given(await select({ message: "Provider", options })) || given(await text({ message: "Base URL" }));
  },
  key: async () => given(await password({ message: KEY_QUESTION })),
  async model(listed) {
    const options = [
      ...listed.map((value) => ({ value, label: printable(value) })),
      { value: " ", label: "Another name" },
    ];
    const picked = listed.length > 0 && given(await autocomplete({ message: "Model", options, maxItems: 12 }));
    return picked || given(await text({ message: MODEL_QUESTION }));
  },
};

function byLines(questions: Questions, terminal: Terminal): Asker {
  const ask = async (question: string): Promise<string> => given(await questions.ask(`${question}: `));
  return {
    provider: () => ask(`Provider (${OFFERED.map(({ name }) => name).join(", ")}) or base URL`),
    key: () => ask(KEY_QUESTION),
    model(listed) {
      if (listed.length > 0) terminal.line(`It lists these models:\n${listed.map((name) => `  ${name}`).join("\n")}`);
      return ask(MODEL_QUESTION);
    },
  };
}

async function askForSettings(
  asker: Asker,
  { variables }: Environment,
  terminal: Terminal,
): Promise<Record<string, string>> {
  const provider = await asker.provider();
  const { data: baseUrl, error } = BaseUrl.safeParse(providerNamed(provider)?.baseUrl ?? provider);
  if (error)
    throw new SetupError(`The provider is none that is listed, and as a base URL it ${error.issues[0]?.message}.`);
  const key = await asker.key();
  if (!/^[!-~]*$/.test(key))
    throw new SetupError("A key holds only ASCII and no spaces. Copy it again. Nothing was changed.");

  const { names, problem } = await listModels({ ...plainRoute(baseUrl, "", variables), apiKey: key || undefined });
  if (names.length === 0) terminal.warn(`${baseUrl} listed no models${problem ? ` (${problem})` : ""}.`);
  const model = await asker.model(names);
  if (!model) throw new SetupError("The model's name is needed. Nothing was changed.");
  if (`${baseUrl}${key}${model}`.includes("'"))
    throw new SetupError("A .env file cannot hold an apostrophe. Use longhand.yaml for this.");
  // Endpoints also take aliases that they do not list, so this is no refusal.
  if (names.length > 0 && !names.includes(model))
    terminal.warn(`It does not list ${model}. The nearest are: ${nearestNames(names, model)}.`);
  return { OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: key, LONGHAND_MODEL: model };
}

/** Writes the three settings to the home folder's `.env`, keeping its other lines. */
export async function init(environment: Environment): Promise<void> {
  const terminal = new Terminal();
  const questions = new Questions(new AbortController().signal);
  const asker = process.stdin.isTTY ? AT_TERMINAL : byLines(questions, terminal);
  const settings = await askForSettings(asker, environment, terminal).finally(() => questions.close());
  const path = join(environment.home, ".env");
  const isReplaced = (line: string): boolean =>
    Object.hasOwn(settings, /^\s*(?:export\s+)?(\w+)\s*=/.exec(line)?.[1] ?? "");
  const kept =
    readFirst([path])
      ?.text.trimEnd()
      .split("\n")
      .filter((line) => !isReplaced(line)) ?? [];
  const lines = [...kept, ...Object.entries(settings).map(([name, value]) => `${name}='${value}'`)];
  await mkdir(environment.home, { recursive: true, mode: 0o700 });
  await writeFile(path, `${lines.join("\n")}\n`, { mode: 0o600 });
  await chmod(path, 0o600);

  terminal.line(`Wrote ${path}. Run \`longhand doctor\` to try the model.`);
  const [route] = modelsOf(environment, (message) => terminal.warn(message))().routes("coordinator");
  const inForce = [route?.baseUrl, route?.apiKey ?? "", route?.model];
  if (Object.values(settings).some((value, index) => value !== inForce[index])) {
    terminal.warn(
      "But these are not what Longhand will use: a key is missing, or the environment, this folder's .env or longhand.yaml outranks them.",
    );
  }
}

import { chmod, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isCancel, password, select, text } from "@clack/prompts";
import { SetupError } from "../runtime/setup-error.js";
import { BaseUrl } from "../settings/models-file.js";
import { readFirst } from "../settings/read-first.js";
import { type Environment, modelsOf } from "./environment.js";
import { Questions } from "./questions.js";
import { Terminal } from "./terminal.js";

const PROVIDERS: Record<string, string> = {
  OpenAI: "https://api.openai.com/v1",
  DeepSeek: "https://api.deepseek.com/v1",
  Qwen: "https://dashscope.aliyuncs.com/compatible-mode/v1",
  Kimi: "https://api.moonshot.cn/v1",
  GLM: "https://open.bigmodel.cn/api/paas/v4",
  Gemini: "https://generativelanguage.googleapis.com/v1beta/openai",
  Anthropic: "https://api.anthropic.com/v1",
  OpenRouter: "https://openrouter.ai/api/v1",
  Ollama: "http://127.0.0.1:11434/v1",
  "llama.cpp": "http://127.0.0.1:8080/v1",
  vLLM: "http://127.0.0.1:8000/v1",
  "LM Studio": "http://127.0.0.1:1234/v1",
};

interface Answers {
  /** A provider's name, or a base URL. */
  provider: string;
  key: string;
  model: string;
}

const KEY_QUESTION = "API key (empty if the server needs none)";
const MODEL_QUESTION = "Model, as the provider names it";

function given(answer: string | symbol | null | undefined): string {
  if (answer === null || isCancel(answer)) throw new SetupError("Nothing was changed.");
  return String(answer ?? "").trim();
}

async function askAtTerminal(): Promise<Answers> {
  const options = [
    ...Object.entries(PROVIDERS).map(([value, hint]) => ({ value, hint })),
    { value: "", label: "Another address" },
  ];
  const provider = given(await select({ message: "Provider", options })) || given(await text({ message: "Base URL" }));
  return {
    provider,
    key: given(await password({ message: KEY_QUESTION })),
    model: given(await text({ message: MODEL_QUESTION })),
  };
}

async function askByLines(): Promise<Answers> {
  const questions = new Questions(new AbortController().signal);
  const ask = async (question: string): Promise<string> => given(await questions.ask(`${question}: `));
  try {
    const provider = await ask(`Provider (${Object.keys(PROVIDERS).join(", ")}) or base URL`);
    return { provider, key: await ask(KEY_QUESTION), model: await ask(MODEL_QUESTION) };
  } finally {
    questions.close();
  }
}

function settingsFrom({ provider, key, model }: Answers): Record<string, string> {
  const known = Object.entries(PROVIDERS).find(([name]) => name.toLowerCase() === provider.toLowerCase());
  const baseUrl = BaseUrl.safeParse(known?.[1] ?? provider);
  if (!baseUrl.success)
    throw new SetupError(
      `The provider is none that is listed, and as a base URL it ${baseUrl.error.issues[0]?.message}.`,
    );
  if (!model) throw new SetupError("The model's name is needed. Nothing was changed.");
  if (!/^[!-~]*$/.test(key))
    throw new SetupError("A key holds only ASCII and no spaces. Copy it again. Nothing was changed.");
  if (`${baseUrl.data}${key}${model}`.includes("'"))
    throw new SetupError("A .env file cannot hold an apostrophe. Use longhand.yaml for this.");
  return { OPENAI_BASE_URL: baseUrl.data, OPENAI_API_KEY: key, LONGHAND_MODEL: model };
}

/** Writes the three settings to the home folder's `.env`, keeping its other lines. */
export async function init(environment: Environment): Promise<void> {
  const settings = settingsFrom(await (process.stdin.isTTY ? askAtTerminal() : askByLines()));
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

  const terminal = new Terminal();
  terminal.line(`Wrote ${path}. Run \`longhand doctor\` to try the model.`);
  const [route] = modelsOf(environment, (message) => terminal.warn(message))().routes("coordinator");
  const inForce = [route?.baseUrl, route?.apiKey ?? "", route?.model];
  if (Object.values(settings).some((value, index) => value !== inForce[index])) {
    terminal.warn(
      "But these are not what Longhand will use: a key is missing, or the environment, this folder's .env or longhand.yaml outranks them.",
    );
  }
}

import { extname } from "node:path";
import { SetupError } from "../../runtime/setup-error.js";
import { withQuery } from "../client/api-client.js";
import { type Client, type ClientFlags, withClient } from "../client/connect.js";
import { followJob } from "../client/follow-job.js";
import { assertWritable, saveDownload } from "../client/save-file.js";
import { fullId } from "../client/short-ids.js";

export interface ExportFlags extends ClientFlags {
  format?: string;
  from?: number;
  to?: number;
  out?: string;
}

const BY_ENDING: Record<string, string> = {
  "": "md",
  ".md": "md",
  ".markdown": "md",
  ".txt": "txt",
  ".epub": "epub",
  ".docx": "docx",
  ".zip": "chapters",
  ".longhand": "archive",
  ".jsonl": "finetune",
};

async function save({ api, out, aside, print }: Client, path: string, file: string | undefined): Promise<void> {
  const response = await api.send(path);
  const warning = response.headers.get("x-longhand-warning");
  if (warning) aside.warn(decodeURIComponent(warning));
  const saved = await saveDownload(response, file);
  print({ path: saved }, () => out.line(saved));
}

export async function exportBook(novel: string, flags: ExportFlags): Promise<void> {
  const { out, from, to, format = BY_ENDING[extname(out ?? "").toLowerCase()] } = flags;
  if (!format) throw new SetupError(`No format goes by the ending of ${out}. Name one with --format.`);
  await assertWritable(out);
  await withClient(flags, async (client) =>
    save(client, withQuery(`/novels/${await fullId(client.api, novel)}/export`, { format, from, to }), out),
  );
}

export interface CoverFlags extends ClientFlags {
  design?: boolean;
  direction?: string;
  size: string;
  rehearsal?: boolean;
  out?: string;
}

export async function saveCover(novel: string, flags: CoverFlags): Promise<void> {
  const { direction, rehearsal, size, out, design = direction !== undefined } = flags;
  await assertWritable(out);
  const work = async (client: Client): Promise<void> => {
    const path = `/novels/${await fullId(client.api, novel)}/cover`;
    if (design)
      await followJob(client, flags, (await client.api.post<{ jobId: string }>(path, { direction, rehearsal })).jobId);
    await save(client, withQuery(path, { size }), out);
  };
  await withClient(flags, work, { needsWorker: design });
}

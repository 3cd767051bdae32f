import { extname } from "node:path";
import type { Query } from "../../client/api.js";
import type { ExportFormat } from "../../client/views.js";
import { SetupError } from "../../runtime/setup-error.js";
import { type Client, type ClientFlags, withClient } from "../client/connect.js";
import { followJob } from "../client/follow-job.js";
import { assertWritable, saveDownload } from "../client/save-file.js";
import { fullId } from "../client/short-ids.js";

export interface ExportFlags extends ClientFlags {
  format?: ExportFormat;
  from?: number;
  to?: number;
  drafts?: boolean;
  out?: string;
}

const BY_ENDING: Record<string, ExportFormat> = {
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

async function save({ out, aside, print }: Client, response: Response, file: string | undefined): Promise<void> {
  const warning = response.headers.get("x-longhand-warning");
  if (warning) aside.warn(decodeURIComponent(warning));
  const saved = await saveDownload(response, file);
  print({ path: saved }, () => out.line(saved));
}

export async function exportBook(novel: string, flags: ExportFlags): Promise<void> {
  const { out, from, to, format = BY_ENDING[extname(out ?? "").toLowerCase()] } = flags;
  if (!format) throw new SetupError(`No format goes by the ending of ${out}. Name one with --format.`);
  await assertWritable(out);
  await withClient(flags, async (client) => {
    const path = { id: await fullId(client.api, novel) };
    await save(
      client,
      await client.api.open("/novels/{id}/export", {
        path,
        query: { format, from, to, drafts: flags.drafts ? "true" : undefined },
      }),
      out,
    );
  });
}

export interface CoverFlags extends ClientFlags {
  design?: boolean;
  direction?: string;
  size: Query<"get", "/novels/{id}/cover">["size"];
  rehearsal?: boolean;
  out?: string;
}

export async function saveCover(novel: string, flags: CoverFlags): Promise<void> {
  const { direction, rehearsal, size, out, design = direction !== undefined } = flags;
  await assertWritable(out);
  const work = async (client: Client): Promise<void> => {
    const path = { id: await fullId(client.api, novel) };
    if (design)
      await followJob(
        client,
        flags,
        (await client.api.post("/novels/{id}/cover", { path, body: { direction, rehearsal } })).jobId,
      );
    await save(client, await client.api.open("/novels/{id}/cover", { path, query: { size } }), out);
  };
  await withClient(flags, work, { needsWorker: design });
}

import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

// fflate's own asynchronous `zip` compresses small files, such as chapters, on the calling thread. Its streams put
// sizes after the data, which strict readers refuse for the stored `mimetype` that opens an EPUB.
const ZIPPER = `
  const { parentPort, workerData: { library, files } } = require("node:worker_threads");
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    [typeof content === "string" ? Buffer.from(content) : content, { level: /^mimetype$|\\.png$/.test(name) ? 0 : 6 }],
  ]);
  const archive = require(library).zipSync(Object.fromEntries(entries));
  parentPort.postMessage(archive, [archive.buffer]);
`;

/** Zips the files in the order given, on a thread of its own. Texts are written as UTF-8. */
export async function zipFiles(files: Record<string, string | Uint8Array>): Promise<Uint8Array> {
  const library = createRequire(import.meta.url).resolve("fflate");
  const worker = new Worker(ZIPPER, { eval: true, execArgv: [], workerData: { library, files } });
  const [archive] = await once(worker, "message");
  return archive as Uint8Array;
}

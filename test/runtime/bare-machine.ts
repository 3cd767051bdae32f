import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { create } from "tar";
import { onTestFinished } from "vitest";
import type { Host } from "../../runtime/host.js";
import { privateFolder } from "./fixtures.js";

export interface BareMachine {
  host: Host;
  /** The only folder on PATH. */
  bin: string;
  /** What the local release server offers, by path. */
  releases: Map<string, string | Buffer>;
  requests: string[];
}

export const TEMPORAL = "#!/bin/sh\necho --sqlite-pragma\n";

/** A machine with nothing installed, whose downloads go to a local server. */
export async function bareMachine(differences: Partial<Host> = {}): Promise<BareMachine> {
  const folder = await privateFolder();
  const releases = new Map<string, string | Buffer>();
  const requests: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    requests.push(url);
    response.writeHead(releases.has(url) ? 200 : 404).end(releases.get(url));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());

  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const bin = join(folder, "bin");
  const env = {
    PATH: bin,
    HOME: folder,
    OPENAI_API_KEY: "sk-not-for-installers",
    LONGHAND_CACHE: join(folder, "缓存 cache"),
    LONGHAND_MICROMAMBA_MIRROR: `${origin}/micromamba`,
    LONGHAND_TEMPORAL_MIRROR: `${origin}/temporal/`,
  };
  const host: Host = { platform: "linux", arch: "x64", env, userHome: folder, isRoot: false, ...differences };
  return { host, bin, releases, requests };
}

export async function putProgram(file: string, script: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, script, { mode: 0o755 });
}

/** A stand-in for conda and its kin. It notes each install in ~/installs, and runs `first` before it. */
export function installer(first = ""): string {
  return `#!/bin/sh
    [ "$1" = --version ] && exit
    PATH=/usr/bin:/bin
    echo "$(basename "$0") $* $OPENAI_API_KEY" >> "$HOME/installs"
    mkdir -p "$4/bin" && cd "$4/bin"
    ${first}
    printf '%s' '${TEMPORAL}' > temporal
    printf '#!/bin/sh\\necho "postgres (PostgreSQL) %s.1"' "\${8#*=}" | tee initdb > postgres
    chmod +x *`;
}

export async function installsOn({ host }: BareMachine): Promise<string[]> {
  return (await readFile(join(host.userHome, "installs"), "utf8")).trimEnd().split("\n");
}

export function sha256(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

export async function tarballOf(name: string, script: string): Promise<Buffer> {
  const cwd = await privateFolder();
  await putProgram(join(cwd, name), script);
  return create({ cwd, gzip: true }, [name]).concat();
}

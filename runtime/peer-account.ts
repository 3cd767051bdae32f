import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { type AddressInfo, connect, createServer, isIPv4, type Socket } from "node:net";
import { endianness } from "node:os";
import { LOOPBACK } from "./ports.js";

/** A table that changes while it is read may skip a row. */
const LOOKS = 3;

/** An address and port as Linux's tables write them. An IPv4 address has a second form, in the table of IPv6. */
function tableForms(address: string, port: number): string[] {
  const plain = address.replace(/^::ffff:(?=\d+\.)/i, "");
  const written = (bytes: Buffer): string =>
    `${(endianness() === "LE" ? bytes.swap32() : bytes).toString("hex")}:${port.toString(16).padStart(4, "0")}`.toUpperCase();
  if (plain === "::1") return [written(Buffer.from("1".padStart(32, "0"), "hex"))];
  if (!isIPv4(plain)) return [];
  const four = Buffer.from(plain.split(".").map(Number));
  const mapped = Buffer.concat([Buffer.from("ffff".padStart(24, "0"), "hex"), four]);
  return [written(four), written(mapped)];
}

async function findPeerUid(socket: Socket): Promise<number | undefined> {
  const theirs = tableForms(socket.remoteAddress ?? "", socket.remotePort ?? 0);
  const ours = tableForms(socket.localAddress ?? "", socket.localPort ?? 0);
  for (let look = 0; look < LOOKS && theirs.length > 0; look++) {
    for (const table of ["/proc/net/tcp", "/proc/net/tcp6"]) {
      for (const line of (await readFile(table, "latin1").catch(() => "")).split("\n")) {
        if (!theirs.some((form) => line.includes(form))) continue;
        const [, local = "", remote = "", , , , , uid, , inode] = line.trim().split(/\s+/);
        // A socket that its process has closed has no inode, and is listed as root's whoever had it.
        if (theirs.includes(local) && ours.includes(remote) && inode !== "0") return Number(uid);
      }
    }
  }
  return undefined;
}

export type OwnerCheck = (socket: Socket) => Promise<boolean>;

/** Tells whether a connection comes from this machine and the account that runs this process. Null where the system cannot say. */
export async function findOwnerCheck(): Promise<OwnerCheck | null> {
  const own = process.geteuid?.();
  const known = new WeakMap<Socket, Promise<boolean>>();
  const check: OwnerCheck = (socket) => {
    const answer = known.get(socket) ?? findPeerUid(socket).then((uid) => uid !== undefined && uid === own);
    known.set(socket, answer);
    return answer;
  };

  // Tried on ourselves, since a sandbox may call itself Linux and have no such tables.
  const server = createServer().listen(0, LOOPBACK);
  await once(server, "listening");
  const client = connect((server.address() as AddressInfo).port, LOOPBACK).on("error", () => {});
  const [accepted] = (await once(server, "connection")) as [Socket];
  const works = await check(accepted);
  for (const socket of [accepted, client]) socket.destroy();
  server.close();
  return works ? check : null;
}

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createSecureServer } from "node:http2";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";

const GRPC = { permissionDenied: 7, unauthenticated: 16 };

/** Self-signed, and good for either end. */
export function makeCertificate(folder, name) {
  const [cert, key] = [join(folder, `${name}.pem`), join(folder, `${name}.key`)];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=${name}`;
  const extensions = `-addext subjectAltName=DNS:${name} -addext basicConstraints=critical,CA:FALSE`;
  execFileSync("openssl", [...`${request} ${extensions}`.split(" "), "-out", cert, "-keyout", key], { stdio: "pipe" });
  return { name, cert, key };
}

function refuse(stream, status, message) {
  const headers = {
    ":status": 200,
    "content-type": "application/grpc",
    "grpc-status": status,
    "grpc-message": message,
  };
  stream.respond(headers, { endStream: true });
}

function relay(stream, headers, upstream) {
  const request = upstream.request({ ...headers, ":scheme": "http" });
  let trailers = {};
  request.on("error", () => stream.destroy()).on("trailers", (received) => (trailers = received));
  request.on("response", (answer) => {
    if (stream.destroyed) return;
    // An error is all in the headers.
    if (answer["grpc-status"]) return stream.respond(answer, { endStream: true });
    stream.respond(answer, { waitForTrailers: true });
    request.pipe(stream.on("wantTrailers", () => stream.sendTrailers(trailers)));
  });
  stream.on("close", () => request.destroy()).pipe(request);
}

/**
 * TLS before the test Temporal, asking for an API key or for a client's certificate. Like a hosted Temporal, it keeps
 * the operator's calls to itself. `passed` has the methods that it let through.
 */
export async function startTemporalFront(certificate, { apiKey, clientCertificate }) {
  const upstream = connect(`http://${inject("servers").temporal}`).on("error", () => {});
  const server = createSecureServer({
    cert: readFileSync(certificate.cert),
    key: readFileSync(certificate.key),
    ...(clientCertificate && { requestCert: true, ca: readFileSync(clientCertificate.cert) }),
  });
  const [passed, refused] = [new Set(), new Set()];
  server.on("stream", (stream, headers) => {
    stream.on("error", () => {});
    const method = headers[":path"].split("/").at(-1);
    if (apiKey && headers.authorization !== `Bearer ${apiKey}`) {
      refused.add(method);
      return refuse(stream, GRPC.unauthenticated, "Unknown key");
    }
    if (headers[":path"].includes("OperatorService")) return refuse(stream, GRPC.permissionDenied, "Not yours");
    passed.add(method);
    relay(stream, headers, upstream);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  // A worker is stopped after this, and needs its connection to stop promptly.
  onTestFinished(() => void server.close(() => upstream.destroy()));
  return { address: `127.0.0.1:${server.address().port}`, passed, refused };
}
